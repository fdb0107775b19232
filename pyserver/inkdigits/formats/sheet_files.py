"""Writes sheets as a workbook or as CSV, to an open file or to a path."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import BinaryIO

from inkdigits.formats.result_files import NOT_READ, ResultFile, Writer
from inkdigits.formats.sheet_csv import FormCsvWriter, TableCsvWriter
from inkdigits.formats.sources import format_path
from inkdigits.forms.assembly import CopyAssembler
from inkdigits.forms.definition import Layout
from inkdigits.types.errors import BadInputError
from inkdigits.types.sheets import Sheet


class SheetFile(ResultFile[Sheet]):
    """The destination of `extract --out`. It takes the sheets of single pages, in input order."""

    def __init__(
        self,
        path: Path,
        inputs: Iterable[Path],
        layout: Layout | None,
        decimal_mark: str,
        overwrite: bool = False,
    ) -> None:
        if path.suffix.lower() not in (".csv", ".xlsx"):
            raise BadInputError(f"{path} must end in .csv or .xlsx")
        check_decimal_mark(decimal_mark, layout)
        inputs = list(inputs)
        super().__init__(path, inputs, overwrite)
        self.is_workbook = path.suffix.lower() == ".xlsx"
        self._layout, self._decimal_mark = layout, decimal_mark
        self._expected_pages: dict[str, range | None] = dict.fromkeys(map(format_path, inputs))
        self._added_pages: dict[str, set[int]] = defaultdict(set)

    def expect_pages(self, source: str, pages: range) -> None:
        """Declare the pages of `source` that will be added, for a partial file to name."""
        self._expected_pages[source] = pages

    def _create_writer(self, file: BinaryIO) -> Writer[Sheet]:
        return SheetWriter(file, self.is_workbook, self._layout, self._decimal_mark)

    def _record(self, sheet: Sheet) -> None:
        self._added_pages[sheet.source].add(sheet.page)
        if not sheet.error:
            detail = f"{'fields' if self._layout else 'tables'} of page {sheet.page + 1}"
            self._output.record_result(sheet.source, detail)
            for name, cell in sheet.named_cells():
                if cell.checked:
                    self._output.record_result(
                        sheet.source, f"checked {name}, page {sheet.page + 1}"
                    )

    def _list_unread(self) -> Iterator[Sheet]:
        for source, pages in self._expected_pages.items():
            added = self._added_pages[source]
            if pages is None and not added:
                yield Sheet(0, source=source, error=f"the file was {NOT_READ}")
            for is_added, group in groupby(pages or (), added.__contains__):
                first, *others = group
                if not is_added:
                    subject = f"pages {first + 1} to {others[-1] + 1} were" if others else "it was"
                    yield Sheet(first, source=source, error=f"{subject} {NOT_READ}")


class SheetWriter:
    """Takes the sheets of single pages, and writes copies of a form, or without one tables."""

    def __init__(
        self, file: BinaryIO, is_workbook: bool, layout: Layout | None, decimal_mark: str
    ) -> None:
        check_decimal_mark(decimal_mark, layout)
        self._assembler, self._has_form = CopyAssembler(layout), bool(layout)
        self._writer: Writer[Sheet]
        if is_workbook:
            from inkdigits.formats.sheet_workbooks import FormWorkbookWriter, TableWorkbookWriter

            self._writer = (
                FormWorkbookWriter(file, layout, decimal_mark)
                if layout
                else TableWorkbookWriter(file, decimal_mark)
            )
        else:
            self._writer = FormCsvWriter(file, layout) if layout else TableCsvWriter(file)

    def add(self, sheet: Sheet) -> None:
        self._write_sheets(self._assembler.add(sheet))

    def close(self) -> None:
        self._write_sheets(self._assembler.flush())
        self._writer.close()

    def _write_sheets(self, sheets: list[Sheet]) -> None:
        for sheet in sheets:
            if sheet.fields or sheet.error or not self._has_form:  # A blank back gets no row.
                self._writer.add(sheet)


@contextmanager
def sheet_writer(
    file: BinaryIO, is_workbook: bool, layout: Layout | None, decimal_mark: str
) -> Iterator[SheetWriter]:
    """Yield a `SheetWriter`, and close it unless the block fails."""
    writer = SheetWriter(file, is_workbook, layout, decimal_mark)
    yield writer
    writer.close()


def check_decimal_mark(decimal_mark: str, layout: Layout | None) -> None:
    if decimal_mark not in ("", ".", ","):
        raise BadInputError(f"decimal_mark is {decimal_mark!r}; it must be . or ,")
    if decimal_mark and layout and layout.decimal_mark not in ("", decimal_mark):
        raise BadInputError(
            f"decimal_mark is {decimal_mark!r}, but the form's rules use {layout.decimal_mark!r}"
        )
