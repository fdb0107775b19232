import json
import re
import subprocess

import numpy as np
import psutil
import pytest
from PIL import Image
from py4j.java_gateway import GatewayParameters, JavaGateway
from py4j.protocol import Py4JError

from inkdigits.client.local_server import local_server
from inkdigits.formats.labelled import labelled_items
from inkdigits.models.catalog import CORE_MODELS
from inkdigits.window.bridge import driven_window
from tests.support.commands import COMMAND
from tests.support.network import wait_until
from tests.support.photos import Scene, render_photo
from tests.support.samples import make_drawing
from tests.window.actions import answer_dialog, find_window, load_strokes, press_keys


@pytest.mark.parametrize(("scale", "offset"), [(3, (200, 60)), (0.4, (3, 3)), (0.5, (630, 380))])
def test_a_digit_of_any_size_anywhere_is_read_by_every_model(window, scale, offset):
    window.drag(load_strokes("3", scale, offset))
    view = window.view()
    assert (view.reading, view.glyph_count, view.boxes) == ("3", 1, 1)
    assert list(view.cards) == list(CORE_MODELS)
    for card in view.cards.values():
        assert (card.text.rstrip("?"), len(card.bars), np.argmax(card.bars)) == ("3", 10, 3)
        assert " ms " in card.caption
        assert "MB at load" in card.caption
    assert view.usage.startswith("Round trip")


def test_a_date_is_read_by_all_core_models(window):
    window.drag([(line * 0.9 + (40, 120)).tolist() for line in make_drawing("3/4/27").lines()])
    view = window.view()
    assert (view.reading, view.numbers, view.glyph_count) == ("3/4/27", ["3/4/27"], 4)
    assert list(view.cards) == list(CORE_MODELS)
    assert all(re.fullmatch(r"\d/\d/\d\d\??", card.text) for card in view.cards.values())


def test_a_blank_canvas_and_a_click_give_no_reading(window):
    assert window.view().reading == ""
    window.drag([[(100, 100), (101, 102)]])
    assert (window.view().reading, window.view().message) == ("", "Nothing to read yet")


def test_a_letter_is_unsure(window):
    window.drag([[(50, 50), (200, 200)], [(200, 50), (50, 200)]])
    assert window.view().message.startswith("Unsure")


def test_erase_undo_redo_and_clear(window):
    window.drag([[(50, 50), (200, 50), (110, 300)], [(350, 50), (350, 300)]])
    assert window.view().reading == "71"
    window.drag([[(352, 200)]], right_button=True)
    assert window.view().reading == "7"
    for command, reading in (("Undo", "71"), ("Redo", "7"), ("Clear", ""), ("Undo", "7")):
        window.choose(command)
        assert window.view().reading == reading


def test_shortcuts_and_copy(window, xdotool):
    window.drag(load_strokes("38"))
    window.view()
    press_keys(xdotool, "ctrl+c", "Escape")
    wait_until(lambda: window.view().stroke_count == 0, "Escape to clear")
    awt = window.gateway.jvm.java.awt
    clipboard = awt.Toolkit.getDefaultToolkit().getSystemClipboard()
    assert clipboard.getData(awt.datatransfer.DataFlavor.stringFlavor) == "38"
    press_keys(xdotool, "ctrl+z")
    wait_until(lambda: window.view().reading == "38", "Ctrl+Z to undo")


def test_a_dropped_picture_or_drawing_is_read(window, tmp_path):
    render_photo("3068", Scene(shadow="soft")).save(tmp_path / "page.webp")
    (tmp_path / "tiny.json").write_text(
        json.dumps({"strokes": load_strokes("38", 0.001, (-5, -5))})
    )
    (tmp_path / "junk.png").write_text("junk")
    for name, reading in (("page.webp", "3068"), ("tiny.json", "38")):
        window.drop(tmp_path / name)
        wait_until(lambda text=reading: window.view().reading == text, name)
        assert window.view().boxes == len(reading)
    window.drop(tmp_path / "junk.png")
    wait_until(lambda: "no picture" in window.view().message, "the cause")


def copy_reading(window):
    window.choose("Copy")
    window.view()
    awt = window.gateway.jvm.java.awt
    clipboard = awt.Toolkit.getDefaultToolkit().getSystemClipboard()
    return clipboard.getData(awt.datatransfer.DataFlavor.stringFlavor)


def test_a_correction_is_displayed_copied_and_saved_in_a_new_directory(window, xdotool, tmp_path):
    window.drag(load_strokes("38"))
    window.choose("Correct")
    answer_dialog(xdotool, "Correct the reading", "36")
    answer_dialog(xdotool, "Keep corrections here", str(tmp_path / "new"))
    wait_until(lambda: "kept in" in window.view().message, "the file")
    assert (window.view().reading, window.view().numbers, copy_reading(window)) == (
        "36",
        ["36"],
        "36",
    )
    window.choose("Undo")
    assert not window.view().message.startswith("Corrected")

    render_photo("3068").save(picture := tmp_path.parent / "marks.jpg")
    window.drop(picture)
    wait_until(lambda: window.view().reading == "3068", "the picture")
    window.choose("Correct")
    answer_dialog(xdotool, "Correct the reading", "30 | 68", "alt+k")
    wait_until(lambda: "kept in" in window.view().message, "the file")
    assert copy_reading(window) == "30\n68"
    assert [item.label for item in labelled_items(tmp_path / "new")] == ["36", "30\n68"]


