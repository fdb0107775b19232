"""Opens an image or PDF file, and yields its pages for decoding one at a time."""

from collections.abc import Generator
from contextlib import closing

import cv2
import numpy as np

from inkdigits.pictures import images, pdf
from inkdigits.pictures.page import Page, Raster, convert_decoder_errors
from inkdigits.types import limits
from inkdigits.types.arrays import Bytes
from inkdigits.types.errors import BadInputError, LimitError
from inkdigits.types.results import Preview

JPEG_MAX_SIDE = 65_500


def iterate_pages(content: bytes, first: int = 0, count: int = 0) -> Generator[Page]:
    """Yield `count` pages from index `first`, or all from there if `count` is 0.

    A page can be decoded only until the generator is closed.
    """
    is_pdf = pdf.has_header(content) and not images.has_signature(content)
    with convert_decoder_errors(), (pdf if is_pdf else images).open_pages(content) as pages:
        if sum(page.pixels for page in pages) > limits.DOCUMENT_PIXELS:
            raise LimitError("pixels in all pages", limits.DOCUMENT_PIXELS)
        if first >= len(pages):
            raise BadInputError(f"there is no page {first + 1}: the file has {len(pages)}")
        yield from pages[first : first + count if count else None]


def count_pages(content: bytes, first: int = 0, count: int = 0) -> int:
    return sum(1 for _ in iterate_pages(content, first, count))


def render_preview(content: bytes, page_index: int) -> Preview:
    with closing(iterate_pages(content, page_index)) as pages:
        return encode_preview(next(pages).decoded())


def encode_preview(raster: Raster) -> Preview:
    """Encode `raster` as a JPEG, downscaled if a side is longer than that format allows."""
    bgr, scale = cv2.cvtColor(raster.colours, cv2.COLOR_RGB2BGR), raster.scale
    height, width = bgr.shape[:2]
    if (factor := max(height, width) / JPEG_MAX_SIDE) > 1:
        size = (max(1, round(width / factor)), max(1, round(height / factor)))
        bgr, scale = cv2.resize(bgr, size, interpolation=cv2.INTER_AREA), scale * factor
    return Preview(cv2.imencode(".jpg", bgr)[1].tobytes(), scale)


def convert_to_grey(colours: Bytes) -> Bytes:
    return np.asarray(cv2.cvtColor(colours, cv2.COLOR_RGB2GRAY))
