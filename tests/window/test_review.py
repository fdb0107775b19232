"""The review view, with real key and mouse events."""

import shutil

import openpyxl
import pytest
from PIL import Image, ImageDraw

from inkdigits.formats.labelled import labelled_items
from inkdigits.jobs.documents import Document
from inkdigits.jobs.job import Job
from inkdigits.jobs.store import JobStore
from inkdigits.system.places import EXAMPLE_FORM
from inkdigits.types.box import Box
from inkdigits.types.inputs import Options
from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Content, Sheet
from inkdigits.v1.review_pb2 import JobSpec
from inkdigits.window.bridge import driven_window
from tests.support.network import wait_until
from tests.window.actions import choose_path, find_window, focus_window, load_strokes
from tests.window.seeded_jobs import seed_copies, seed_sheets

TITLE = "Review pages"
DATE, Q1, Q2, TOTAL = 2, 3, 4, 7
"""Columns of `ReviewState.rows`."""


def wait_for_state(window, predicate=lambda _: True):
    """Return the review's state once the job is loaded and `predicate` holds."""
    states = []

    def is_reached():
        states[:] = [window.view().review]
        return states[0].rows and not states[0].busy and predicate(states[0])

    try:
        wait_until(is_reached, "the review's state")
    except Exception as error:
        error.add_note(repr(states))
        raise
    return states[0]


def build_job(path, form=EXAMPLE_FORM):
    return JobSpec(input_paths=[str(path)], form_directory=str(form))


@pytest.fixture(scope="class")
def shared_review(server, client, tmp_path_factory):
    copies = seed_copies(client, tmp_path_factory.mktemp("copies"))
    with driven_window(server, startup_job=build_job(copies)) as window:
        yield window, copies


class TestSeededCopies:
    @pytest.fixture
    def window(self, shared_review, client, xdotool):
        window, copies = shared_review
        wait_for_state(window)
        seed_copies(client, copies)
        window.set_control("review views", "Grid")
        focus_window(xdotool, TITLE)
        xdotool("key", "F5", "sleep", 0.3)
        wait_for_state(
            window, lambda state: (state.unsure_count, state.selection) == (3, [(0, DATE)])
        )
        return window

    def test_typing_ahead_edits_each_unsure_cell_and_undo_restores_it(self, window, xdotool):
        xdotool("type", "--delay", 0, "7/2/27\n\n8/2/27\n")
        state = wait_for_state(window, lambda state: state.unsure_count == 0)
        assert [row[DATE] for row in state.rows] == ["7/2/27", "8/2/27"]
        xdotool("key", "ctrl+z", "ctrl+z")
        state = wait_for_state(window, lambda state: state.unsure_count == 2)
        assert (state.selection, state.rows[1][DATE]) == ([(0, Q2)], "2/2/27")
        xdotool("key", "shift+F3")
        wait_for_state(window, lambda state: state.selection == [(1, DATE)])

    def test_an_arrow_key_stores_the_typed_text_and_escape_discards_it(self, window, xdotool):
        xdotool("type", "5/2/278")
        xdotool("key", "BackSpace", "Down", "9", "Escape", "Right")
        state = wait_for_state(window, lambda state: state.selection == [(1, Q1)])
        assert [row[DATE] for row in state.rows] == ["5/2/27", "2/2/27"]

    def test_a_value_that_violates_a_rule_needs_confirming(self, window, xdotool):
        xdotool("key", "F3", "type", "741\n")
        state = wait_for_state(window, lambda state: "to confirm" in state.message)
        assert (state.selection, state.unsure_count, "10" in state.message) == ([(0, Q2)], 3, True)
        xdotool("key", "Return")
        state = wait_for_state(window, lambda state: state.unsure_count == 2)
        assert (state.rows[0][Q2], state.selection) == ("741", [(1, DATE)])

    def test_a_column_is_accepted_or_cleared_as_one_step(self, window, xdotool):
        xdotool("key", "ctrl+space", "Delete")
        state = wait_for_state(window, lambda state: state.unsure_count == 1)
        assert [row[DATE] for row in state.rows] == ["", ""]
        xdotool("key", "ctrl+z", "ctrl+space", "Return")
        state = wait_for_state(
            window, lambda state: state.rows[0][DATE] and state.unsure_count == 1
        )
        assert [row[DATE] for row in state.rows] == ["1/2/27", "2/2/27"]

    def test_the_gallery_starts_with_the_least_confident_cell(self, window, xdotool):
        xdotool("key", "ctrl+g")
        wait_for_state(window, lambda state: state.selection == [(1, DATE)])
        xdotool("type", "6/2/27\n")
        wait_for_state(window, lambda state: state.selection == [(0, Q2)])
        xdotool("key", "ctrl+Return")
        state = wait_for_state(window, lambda state: state.unsure_count == 0)
        assert [row[DATE] for row in state.rows] == ["1/2/27", "6/2/27"]

    def test_replacing_an_edited_export_needs_confirming(self, window, xdotool, tmp_path):
        (output := tmp_path / "marks.csv").write_text("my own edits")
        for key, expected_message in (("Return", "Not exported"), ("alt+r", "Wrote")):
            assert output.read_text() == "my own edits"
            choose_path(xdotool, TITLE, "ctrl+s", "^Save$", output)
            find_window(xdotool, "^Replace")
            xdotool("sleep", 1, "key", key)
            wait_for_state(window, lambda state, text=expected_message: text in state.message)
        assert "1/2/27" in output.read_text()


