"""Lists a fillable PDF's own fields."""

import ctypes
import re
from contextlib import closing
from typing import Any, NamedTuple

import numpy as np

from inkdigits.pictures import pdf
from inkdigits.types.box import Box

_SERIAL_NAME = re.compile(r"[a-z]\d+_\d+|(text|field|check ?box|group)[\W_\d]*", re.IGNORECASE)
_DEVICE_SCALE = 16
"""PDFium maps a page to whole device pixels, so a point is made this many."""


class Widget(NamedTuple):
    name: str
    """Empty if the PDF's name for it is a serial number, such as `f1_02[0]` or `Text7`."""
    box: Box
    """In points, from the top left of the page as it is shown."""
    is_tick: bool


def list_widgets(content: bytes, page_index: int) -> list[Widget]:
    """Return the text fields, check boxes and radio buttons on a page. An image has none."""
    if not content.startswith(b"%PDF-"):
        return []
    import pypdfium2
    from pypdfium2 import raw

    widgets = []
    with pdf.PDFIUM_LOCK, closing(pypdfium2.PdfDocument(content)) as document:
        document.init_forms()
        page = document[page_index]
        tick_types = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
        for index in range(raw.FPDFPage_GetAnnotCount(page) if document.formenv else 0):
            annotation = raw.FPDFPage_GetAnnot(page, index)
            field_type = raw.FPDFAnnot_GetFormFieldType(document.formenv, annotation)
            if field_type in (raw.FPDF_FORMFIELD_TEXTFIELD, *tick_types):
                name = _get_name(raw, document.formenv, annotation)
                widgets.append(
                    Widget(name, _get_box(raw, page, annotation), field_type in tick_types)
                )
            raw.FPDFPage_CloseAnnot(annotation)
    return [widget for widget in widgets if min(widget.box.width, widget.box.height) > 0]


def _get_name(raw: Any, form: Any, annotation: Any) -> str:
    size = raw.FPDFAnnot_GetFormFieldName(form, annotation, None, 0)
    buffer = (ctypes.c_ushort * (size // 2))()
    raw.FPDFAnnot_GetFormFieldName(form, annotation, buffer, size)
    name = bytes(buffer).decode("utf-16-le", "replace").rstrip("\0").rpartition(".")[2]
    name = re.sub(r"\[\d+\]$", "", name)
    return "" if _SERIAL_NAME.fullmatch(name) else name


def _get_box(raw: Any, page: Any, annotation: Any) -> Box:
    rectangle, x, y = raw.FS_RECTF(), ctypes.c_int(), ctypes.c_int()
    raw.FPDFAnnot_GetRect(annotation, rectangle)
    width, height = (round(side * _DEVICE_SCALE) for side in page.get_size())
    corners = []
    for corner in ((rectangle.left, rectangle.top), (rectangle.right, rectangle.bottom)):
        raw.FPDF_PageToDevice(page, 0, 0, width, height, 0, *corner, x, y)
        corners.append((min(max(x.value, 0), width), min(max(y.value, 0), height)))
    return Box.of_points(np.array(corners) / _DEVICE_SCALE)
