"""A page of an image or PDF file, before and after it is decoded."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import cv2
import numpy as np

from inkdigits.types.arrays import Bytes
from inkdigits.types.box import Box
from inkdigits.types.errors import BadInputError, InkDigitsError

WORKING_PIXELS = 3_300_000
"""The default decoding size. A ballpoint stroke on an A4 page is still over a pixel wide at it."""


class Raster(NamedTuple):
    colours: Bytes
    scale: float
    """The file's units (its pixels, or a PDF's points) per pixel of this raster."""
    aspect: float = 1.0
    """A pixel's height over its width. It is 2 for a standard-resolution fax."""

    def get_square_pixels(self) -> Bytes:
        """Return the RGB image resampled to square pixels, which the models expect."""
        return (
            self.colours
            if self.aspect == 1
            else np.asarray(cv2.resize(self.colours, None, fx=1, fy=self.aspect))
        )

    def in_file(self, box: Box) -> Box:
        """Convert `box` from square-pixel coordinates to the file's own units."""
        left, top, right, bottom = box.scaled(self.scale)
        return Box(left, top / self.aspect, right, bottom / self.aspect)


class Page(NamedTuple):
    """A page that has not been decoded yet."""

    number: int
    pixels: int
    """The pixel count in the file. A PDF page counts as A4 at 300 dpi."""
    render: Callable[[int], Raster]

    def decoded(self, max_pixels: int = WORKING_PIXELS) -> Raster:
        with convert_decoder_errors():
            return self.render(max_pixels)


@contextmanager
def convert_decoder_errors() -> Iterator[None]:
    """Convert any exception from a decoder into a `BadInputError`."""
    try:
        yield
    except InkDigitsError:
        raise
    except Exception as error:  # Decoders raise many exception types on corrupt files.
        raise BadInputError(f"the picture is damaged: {error}") from error
