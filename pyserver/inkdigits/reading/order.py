"""Puts a page's numbers in reading order: row by row, and from left to right."""

import statistics
from collections.abc import Callable
from typing import NamedTuple

from inkdigits.reading.writing import Draft
from inkdigits.recognition.alphabet import DIGITS
from inkdigits.types.box import Box

OVERLAP = 0.3
"""Numbers are in one row if they share this much of the lower one's height."""


class Placed(NamedTuple):
    first: Box
    last: Box
    """The boxes of a number's first and last digits."""
    draft: Draft


def in_reading_order(drafts: list[Draft], slope: float | None = None) -> list[Draft]:
    """Return the numbers in order, with the first of each row marked."""
    if len(drafts) > 1:
        placed = sorted((_placed(draft) for draft in drafts), key=lambda each: each.first.left)
        # A few numbers may slope on a page whose rows do not. The true slope makes fewer rows.
        slopes = dict.fromkeys([_slope(placed) if slope is None else slope, 0])
        rows = min((_rows(placed, _levelling(each)) for each in slopes), key=len)
    else:
        rows = [[_placed(draft)] for draft in drafts]
    for row in rows:
        row[0].draft.starts_row = True
    return [each.draft for row in rows for each in row]


def _placed(draft: Draft) -> Placed:
    digits = [each.ink.box for each in draft.found if each.label in DIGITS]
    return Placed(digits[0], digits[-1], draft)


def _slope(placed: list[Placed]) -> float:
    """Return the median slope of the long numbers, which a page's rows share."""
    runs = [(each.last.x - each.first.x, each) for each in placed]
    slopes = [
        (each.last.y - each.first.y) / run for run, each in runs if run > 2.5 * each.first.height
    ]
    return statistics.median(slopes or [0])


def _levelling(slope: float) -> Callable[[Box], float]:
    return lambda box: box.y - slope * box.x


def _rows(placed: list[Placed], level: Callable[[Box], float]) -> list[list[Placed]]:
    """Go left to right, giving each number to the row whose latest number it lines up with."""
    rows: list[list[Placed]] = []
    for number in placed:

        def overlap(row: list[Placed], box: Box = number.first) -> float:
            last = row[-1].last
            shared = (last.height + box.height) / 2 - abs(level(last) - level(box))
            return shared / (min(last.height, box.height) or 1) if last.left < box.left else 0

        best = max(rows, key=overlap, default=None)
        if best and overlap(best) > OVERLAP:
            best.append(number)
        else:
            rows.append([number])
    return sorted(rows, key=lambda row: statistics.fmean(level(each.first) for each in row))
