"""The wheel, installed as a user would: on the latest Python, with no checkout or extra."""

import json
import os
import shutil
import subprocess

import psutil
import pytest

from inkdigits.client import Client
from inkdigits.system import places
from tests.support.display import run_virtual_display
from tests.support.environments import UV, find_python
from tests.support.network import wait_until
from tests.support.samples import EXAMPLES, SHIPPED

LATEST_PYTHON = "3.15"


def get_modification_times(directory):
    return {path: path.stat().st_mtime_ns for path in directory.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    directory = tmp_path_factory.mktemp("a new user")
    subprocess.run([UV, "build", "--wheel", "--out-dir", directory, places.SHIPPED], check=True)
    subprocess.run(
        [UV, "venv", "--python", find_python(LATEST_PYTHON), directory / "venv"], check=True
    )
    pins = ["--constraint", places.SHIPPED / "constraints.txt", "--compile-bytecode"]
    wheels = directory.glob("*.whl")
    subprocess.run(
        [UV, "pip", "install", "--python", directory / "venv", *pins, *wheels], check=True
    )
    (package,) = directory.glob("venv/lib/*/site-packages/inkdigits")
    installed = get_modification_times(package)
    yield directory
    assert get_modification_times(package) == installed


def start_command(home, *arguments, **variables):
    command = [home / "venv/bin/inkdigits", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(
        command, cwd=home, env=os.environ | {"PYTHONPATH": ""} | variables, **pipes
    )


def test_the_wheel_is_small_and_contains_no_build_output(home):
    (wheel,) = home.glob("*.whl")
    assert wheel.stat().st_size < 100e6
    (packages,) = home.glob("venv/lib/*/site-packages")
    assert not [*packages.glob("inkdigits/**/*.jar"), *packages.glob("inkdigits/**/*.class")]
    licences = {path.name for path in packages.glob("inkdigits-*.dist-info/licenses/**/*")}
    assert {"LICENSE", "CREDITS.md", "Apache-2.0.txt", "GPL-2.0.txt"} <= licences
    assert not [*packages.glob("tensorflow*"), *packages.glob("keras*")]


def test_the_wheel_installs_one_opencv(home):
    (distribution,) = home.glob("venv/lib/*/site-packages/opencv*.dist-info")
    assert distribution.name.startswith("opencv_python_headless-")


def test_extract_reads_the_example_form(home):
    command = start_command(home, "extract", "--example", "--out", "marks.csv", PATH="")
    assert command.wait() == 0, command.stderr.read()
    assert len((home / "marks.csv").read_text().splitlines()) > 1


def test_read_has_every_shipped_model_and_needs_no_java(home):
    command = start_command(
        home, "read", "--json", "--model", "all", places.EXAMPLE_DRAWINGS, PATH=""
    )
    lines = [json.loads(line) for line in command.communicate()[0].splitlines()]
    assert [line["text"] for line in lines] == list(EXAMPLES)
    assert ["ink", *(reading["model"] for reading in lines[0]["others"])] == SHIPPED


def test_serve_explains_without_tensorflow(home):
    with start_command(home, "serve", "--port", 0, PATH="") as server:
        try:
            with Client(server.stdout.readline().split()[-1]) as client:
                assert client.explain(EXAMPLES["3"], "capsnet").capsules.lengths.argmax() == 3
        finally:
            server.terminate()


@pytest.mark.skipif(not shutil.which("Xvfb"), reason="the window needs Xvfb")
def test_draw_opens_its_window(home):
    with run_virtual_display() as display, start_command(home, "draw", DISPLAY=display) as draw:

        def get_connections():
            assert draw.poll() is None, draw.stderr.read()
            return [
                connection
                for connection in psutil.Process(draw.pid).net_connections()
                if connection.raddr[:1] and "127.0.0.1" in connection.raddr[0]
            ]

        try:
            assert wait_until(get_connections, "the window to connect", 300)
        finally:
            draw.terminate()


@pytest.mark.parametrize(
    "arguments",
    [
        ("train", "cnn"),
        ("paper", "--quick"),
        ("read", "--engine", "tensorflow", places.EXAMPLE_DRAWINGS),
    ],
)
def test_a_command_that_needs_tensorflow_names_the_python_that_has_it(home, arguments):
    (line,) = start_command(home, *arguments).communicate()[1].splitlines()
    assert "[train]" in line
    assert "needs Python 3.14" in line
    assert "pip install" not in line
