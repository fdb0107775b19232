"""Cuts a line out of a page, and turns any ink on any paper into ink 1 on 0."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from inkdigits.lines.line import HEIGHT, Line
from inkdigits.types.arrays import Bytes

DIGIT_HEIGHT = 23
MARGIN = 12
"""In the line's pixels, at each end: room for a point or a 1 that the detector left out."""
FAINTEST = 10
"""Grey levels. Less contrast than this is the paper's grain, and is not stretched to full ink."""
_WIDER_THAN_A_PEN = np.ones((17, 17), np.uint8)


class Region(NamedTuple):
    """A tilted rectangle around a run of writing, in a page's pixels."""

    x: float
    y: float
    length: float
    height: float
    angle: float = 0.0
    """In radians, clockwise on the page."""
    is_light: bool = False
    """Whether the ink is lighter than its paper."""


def crop(grey: Bytes, region: Region, stretch: float = 1) -> Line:
    """Return the line in a region of a page."""
    scale = DIGIT_HEIGHT / region.height
    width = math.ceil(region.length * scale * stretch) + 2 * MARGIN
    cos, sin = math.cos(region.angle) * scale, math.sin(region.angle) * scale
    transform = np.array([[cos * stretch, sin * stretch, width / 2], [-sin, cos, HEIGHT / 2]])
    transform[:, 2] -= transform[:, :2] @ (region.x, region.y)
    # Sampling finely and then averaging keeps a thin pen from falling between the samples.
    zoom = min(8, math.ceil(0.8 / scale))
    sampling = transform * zoom
    sampling[:, 2] += sampling[:, :2].sum(1) / 2 - 0.5  # OpenCV counts from a pixel's middle.
    fine = cv2.warpAffine(
        grey,
        sampling,
        (width * zoom, HEIGHT * zoom),
        flags=cv2.INTER_LINEAR,
        borderValue=0 if region.is_light else 255,
    )
    shades = cv2.resize(fine, (width, HEIGHT), interpolation=cv2.INTER_AREA)
    # What a wide brush would paint over is ink. Shadows and the page's edge are wider than that.
    operation = cv2.MORPH_TOPHAT if region.is_light else cv2.MORPH_BLACKHAT
    ink = cv2.morphologyEx(shades, operation, _WIDER_THAN_A_PEN).astype(np.float32)
    middle = np.sort(ink[6:-6, MARGIN - 2 : 2 - MARGIN], axis=None)
    paper, full = middle[len(middle) // 4], middle[-len(middle) // 60]
    contrast = max(float(full - paper), FAINTEST)
    return Line(np.clip((ink - paper) / contrast, 0, 1), transform, contrast)
