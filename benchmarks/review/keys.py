"""Counts the keys and clicks from river_lab's blank to a reviewed workbook of its six copies.

    python -m benchmarks.review.keys DATA/check/more_forms/river_lab

A chord, a click and a drag each count as one. The scripted user goes through the unsure cells, and
presses Enter if the reading equals the label or else retypes it. A cell whose label is `?` is
retyped with a placeholder of typical length, so the count is an upper bound for those.
"""

import csv
import re
import shutil
import sys
from collections import Counter
from pathlib import Path

from PIL import Image

from benchmarks.review.desktop import open_desktop, run_xdotool
from inkdigits.types.box import Box
from inkdigits.window.bridge import ReviewState, Window, driven_window
from tests.support.network import wait_until
from tests.window.actions import find_window, focus_window, locate_page_point

EDITOR, REVIEW = "Make a form", "Review pages"
ROW_COUNT = 16
COLUMN_RULES = {"conductivity": "", "ph": "\tdecimal\t0\t14", "turbidity": "", "time": "\ttime"}
"""What is typed after each column's name: its kind, min and max."""
PLACEHOLDERS = {
    "date": "7/26/2016",
    "conductivity": "100.0",
    "ph": "7.00",
    "turbidity": "10.0",
    "time": "12:00",
}


class ScriptedUser:
    def __init__(self, window: Window) -> None:
        self.window, self.counts, self.stage = window, Counter[str](), ""

    def press_key(self, key: str) -> None:
        self.counts[self.stage] += 1
        run_xdotool("key", key)

    def type_text(self, text: str) -> None:
        self.counts[self.stage] += len(text)
        run_xdotool("type", "--", text)

    def answer_dialog(self, title: str, text: str) -> None:
        find_window(run_xdotool, title)
        run_xdotool("sleep", 2)
        self.type_text(f"{text}\n")
        run_xdotool("sleep", 1)

    def drag_box(self, box: Box, page_size: tuple[int, int], with_shift: bool) -> None:
        self.counts[self.stage] += 1
        start, end = (
            locate_page_point(self.window, EDITOR, page_size, *point)
            for point in (box[:2], box[2:])
        )
        run_xdotool(*["keydown", "shift"] * with_shift, "mousemove", *start, "mousedown", 1)
        run_xdotool("mousemove", *end, "sleep", 0.2, "mouseup", 1, "keyup", "shift", "sleep", 1)

    def get_review(self) -> ReviewState:
        state = self.window.view().review
        assert state
        return state


def read_rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def normalize_value(text: str) -> str:
    return re.sub(r"[\s]|[-./=]$", "", text.replace(",", "."))


def define_form(user: ScriptedUser, source: Path) -> None:
    """Drag the fields where the set's own fields.csv has them, which is where the labels apply."""
    boxes = {
        row["name"]: Box(*(float(row[edge]) for edge in Box._fields))
        for row in read_rows(source / "fields.csv")
    }
    page_size = Image.open(source / "blank.jpg").size

    def get_fields() -> list[str]:
        state = user.window.view().form_editor
        return state.fields if state else []

    user.stage = "define the form"
    user.counts[user.stage] += 2  # The Sheets menu, and its item.
    user.window.choose(EDITOR)
    focus_window(run_xdotool, EDITOR)
    user.press_key("ctrl+o")
    user.answer_dialog("^Open$", "blank.jpg")
    wait_until(lambda: "Click" in str(user.window.view().form_editor), "the blank")
    focus_window(run_xdotool, EDITOR)
    user.drag_box(boxes["date"], page_size, with_shift=False)
    user.type_text("date")
    for name, rules in COLUMN_RULES.items():
        field_count = len(get_fields())
        column = Box.around(box for field, box in boxes.items() if field.endswith(f"_{name}"))
        user.drag_box(column, page_size, with_shift=True)
        if len(get_fields()) == field_count:  # No proposals were there, so it asks for a size.
            user.answer_dialog("Add a grid", str(ROW_COUNT))
            focus_window(run_xdotool, EDITOR)  # A window manager would do this.
        user.type_text(name + rules)
    user.press_key("ctrl+s")
    user.answer_dialog("Save the form here", "form")
    assert len(get_fields()) == len(boxes), get_fields()


def review_copies(user: ScriptedUser, source: Path) -> Counter[str]:
    """Return how many cells had each outcome, and how many keys typing them all would take."""
    labels, tally = {}, Counter[str]()
    for copy_index, row in enumerate(read_rows(source / "labels.csv")):
        labels[copy_index * ROW_COUNT, 1] = ("date", row["date"])
        for record in range(ROW_COUNT):
            for column, name in enumerate(COLUMN_RULES, 2):
                labels[copy_index * ROW_COUNT + record, column] = (
                    name,
                    row[f"r{record + 1}_{name}"],
                )
    user.stage = "open the copies"
    focus_window(run_xdotool, EDITOR)
    user.press_key("ctrl+g")
    focus_window(run_xdotool, REVIEW)
    user.press_key("ctrl+o")
    user.answer_dialog("Open pages", "copies")
    wait_until(lambda: (state := user.get_review()).rows and not state.busy, "the copies", 600)
    focus_window(run_xdotool, REVIEW)
    while (state := user.get_review()).unsure_count:
        name, label = labels[state.selection[0]]
        is_right = normalize_value(state.value) == normalize_value(label)
        user.stage = "review cells without a label" if label == "?" else "review labelled cells"
        if "to confirm" in state.message or is_right:
            user.press_key("Return")
        elif label:
            user.type_text(f"{PLACEHOLDERS[name] if label == '?' else label}\n")
        else:
            user.press_key("Delete")
        if "to confirm" not in state.message:
            tally["unsure, no label" if label == "?" else f"unsure, right: {is_right}"] += 1
        wait_until(lambda before=state: user.get_review() != before, "the next cell")
    for (row_index, column), (name, label) in labels.items():
        is_right = normalize_value(state.rows[row_index][column]) == normalize_value(label)
        tally["still wrong, since they were ok"] += label != "?" and not is_right
        tally["keys to type every filled cell"] += bool(label) + len(
            PLACEHOLDERS[name] if label == "?" else label
        )
    user.stage = "export"
    user.press_key("ctrl+s")
    user.answer_dialog("^Save$", "")
    wait_until(lambda: user.get_review().message.startswith("Wrote"), "the workbook")
    return tally


def main() -> None:
    source = Path(sys.argv[1])
    with open_desktop() as (server, home), driven_window(server) as window:
        shutil.copy(source / "blank.jpg", home)
        shutil.copytree(source / "copies", home / "copies")
        user = ScriptedUser(window)
        define_form(user, source)
        tally = review_copies(user, source)
    for name, count in (*user.counts.items(), ("total", user.counts.total()), *tally.items()):
        print(f"{count:6,}  {name}")


if __name__ == "__main__":
    main()
