"""Writes sheets as rectangular CSV. The column `unsure` names each row's doubtful cells."""

from collections.abc import Iterable
from typing import BinaryIO

from inkdigits.formats.csv_rows import CsvRowWriter
from inkdigits.forms.definition import Layout
from inkdigits.forms.records import RowLayout, get_row_status
from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Sheet

_TABLE_COLUMNS = ("source", "page", "status", "error", "table", "row", "unsure")


class FormCsvWriter:
    """Writes a row for each copy of a form, or for each of its records."""

    def __init__(self, file: BinaryIO, layout: Layout) -> None:
        self._rows, self._layout = CsvRowWriter(file), RowLayout(layout)
        header = [*self._layout.leading_columns, *self._layout.columns]
        self._rows.write_rows([[*header, "unsure", "error", "duplicate_of"]])

    def add(self, sheet: Sheet) -> None:
        self._rows.write_rows(
            [
                *(sheet.source, str(sheet.page + 1), get_row_status(sheet, row)),
                *[row.record] * self._layout.has_records,
                *(
                    row.cells[name][1].text if name in row.cells else ""
                    for name in self._layout.columns
                ),
                _list_unsure((name, cell) for name, (_, cell) in row.cells.items()),
                *(sheet.error, sheet.duplicate_of),
            ]
            for row in self._layout.split_rows(sheet)
        )

    def close(self) -> None:
        pass


class TableCsvWriter:
    """Writes a row for each row of each table, padded to the widest, and so only on `close`."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._rows: list[list[str]] = []

    def add(self, sheet: Sheet) -> None:
        leading = [sheet.source, str(sheet.page + 1), sheet.status, sheet.error]
        if not sheet.tables:
            self._rows.append(leading)
        for table_number, table in enumerate(sheet.tables, 1):
            for row_number, row in enumerate(table, 1):
                unsure = _list_unsure((f"cell {n}", cell) for n, cell in enumerate(row, 1))
                texts = (cell.text for cell in row)
                self._rows.append([*leading, str(table_number), str(row_number), unsure, *texts])

    def close(self) -> None:
        width = max([len(_TABLE_COLUMNS), *map(len, self._rows)])
        cell_columns = (f"cell {index + 1}" for index in range(width - len(_TABLE_COLUMNS)))
        rows = [[*_TABLE_COLUMNS, *cell_columns], *self._rows]
        CsvRowWriter(self._file).write_rows(row + [""] * (width - len(row)) for row in rows)


def _list_unsure(cells: Iterable[tuple[str, Cell]]) -> str:
    return "; ".join(name for name, cell in cells if cell.status == Status.UNSURE)
