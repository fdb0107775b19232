"""Each example, built as its first lines say and run against a real server."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from inkdigits.client.local_server import local_server
from inkdigits.system import places
from inkdigits.window import build
from tests.support.photos import encode_image, render_photo


@pytest.fixture
def examples(tmp_path):
    """A copy, so that nothing is built in the checkout."""
    build_outputs = shutil.ignore_patterns("bin", "inkdigits", "target", "node_modules")
    shutil.copytree(places.SHIPPED / "protos", tmp_path / "protos")
    return shutil.copytree(places.SHIPPED / "examples", tmp_path / "examples", ignore=build_outputs)


@pytest.fixture
def picture(tmp_path):
    (tmp_path / "photo.jpg").write_bytes(encode_image(render_photo("3068")).content)
    return tmp_path / "photo.jpg"


def require_programs(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    return pytest.mark.skipif(bool(missing), reason=f"this example needs {' and '.join(missing)}")


def run_command(directory, *command, **options):
    return subprocess.check_output(list(map(str, command)), cwd=directory, text=True, **options)


def test_python_example_reads_a_seven(server, examples):
    lines = run_command(examples, sys.executable, "read_digit.py", server).splitlines()
    assert [line.split()[:3] for line in lines] == [["ink", "7", "ok"], ["capsnet", "7", "ok"]]


@require_programs("curl")
def test_curl_example_reads_a_photo_and_a_drawing(examples, picture):
    with local_server("--http-port", 0) as server:
        direct = os.environ | {"no_proxy": "127.0.0.1"}
        output = run_command(examples, "sh", "curl.sh", server.http_url, picture, env=direct)
    assert [json.loads(line)["text"] for line in output.splitlines()] == ["3068", "7"]


@require_programs("npm")
def test_node_example_reads_and_reports_a_missing_ink_field(server, examples, picture):
    directory = examples / "node"
    run_command(directory, "npm", "install", "--no-audit", "--no-fund", "--no-update-notifier")
    assert run_command(directory, "node", "read.mjs", server) == "7 STATUS_OK\n"
    assert run_command(directory, "node", "read.mjs", server, picture).startswith("3068 STATUS_")
    (directory / "mistake.mjs").write_text(
        (directory / "read.mjs").read_text().replace("{ ink }", "ink")
    )
    process = subprocess.run(["node", "mistake.mjs", server], cwd=directory, capture_output=True)
    assert b"INVALID_ARGUMENT: there is no ink" in process.stderr


@require_programs("go", "protoc")
def test_go_example_reads_a_drawing_and_a_photo(server, examples, picture):
    directory = examples / "go"
    run_command(directory, "go", "generate", "main.go")
    assert run_command(directory, "go", "run", ".", server) == "7 STATUS_OK\n"
    assert run_command(directory, "go", "run", ".", server, picture).startswith("3068 STATUS_")


@require_programs("mvn")
def test_maven_example_reads_a_seven(server, examples):
    command = ["mvn", "-B", "-q", "compile", "exec:java", f"-Dexec.args={server}"]
    assert "7 STATUS_OK\n" in run_command(
        examples / "maven", *command, env=build.get_java_environment()
    )