def test_a_document_can_be_paged_and_rotated_and_ignores_clicks(window, xdotool, tmp_path):
    first, second = render_photo("38", Scene((400, 300))), render_photo("52", Scene((400, 300)))
    first.save(tmp_path / "two.pdf", save_all=True, append_images=[second])
    window.drop(tmp_path / "two.pdf")
    wait_until(lambda: window.view().reading == "38", "the first page")
    assert window.view().caption == "Page 1 of 2  ·  two.pdf"
    left, top, width, height = window.get_control_bounds("page", "inkdigits")
    xdotool("mousemove", left + width // 2, top + height // 2, "click", 1, "sleep", 0.5)
    xdotool("key", "Next")
    wait_until(lambda: window.view().reading == "52", "the second page")
    assert (window.view().caption[:11], window.view().stroke_count) == ("Page 2 of 2", 0)
    window.choose("Turn")
    wait_until(lambda: window.view().reading != "52" or "90°" in window.view().message, "the turn")


def test_the_keyboard_draws_and_every_tab_stop_has_an_accessible_name(window, xdotool):
    left, top, *_ = window.get_control_bounds("canvas", "inkdigits")
    xdotool("mousemove", left + 5, top + 5, "click", 3, "sleep", 0.5)
    xdotool("key", "space", *["Right"] * 6, *["Down", "Down", "Down", "Left"] * 3, "space")
    wait_until(lambda: window.view().reading == "7", "a seven drawn with the arrows")
    tab_stops = []
    while len(tab_stops) < 40 and "Canvas" not in tab_stops:
        xdotool("key", "Tab", "sleep", 0.15)
        tab_stops.append(window.get_focused_name())
    assert all(tab_stops)
    assert {"Reading", "Copy", "Correct…", "Pen width", "What the models saw", "Open…"} < {
        *tab_stops
    }
    xdotool("key", "F1")
    find_window(xdotool, "^Keys$")
    xdotool("sleep", 1, "key", "Escape")


def capture_grey(window, directory):
    """Return a greyscale screenshot. The screen may lag, so poll for the expected state."""
    window.save_screenshot(directory / "window.png")
    return np.asarray(Image.open(directory / "window.png").convert("L"))


def test_the_dark_theme_is_dark(window, tmp_path):
    window.choose("Dark theme")
    assert wait_until(lambda: capture_grey(window, tmp_path).mean() < 80, "the dark theme")
    window.choose("Dark theme")
    assert wait_until(lambda: capture_grey(window, tmp_path).mean() > 200, "the light theme")


def test_the_bridge_refuses_a_caller_without_the_token(window):
    port = window.gateway.gateway_parameters.port
    unauthorized = JavaGateway(gateway_parameters=GatewayParameters(port=port, auth_token="guess"))
    with pytest.raises(Py4JError):
        unauthorized.entry_point.view(0)


def test_ink_is_sharp_on_a_hidpi_screen(server, monkeypatch, tmp_path):
    monkeypatch.setenv("GDK_SCALE", "2")
    with driven_window(server) as window:
        window.drag([[(100, 50), (100, 400)]])
        window.view()
        wait_until(lambda: capture_grey(window, tmp_path)[600, 224] < 60, "the ink")
        row = capture_grey(window, tmp_path)[600, 210:238]
    assert (row < 60).sum() in (19, 20)
    assert ((row > 60) & (row < 240)).sum() <= 2


def test_the_window_reconnects_and_keeps_the_drawing():
    with local_server() as first, driven_window(first.address) as window:
        assert wait_until(lambda: window.view().connection.startswith("Connected"), "the server")
        first.process.kill()
        wait_until(lambda: window.view().connection.startswith("No server"), "the notice")
        window.drag(load_strokes("38"))
        assert (window.view().reading, window.view().message) == ("", "Waiting for the server")
        with local_server("--port", first.address.split(":")[1]):
            wait_until(lambda: window.view().reading == "38", "the answer")
            assert window.view().connection.startswith("Connected")


def test_the_window_connects_with_tls_and_a_token(authenticated_server):
    with driven_window(*authenticated_server) as window:
        window.drag(load_strokes("3"))
        wait_until(lambda: window.view().reading == "3", "the answer")


@pytest.mark.parametrize("stop_method", ["terminate", "kill"])
def test_draw_leaves_no_process_behind(open_window, stop_method):
    with subprocess.Popen([*COMMAND, "draw"]) as draw:

        def find_connected_children():
            children = psutil.Process(draw.pid).children()
            return [child for child in children if any(c.raddr for c in child.net_connections())]

        (java,) = wait_until(find_connected_children, "the window to connect", 60)
        assert not any(socket.status == psutil.CONN_LISTEN for socket in java.net_connections())
        getattr(draw, stop_method)()
    wait_until(
        lambda: not java.is_running() or java.status() == psutil.STATUS_ZOMBIE, "Java to exit"
    )
