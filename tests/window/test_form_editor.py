"""The form editor, with real key and mouse events."""

import csv
import shutil

import numpy as np
import pytest

from inkdigits.system.places import EXAMPLE_FORM
from inkdigits.types.box import Box
from inkdigits.window.bridge import driven_window
from inkdigits_training.synthesis.example_form import MARKS, SIZE, STUDENT
from tests.support.network import wait_until
from tests.window.actions import answer_dialog, choose_path, focus_window, locate_page_point

TITLE = "Make a form"


class Editor:
    def __init__(self, window, xdotool):
        self.window, self.xdotool = window, xdotool

    def get_state(self):
        return self.window.view().form_editor

    def open_form(self, path):
        choose_path(self.xdotool, TITLE, "ctrl+o", "^Open$", path)
        wait_until(lambda: self.get_state().message.startswith("Click"), "the form")
        focus_window(self.xdotool, TITLE)

    def move_mouse(self, x, y):
        self.xdotool("mousemove", *locate_page_point(self.window, TITLE, SIZE, x, y))

    def click(self, box, count=1):
        self.move_mouse(box.x, box.y)
        self.xdotool("click", "--repeat", count, "--delay", 40, 1, "sleep", 0.6)

    def drag(self, box, *modifiers):
        self.move_mouse(box.left, box.top)
        self.xdotool(*(("keydown", *modifiers) if modifiers else ()), "mousedown", 1)
        self.move_mouse(box.x, box.y)
        self.move_mouse(box.right, box.bottom)
        self.xdotool("mouseup", 1, *(("keyup", *modifiers) if modifiers else ()), "sleep", 0.5)

    def wait_for_fields(self, expected):
        wait_until(lambda: self.get_state().fields == expected, f"the fields {expected}")

    def read_saved_rows(self, directory):
        wait_until(lambda: self.get_state().message.startswith("Saved"), "the saved form")
        return list(csv.DictReader((directory / "fields.csv").read_text("utf-8-sig").splitlines()))


@pytest.fixture
def editor(server, xdotool):
    with driven_window(server) as window:
        window.choose("Make a form")
        yield Editor(window, xdotool)


@pytest.fixture
def blank(tmp_path):
    return shutil.copy(EXAMPLE_FORM / "blank.png", tmp_path / "scan.png")


def parse_boxes(rows):
    return [[float(row[edge]) for edge in Box._fields] for row in rows]


def test_fields_are_made_by_clicking_dragging_and_keys(editor, xdotool, blank, tmp_path):
    editor.open_form(blank)
    editor.click(MARKS[0])
    xdotool("type", "q1\n")
    editor.drag(STUDENT)
    xdotool("type", "student\n")
    for name in ("still", "moved"):
        xdotool("key", "ctrl+n", "sleep", 0.5, "type", name)
    xdotool("key", "alt+Left", "alt+shift+Down")
    wait_until(lambda: editor.get_state().fields[1:] == ["student", "still", "moved"], "the names")
    choose_path(xdotool, TITLE, "ctrl+s", "Save the form here", tmp_path / "form")
    *drawn, still, moved = parse_boxes(rows := editor.read_saved_rows(tmp_path / "form"))
    assert rows[0]["name"] == "q1"
    assert drawn == [pytest.approx(box, abs=4) for box in (MARKS[0], STUDENT)]
    assert np.sign(np.subtract(moved, still)).tolist() == [-1, 0, -1, 1]
    assert (tmp_path / "form/blank.png").read_bytes() == blank.read_bytes()


def test_one_drag_makes_a_column_or_a_grid(editor, xdotool, blank, tmp_path):
    editor.open_form(blank)
    editor.drag(Box.around(MARKS[:3]), "shift")
    xdotool("type", "mark\tinteger\t0\t10\n")
    records = ["mark[1]", "mark[2]", "mark[3]"]
    editor.wait_for_fields(records)
    editor.drag(Box(100, 870, 500, 970), "shift")
    answer_dialog(xdotool, "Add a grid", "2x2")
    editor.wait_for_fields([*records, "r1_c1", "r1_c2", "r2_c1", "r2_c2"])
    choose_path(xdotool, TITLE, "ctrl+s", "Save the form here", tmp_path / "form")
    rows = editor.read_saved_rows(tmp_path / "form")
    assert [(row["kind"], row["max"]) for row in rows[:4]] == [("integer", "10")] * 3 + [("", "")]
    assert parse_boxes(rows)[-1] == pytest.approx([300, 920, 500, 970], abs=4)


def test_a_saved_form_is_reopened_edited_as_a_selection_and_undone(editor, xdotool, tmp_path):
    form = shutil.copytree(EXAMPLE_FORM, tmp_path / "form")
    editor.open_form(form / "fields.csv")
    original_names = editor.get_state().fields
    editor.click(MARKS[1], count=2)
    assert editor.get_state().selected_count == len(MARKS)
    xdotool("key", "ctrl+Delete")
    editor.wait_for_fields(["student", "date"])
    xdotool("key", "ctrl+z")
    editor.wait_for_fields(original_names)
    editor.drag(Box.around(MARKS[:4]), "ctrl")
    xdotool("type", "part#\n")
    xdotool("key", "ctrl+s")
    rows = editor.read_saved_rows(form)
    assert [row["name"] for row in rows[2:6]] == ["part1", "part2", "part3", "part4"]
    assert (rows[0]["allowed"], rows[-1]["sum"]) == ("class.csv", "part1 + part2 + part3 + part4")
