"""Lays a form's copies out as rows: one for each copy, or one for each of its filled records."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from inkdigits.forms.definition import Layout
from inkdigits.forms.rules import Field
from inkdigits.types.sheets import Cell, Sheet

METADATA_COLUMNS = ("source", "page", "status", "record", "unsure", "error", "duplicate_of")
"""The columns that outputs add, which no field's column may repeat."""


class Row(NamedTuple):
    record: str
    cells: dict[str, tuple[Field, Cell]]
    """By column name."""


class RowLayout:
    def __init__(self, layout: Layout, decimal_mark: str = "") -> None:
        """`decimal_mark` applies to the fields' values if the form has none."""
        self._fields_by_record: dict[str, list[Field]] = {"": []}
        for field in layout.fields:
            rule = replace(field.rule, decimal_mark=layout.decimal_mark or decimal_mark)
            self._fields_by_record.setdefault(field.record, []).append(replace(field, rule=rule))
        self.has_records = len(self._fields_by_record) > 1
        reserved = {*METADATA_COLUMNS} - (set() if self.has_records else {"record"})
        self._column_names = rename_reserved((field.column for field in layout.fields), reserved)
        self.leading_columns = ["source", "page", "status", *["record"] * self.has_records]
        self.columns = list(self._column_names.values())

    def split_rows(self, sheet: Sheet) -> Iterator[Row]:
        """Yield at least one row. Each has the fields that are outside any record."""
        cells_by_record = {
            record: {
                self._column_names[field.column]: (field, sheet.fields[field.name])
                for field in fields
                if field.name in sheet.fields
            }
            for record, fields in self._fields_by_record.items()
        }
        shared = cells_by_record.pop("")
        filled = {
            record: cells
            for record, cells in cells_by_record.items()
            if any(_is_filled(field, cell) for field, cell in cells.values())
        }
        for record, cells in (filled or {"": {}}).items():
            yield Row(record, shared | cells)


def get_row_status(sheet: Sheet, row: Row) -> str:
    """Return `error`, `duplicate`, or else the status of the row's own cells."""
    if sheet.duplicate_of:
        return "duplicate"
    return replace(sheet, fields={name: cell for name, (_, cell) in row.cells.items()}).status


def rename_reserved(names: Iterable[str], reserved: Iterable[str]) -> dict[str, str]:
    """Map each name to itself, or to `name (field)` if it is in `reserved` in either case."""
    renamed = {name: name for name in names}
    reserved = set(reserved)
    for name in renamed:
        while renamed[name].lower() in reserved or (
            renamed[name] != name and renamed[name] in renamed
        ):
            renamed[name] += " (field)"
    return renamed


def _is_filled(field: Field, cell: Cell) -> bool:
    is_unticked = field.rule.kind == "tick" and cell.text == "0"
    return cell.status == "unsure" or (bool(cell.text) and not is_unticked)