def test_a_correction_of_a_real_reading_survives_a_crash(server, xdotool, tmp_path):
    copy = tmp_path / "copy.jpg"
    copy.write_bytes((EXAMPLE_FORM / "copies/1.jpg").read_bytes() + b"crash")
    with driven_window(server) as window:
        window.choose("Review pages")
        choose_path(xdotool, TITLE, "ctrl+f", "Use this form", EXAMPLE_FORM)
        wait_until(lambda: window.view().review.message == "Now open its copies", "the form")
        choose_path(xdotool, TITLE, "ctrl+o", "Open pages", copy)
        wait_for_state(window)
        focus_window(xdotool, TITLE)
        xdotool("key", *["Left"] * 6, "Right", "type", "9/9/29\n")
        wait_for_state(window, lambda state: state.rows[0][DATE] == "9/9/29")
        with pytest.raises(Exception, match=r"(?i)answer|receiving|connect"):
            window.gateway.jvm.Runtime.getRuntime().halt(1)

    renamed = shutil.move(copy, tmp_path / "renamed.jpg")
    with driven_window(server, startup_job=build_job(renamed)) as window:
        assert wait_for_state(window).rows[0][DATE] == "9/9/29"
        choose_path(xdotool, TITLE, "ctrl+s", "^Save$", tmp_path / "marks")
        wait_for_state(window, lambda state: state.message.startswith("Wrote"))
        choose_path(xdotool, TITLE, "ctrl+e", "Keep examples here", tmp_path / "examples")
        wait_for_state(window, lambda state: state.message.startswith("Saved"))
    assert "9/9/29" in [*openpyxl.load_workbook(tmp_path / "marks.xlsx").worksheets[0].values][1]
    assert [item.label for item in labelled_items(tmp_path / "examples")] == ["9/9/29"]


def test_a_table_shows_text_and_merged_cells(server, client, xdotool, tmp_path):
    def build_cell(row, column, text, content, **attributes):
        box = Box(100 * column, 50 * row, 100 * column + 100, 50 * row + 50)
        return Cell(text, 0.99, Status.OK if text else Status.EMPTY, content, box, **attributes)

    table = [
        [
            build_cell(0, 0, "Rainfall", Content.PRINT, column_span=2, is_header=True),
            build_cell(0, 1, "", Content.NOTHING),
        ],
        [build_cell(1, 0, "<html>dry", Content.WORDS), build_cell(1, 1, "✓", Content.MARK)],
    ]
    (page := tmp_path / "table.png").write_bytes((EXAMPLE_FORM / "blank.png").read_bytes() + b"t")
    seed_sheets(client, page, None, [Sheet(0, tables=[table])])
    with driven_window(server, startup_job=build_job(page, form="")) as window:
        assert wait_for_state(window).rows == [
            ["table.png", "Rainfall", ""],
            ["", "<html>dry", "✓"],
        ]
        focus_window(xdotool, TITLE)
        xdotool("key", "Right", "type", "Rain mm\n")
        wait_for_state(window, lambda state: state.rows[0][1:] == ["Rain mm", ""])


def test_a_tables_columns_and_rows_are_edited_read_again_and_stored(
    server, client, xdotool, tmp_path
):
    image = Image.new("L", (480, 200), 255)
    for label, left in (("38", 30), ("3", 330)):
        for stroke in load_strokes(label, 0.6, (left, 20)):
            ImageDraw.Draw(image).line([tuple(point) for point in stroke], 0, 4, "curve")
    image.save(page := tmp_path / "table.png")
    table = [
        [Cell("383", 0.5, Status.UNSURE, Content.NUMBER, Box(0, 0, 480, 120))],
        [Cell("", 1, Status.EMPTY, Content.NOTHING, Box(0, 120, 480, 200))],
    ]
    seed_sheets(client, page, None, [Sheet(0, tables=[table])])
    with driven_window(server, startup_job=build_job(page, form="")) as window:
        wait_for_state(window)
        focus_window(xdotool, TITLE)
        xdotool("key", "Return", "ctrl+shift+k")
        split_rows = [["table.png", "38", "3"], ["", "", ""]]
        state = wait_for_state(window, lambda state: state.rows == split_rows)
        assert state.unsure_count > 0  # The accepted "383" flags a half, and is not applied to it.
        xdotool("key", "Down", "ctrl+Delete")
        wait_for_state(window, lambda state: state.rows == split_rows[:1])
        xdotool("key", "ctrl+z")
        wait_for_state(window, lambda state: state.rows == split_rows)
    with JobStore.open() as store:
        job = Job(store, None, client.get_model_digest())
        (sheet,) = job.extract(Document(page.read_bytes()), Options(), client.extract)
    assert [cell.text for cell in sheet.tables[0][0]] == ["38", "3"]


def test_corrections_in_the_preferences_of_54ea4dc_are_migrated(
    server, client, tmp_path, monkeypatch
):
    monkeypatch.setenv("JAVA_OPTS", f"-Djava.util.prefs.userRoot={tmp_path / 'preferences'}")
    monkeypatch.setenv("INKDIGITS_HOME", str(tmp_path / "home"))
    copies = seed_copies(client, tmp_path / "copies")
    with driven_window(server) as window:  # Stores them with the same calls as that release.
        util = window.gateway.jvm.java.util
        root = util.prefs.Preferences.userRoot().node("/inkdigits/gui/paper")
        node = root.node(util.UUID.nameUUIDFromBytes((copies / "1.jpg").read_bytes()).toString())
        for name, text in ((b"date", "5/2/27"), (b"q2", "741")):
            node.put(f"0:{util.UUID.nameUUIDFromBytes(name).toString()}", text)
        root.flush()
    with driven_window(server, startup_job=build_job(copies)) as window:
        state = wait_for_state(window)
    assert (state.rows[0][DATE], state.rows[0][Q2]) == ("5/2/27", "741")
    assert (state.unsure_count, state.selection) == (2, [(0, Q2)])  # 741 violates its rule.
