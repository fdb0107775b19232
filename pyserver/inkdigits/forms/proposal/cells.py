"""Decides which ruled cells are fields, joins combs, and finds each field's headings."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, takewhile

import numpy as np

from inkdigits.types.box import Box

MIN_FIELD_SHARE = 0.7
"""In a column with this share of fields, a filled cell that was taken for print is a field too."""
MAX_COMB_ASPECT = 1.15
TOLERANCE = 0.3
"""How far apart the edges of neighbouring cells may be, in heights of the lower one."""


@dataclass(eq=False)
class RuledCell:
    box: Box
    is_field: bool
    above: RuledCell | None = None
    left: RuledCell | None = None

    def walk(self, direction: str) -> Iterator[RuledCell]:
        """Yield the cells `above` this one, or to its `left`, nearest first."""
        cell = self
        while neighbour := getattr(cell, direction):
            yield (cell := neighbour)

    def find_labels(self, direction: str) -> list[RuledCell]:
        """Return the nearest run of printed cells in `direction`, nearest first."""
        remaining = dropwhile(lambda cell: cell.is_field, self.walk(direction))
        return list(takewhile(lambda cell: not cell.is_field, remaining))


def group_fields(cells: list[RuledCell]) -> list[list[list[RuledCell]]]:
    """Return the fields among `cells` by table and row, in reading order."""
    _link_neighbours(cells)
    _complete_columns(cells)
    cells = _join_fields(cells)
    _link_neighbours(cells)
    tables: dict[RuledCell, dict[RuledCell, list[RuledCell]]] = {}
    for cell in sorted((cell for cell in cells if cell.is_field), key=lambda cell: cell.box.x):
        *_, row_start = cell, *cell.walk("left")
        *_, table_start = row_start, *row_start.walk("above")
        tables.setdefault(table_start, {}).setdefault(row_start, []).append(cell)
    return [sorted(rows.values(), key=lambda row: row[0].box.y) for rows in tables.values()]


def _link_neighbours(cells: list[RuledCell]) -> None:
    """Set `above` and `left`. A neighbour starts strictly earlier, so there are no cycles."""
    lefts, tops, rights, bottoms = np.array([cell.box for cell in cells]).reshape(-1, 4).T
    for cell in cells:
        box = cell.box
        tolerances = TOLERANCE * np.minimum(box.height, bottoms - tops)
        is_above = (abs(box.top - bottoms) < tolerances) & (lefts < box.x) & (box.x < rights)
        is_left = (abs(box.left - rights) < tolerances) & (tops < box.y) & (box.y < bottoms)
        cell.above, cell.left = (
            next((cells[index] for index in np.flatnonzero(is_neighbour)), None)
            for is_neighbour in (is_above & (tops < box.top), is_left & (lefts < box.left))
        )


def _complete_columns(cells: list[RuledCell]) -> None:
    columns: dict[RuledCell, list[RuledCell]] = {}
    for cell in cells:
        *_, top = cell, *cell.walk("above")
        if top is not cell and abs(top.box.width - cell.box.width) < TOLERANCE * cell.box.height:
            columns.setdefault(top, []).append(cell)
    for column in columns.values():
        share = sum(cell.is_field for cell in column) / len(column)
        if share >= MIN_FIELD_SHARE and len(column) > 3:
            for cell in column:
                cell.is_field = True


def _join_fields(cells: list[RuledCell]) -> list[RuledCell]:
    """Join each run of cells that `_is_same_field` holds for."""
    runs: dict[RuledCell, list[RuledCell]] = {}
    starts: dict[RuledCell | None, RuledCell] = {}
    for cell in sorted(cells, key=lambda cell: cell.box.x):
        is_continuation = (
            cell.left and cell.left in starts and _is_same_field(cell.left, cell, cells)
        )
        starts[cell] = starts[cell.left] if is_continuation else cell
        runs.setdefault(starts[cell], []).append(cell)
    return [
        RuledCell(Box.around(cell.box for cell in run), start.is_field)
        for start, run in runs.items()
    ]


def _is_same_field(left: RuledCell, right: RuledCell, cells: list[RuledCell]) -> bool:
    """Return whether two neighbours are boxes of a comb, or one cell that a pen stroke divides."""
    if not (left.is_field and right.is_field) or left.find_labels("above") != right.find_labels(
        "above"
    ):
        return False
    is_narrow = all(cell.box.width < MAX_COMB_ASPECT * cell.box.height for cell in (left, right))
    if is_narrow and abs(left.box.width - right.box.width) < 0.2 * left.box.width:
        return True
    below = (cell for cell in cells if cell.above in (left, right))
    tolerance = TOLERANCE * left.box.height
    return any(
        cell.is_field
        and abs(cell.box.left - left.box.left) < tolerance
        and abs(cell.box.right - right.box.right) < tolerance
        for cell in filter(None, (left.above, *below))
    )
