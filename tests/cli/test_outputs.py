"""No command destroys an input or a foreign file, and no interruption loses finished work."""

import csv
import json
import os
import signal
import subprocess
from contextlib import nullcontext

import psutil
import pytest
from PIL import Image

from inkdigits.client.local_server import local_server
from inkdigits.system.files import replacing
from inkdigits.types.errors import SetupError
from tests.support.commands import COMMAND, parse_json_lines, run_inkdigits
from tests.support.network import wait_until
from tests.support.photos import Scene, render_photo

SEVEN = json.dumps({"label": "7", "strokes": [[[0, 0], [60, 0], [20, 100]]]})


@pytest.fixture
def scans(tmp_path):
    for name in ("a.png", "b.png"):
        render_photo("38", Scene((300, 200))).save(tmp_path / name)
    (tmp_path / "labels.csv").write_text("file,label\na.png,38\nb.png,38\n")
    (tmp_path / "link.csv").symlink_to("a.png")
    return tmp_path


def read_all_files(directory):
    return {path: path.read_bytes() for path in directory.rglob("*") if path.is_file()}


def load_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    "arguments",
    [
        ("read", "--csv", "a.png", "b.png"),
        ("read", "--csv", "labels.csv", "."),
        ("read", "--csv", "link.csv", "a.png"),
        ("read", "--csv", "a.png/out.csv", "b.png"),
        ("read", "--annotate", "a.png/boxes", "b.png"),
        ("evaluate", "--mistakes", "a.png", "."),
        ("evaluate", "--sheet", "b.png", "."),
        ("models", "--plot", "a.png"),
    ],
    ids=" ".join,
)
def test_a_bad_destination_is_refused_before_the_work(scans, arguments):
    before = read_all_files(scans)
    finished = run_inkdigits(*arguments, cwd=scans)
    assert (finished.returncode, finished.stdout) == (1, "")
    assert "Traceback" not in finished.stderr
    assert read_all_files(scans) == before


def test_our_own_outputs_are_replaced_and_annotations_are_added_to(scans):
    for name in ("a.png", "b.png"):
        assert (
            run_inkdigits(
                "read", name, "--csv", "out.csv", "--overwrite", "--annotate", ".boxes", cwd=scans
            ).returncode
            == 0
        )
        assert (
            run_inkdigits(
                "evaluate", "labels.csv", "--mistakes", ".sheet.png", cwd=scans
            ).returncode
            == 0
        )
    (row,) = load_rows(scans / "out.csv")
    assert (row["source"], row["numbers"], row["number_statuses"]) == ("b.png", "38", "ok")
    assert len(row["number_boxes"].split()) == 4
    assert sorted(entry.name[:6] for entry in (scans / ".boxes").iterdir()) == ["0001-a", "0002-b"]


def test_replacing_keeps_modes_links_and_pipes(tmp_path):
    file, link, twin, pipe = (tmp_path / name for name in ("file", "link", "twin", "pipe"))
    file.touch(0o600)
    link.symlink_to(file)
    with replacing(link) as output:
        output.write(b"first")
    assert (link.is_symlink(), file.read_bytes(), file.stat().st_mode & 0o777) == (
        True,
        b"first",
        0o600,
    )
    twin.hardlink_to(file)
    with replacing(file) as output:
        output.write(b"second")
    assert twin.read_bytes() == b"second"
    os.mkfifo(pipe)
    listener = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    with replacing(pipe) as output:
        output.write(b"third")
    assert (os.read(listener, 9), pipe.is_fifo()) == (b"third", True)
    os.close(listener)
    file.chmod(0o444)
    with pytest.raises(SetupError, match="read-only"), replacing(file):
        pass


@pytest.mark.parametrize("failure", ["SIGINT", "SIGTERM", "broken pipe", "lost server"])
def test_finished_rows_are_kept_and_the_rest_are_named(tmp_path, failure):
    (tmp_path / "many.jsonl").write_text(f"{SEVEN}\n" * 200_000)
    (tmp_path / "next.json").write_text(SEVEN)
    partial = tmp_path / "out.partial.csv"
    with local_server() if failure == "lost server" else nullcontext() as server:
        command = [*COMMAND, "read", "many.jsonl", "next.json", "--csv", "out.csv"]
        command += ["--server", server.address] if server else []
        output = subprocess.PIPE if failure == "broken pipe" else subprocess.DEVNULL
        with subprocess.Popen(command, cwd=tmp_path, stdout=output, stderr=subprocess.PIPE) as read:
            wait_until(lambda: partial.exists() and partial.stat().st_size > 9000, "some rows")
            if server:
                server.process.kill()
            elif read.stdout:
                read.stdout.close()
            else:
                read.send_signal(signal.Signals[failure])
            assert b"Traceback" not in read.stderr.read()
    *rows, unfinished, unstarted = load_rows(tmp_path / "out.csv")
    assert read.returncode != 0
    assert len(rows) > 50
    assert [(row["source"], row["text"]) for row in rows] == [
        (f"many.jsonl:{number}", "7") for number in range(1, len(rows) + 1)
    ]
    assert f"after number {len(rows)} were not read" in unfinished["error"]
    assert (unstarted["source"], unstarted["status"]) == ("next.json", "error")


