"""Checks a drawing, and gives each of its strokes its box."""

from typing import NamedTuple

import numpy as np

from inkdigits.types import limits
from inkdigits.types.arrays import Doubles
from inkdigits.types.box import Box
from inkdigits.types.errors import BadInputError, LimitError
from inkdigits.types.inputs import Drawing


class Stroke(NamedTuple):
    points: Doubles
    box: Box


def strokes_of(drawing: Drawing) -> list[Stroke]:
    """Return the strokes that have points, from left to right whatever their order was."""
    lines = drawing.lines()
    if not 0 <= drawing.pen_width < limits.COORDINATE:
        raise BadInputError(f"the pen width is {drawing.pen_width}; it must be a number from 0 up")
    lengths = [len(line) for line in lines if len(line)]
    if sum(lengths) > limits.POINTS:
        raise LimitError("points", limits.POINTS)
    if not lengths:
        return []
    points, starts = np.concatenate(lines), np.cumsum([0, *lengths[:-1]])
    edges = np.hstack([np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)])
    if not abs(edges).max() <= limits.COORDINATE:
        number = next(
            n for n, line in enumerate(lines, 1) if not (abs(line) <= limits.COORDINATE).all()
        )
        raise BadInputError(
            f"stroke {number} has a coordinate that is NaN, infinite or beyond "
            f"±{limits.COORDINATE:g}"
        )
    boxes = map(Box._make, edges.tolist())
    return sorted(
        map(Stroke, filter(len, lines), boxes, strict=False), key=lambda stroke: stroke.box
    )


def are_dots(strokes: list[Stroke], pen_width: float) -> bool:
    """Return whether the ink is nowhere larger than the pen."""
    return all(stroke.box.size <= max(pen_width, 1 / limits.COORDINATE) for stroke in strokes)
