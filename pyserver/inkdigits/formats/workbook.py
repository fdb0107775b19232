"""An Excel workbook with typed values and a worksheet "To check" of the doubtful ones."""

import io
import re
import shutil
import tempfile
from collections.abc import Callable
from decimal import Decimal
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

import xlsxwriter
from PIL import Image
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.utility import quote_sheetname, xl_rowcol_to_cell

from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Content, PageReference
from inkdigits.types.values import survives_as_float

MAX_ROWS = 1_048_576
MAX_LINKS = 65_530
"""Excel's limits for one worksheet."""
ROW_PIXELS, COLUMN_PIXELS, SOURCE_PIXELS = 34, 120, 220
UNSURE_COLOUR = "#FFD8A8"
_CHECK_COLUMNS = {
    "source": SOURCE_PIXELS,
    "page": 50,
    "cell": 200,
    "read as": 110,
    "ink": 2 * COLUMN_PIXELS,
    "confidence": 90,
    "why": 360,
}

type Worksheet = Any


class RowAllocator:
    """Hands out rows in order. Past Excel's limit it continues on `NAME (2)`, and so on."""

    def __init__(self, book: Workbook, name: str, write_header: Callable[[Worksheet], int]) -> None:
        """`write_header` prepares each worksheet, and returns how many rows it wrote."""
        self._book, self._name, self._write_header = book, name, write_header
        self._part_numbers = count(1)
        self._add_worksheet()

    def allocate_rows(self, row_count: int = 1) -> tuple[Worksheet, int]:
        """Return a worksheet and the index of the first of `row_count` unused rows in it."""
        if self._next_row + row_count > MAX_ROWS:
            self._add_worksheet()
        self._next_row += row_count
        return self._worksheet, self._next_row - row_count

    def _add_worksheet(self) -> None:
        number = next(self._part_numbers)
        name = self._name if number == 1 else f"{self._name} ({number})"
        self._worksheet = self._book.add_worksheet(name)
        self._next_row = self._write_header(self._worksheet)


class Workbook:
    def __init__(self, file: BinaryIO, constant_memory: bool) -> None:
        """With `constant_memory`, rows go to disk at once, and so must be written in order."""
        self._file, self._directory = file, tempfile.TemporaryDirectory()
        self._path = Path(self._directory.name, "book.xlsx")
        options = {"constant_memory": constant_memory, "tmpdir": self._directory.name}
        self._book = xlsxwriter.Workbook(self._path, options | {"use_zip64": True})
        self._formats: dict[frozenset[tuple[str, object]], Any] = {}
        self._picture_numbers = count()
        self._checks = RowAllocator(self, "To check", self._write_check_header)

    def add_worksheet(self, name: str) -> Worksheet:
        return self._book.add_worksheet(name)

    def get_format(self, is_unsure: bool = False, **properties: object) -> Any:
        properties = {"align": "right", "valign": "vcenter", "num_format": "@"} | properties
        if is_unsure:
            properties["bg_color"] = UNSURE_COLOUR
        key = frozenset(properties.items())
        if key not in self._formats:
            self._formats[key] = self._book.add_format(properties)
        return self._formats[key]

    def write_reference(
        self, worksheet: Worksheet, row: int, column: int, page: PageReference
    ) -> None:
        """Write a source and a page number. Aligned right, a long path shows its file's name."""
        worksheet.write_string(row, column, page.source, self.get_format())
        worksheet.write_number(row, column + 1, page.page + 1, self.get_format(num_format="0"))

    def write_cell(
        self, worksheet: Worksheet, row: int, column: int, cell: Cell, value: Decimal | None
    ) -> None:
        """Write `value` if a spreadsheet shows it as it was written, and otherwise the text."""
        is_unsure = cell.status == Status.UNSURE
        style = {"bold": True} if cell.is_header else {}
        if value is not None and survives_as_float(cell.text):
            number_format = re.sub(r"\d", "0", f"0.{f'{value:f}'.partition('.')[2]}").rstrip(".")
            cell_format = self.get_format(is_unsure, num_format=number_format, **style)
            worksheet.write_number(row, column, float(value), cell_format)
        elif cell.text:
            worksheet.write_string(row, column, cell.text, self.get_format(is_unsure, **style))
        else:
            cell_format = self.get_format(is_unsure, num_format="General", **style)
            worksheet.write_blank(row, column, None, cell_format)

    def add_cell_check(
        self, page: PageReference, name: str, cell: Cell, target: tuple[Worksheet, int, int]
    ) -> None:
        """List a doubtful cell with its ink, and link to its worksheet, row and column."""
        is_unread = cell.content == Content.WORDS and not cell.text
        reason = cell.problem or ("it is not a number" if is_unread else "it is hard to read")
        worksheet, row = self._allocate_check(page, reason)
        link_format = self.get_format(align="left", indent=1, font_color="blue", underline=1)
        if row <= MAX_LINKS:
            address = f"{quote_sheetname(target[0].name)}!{xl_rowcol_to_cell(*target[1:])}"
            worksheet.write_url(row, 2, f"internal:{address}", link_format)
        worksheet.write_string(row, 2, name, link_format)
        worksheet.write_string(row, 3, cell.text, self.get_format(is_unsure=True))
        self.insert_picture(worksheet, row, 4, cell.picture, _CHECK_COLUMNS["ink"])
        worksheet.write_number(row, 5, cell.confidence, self.get_format(num_format="0%"))

    def add_page_check(self, page: PageReference, reason: str) -> None:
        self._allocate_check(page, reason)

    def insert_picture(
        self, worksheet: Worksheet, row: int, column: int, jpeg: bytes, max_width: int
    ) -> None:
        if not jpeg:
            return
        path = Path(self._directory.name, f"{next(self._picture_numbers)}.jpg")
        path.write_bytes(jpeg)
        width, height = Image.open(io.BytesIO(jpeg)).size
        scale = min((max_width - 4) / width, (ROW_PIXELS - 4) / height)
        position = {"x_offset": 2, "y_offset": 2, "object_position": 1}
        worksheet.insert_image(row, column, path, {"x_scale": scale, "y_scale": scale} | position)

    def close(self) -> None:
        worksheets = self._book.worksheets()
        worksheets.sort(key=lambda worksheet: worksheet.name.startswith("To check"))
        for index, worksheet in enumerate(worksheets):
            worksheet.index = index
        with self._directory:
            try:
                self._book.close()
            except FileCreateError as error:
                raise OSError(str(error)) from error
            with self._path.open("rb") as book:
                shutil.copyfileobj(book, self._file)

    def _allocate_check(self, page: PageReference, reason: str) -> tuple[Worksheet, int]:
        worksheet, row = self._checks.allocate_rows()
        worksheet.set_row_pixels(row, ROW_PIXELS)
        self.write_reference(worksheet, row, 0, page)
        worksheet.write_string(row, 6, reason, self.get_format(align="left", indent=1))
        return worksheet, row

    def _write_check_header(self, worksheet: Worksheet) -> int:
        for column, (heading, width) in enumerate(_CHECK_COLUMNS.items()):
            worksheet.write_string(0, column, heading, self.get_format(align="left", bold=True))
            worksheet.set_column_pixels(column, column, width)
        worksheet.freeze_panes(1, 0)
        return 1
