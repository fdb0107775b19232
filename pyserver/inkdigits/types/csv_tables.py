"""Parses CSV as spreadsheets save it: with any usual delimiter, under any title rows."""

import csv
import io
import json
import re
import unicodedata
from typing import NamedTuple

from inkdigits.types.errors import BadInputError


class CsvTable(NamedTuple):
    header: list[str]
    rows: list[tuple[int, list[str]]]
    """Each row that is not blank, with its line number. It is at least as long as `header`."""
    delimiter: str


def decode_text(content: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32. Any other byte becomes U+FFFD: see `require_unicode`."""
    text = content.decode(json.detect_encoding(content), "replace")
    return unicodedata.normalize("NFC", io.StringIO(text, newline=None).read())


def require_unicode(value: str) -> str:
    """Return `value`, or raise ValueError if it had bytes of a legacy encoding.

    No detector tells code pages apart on a file of a few words, so none is guessed. Such bytes are
    harmless in a cell that is not used, such as a student's name beside the number.
    """
    if "\ufffd" in value:
        raise ValueError(f'{value!r} is not UTF-8; save the file as UTF-8 ("CSV UTF-8" in Excel)')
    return value


def parse_table(content: bytes, file_name: str, known_column: str) -> CsvTable | None:
    """Return the table under the first line that has `known_column`, a regular expression.

    That line also decides the delimiter, since cells can hold commas. Without one, return None.
    """
    text = decode_text(content)
    pattern = rf'^(?:.*([,;\t|]))?[ "\xa0]*(?:{known_column})[ "\xa0]*(?:([,;\t|])|$)'
    match = re.search(pattern, text, re.IGNORECASE | re.MULTILINE)
    if not match or not (delimiter := match[1] or match[2]):
        return None
    title_line_count = text.count("\n", 0, match.start())
    reader = csv.reader(
        io.StringIO(text[match.start() :]), delimiter=delimiter, skipinitialspace=True
    )
    try:
        header = [cell.strip() for cell in next(reader)]
        rows = [
            (title_line_count + reader.line_num, cells + [""] * (len(header) - len(cells)))
            for row in reader
            if any(cells := [cell.strip() for cell in row])
        ]
    except csv.Error as error:
        raise BadInputError(f"{file_name} is not valid CSV: {error}") from error
    return CsvTable(header, rows, delimiter)
