"""Reads the ink in each field of an aligned copy."""

import math
import statistics
from collections.abc import Sequence

import cv2
import numpy as np

from inkdigits.extraction.cells import read_cells
from inkdigits.extraction.difference import new_ink_in
from inkdigits.extraction.pages import PICTURE_MARGIN, crop_upright
from inkdigits.forms.alignment import Alignment, warped
from inkdigits.models.model import Model
from inkdigits.reading.views import Viewer
from inkdigits.types.arrays import Bytes
from inkdigits.types.box import Box
from inkdigits.types.predictions import CellPrediction

FIELD_HEIGHT = 42
"""The copy is resampled so that its median field is this many pixels tall."""
MAX_PIXELS = 3_000_000


def read_fields(
    colours: Bytes,
    alignment: Alignment,
    boxes: Sequence[Box],
    blank: Bytes,
    viewer: Viewer,
    model: Model,
) -> list[tuple[CellPrediction, Bytes]]:
    """Return a prediction and an upright greyscale picture for each of `boxes`.

    `colours` is the copy, and `alignment` maps the pixels of `blank`, which `boxes` are in, to it.
    Only the copy's pixels are recognised, so nothing that is written on the blank can leak.
    """
    median_height = statistics.median(box.height for box in boxes)
    left, top, right, bottom = Box.around(boxes)
    corner = (left - median_height, top - median_height)
    size = np.array([bottom - top, right - left]) + 2 * median_height
    scale = min(FIELD_HEIGHT / median_height, math.sqrt(MAX_PIXELS / size.prod()))
    shape = tuple(np.ceil(size * scale).astype(int))
    view = viewer.view(_rectify(colours, alignment, corner, scale, shape), 1, 0)
    quads = [(box.corners - corner) * scale for box in boxes]
    new_ink = new_ink_in(view.grey, blank, corner, scale, quads)
    predictions = read_cells(view, quads, viewer, model, new_ink)
    pictures = [crop_upright(view.grey, quad, PICTURE_MARGIN) for quad in quads]
    return list(zip(predictions, pictures, strict=True))


def _rectify(
    colours: Bytes,
    alignment: Alignment,
    corner: tuple[float, float],
    scale: float,
    shape: tuple[int, ...],
) -> Bytes:
    start, end = alignment(np.array([corner, np.add(corner, (0, 1 / scale))]))
    spacing = float(np.hypot(*(end - start)))
    if spacing > 1.5:  # Without a low-pass filter, a thin stroke falls between the samples.
        colours = np.asarray(cv2.blur(colours, (round(spacing),) * 2))
    return warped(colours, alignment, corner, scale, shape)
