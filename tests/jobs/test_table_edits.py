"""The geometry of splitting, merging and deleting rows and columns."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkdigits.jobs.table_edits import Operation, TableEdit, edit_table
from inkdigits.pictures.page import Raster
from inkdigits.types.box import Box
from inkdigits.types.errors import BadInputError
from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Content

PAPER = Raster(np.full((400, 400, 3), 255, np.uint8), 1)


def build_table(turn=0):
    """Return 4 by 4 cells of 100 pixels, as read from a page that is upright after `turn`."""
    positions = np.rot90(np.arange(16).reshape(4, 4), -turn // 90)
    corners = [[(100 * (index % 4), 100 * (index // 4)) for index in row] for row in positions]
    return [
        [Cell("1", 1, Status.OK, Content.NUMBER, Box(x, y, x + 100, y + 100)) for x, y in row]
        for row in corners
    ]


def mark_as_read(cell, originals):
    return replace(cell, text="read")


def apply_edit(table, operation, is_column, indices, turn=0, page=PAPER):
    return edit_table(table, TableEdit(operation, is_column, indices), page, turn, mark_as_read)


def list_boxes(table):
    return [[cell.box for cell in row] for row in table]


@given(st.sampled_from([0, 90, 180, 270]), st.booleans(), st.integers(0, 2))
def test_a_split_keeps_reading_order_and_a_merge_reverses_it(turn, is_column, index):
    table = build_table(turn)
    split = apply_edit(table, Operation.SPLIT, is_column, range(index, index + 1), turn)
    line = split[0] if is_column else [row[0] for row in split]
    steps = np.sign(np.diff([(cell.box.x, cell.box.y) for cell in line], axis=0))
    assert (len(line), len(np.unique(steps, axis=0))) == (5, 1)
    assert [cell.text == "read" for cell in line] == [i in (index, index + 1) for i in range(5)]
    merged = apply_edit(split, Operation.MERGE, is_column, range(index, index + 2), turn)
    assert list_boxes(merged) == list_boxes(table) == list_boxes(build_table(turn))


def test_a_split_falls_in_the_gap_between_the_ink():
    page = Raster(PAPER.colours.copy(), 1)
    page.colours[40:60, 5:22] = page.colours[40:60, 42:95] = 0
    table = apply_edit(build_table(), Operation.SPLIT, True, range(1), page=page)
    assert 24 < table[0][0].box.right < 40


def test_a_merged_cell_grows_and_shrinks_and_keeps_its_value():
    table = build_table()
    table[0][0] = replace(table[0][0], text="heading", column_span=2)
    split = apply_edit(table, Operation.SPLIT, True, range(1, 2))
    deleted = apply_edit(split, Operation.DELETE, True, range(1))
    merged = apply_edit(deleted, Operation.MERGE, True, range(2))
    assert [(rows[0][0].text, rows[0][0].column_span) for rows in (split, deleted, merged)] == [
        ("heading", 3),
        ("heading", 2),
        ("heading", 1),
    ]
    for is_column, indices in ((True, range(1, 3)), (False, range(2)), (False, range(1))):
        with pytest.raises(BadInputError):
            apply_edit(table, Operation.MERGE, is_column, indices)
