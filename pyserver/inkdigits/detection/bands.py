"""Turns the detector's maps into regions of handwriting."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from inkdigits.detection import maps
from inkdigits.detection.levels import Level
from inkdigits.detection.maps import Content
from inkdigits.lines.crop import Region
from inkdigits.types import limits
from inkdigits.types.arrays import Floats
from inkdigits.types.errors import LimitError

THRESHOLD = 0.4
"""The least chance of handwriting in a band. Lower finds more, and joins more neighbours."""
DOUBTED_PRINT = 0.75
"""How far the chance of print is discounted, so that the recogniser gets to see neat handwriting.
Higher is slower, and lower loses it."""
LEAST_AREA = 0.04
"""A band smaller than this share of its height squared is noise. A lone digit's is 0.16."""


class Band(NamedTuple):
    region: Region
    is_written: float
    """The chance that it is handwriting."""
    is_number: float
    """If it is, the chance that it is a number."""
    pixels_tall: float
    """Its height at the scale at which it was found."""


def bands_in(level: Level) -> list[Band]:
    """Return the runs of handwriting that the detector saw at one scale, in the page's pixels."""
    contents, scale, origin = level.contents, level.scale, level.origin.tolist()
    written = contents[..., Content.NUMBER] + contents[..., Content.WORD]
    is_banded = written > THRESHOLD * (1 - DOUBTED_PRINT * contents[..., Content.PRINT])
    count, labels, stats, _ = cv2.connectedComponentsWithStats(
        is_banded.view(np.uint8), connectivity=4
    )
    if count > limits.LINES:
        raise LimitError("runs of handwriting on a page", limits.LINES)
    bands = []
    for label, (left, top, width, height, area) in enumerate(stats.tolist()):
        if not label or area < 2:
            continue
        rows, columns = np.nonzero(labels[top : top + height, left : left + width] == label)
        rows, columns = rows + top, columns + left
        weights = written[rows, columns]
        log_height, angle = (
            weights @ level.shapes[rows // 2, columns // 2] / weights.sum()
        ).tolist()
        tall = maps.USUAL_HEIGHT * math.exp(min(log_height, 2))
        if area * maps.CELL**2 < LEAST_AREA * tall**2:
            continue
        x, y, length, angle = _axis(
            (columns + 0.5) * maps.CELL, (rows + 0.5) * maps.CELL, tall, angle
        )
        is_light = bool(level.lightness[rows // 4, columns // 4].mean() > 0.5)
        region = Region(
            origin[0] + x / scale,
            origin[1] + y / scale,
            length / scale,
            tall / scale,
            angle,
            is_light,
        )
        is_written = float(np.sort(weights)[int(0.7 * area)])
        is_number = float(contents[rows, columns, Content.NUMBER].sum() / weights.sum())
        bands.append(Band(region, is_written, is_number, tall))
    return bands


def _axis(x: Floats, y: Floats, height: float, angle: float) -> tuple[float, float, float, float]:
    """Return a band's middle, length and angle.

    A long band's own slope beats the network's guess.
    """
    middle_x, middle_y = float(x.mean()), float(y.mean())
    x, y = x - middle_x, y - middle_y
    if np.ptp(x) > 2 * height:
        angle = math.atan2(2 * x @ y, x @ x - y @ y) / 2
    along = x * math.cos(angle) + y * math.sin(angle)
    start, end = float(along.min()), float(along.max())
    shift = (start + end) / 2
    length = end - start + maps.CELL + 2 * maps.INSET * height
    return middle_x + shift * math.cos(angle), middle_y + shift * math.sin(angle), length, angle
