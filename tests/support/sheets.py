"""Builds forms and sheets for tests that need no recognition."""

import csv
import io

import openpyxl
from PIL import Image

from inkdigits.formats.sheet_files import sheet_writer
from inkdigits.forms.definition import layout_of
from inkdigits.types.box import Box
from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Content, Form, Sheet


def build_layout(fields_csv, page_count=1, **other_files):
    """Parse `fields_csv`, which is text or bytes, on a white blank of 2,000 by 100 pixels."""
    blank, page = io.BytesIO(), Image.new("L", (2000, 100), 255)
    page.save(blank, "TIFF", save_all=True, append_images=[page] * (page_count - 1))
    files = {"fields.csv": fields_csv, **{f"{key}.csv": text for key, text in other_files.items()}}
    encoded = {
        name: data.encode() if isinstance(data, str) else data for name, data in files.items()
    }
    return layout_of(Form({"blank.tif": blank.getvalue(), **encoded}))


def build_cell(text, content=Content.NUMBER, **attributes):
    """A trailing `?` makes the cell `unsure`."""
    status = Status.UNSURE if text.endswith("?") else Status.OK if text else Status.EMPTY
    content = content if text else Content.NOTHING
    return Cell(text.removesuffix("?"), 0.9, status, content, Box(0, 0, 1, 1), **attributes)


def build_sheet(texts, page=0, source="scan.pdf", **attributes):
    fields = {name: build_cell(text) for name, text in texts.items()}
    return Sheet(page, fields=fields, source=source, **attributes)


def write_csv(sheets, layout=None):
    text = _write_sheets(sheets, False, layout, "").getvalue().decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline="")))


def write_workbook(sheets, layout=None, decimal_mark=""):
    return openpyxl.load_workbook(_write_sheets(sheets, True, layout, decimal_mark))


def get_values(worksheet):
    return [list(row) for row in worksheet.values]


def _write_sheets(sheets, is_workbook, layout, decimal_mark):
    file = io.BytesIO()
    with sheet_writer(file, is_workbook, layout, decimal_mark) as writer:
        for sheet in sheets:
            writer.add(sheet)
    return file
