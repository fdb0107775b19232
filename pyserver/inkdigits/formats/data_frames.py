"""Converts results to a pandas data frame with typed columns."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

from inkdigits.formats.table_series import TableSeries, count_header_rows, get_headings
from inkdigits.forms.definition import layout_of
from inkdigits.forms.proposal.labels import make_unique
from inkdigits.forms.records import RowLayout, get_row_status
from inkdigits.forms.rules import Rule
from inkdigits.system.extras import require_extra
from inkdigits.types.results import Reading, Status
from inkdigits.types.sheets import Form, Sheet
from inkdigits.types.values import has_ambiguous_separator, parse_decimal, survives_as_float

if TYPE_CHECKING:
    from pandas import DataFrame


class _Value(NamedTuple):
    text: str
    status: Status
    rule: Rule


class _Row(NamedTuple):
    metadata: dict[str, object]
    values: dict[str, _Value]


def to_dataframe(
    results: Iterable[Sheet] | Iterable[Reading] | Sheet | Reading,
    form: Form | None = None,
    decimal_mark: str = "",
) -> DataFrame:
    """Return a row for each copy or record of a form, each row of a table, or each number read.

    Each value's column NAME is followed by NAME_status. A column is numeric if all of its `ok`
    values are, and an `unsure` text that is not a number is then missing. `form` supplies kinds and
    records; the sheets of `inkdigits.extract` already carry theirs.
    """
    with require_extra("pandas", "to_dataframe"):
        import pandas as pd

    listed = [results] if isinstance(results, Sheet | Reading) else list[Sheet | Reading](results)
    sheets = [result for result in listed if isinstance(result, Sheet)]
    readings = [result for result in listed if isinstance(result, Reading)]
    form = form or next((sheet.form for sheet in sheets), None)
    rule = Rule(decimal_mark=decimal_mark)
    rows = [
        *(_list_form_rows(sheets, form, decimal_mark) if form else _list_table_rows(sheets, rule)),
        *_list_number_rows(readings, rule),
    ]
    frame = pd.DataFrame([row.metadata for row in rows]).convert_dtypes()
    names = list(dict.fromkeys(name for row in rows for name in row.values))
    headings = make_unique([*frame.columns, *names, *(f"{name}_status" for name in names)])
    value_headings, status_headings = headings[len(frame.columns) :], headings[-len(names) :]
    columns = {}
    for name, heading, status_heading in zip(names, value_headings, status_headings, strict=False):
        values = [row.values.get(name) for row in rows]
        data, dtype = _convert_column(values)
        columns[heading] = pd.Series(data, dtype=dtype)
        columns[status_heading] = pd.Series(
            [value and value.status.value for value in values], dtype="string"
        )
    return pd.concat([frame, pd.DataFrame(columns)], axis=1)


def _describe_sheet(sheet: Sheet) -> dict[str, object]:
    return {
        **sheet.reference._asdict(),
        "status": "duplicate" if sheet.duplicate_of else sheet.status,
        "error": sheet.error or None,
    }


def _list_form_rows(sheets: Sequence[Sheet], form: Form, decimal_mark: str) -> Iterator[_Row]:
    layout = RowLayout(layout_of(form), decimal_mark)
    for sheet in (sheet for sheet in sheets if sheet.fields or sheet.error):
        for row in layout.split_rows(sheet):
            metadata = _describe_sheet(sheet) | {"status": get_row_status(sheet, row)}
            values = {
                name: _Value(cell.text, cell.status, field.rule)
                for name, (field, cell) in row.cells.items()
            }
            yield _Row(metadata | ({"record": row.record} if layout.has_records else {}), values)


def _list_table_rows(sheets: Sequence[Sheet], rule: Rule) -> Iterator[_Row]:
    series = TableSeries()
    names_by_series: dict[int, list[str]] = {}
    for sheet in sheets:
        if sheet.fields or sheet.error:
            values = {
                name: _Value(cell.text, cell.status, rule) for name, cell in sheet.fields.items()
            }
            yield _Row(_describe_sheet(sheet), values)
        for table, _, index, _ in series.split_parts(sheet):
            headings = (text or f"column {n}" for n, text in enumerate(get_headings(table), 1))
            names = names_by_series.setdefault(index, make_unique(headings))
            for cells in table[count_header_rows(table) :]:
                values = {
                    name: _Value(cell.text, cell.status, rule)
                    for name, cell in zip(names, cells, strict=True)
                }
                yield _Row(_describe_sheet(sheet) | {"table": index}, values)


def _list_number_rows(readings: Sequence[Reading], rule: Rule) -> Iterator[_Row]:
    for index, reading in enumerate(readings):
        for number in reading.numbers:
            metadata = {"reading": index, "page": number.page, "confidence": number.confidence}
            yield _Row(
                dict[str, object](metadata), {"value": _Value(number.text, number.status, rule)}
            )


def _convert_column(values: Sequence[_Value | None]) -> tuple[list[Any], Any]:
    """Return a column's data and its nullable dtype."""
    numbers = [value and _parse_value(value) for value in values]
    if all(value.rule.kind == "tick" for value in values if value):
        return [None if number is None else bool(number) for number in numbers], "boolean"
    has_text = any(
        value and value.status == Status.OK and value.text.strip("—") and number is None
        for value, number in zip(values, numbers, strict=True)
    )
    if has_text or all(number is None for number in numbers):
        return [(value and value.text) or None for value in values], "string"
    is_decimal = any(value and value.rule.kind == "decimal" for value in values)
    if not is_decimal and all(number is None or number % 1 == 0 for number in numbers):
        return [None if number is None else int(number) for number in numbers], "Int64"
    return [None if number is None else float(number) for number in numbers], "Float64"


def _parse_value(value: _Value) -> Decimal | None:
    """Return the value of a quantity. A code such as `007` or `7 digits` has none."""
    if not survives_as_float(value.text.rstrip("¼½¾")) or "digit" in value.rule.kind:
        return None
    if value.rule.kind or value.rule.decimal_mark or has_ambiguous_separator(value.text):
        return value.rule.parse_value(value.text)
    return parse_decimal(value.text)
