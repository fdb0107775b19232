"""Renders the pages of a PDF with PDFium."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np

from inkdigits.pictures.page import Page, Raster
from inkdigits.types import limits
from inkdigits.types.errors import BadInputError, LimitError

MAX_HEADER_OFFSET = 1024
"""PDF readers accept this many bytes of other data before the header."""
A4_PIXELS = 8_700_000
"""A4 at 300 dpi: the pixel count assumed for a PDF page, which has no resolution of its own."""

PDFIUM_LOCK = threading.Lock()  # PDFium is not thread-safe, even across documents.


def has_header(content: bytes) -> bool:
    return b"%PDF-" in content[: MAX_HEADER_OFFSET + 5]


@contextmanager
def open_pages(content: bytes) -> Iterator[list[Page]]:
    import pypdfium2

    with PDFIUM_LOCK:
        try:
            document = pypdfium2.PdfDocument(content)
        except pypdfium2.PdfiumError as error:
            if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
                raise BadInputError("the PDF needs a password; save a copy without one") from error
            raise
        document.init_forms()  # Without this, ink in a form field is not drawn.
        page_count = len(document)
    try:
        if page_count > limits.PAGES:
            raise LimitError("pages", limits.PAGES)
        yield [
            Page(index, A4_PIXELS, partial(_render_page, document, index))
            for index in range(page_count)
        ]
    finally:
        with PDFIUM_LOCK:
            document.close()


def _render_page(document: Any, index: int, max_pixels: int) -> Raster:
    with PDFIUM_LOCK:
        page = document[index]
        try:
            zoom = math.sqrt(min(max_pixels, A4_PIXELS) / math.prod(page.get_size()))
            bitmap = page.render(zoom)
            rgb = np.array(bitmap.to_pil().convert("RGB"))
            bitmap.close()  # The garbage collector would close it without holding the lock.
            return Raster(rgb, 1 / zoom)
        finally:
            page.close()
