"""Parses the files of allowed values that a form's fields.csv names."""

import csv
import re

from inkdigits.types.csv_tables import decode_text, require_unicode
from inkdigits.types.values import parse_decimal


def parse_value_list(content: bytes, kind: str, decimal_mark: str) -> frozenset[str]:
    """Return the values in the first column of `content`, for a field of this `kind`.

    Raises ValueError if there are none, or if a comma could be a delimiter or a decimal mark.
    """
    lines = [line for line in decode_text(content).split("\n") if line.strip()]
    delimiter = _find_delimiter(lines, kind, decimal_mark)
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    values = [row[0].strip().lstrip("'") for row in rows if row[0].strip()]
    if kind == "text":
        values = [require_unicode(value) for value in values]
    else:  # Titles and headings are skipped.
        values = [
            value for value in _normalize_numbers(values) if re.fullmatch(r"[-+0-9.,/:¼½¾]+", value)
        ]
    if not values:
        raise ValueError("it has no values in its first column")
    return frozenset(values)


def _normalize_numbers(values: list[str]) -> list[str]:
    """Make digits ASCII, and remove each separator that some value shows to group thousands."""
    values = [re.sub(r"\d", lambda digit: str(int(digit[0])), value) for value in values]
    for separator, min_group_count in ((r"\s", 1), (",", 2), (r"\.", 2)):
        grouped = rf"[-+]?[1-9]\d{{0,2}}({separator}\d{{3}})"
        if any(re.fullmatch(f"{grouped}{{{min_group_count},}}", value) for value in values):
            values = [
                re.sub(separator, "", value) if re.fullmatch(f"{grouped}+", value) else value
                for value in values
            ]
    return values


def _find_delimiter(lines: list[str], kind: str, decimal_mark: str) -> str:
    """Return the delimiter. For a single column, return one that does not occur."""
    unquoted = [re.sub(r'"[^"]*"', '""', line).strip() for line in lines]
    for delimiter in "\t;|":
        if 2 * sum(delimiter in line for line in unquoted) >= len(lines):
            return delimiter
    with_comma = [line for line in unquoted if "," in line]
    number_like = [line for line in with_comma if parse_decimal(line) is not None]
    if not number_like or len(number_like) < len(with_comma):
        return ","
    if len(with_comma) < len(lines) or kind == "decimal" or decimal_mark == ",":
        return ";"
    raise ValueError(
        f"{number_like[0]!r} could be one decimal or two columns; add a line of column headings"
    )
