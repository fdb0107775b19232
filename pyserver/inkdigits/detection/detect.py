"""Runs the detector over a page at several scales, from the coarsest, and pools what they see."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from inkdigits.detection import maps
from inkdigits.detection.bands import Band, bands_in
from inkdigits.detection.levels import Level, level_of
from inkdigits.detection.pooling import pooled
from inkdigits.models.stage import Stage
from inkdigits.types.arrays import Bytes, Doubles
from inkdigits.types.calls import CancellationCheck

STEP = 2.0
"""Each scale is this many times the last. Writing of any size is seen well at one or two."""
TILE = 32
FAINTEST_DETAIL = 5
"""Grey levels.

A finer scale looks only where unexplained detail is this strong. Lower is slower.
"""
ALWAYS_PIXELS = 100_000
"""A view this small is looked at whole, for choosing a part would cost as much."""


@dataclass
class Survey:
    bands: list[Band]
    """Writing that two scales saw is here twice."""
    levels: list[Level]
    turns: Doubles
    """Votes for how many quarter turns clockwise from upright the page lies."""
    has_print: bool
    print_share: float
    """How much of the page's text is print."""
    has_unexplained_detail: bool


def detect(
    colours: Bytes,
    finest_scale: float,
    detector: Stage,
    is_clear: Callable[[Band], bool],
    check_cancelled: CancellationCheck,
) -> Survey:
    """Survey a page. Finer scales skip the large writing that `is_clear` vouches for."""
    levels: list[Level] = []
    found: list[tuple[Band, Level]] = []
    part = None
    for view, scale in _pyramid(colours, finest_scale):
        large = (band for band, _ in found if band.region.height * scale > maps.TALLEST)
        if part := _worth_a_look(
            view, scale, (band for band in large if band.is_written > 0.7 and is_clear(band))
        ):
            left, top, right, bottom = part
            levels.append(
                level_of(
                    view[top:bottom, left:right], scale, (left, top), detector, check_cancelled
                )
            )
            found += [(band, levels[-1]) for band in bands_in(levels[-1])]
    printed, written = np.sum([level.areas() for level in levels] or [(0, 0)], axis=0).tolist()
    return Survey(
        [pooled(band, [each for each in levels if each is not own]) for band, own in found],
        levels,
        np.sum([level.votes() for level in levels] or [np.zeros(4)], axis=0),
        any(level.has_print() for level in levels),
        printed / (printed + written + 1),
        has_unexplained_detail=part is not None,
    )


def _pyramid(colours: Bytes, scale: float) -> list[tuple[Bytes, float]]:
    height, width = colours.shape[:2]
    views: list[tuple[Bytes, float]] = []
    while not views or min(height, width) * scale > 14:
        size = (max(1, round(width * scale)), max(1, round(height * scale)))
        source = views[-1][0] if views else colours
        # Averaging by areas is slow unless it halves, and is not needed for less than that.
        method = cv2.INTER_AREA if views or scale < 0.6 else cv2.INTER_LINEAR
        views.append((np.asarray(cv2.resize(source, size, interpolation=method)), scale))
        scale /= STEP
    return views[::-1]


def _worth_a_look(
    view: Bytes, scale: float, known: Iterable[Band]
) -> tuple[int, int, int, int] | None:
    """Return the box around the fine detail that is no part of the known writing."""
    height, width = view.shape[:2]
    if height * width < ALWAYS_PIXELS:
        return 0, 0, width, height
    grey = cv2.cvtColor(view, cv2.COLOR_RGB2GRAY)
    detail = cv2.compare(
        cv2.absdiff(cv2.blur(grey, (3, 3)), cv2.blur(grey, (9, 9))), FAINTEST_DETAIL, cv2.CMP_GE
    )
    for band in known:
        x, y, length, tall, angle, _ = band.region
        around = (
            (x * scale, y * scale),
            ((length + tall / 2) * scale, 1.5 * tall * scale),
            math.degrees(angle),
        )
        cv2.fillConvexPoly(detail, cv2.boxPoints(around).astype(np.int32), 0)
    density = cv2.blur(detail, (TILE // 2, TILE // 2))
    left, top, across, down = cv2.boundingRect(cv2.compare(density, 16, cv2.CMP_GE))
    if not across:
        return None
    reach = 3 * TILE
    return (
        max(0, left - reach),
        max(0, top - reach),
        min(width, left + across + reach),
        min(height, top + down + reach),
    )
