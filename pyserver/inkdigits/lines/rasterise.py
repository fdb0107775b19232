"""Draws a row of strokes as a line: level, at one height, and with one pen."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from inkdigits.lines.line import HEIGHT, Line, transformed
from inkdigits.types import limits
from inkdigits.types.arrays import Doubles
from inkdigits.types.errors import LimitError

INK_HEIGHT = 27
MARGIN = 6
WIDEST = 8192
"""In pixels: some 400 digits. A longer row is drawn smaller."""
DOT = 1.5
"""A stroke that spans fewer pixels than this is a tap of the pen, and is drawn bolder."""
ZOOM = 2
_NIB = np.ones((3, 3), np.uint8)


def rasterise(strokes: Sequence[Doubles], stretch: float = 1) -> Line:
    """Return the line that these polylines make. They are [n, 2] points in any units, y down."""
    points = np.concatenate(strokes)
    starts = np.cumsum([0, *map(len, strokes[:-1])])
    turn = _levelling(points) * [[stretch], [1]]
    level = points @ turn.T
    lows, highs = np.minimum.reduceat(level, starts), np.maximum.reduceat(level, starts)
    low, high, spans = lows.min(0), highs.max(0), highs - lows
    width, height = (high - low).tolist()
    # A lone dash has no height, and would else be enlarged without end.
    usual_span = sorted(spans[:, 0].tolist())[len(spans) // 2]
    scale = INK_HEIGHT / (max(height, 0.2 * usual_span, width * INK_HEIGHT / WIDEST) or 1)
    shift = (MARGIN - low[0] * scale, HEIGHT / 2 - (low[1] + high[1]) / 2 * scale)
    transform = np.column_stack([turn * scale, shift])

    fine = np.zeros((HEIGHT * ZOOM, (math.ceil(width * scale) + 2 * MARGIN) * ZOOM), np.uint8)
    pixels = (transformed(points, transform) * ZOOM).astype(np.int32)
    if (
        len(pixels) > 1000
        and abs(np.diff(pixels, axis=0)).sum() > limits.PEN_TRAVEL * HEIGHT * ZOOM
    ):
        raise LimitError("row heights of pen travel in one row", limits.PEN_TRAVEL)
    cv2.polylines(fine, np.split(pixels, starts[1:]), False, 255)
    for x, y in pixels[starts[spans.max(1) * scale < DOT]].tolist():
        cv2.circle(fine, (x, y), 1, 255, -1)
    # A hairline and one dilation cost the same for any number of points; a wide pen does not.
    image = cv2.resize(
        cv2.dilate(fine, _NIB), None, fx=1 / ZOOM, fy=1 / ZOOM, interpolation=cv2.INTER_AREA
    )
    return Line(np.multiply(image, 1 / 255, dtype=np.float32), transform)


def _levelling(points: Doubles) -> Doubles:
    """Return the rotation that lays a long row flat. A short one has no slope to trust."""
    x, y = (points - points.mean(0)).T
    xx, xy, yy = x @ x, x @ y, y @ y
    angle = math.atan2(2 * xy, xx - yy) / 2
    spread = math.hypot(xx - yy, 2 * xy)
    is_long = xx + yy + spread > 14 * (xx + yy - spread)
    spans_a_row = len(points) > 3 and abs(angle) < 0.6
    if not (is_long and spans_a_row):
        return np.eye(2)
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, sin], [-sin, cos]])
