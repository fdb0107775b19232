"""A line of writing at the recogniser's scale, and the way back to where it came from."""

from dataclasses import dataclass

from inkdigits.types.arrays import Doubles, Floats

HEIGHT = 32
PADDING = -1.0
"""Fills the columns beyond a line's end. No ink has this value, so the recogniser can skip them."""


@dataclass(frozen=True, slots=True)
class Line:
    image: Floats
    """[32, width], with ink 1 on 0."""
    transform: Doubles
    """The 2x3 affine map from the drawing's or the page's coordinates to the image's."""
    contrast: float = 255.0
    """How many grey levels of the page its full ink stands for."""


def transformed(points: Doubles, transform: Doubles) -> Doubles:
    """Return [n, 2] points under a 2x3 affine map."""
    return points @ transform[:, :2].T + transform[:, 2]
