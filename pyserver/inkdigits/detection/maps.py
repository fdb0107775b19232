"""What goes into the detector and what comes out. Training and serving both use these."""

from enum import IntEnum

import cv2
import numpy as np

from inkdigits.types.arrays import Bytes, Floats

CELL = 2
"""The detector's maps have one cell for every two by two pixels."""
USUAL_HEIGHT = 20
"""In pixels. The detector gives a height as the logarithm of its ratio to this."""
LOWEST, TALLEST = 9, 44
"""The heights of writing that it finds, in pixels. Other sizes are left to other scales."""
BAND = 0.4
"""It marks a band along the middle of each run of writing, this share of the height thick."""
INSET = 0.2
"""The band stops this share of the height short of each end, so that neighbours stay apart."""

_COMPRESSED = (np.arcsinh((np.arange(256) - 128) / 4) / 2).astype(np.float32)


class Content(IntEnum):
    """What a cell of the detector's map lies on."""

    NOTHING = 0
    NUMBER = 1
    WORD = 2
    PRINT = 3


def contrast(colours: Bytes) -> Floats:
    """Return how each pixel differs from its surroundings, compressed so that pencil shows.

    Colour is compressed apart from brightness, or blue ink would come out the same as black print.
    """
    colours = np.asarray(cv2.cvtColor(colours, cv2.COLOR_RGB2YCrCb))
    difference = cv2.addWeighted(colours, 0.6, cv2.blur(colours, (33, 33)), -0.6, 128)
    return np.asarray(cv2.LUT(difference, _COMPRESSED))
