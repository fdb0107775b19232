"""Parses a form's fields.csv into rows keyed by canonical column names."""

import re
from typing import NamedTuple

from inkdigits.types.csv_tables import parse_table, require_unicode
from inkdigits.types.errors import BadInputError

FIELDS_FILE = "fields.csv"
LIST_SUFFIXES = (".csv", ".txt")
REQUIRED_COLUMNS = ("name", "left", "top", "right", "bottom")
OPTIONAL_COLUMNS = ("kind", "min", "max", "allowed", "sum", "decimal_mark", "page", "record")
_COMMENT_COLUMNS = (
    "note",
    "notes",
    "comment",
    "comments",
    "remarks",
    "description",
    "label",
    "unit",
)
_ALIASES = {
    "field": "name",
    "field_name": "name",
    "type": "kind",
    "minimum": "min",
    "min_value": "min",
    "maximum": "max",
    "max_value": "max",
    "allowed_values": "allowed",
    "sum_of": "sum",
    "decimalmark": "decimal_mark",
    "decimal_separator": "decimal_mark",
}


class FieldsFile(NamedTuple):
    rows: list[tuple[int, dict[str, str]]]
    """Line numbers and values. Every known column is present, and any comment column."""
    delimiter: str

    @property
    def list_names(self) -> set[str]:
        """The lower-case names of the files that the `allowed` column refers to."""
        names = (row["allowed"].lower() for _, row in self.rows)
        return {name for name in names if name.endswith(LIST_SUFFIXES)}


def parse_fields_file(content: bytes) -> FieldsFile:
    """Parse `content`. A value in an unknown column is an error, since it may be a lost rule."""
    table = parse_table(content, FIELDS_FILE, "left")
    columns = [_normalize_column(column) for column in table.header] if table else []
    if not table or not table.rows or not set(REQUIRED_COLUMNS) <= set(columns):
        raise BadInputError(
            f"a form needs a {FIELDS_FILE} with a row for each field, under "
            f"{','.join(REQUIRED_COLUMNS)}"
        )
    known_columns = (*REQUIRED_COLUMNS, *OPTIONAL_COLUMNS)
    if repeated := [column for column in known_columns if columns.count(column) > 1]:
        raise BadInputError(f"{FIELDS_FILE} has more than one column for `{repeated[0]}`")
    rows = []
    for line, cells in table.rows:
        row = dict.fromkeys(known_columns, "")
        try:
            for index, cell in enumerate(cells):
                column = columns[index] if index < len(columns) else ""
                is_row_index = index == 0 and column in ("", "unnamed_0")  # as pandas writes it
                if column in known_columns:
                    row[column] = require_unicode(cell)
                elif column in _COMMENT_COLUMNS:
                    row[column] = cell
                elif cell and not column and not is_row_index:
                    raise ValueError(
                        f"{cell!r} is in column {index + 1}, which has no heading; "
                        f"quote any value that contains {table.delimiter!r}"
                    )
                elif cell and not is_row_index:
                    raise ValueError(
                        f"the column {table.header[index]!r} is unknown; the optional columns are "
                        f"{', '.join(OPTIONAL_COLUMNS)} and note"
                    )
        except ValueError as error:
            raise BadInputError(f"{FIELDS_FILE}, line {line}: {error}") from error
        rows.append((line, row))
    return FieldsFile(rows, table.delimiter)


def _normalize_column(heading: str) -> str:
    column = re.sub(r"[\W_]+", "_", heading.lower()).strip("_") or heading
    return _ALIASES.get(column, column)
