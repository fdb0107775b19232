"""Writes sheets as a workbook: a form's copies on "Values", or a worksheet for each table."""

from contextlib import suppress
from typing import BinaryIO

from xlsxwriter.exceptions import OverlappingRange

from inkdigits.formats.table_series import TableSeries, count_header_rows
from inkdigits.formats.workbook import (
    COLUMN_PIXELS,
    ROW_PIXELS,
    SOURCE_PIXELS,
    RowAllocator,
    Workbook,
    Worksheet,
)
from inkdigits.forms.definition import Layout
from inkdigits.forms.records import RowLayout, get_row_status
from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Content, PageReference, Sheet, Table
from inkdigits.types.values import parse_number


class FormWorkbookWriter:
    def __init__(self, file: BinaryIO, layout: Layout, decimal_mark: str) -> None:
        self._book = Workbook(file, constant_memory=True)
        self._layout = RowLayout(layout, decimal_mark)
        self._values = RowAllocator(self._book, "Values", self._write_header)

    def add(self, sheet: Sheet) -> None:
        listed_names = set()  # A field outside the records is repeated in every row.
        for row in self._layout.split_rows(sheet):
            worksheet, index = self._values.allocate_rows()
            self._book.write_reference(worksheet, index, 0, sheet.reference)
            status_format = self._book.get_format(bool(sheet.error or sheet.duplicate_of))
            worksheet.write_string(index, 2, get_row_status(sheet, row), status_format)
            if self._layout.has_records:
                worksheet.write_string(index, 3, row.record, self._book.get_format())
            for column, name in enumerate(self._layout.columns, len(self._layout.leading_columns)):
                if name not in row.cells:
                    continue
                field, cell = row.cells[name]
                value = field.rule.parse_value(cell.text)
                self._book.write_cell(worksheet, index, column, cell, value)
                if cell.status == Status.UNSURE and field.name not in listed_names:
                    listed_names.add(field.name)
                    page = cell.origin or sheet.reference
                    self._book.add_cell_check(page, field.name, cell, (worksheet, index, column))
        if sheet.error or sheet.duplicate_of:
            reason = sheet.error or f"it is a duplicate of {sheet.duplicate_of}"
            self._book.add_page_check(sheet.reference, reason)

    def close(self) -> None:
        self._book.close()

    def _write_header(self, worksheet: Worksheet) -> int:
        header = [*self._layout.leading_columns, *self._layout.columns]
        worksheet.set_column_pixels(1, len(header), COLUMN_PIXELS * 3 // 4)
        worksheet.set_column_pixels(0, 0, SOURCE_PIXELS)
        worksheet.freeze_panes(1, 1)
        for column, name in enumerate(header):
            worksheet.write_string(0, column, name, self._book.get_format(bold=True, bottom=1))
        return 1


class TableWorkbookWriter:
    """Each table starts at A1, and each row's source and page follow its last column."""

    def __init__(self, file: BinaryIO, decimal_mark: str) -> None:
        # A cell that spans rows cannot be written in XlsxWriter's constant-memory mode.
        self._book, self._decimal_mark = Workbook(file, constant_memory=False), decimal_mark
        self._series = TableSeries()
        self._allocators: list[RowAllocator] = []

    def add(self, sheet: Sheet) -> None:
        if not sheet.tables:
            self._book.add_page_check(sheet.reference, sheet.error or "no table was found")
        for part in self._series.split_parts(sheet):
            if part.series_index == len(self._allocators):
                self._allocators.append(self._add_worksheet(part.table))
            rows = part.table[part.first_row :]
            worksheet, top = self._allocators[part.series_index].allocate_rows(len(rows))
            for index, row in enumerate(rows):
                name = f"table {part.table_number}, row {part.first_row + index + 1}"
                self._write_row(worksheet, top + index, row, name, sheet.reference)

    def close(self) -> None:
        self._book.close()

    def _add_worksheet(self, table: Table) -> RowAllocator:
        def write_header(worksheet: Worksheet) -> int:
            width = len(table[0])
            worksheet.set_column_pixels(0, width - 1, COLUMN_PIXELS)
            worksheet.set_column_pixels(width, width, SOURCE_PIXELS)
            if header_row_count := count_header_rows(table):
                worksheet.freeze_panes(header_row_count, 0)
            return 0

        return RowAllocator(self._book, f"Table {len(self._allocators) + 1}", write_header)

    def _write_row(
        self, worksheet: Worksheet, index: int, row: list[Cell], name: str, page: PageReference
    ) -> None:
        worksheet.set_row_pixels(index, ROW_PIXELS)
        for column, cell in enumerate(row):
            if (index, column) in worksheet.merged_cells and not cell.needs_picture:
                continue
            if cell.row_span > 1 or cell.column_span > 1:
                last = (index + cell.row_span - 1, column + cell.column_span - 1)
                with suppress(OverlappingRange):
                    worksheet.merge_range(index, column, *last, "", self._book.get_format())
            value = None if cell.is_header else parse_number(cell.text, self._decimal_mark)
            self._book.write_cell(worksheet, index, column, cell, value)
            if not cell.text and cell.content in (Content.PRINT, Content.WORDS):
                self._book.insert_picture(worksheet, index, column, cell.picture, COLUMN_PIXELS)
            if cell.status == Status.UNSURE:
                target = (worksheet, index, column)
                self._book.add_cell_check(page, f"{name}, column {column + 1}", cell, target)
        if any(cell.is_header for cell in row):
            worksheet.write_row(
                index, len(row), ("source", "page"), self._book.get_format(bold=True)
            )
        else:
            self._book.write_reference(worksheet, index, len(row), page)