@pytest.mark.skipif(os.process_cpu_count() == 1, reason="one core has no worker processes")
def test_a_killed_worker_leaves_the_existing_output(tmp_path):
    (tmp_path / "one.json").write_text(SEVEN)
    (tmp_path / "many.jsonl").write_text(f"{SEVEN}\n" * 200_000)
    run_inkdigits("read", "one.json", "--csv", "out.csv", cwd=tmp_path)
    before, partial = (tmp_path / "out.csv").read_bytes(), tmp_path / "out.partial.csv"
    command = [*COMMAND, "read", "many.jsonl", "one.json", "--csv", "out.csv"]
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, **streams) as read:
        wait_until(partial.exists, "some rows")
        children = psutil.Process(read.pid).children()
        next(child for child in children if "spawn_main" in " ".join(child.cmdline())).kill()
        message = read.stderr.read()
    assert "a worker process died" in message
    assert "out.partial.csv" in message
    assert (tmp_path / "out.csv").read_bytes() == before


def test_example_refuses_other_inputs(scans):
    finished = run_inkdigits("extract", "--example", "a.png", "--out", "out.csv", cwd=scans)
    assert (finished.returncode, (scans / "out.csv").exists()) == (1, False)
    assert "--example reads its own" in finished.stderr


def test_a_long_name_is_annotated(tmp_path):
    (tmp_path / f"{'é' * 122}.json").write_text(SEVEN)
    assert run_inkdigits("read", ".", "--annotate", "boxes", cwd=tmp_path).returncode == 0
    assert len(list((tmp_path / "boxes").iterdir())) == 1


def test_a_long_document_reads_in_parts_as_it_does_whole(tmp_path, reader):
    pages = [render_photo(str(20 + number), Scene((300, 200))) for number in range(19)]
    pages[0].save(
        tmp_path / "stack.tif", save_all=True, append_images=pages[1:], compression="jpeg"
    )
    (whole,) = parse_json_lines(run_inkdigits("read", "--json", tmp_path / "stack.tif"))
    (part,) = parse_json_lines(
        run_inkdigits("read", "--json", "--pages", "8-10", tmp_path / "stack.tif")
    )
    assert [entry["page"] for entry in whole["numbers"]] == list(range(19))
    assert whole["text"] == "\n".join(entry["text"] for entry in whole["numbers"])
    assert part["numbers"] == whole["numbers"][7:10]
    assert "no page 20" in run_inkdigits("read", "--pages", "20-", tmp_path / "stack.tif").stdout


def test_many_files_come_out_in_order_from_every_core(tmp_path):
    texts = [str(number) for number in range(20, 60)]
    for text in texts:
        render_photo(text, Scene((700, 500))).save(tmp_path / f"{text}.jpg")
    lines = parse_json_lines(run_inkdigits("read", "--json", ".", cwd=tmp_path))
    assert [entry["source"] for entry in lines] == [f"{text}.jpg" for text in texts]
    assert sum(entry["text"] == text for entry, text in zip(lines, texts, strict=True)) >= 36


def test_evaluate_counts_what_it_cannot_read_and_prints_no_escapes(tmp_path):
    (tmp_path / "7").mkdir()
    (tmp_path / "7/good.json").write_text(SEVEN)
    (tmp_path / "7/\x1b[2Jbad.png").write_text("junk")
    finished = run_inkdigits("evaluate", tmp_path)
    assert "accuracy: 50.00% (1 of 2)" in finished.stdout
    assert "\x1b" not in finished.stdout + finished.stderr


def test_evaluate_scores_the_numbers_of_pages(tmp_path):
    render_photo("38\n60", Scene((500, 500))).save(tmp_path / "a.png")
    Image.new("L", (99, 99), 255).save(tmp_path / "b.png")
    (tmp_path / "labels.csv").write_text("file,numbers\na.png,60|52|38\nb.png,7\n")
    (score,) = parse_json_lines(run_inkdigits("evaluate", "--json", tmp_path))
    assert (score["pages"], score["recall"], score["precision"]) == (2, 0.5, 1)


def test_no_file_in_the_current_directory_is_run(tmp_path):
    for name in ("typer", "pickle", "random"):
        (tmp_path / f"{name}.py").write_text("open('ran', 'w')")
    command = [COMMAND[0], "-P", *COMMAND[1:], "bench", "--seconds", "0.2", "--workers", "2"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 0
    assert not (tmp_path / "ran").exists()
