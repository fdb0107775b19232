"""Splits, merges and deletes a table's rows and columns. The geometry only: no cell is read here.

Each operation is written for rows. Columns are edited as the rows of the transposed table.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from inkdigits.pictures.decode import convert_to_grey
from inkdigits.pictures.page import Raster
from inkdigits.types.box import Box
from inkdigits.types.errors import BadInputError
from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Content, Table

MIN_SPLIT_FRACTION = 0.2
"""A split leaves at least this fraction of the row or column on each side."""
INK_CONTRAST = 0.25
"""A pixel is ink if it is darker than the cell's median by this fraction."""


class Operation(StrEnum):
    SPLIT = "split"
    MERGE = "merge"
    DELETE = "delete"


class TableEdit(NamedTuple):
    operation: Operation
    is_column: bool
    indices: range
    """The rows, or the columns."""


type CellReader = Callable[[Cell, Sequence[Cell]], Cell]
"""Returns a new cell with its value, given that cell's geometry and the cells it was made of."""


def edit_table(table: Table, edit: TableEdit, page: Raster, turn: int, read: CellReader) -> Table:
    """Return `table` after `edit`. `turn` is the clockwise rotation that makes `page` upright."""
    rows = _transpose(table) if edit.is_column else [list(row) for row in table]
    if edit.operation == Operation.DELETE:
        _delete_rows(rows, edit.indices)
    elif edit.operation == Operation.MERGE:
        _merge_rows(rows, edit.indices, read)
    else:
        quarter_turns = (turn // 90 + edit.is_column) % 4
        # Successive rows lie along +y, +x, -y or -x of the file, as the page is turned.
        axis, is_reversed = 1 - quarter_turns % 2, quarter_turns >= 2
        for index in reversed(edit.indices):
            _split_row(rows, index, page, axis, is_reversed, read)
    return _transpose(rows) if edit.is_column else rows


def _transpose(table: Table) -> Table:
    return [
        [replace(cell, row_span=cell.column_span, column_span=cell.row_span) for cell in column]
        for column in zip(*table, strict=True)
    ]


def _delete_rows(rows: Table, indices: range) -> None:
    """A merged cell that extends beyond `indices` shrinks, and keeps its value."""
    for row_index in range(indices.stop):
        for column, cell in enumerate(rows[row_index]):
            covered = range(row_index, row_index + cell.row_span)
            if remaining := [index for index in covered if index not in indices]:
                rows[remaining[0]][column] = replace(cell, row_span=len(remaining))
    del rows[indices.start : indices.stop]


def _merge_rows(rows: Table, indices: range, read: CellReader) -> None:
    if len(indices) < 2:
        raise BadInputError("select at least two rows or columns to merge")
    merged_row = []
    for cells in zip(*rows[indices.start : indices.stop], strict=True):
        if any(cell.column_span != cells[0].column_span for cell in cells):
            raise BadInputError("those have different merged cells; split or delete those first")
        merged = replace(cells[0], box=Box.around(cell.box for cell in cells))
        merged_row.append(merged if merged.row_span >= len(indices) else read(merged, cells))
    for row_index in range(indices.stop):
        for cell in rows[row_index]:
            covered = range(row_index, row_index + cell.row_span)
            overlap = sum(index in indices for index in covered)
            if cell.row_span > 1 and 0 < overlap < len(indices):
                raise BadInputError("a merged cell covers only some of those; include all of it")
    rows[indices.start] = merged_row
    _delete_rows(rows, indices[1:])


def _split_row(
    rows: Table, index: int, page: Raster, axis: int, is_reversed: bool, read: CellReader
) -> None:
    """Split at the clearest gap in the row's ink. A cell that spans several rows only grows."""
    spanned_columns = set()
    for row_index in range(index + 1):
        for column, cell in enumerate(rows[row_index]):
            if cell.row_span > 1 and row_index + cell.row_span > index:
                rows[row_index][column] = replace(cell, row_span=cell.row_span + 1)
                spanned_columns |= set(range(column, column + cell.column_span))
    cells = [cell for column, cell in enumerate(rows[index]) if column not in spanned_columns]
    fraction = _find_gap(page, [cell.box for cell in cells], axis)
    new_row = []
    for column, cell in enumerate(rows[index]):
        if column in spanned_columns:
            center = Box(
                cell.box.x, cell.box.y, cell.box.x, cell.box.y
            )  # It has no area of its own.
            new_row.append(Cell("", 1, Status.EMPTY, Content.NOTHING, center))
            continue
        halves = _split_box(cell.box, axis, fraction)[:: -1 if is_reversed else 1]
        rows[index][column], second = (read(replace(cell, box=box), [cell]) for box in halves)
        new_row.append(second)
    rows.insert(index + 1, new_row)


def _split_box(box: Box, axis: int, fraction: float) -> list[Box]:
    first, second = list(box), list(box)
    first[axis + 2] = second[axis] = box[axis] + fraction * (box[axis + 2] - box[axis])
    return [Box(*first), Box(*second)]


def _find_gap(page: Raster, boxes: Sequence[Box], axis: int) -> float:
    """Return the position with the least ink along `axis` (0 is x), as a fraction of the boxes."""
    grey, positions = convert_to_grey(page.colours), np.linspace(0, 1, 101)
    profile = np.zeros_like(positions)
    for box in boxes:
        left, top, right, bottom = (max(0, round(edge / page.scale)) for edge in box)
        if (crop := grey[top:bottom, left:right]).size:
            ink = (crop < (1 - INK_CONTRAST) * np.median(crop)).mean(axis)
            profile += np.interp(positions, np.linspace(0, 1, len(ink)), ink)
    # Smoothing prefers wide gaps to those between digits, and the last term breaks ties.
    cost = np.convolve(profile, np.bartlett(15), "same") + 1e-3 * np.abs(positions - 0.5)
    cost[np.abs(positions - 0.5) > 0.5 - MIN_SPLIT_FRACTION] = np.inf
    return float(positions[cost.argmin()])
