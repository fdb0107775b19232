"""Reads tick boxes by the ink that a copy has and its blank does not.

A recogniser cannot do this: it takes a printed circle for a 0, and has no word for a filled one.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from inkdigits.forms.homographies import INK_THRESHOLD
from inkdigits.forms.rules import FLAGGED_CONFIDENCE
from inkdigits.forms.symmetries import TOLERANCE
from inkdigits.types.arrays import Bytes
from inkdigits.types.box import Box
from inkdigits.types.predictions import CellPrediction
from inkdigits.types.sheets import Content

EMPTY_SHARE, TICKED_SHARE = 0.002, 0.01
"""Of a box's area in new ink. Between the two, it may be dirt."""
FILLED_DENSITY_RATIO = 1.5
"""A box with this many times the ink of an empty one is ticked, even if none of it is new."""
CLEAR_CONFIDENCE = 0.99
"""A nominal value, which is not calibrated."""
SEARCH_RADIUS, CONTEXT = 3, 12
"""In working pixels: each box is realigned by the print around it."""


def read_ticks(blank: Bytes, copy: Bytes, boxes: Sequence[Box]) -> list[CellPrediction]:
    """Return `1` or `0` for each of `boxes`. `blank` and `copy` are print maps in one frame."""
    padding = CONTEXT + SEARCH_RADIUS + 1
    blank, copy = (np.pad(image, padding) for image in (blank, copy))
    padded_boxes = [Box(*(edge + padding for edge in box)) for box in boxes]
    measures = np.array([_measure_box(blank, copy, box) for box in padded_boxes]).reshape(-1, 3)
    sizes = np.array([box.width + box.height for box in boxes])
    predictions = []
    for size, (new_share, blank_density, copy_density) in zip(sizes, measures, strict=True):
        # The blank may be a filled copy, so its emptiest box of this size stands for an empty one.
        empty_density = measures[abs(sizes - size) < 0.15 * size, 1].min()
        max_density = FILLED_DENSITY_RATIO * empty_density + 0.02
        is_ticked = new_share >= EMPTY_SHARE or copy_density > max_density
        is_clear = new_share >= TICKED_SHARE or (not is_ticked and blank_density <= max_density)
        text, content = ("1", Content.MARK) if is_ticked else ("0", Content.NOTHING)
        confidence = CLEAR_CONFIDENCE if is_clear else FLAGGED_CONFIDENCE
        predictions.append(CellPrediction(content, text, {text: confidence}))
    return predictions


def _measure_box(blank: Bytes, copy: Bytes, box: Box) -> tuple[float, float, float]:
    """Return the shares of `box` that are new ink, the blank's ink, and the copy's."""
    left, top, right, bottom = map(round, box)

    def crop(image: Bytes, margin: int, x: int = 0, y: int = 0) -> Bytes:
        rows = slice(top - margin + y, max(bottom, top + 1) + margin + y)
        return image[rows, left - margin + x : max(right, left + 1) + margin + x]

    template = crop(blank, CONTEXT)
    scores = cv2.matchTemplate(crop(copy, CONTEXT + SEARCH_RADIUS), template, cv2.TM_CCOEFF)
    x, y = (index - SEARCH_RADIUS if scores.any() else 0 for index in cv2.minMaxLoc(scores)[3])
    printed = cv2.dilate(template, TOLERANCE)[CONTEXT:-CONTEXT, CONTEXT:-CONTEXT] > INK_THRESHOLD
    ink = crop(copy, 0, x, y) > INK_THRESHOLD
    blank_density = float((crop(blank, 0) > INK_THRESHOLD).mean())
    return float((ink & ~printed).mean()), blank_density, float(ink.mean())
