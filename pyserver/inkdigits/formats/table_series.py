"""Finds the tables that continue from one page to the next."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from inkdigits.types.sheets import PageReference, Sheet, Table


class TablePart(NamedTuple):
    table: Table
    table_number: int
    """On its page, from 1."""
    series_index: int
    """Which logical table it is a part of, from 0."""
    first_row: int
    """The index of its first row after any header rows that repeat the first part's."""


class TableSeries:
    """A table continues an earlier one with the same headings and number of columns.

    Without headings, it continues only the last table of the previous page of the same file, and
    only if it is the first on its own page.
    """

    def __init__(self) -> None:
        self._series_count = 0
        self._indices_by_headings: dict[tuple[str, ...], int] = {}
        self._previous: tuple[PageReference, int, int] | None = None
        """The page, column count and series index of the last table."""

    def split_parts(self, sheet: Sheet) -> Iterator[TablePart]:
        for number, table in enumerate(sheet.tables, 1):
            headings = tuple("".join(name.split()).casefold() for name in get_headings(table))
            index, first_row = self._series_count, 0
            if any(headings):
                index = self._indices_by_headings.setdefault(headings, index)
                first_row = count_header_rows(table) if index < self._series_count else 0
            elif self._previous and self._previous[:2] == (
                (sheet.source, sheet.page - 1),
                len(headings),
            ):
                index = self._previous[2]
            self._series_count = max(self._series_count, index + 1)
            self._previous = (sheet.reference, len(headings), index)
            yield TablePart(table, number, index, first_row)


def count_header_rows(table: Table) -> int:
    return len(list(takewhile(lambda row: any(cell.is_header for cell in row), table)))


def get_headings(table: Table) -> list[str]:
    """Return each column's header texts, joined from the top. A merged one heads all it spans."""
    texts: list[list[str]] = [[] for _ in table[0]]
    for row in table[: count_header_rows(table)]:
        for column, cell in enumerate(row):
            for column_texts in texts[column : column + cell.column_span] if cell.text else ():
                column_texts.append(cell.text)
    return [" ".join(column_texts) for column_texts in texts]
