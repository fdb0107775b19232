"""Writes rows of CSV that spreadsheets open as UTF-8 and never evaluate."""

import codecs
import csv
import re
from collections.abc import Iterable
from typing import BinaryIO


class CsvRowWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        # Without the byte order mark, Excel does not expect UTF-8.
        self._writer = csv.writer(codecs.getwriter("utf-8-sig")(file, "backslashreplace"))

    def write_rows(self, rows: Iterable[Iterable[str]]) -> None:
        """Write and flush `rows`, so that they outlast the process."""
        self._writer.writerows(map(escape_formula, row) for row in rows)
        self._file.flush()


def escape_formula(text: str) -> str:
    """Prefix an apostrophe to a text that a spreadsheet would evaluate, negative numbers aside."""
    is_formula = text.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{text}" if is_formula and not re.fullmatch(r"-\d*[.,]?\d+", text) else text
