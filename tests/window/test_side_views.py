import csv
import subprocess
from contextlib import ExitStack

import numpy as np
import pytest
from PIL import Image

from inkdigits.models.catalog import CORE_MODELS
from inkdigits.window.bridge import driven_window
from tests.support.network import wait_until
from tests.window.actions import answer_dialog, find_window, load_strokes


@pytest.fixture
def window(server):
    with driven_window(server) as fresh:
        fresh.view()
        yield fresh


def get_geometry(xdotool, title):
    window_id = find_window(xdotool, f"^{title}$")
    lines = xdotool("getwindowgeometry", "--shell", window_id).split()
    return {key: int(value) for key, value in (line.split("=") for line in lines)}


def test_any_hosted_model_can_be_added_and_any_removed(window):
    window.drag(load_strokes("38"))
    for name in ("senet", "regression"):
        window.choose(name)
    cards = window.view().cards
    assert list(cards) == ["ink", "cnn", "resnet", "capsnet", "senet"]
    assert cards["senet"].text == "38"


def test_explain_follows_the_drawing_the_model_and_the_sliders(window, tmp_path):
    def capture_explanation():
        window.view()
        window.save_screenshot(tmp_path / "explain.png", "Explain")
        return np.asarray(Image.open(tmp_path / "explain.png"), int)[200:450, 20:280]

    assert window.view().explanation is None
    window.choose("Explain")
    assert window.view().explanation.summary.startswith("Draw a digit")
    window.drag(load_strokes("3"))
    for model, tabs in {
        "ink": [],
        "regression": ["Weights"],
        "zfnet": ["Deconvnet"],
        "capsnet": ["Capsules", "Reconstruction"],
    }.items():
        window.set_control("model", model)
        state = window.view().explanation
        assert state.summary.startswith(f"{model} reads 3 at position 1")
        assert state.tabs == ["Ink that mattered", "Feature maps", *tabs]
    window.set_control("views", "Reconstruction")
    before = capture_explanation()
    window.set_control("dimension 3", 25)
    wait_until(lambda: np.abs(capture_explanation() - before).max() > 20, "the decoder to redraw")


@pytest.mark.parametrize("title", ["Explain", "Compare models"])
def test_a_side_view_does_not_cover_the_main_window_and_escape_closes_it(window, xdotool, title):
    window.drag(load_strokes("3"))
    window.choose(title)
    side, main = get_geometry(xdotool, title), get_geometry(xdotool, "inkdigits")
    assert side["X"] >= main["X"] + main["WIDTH"]
    view = str(side["WINDOW"])
    xdotool("mousemove", "--window", view, 3, 3, "click", 1, "sleep", 0.5, "key", "Escape")
    wait_until(lambda: view not in xdotool("search", "--onlyvisible", "--name", "."), "it to close")
    assert window.view().reading == "3"


def test_the_comparison_counts_and_exports_correct_readings(window, xdotool, tmp_path):
    window.choose("Compare models")
    for drawn, expected in (("3", "3"), ("38", "36"), ("8", "")):
        window.choose("Clear")
        window.drag(load_strokes(drawn))
        wait_until(
            lambda text=drawn: [text] in [r[2:3] for r in window.view().comparison.drawings[:1]],
            drawn,
        )
        window.set_control("drawings", expected)
    state = window.view().comparison
    assert [row[:3] for row in state.drawings] == [
        ["3", "", "8"],
        ["2", "36", "38  ✗"],
        ["1", "3", "3"],
    ]
    assert [row[0] for row in state.models] == list(CORE_MODELS)
    assert state.models[0][1] == "1 of 2"

    window.set_control("export")
    answer_dialog(xdotool, "^Save$", str(tmp_path / "mine"))
    (file,) = wait_until(lambda: list(tmp_path.glob("mine.csv")), "the file")
    rows = list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))
    assert [row["hit"] for row in rows if row["model"] == "ink"] == ["true", "false", ""]
    assert len(rows) == 15
    assert all(
        0 <= float(row["recognition_seconds"]) < float(row["round_trip_seconds"]) for row in rows
    )


def test_explain_covers_nothing_on_a_1500_pixel_screen(server, xdotool, monkeypatch):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1500x950x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb, ExitStack() as stack:
        stack.callback(xvfb.terminate)
        monkeypatch.setenv("DISPLAY", f":{xvfb.stdout.readline().strip()}")
        stack.enter_context(driven_window(server)).choose("Explain")
        explain, main = (get_geometry(xdotool, title) for title in ("Explain", "inkdigits"))
    assert 0 <= main["X"] < main["X"] + main["WIDTH"] <= explain["X"] <= 1500 - explain["WIDTH"]
