"""Checks 28x28 pixels, and makes a glyph of them."""

import cv2
import numpy as np
from numpy.typing import ArrayLike

from inkdigits.ink import glyph
from inkdigits.types.arrays import Floats
from inkdigits.types.errors import BadInputError


def check_range(pixels: Floats) -> None:
    low, high = pixels.min(), pixels.max()
    if not (low >= 0 and high <= 1):
        found = "NaN" if np.isnan(low) else f"values from {low:g} to {high:g}"
        raise BadInputError(f"pixels must be from 0 to 1, ink 1 on 0, but these hold {found}")


def glyph_of(values: ArrayLike) -> Floats | None:
    """None if there is no ink, or only a dot."""
    pixels = np.asarray(values, np.float32)
    if pixels.size != glyph.SIDE**2:
        raise BadInputError(f"there are {pixels.size} pixels, and 28x28 needs 784")
    pixels = pixels.reshape(glyph.SIDE, glyph.SIDE)
    check_range(pixels)
    return glyph_in(pixels)


def glyph_in(shades: Floats) -> Floats | None:
    """Return the glyph in a small picture of one digit, or None if there is no ink or only a
    dot."""
    if (
        shades.shape == (glyph.SIDE, glyph.SIDE)
        and shades.max() > 0.9
        and glyph.is_normalised(shades)
    ):
        return shades
    # Whatever fills the corners and most of the border is the paper, so dark on light is read too.
    corners = shades[[0, 0, -1, -1], [0, -1, 0, -1]].repeat(len(shades) // 2)
    paper = np.median(np.concatenate([corners, shades[0], shades[-1], shades[:, 0], shades[:, -1]]))
    ink = np.abs(shades - paper)
    if ink.max() < 0.1:
        return None
    coverage = (ink * (255 / ink.max())).astype(np.uint8)
    _, _, width, height = cv2.boundingRect((coverage > 100).view(np.uint8))
    return glyph.from_coverage(coverage) if max(width, height) > 4 else None
