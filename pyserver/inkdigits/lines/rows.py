"""Groups a drawing's strokes into rows, top to bottom. Rows may slope, and differ in size."""

import bisect
import statistics
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise

from inkdigits.lines.strokes import Stroke
from inkdigits.types import limits
from inkdigits.types.box import Box, typical_height
from inkdigits.types.errors import LimitError

# Lengths are in digit heights.
BODY = 0.42
"""A stroke this tall helps to define a row. Smaller ones join the row that is nearest."""
SPECK = 0.17
"""Smaller than this and far from every row, a stroke is dirt or a stray dot."""


class Row:
    def __init__(self, strokes: list[Stroke]) -> None:
        self.strokes = strokes

    @cached_property
    def columns(self) -> list[Box]:
        """Boxes around the tall stacks of strokes, left to right: roughly one for each digit."""
        stacks: list[Box] = []
        for box in sorted(stroke.box for stroke in self.strokes):
            if stacks and -box.gap_x(stacks[-1]) > 0.6 * min(box.width, stacks[-1].width):
                stacks[-1] = Box.around((stacks[-1], box))
            else:
                stacks.append(box)
        height = typical_height(stacks)
        # A small zero counts, and a comma of the same height does not.
        return [stack for stack in stacks if stack.bulk >= 0.62 * height] or stacks

    @cached_property
    def height(self) -> float:
        return typical_height(self.columns)

    @cached_property
    def _middles(self) -> list[float]:
        return [column.x for column in self.columns]

    def beside(self, box: Box) -> tuple[Box | None, Box | None]:
        """The other columns whose middles are nearest on the left and on the right."""
        index = bisect.bisect(self._middles, box.x)
        before = [each for each in self.columns[max(0, index - 2) : index] if each != box]
        after = self.columns[index : index + 1]
        return before[-1] if before else None, after[0] if after else None

    def nearest(self, box: Box) -> Box:
        return min(filter(None, self.beside(box)), key=box.gap_x, default=box)


def find_rows(strokes: Sequence[Stroke]) -> tuple[list[list[Stroke]], list[Stroke]]:
    """Return the rows, and the specks and dashes that are far from all of them."""
    tallest = max((stroke.box for stroke in strokes), key=lambda box: box.height)
    if all(-stroke.box.gap_y(tallest) >= 0.35 * tallest.height for stroke in strokes):
        return [list(strokes)], []  # This is most drawings, and needs no sweep.
    speck = SPECK * typical_height(stroke.box for stroke in strokes)
    rows: list[Row] = []
    while any(stroke.box.size > speck for stroke in strokes):
        height = typical_height(stroke.box for stroke in strokes)
        body = [stroke for stroke in strokes if stroke.box.height >= BODY * height]
        small = [stroke for stroke in strokes if stroke.box.height < BODY * height]
        if rows and height <= speck:
            break  # Only dashes are left: rules and underlines.
        if not body:
            return [list(strokes)], []
        rows += _restacked(_swept(body))
        strokes = _attach(small, rows)  # What is left may be a row of smaller writing.
    if not rows:
        return [], list(strokes)
    return [row.strokes for row in sorted(rows, key=_order(rows))], list(strokes)


def _swept(body: list[Stroke]) -> list[Row]:
    """Go left to right, giving each stroke to the row whose latest digits it lines up with."""
    rows: list[Row] = []
    bands: list[tuple[float, float]] = []
    for stroke in sorted(body, key=lambda each: each.box.left):
        _, top, _, bottom = stroke.box
        shared = [min(bottom, low) - max(top, high) for high, low in bands]
        best = max(range(len(bands)), key=shared.__getitem__, default=-1)
        if best < 0 or shared[best] < 0.3 * min(bottom - top, bands[best][1] - bands[best][0]):
            if len(rows) == limits.ROWS:
                raise LimitError("rows", limits.ROWS)
            rows.append(Row([stroke]))
            bands.append((top, bottom))
            continue
        high, low = bands[best]
        rows[best].strokes.append(stroke)
        weight = min(0.8, 0.6 * ((bottom - top) / (low - high)) ** 2)
        bands[best] = (high + weight * (top - high), low + weight * (bottom - low))
    return rows


def _restacked(rows: list[Row]) -> list[Row]:
    """Join rows that rest on one another, such as the two rings of an 8."""
    joined: list[Row] = []
    for row in sorted(rows, key=_order(rows)):
        if joined and _rests_on(joined[-1], row):
            joined[-1] = Row(joined[-1].strokes + row.strokes)
        else:
            joined.append(row)
    return joined


def _rests_on(upper: Row, lower: Row) -> bool:
    if min(len(upper.columns), len(lower.columns)) > 3:
        return False
    small, large = sorted((upper, lower), key=lambda row: row.height)
    # A lone smaller mark, such as a low comma, needs only to be near.
    is_mark = len(small.columns) == 1 and small.height < 0.75 * large.height
    beside, apart = (0.6, 0.35) if is_mark else (0.1, 0.1)
    pairs = [(column, large.nearest(column)) for column in small.columns]
    if all(column.height < 1.25 * column.width for pair in pairs for column in pair):
        apart = max(apart, 0.4)  # Halves of a digit are squat, where whole ones are tall.
    gaps = [a.gap_y(b) for a, b in pairs if a.gap_x(b) < beside * large.height]
    return bool(gaps) and statistics.median(gaps) < apart * large.height


def _attach(small: list[Stroke], rows: list[Row]) -> list[Stroke]:
    """Give each small stroke to the row that it is near, and return the rest."""

    def distance(box: Box, row: Row) -> float:
        column = row.nearest(box)
        reach = 1.0 if box.is_flat and box.y < column.top else 0.4  # The bar of a 5 can fly high.
        # A sign between two digits belongs to their row, however widely they are spaced.
        along = 4 if all(row.beside(box)) else 1.5
        return max(box.gap_y(column) / reach, box.gap_x(column) / along) / row.height

    owners = {id(stroke): row for row in rows for stroke in row.strokes}
    extents = [Box.around(row.columns) for row in rows]
    bands = [
        (box.top - 2 * row.height, box.bottom + row.height, row)
        for box, row in zip(extents, rows, strict=True)
    ]
    for stroke in small:
        y = stroke.box.y
        near = (row for top, bottom, row in bands if top < y < bottom)
        nearest = min(near, key=lambda row: distance(stroke.box, row), default=None)
        if nearest and distance(stroke.box, nearest) < 1:
            owners[id(stroke)] = nearest
    # A small number that starts within a row's reach stays whole where it runs on beyond it.
    short = [each for row in rows for each in row.strokes if each.box.height < 0.6 * row.height]
    by_place = sorted(small + short, key=lambda stroke: stroke.box.left)
    for one, other in (*pairwise(by_place), *pairwise(by_place[::-1])):
        is_next = max(one.box.gap_x(other.box), 2 * one.box.gap_y(other.box)) < one.box.height
        if is_next and id(one) in owners:
            owners.setdefault(id(other), owners[id(one)])
    for stroke in small:
        if row := owners.get(id(stroke)):
            row.strokes.append(stroke)
    return [stroke for stroke in small if id(stroke) not in owners]


def _order(rows: list[Row]) -> Callable[[Row], float]:
    """Top to bottom along the page's slope, so that a short row keeps its place."""
    longest = max(rows, key=lambda row: len(row.columns)).columns
    run = longest[-1].x - longest[0].x
    slope = (longest[-1].y - longest[0].y) / run if len(longest) > 3 and run else 0
    return lambda row: statistics.fmean(column.y - slope * column.x for column in row.columns)
