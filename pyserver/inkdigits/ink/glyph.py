"""The one rasteriser: any ink becomes a 28x28 glyph, normalised as MNIST was.

The ink is scaled into a 20-pixel box with its aspect kept, and centred by mass. All of that
happens at four times the size, so that shrinking antialiases it and thin lines cannot vanish.
"""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from inkdigits.types.arrays import Bytes, Doubles, Floats

SIDE = 28
ZOOM = 4
FINE_SIDE = SIDE * ZOOM
FINE_BOX = 20 * ZOOM
PEN = 7
"""In fine pixels. That is 1.75 of a glyph's: thin for MNIST, so that small loops stay open."""

_MOMENTS = np.vstack([np.ones(SIDE**2), np.indices((SIDE, SIDE)).reshape(2, -1) - SIDE / 2]).astype(
    np.float32
)


def from_strokes(strokes: Sequence[Doubles], pen: int = PEN) -> Floats:
    """Draw polylines of [n, 2] points, in any units, with y down."""
    points = np.concatenate(strokes)
    low = points.min(0)
    extent = points.max(0) - low
    scale = (FINE_BOX - pen) / (extent.max() or 1)
    fine_points = ((points - low) * scale + (pen // 2 + 0.5)).astype(np.int32)
    lines, start = [], 0
    for stroke in strokes:
        line = fine_points[start : start + len(stroke)]
        # OpenCV draws nothing for a line of one point.
        lines.append(line if len(line) > 1 else line[[0, 0]])
        start += len(stroke)
    width, height = (extent * scale).astype(int) + pen + 1
    fine = np.zeros((height, width), np.uint8)
    cv2.polylines(fine, lines, False, 255)
    # A hairline and one dilation cost the same for any number of points; a wide pen does not.
    return _centred(np.asarray(cv2.dilate(fine, _nib(pen))))


def from_coverage(coverage: Bytes) -> Floats:
    """Normalise a picture of ink (255) on nothing (0). Thin lines grow to the usual pen."""
    left, top, width, height = cv2.boundingRect((coverage > 100).view(np.uint8))
    if not width:
        return np.zeros((SIDE, SIDE), np.float32)
    ink = coverage[top : top + height, left : left + width]
    longest = max(width, height)
    line = line_width((ink > 100).view(np.uint8)) * FINE_BOX / longest
    growth = max(0, round((PEN - line) / 2)) if line < PEN - 1 else 0
    scale = (FINE_BOX - 2 * growth) / longest
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    fine = cv2.resize(ink, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)
    if growth:
        # A line thinner than a fine pixel has faded in proportion.
        fine = cv2.convertScaleAbs(fine, alpha=1 / min(1, line))
        fine = cv2.dilate(np.pad(fine, growth), _nib(2 * growth + 1))
    return _centred(np.asarray(fine))


def line_width(mask: Bytes) -> float:
    """The mean width of the lines in a binary picture: twice their area over their outline."""
    outlines, _ = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    outline = sum(cv2.arcLength(each, True) + 2 for each in outlines)
    return float(2 * cv2.countNonZero(mask) / max(outline, 1))


def is_normalised(pixels: Floats) -> bool:
    """Whether a 28x28 picture is already a glyph, which resampling would only blur."""
    _, _, width, height = cv2.boundingRect((pixels > 0).view(np.uint8))
    mass, x, y = (_MOMENTS @ pixels.ravel()).tolist()
    return bool(18 <= max(width, height) <= 22 and mass > 15 and max(abs(x), abs(y)) <= mass)


@cache
def _nib(width: int) -> Bytes:
    y, x = np.mgrid[:width, :width] - (width - 1) / 2
    return np.asarray(np.hypot(x, y) <= width / 2, np.uint8)


def _centred(fine: Bytes) -> Floats:
    height, width = fine.shape
    moments = cv2.moments(fine)
    mass = moments["m00"] or 1
    # MNIST's centre of mass is the middle of pixel 14, half a pixel past the picture's.
    middle = (SIDE // 2 + 0.5) * ZOOM - 0.5
    left = min(max(round(middle - moments["m10"] / mass), 0), FINE_SIDE - width)
    top = min(max(round(middle - moments["m01"] / mass), 0), FINE_SIDE - height)
    sheet = np.zeros((FINE_SIDE, FINE_SIDE), np.uint8)
    sheet[top : top + height, left : left + width] = fine
    glyph = cv2.resize(sheet, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    return np.asarray(glyph / np.float32(255), np.float32)
