import csv
import json
import os

import numpy as np
import pytest
from PIL import Image

from inkdigits.client import Client
from inkdigits.client.local_server import local_server
from inkdigits.models.catalog import CORE_MODELS
from inkdigits.system import places
from tests.support.commands import parse_json_lines, run_inkdigits
from tests.support.network import find_free_port
from tests.support.photos import Scene, render_photo
from tests.support.samples import EXAMPLES, MNIST_IMAGES, MNIST_LABELS, SHIPPED

SEVEN = json.dumps({"strokes": [[[0, 0], [60, 0], [20, 100]]]})


@pytest.fixture
def folder(tmp_path):
    inputs = tmp_path / "my inputs"
    inputs.mkdir()
    render_photo("38\n60", Scene((500, 500))).save(inputs / "=a.PNG")
    (inputs / "b.jsonl").write_text(f'{SEVEN}\n{{oops\n{{"strokes": [[[3, 3]]]}}\n')
    (inputs / "c.jpg").write_text("not a picture")
    (inputs / "notes.txt").write_text("skipped")
    return inputs


@pytest.mark.parametrize("remote", [False, True])
def test_read_goes_on_past_bad_inputs_and_fails_at_the_end(folder, server, remote):
    finished = run_inkdigits(
        "read", "--json", ".", "gone.png", *["--server", server] * remote, cwd=folder
    )
    assert [
        (each["source"], each["text"], each["status"]) for each in parse_json_lines(finished)
    ] == [
        ("=a.PNG", "38\n60", "ok"),
        ("b.jsonl:1", "7", "ok"),
        ("b.jsonl:2", "", "error"),
        ("b.jsonl:3", "", "empty"),
        ("c.jpg", "", "error"),
        ("gone.png", "", "error"),
    ]
    assert finished.returncode == 1
    assert "Reading" in finished.stderr


def test_read_takes_either_kind_from_stdin(folder):
    for content, text in ((SEVEN.encode(), "7"), ((folder / "=a.PNG").read_bytes(), "38\n60")):
        finished = run_inkdigits("read", "--json", "--model", "cnn", "-", input=content, text=False)
        assert [(each["model"], each["text"]) for each in parse_json_lines(finished)] == [
            ("cnn", text)
        ]


def test_read_writes_an_inert_table_and_annotated_pictures(folder):
    run_inkdigits("read", ".", "--csv", "../out.csv", "--annotate", "../boxes", cwd=folder)
    with (folder.parent / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert (len(rows), rows[0]["source"], rows[0]["text"]) == (5, "'=a.PNG", "38\n60")
    pictures = sorted((folder.parent / "boxes").iterdir())
    assert len(pictures) == 3
    assert (26, 127, 55) in [colour for _, colour in Image.open(pictures[0]).getcolors(2**20)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["read", "--model", "nope", places.EXAMPLE_DRAWINGS], "no model is named 'nope'"),
        (["models", "--server", f"127.0.0.1:{find_free_port()}"], "cannot reach a server"),
        (["serve", "--models", "nowhere"], "nowhere does not exist"),
        (["train", "nope"], "no model is named 'nope'"),
    ],
)
def test_failures_are_one_plain_line(arguments, cause):
    finished = run_inkdigits(*arguments)
    assert finished.returncode == 1
    assert cause in finished.stderr.splitlines()[-1]
    assert "Traceback" not in finished.stderr


def test_models_lists_one_object_a_line_and_plots_them(tmp_path):
    listed = parse_json_lines(run_inkdigits("models", "--json", "--plot", tmp_path / "board.svg"))
    assert [each["name"] for each in listed] == SHIPPED
    assert all(each["recognition_seconds"] > 0 for each in listed)
    assert all(name in (tmp_path / "board.svg").read_text() for name in SHIPPED)


def test_the_leaderboard_of_a_server_loads_nothing_more():
    with local_server() as server, Client(server.address) as client:
        rows = [
            line.split()
            for line in run_inkdigits("models", "--server", server.address).stdout.splitlines()
        ]
        assert [each.name for each in client.list_models() if each.loaded] == list(CORE_MODELS)
    ranking = [row[0] for row in rows if "%" in "".join(row)]
    assert (sorted(ranking), set(ranking[-2:])) == (sorted(SHIPPED), {"mlp", "regression"})


def test_evaluate_counts_a_mistake_in_its_confusion_matrix(tmp_path):
    for label, drawn in (("3", "3"), ("5", "8")):
        (tmp_path / label).mkdir()
        render_photo(drawn, Scene((300, 300))).save(tmp_path / label / "digit.png")
    (score,) = parse_json_lines(run_inkdigits("evaluate", "--json", tmp_path))
    assert (score["accuracy"], score["confusion"][3][3], score["confusion"][5][8]) == (0.5, 1, 1)
    assert "accuracy: 50.00% (1 of 2)" in run_inkdigits("evaluate", tmp_path).stdout


def test_evaluate_draws_examples_and_the_most_confident_mistakes(tmp_path):
    images, labels = (MNIST_IMAGES[:500] * 255).round().astype(np.uint8), MNIST_LABELS[:500].copy()
    labels[0] = (labels[0] + 1) % 10
    np.savez(tmp_path / "set.npz", images=images, labels=labels)
    run_inkdigits("evaluate", "set.npz", "--sheet", "a.png", "--mistakes", "b.png", cwd=tmp_path)
    for name, first in (("a.png", images[labels == 0][0]), ("b.png", images[0])):
        tile = np.asarray(Image.open(tmp_path / name))[24:80:2, 4:60:2]
        np.testing.assert_array_equal(tile, first)


def test_draw_without_a_display_reads_the_examples():
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    finished = run_inkdigits("draw", env=environment)
    rows = [line.split() for line in finished.stdout.splitlines()]
    assert ["drawn", *CORE_MODELS, "resident"] in rows
    assert [row[1] for row in rows if "ms" in row] == list(EXAMPLES)


def test_bench_at_a_fixed_rate(server, tmp_path):
    flags = ("--rate", 100, "--seconds", 2, "--plot", tmp_path / "plot.png", "--json")
    (report,) = parse_json_lines(run_inkdigits("bench", "--server", server, *flags))
    assert (report["answered"], report["errors"]) == (200, {})
    assert sum(span["answered"] for span in report["timeline"]) == 200
    assert 0 < report["latency_seconds"]["p50"] <= report["latency_seconds"]["p99"]
    assert Image.open(tmp_path / "plot.png").width > 500


def test_bench_starts_its_own_server_and_counts_errors():
    finished = run_inkdigits("bench", "--seconds", 0.3, "--model", "nope")
    assert finished.returncode == 1
    assert "NOT_FOUND" in finished.stdout
