"""Parses a form: its blank, its fields and their rules. An error names its line in fields.csv."""

import csv
import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache

from inkdigits.forms.rules import DIGIT_COUNT_KIND, KINDS, Field, Rule
from inkdigits.forms.value_lists import parse_value_list
from inkdigits.pictures.decode import iterate_pages
from inkdigits.pictures.page import Raster
from inkdigits.types import limits
from inkdigits.types.box import Box
from inkdigits.types.errors import BadInputError, LimitError
from inkdigits.types.fields_file import FIELDS_FILE, LIST_SUFFIXES, parse_fields_file
from inkdigits.types.sheets import Form
from inkdigits.types.values import has_ambiguous_separator, parse_decimal, parse_number

MAX_BLANK_PAGES = 20
"""Every page of a copy is compared with every page of the blank."""


@dataclass(frozen=True)
class Layout:
    """A parsed form."""

    blanks: list[Raster]
    """The pages of the blank."""
    fields: list[Field]
    decimal_mark: str

    def select_fields(self, page: int) -> list[Field]:
        return [field for field in self.fields if field.page == page]


def layout_of(form: Form) -> Layout:
    """Parse and validate `form`."""
    files = {name.lower(): content for name, content in form.files.items()}
    blanks = _find_blank(files)
    rows, delimiter = parse_fields_file(files.get(FIELDS_FILE, b""))
    if len(rows) > limits.FIELDS:
        raise LimitError("fields", limits.FIELDS)
    parser = _FieldParser(files, blanks, [row for _, row in rows], delimiter)
    fields: dict[str, Field] = {}
    for line, row in rows:
        try:
            field = parser.parse_field(row)
            if not row["name"] or field.name in fields:
                raise ValueError(f"the name {field.name!r} is missing or repeated")
        except ValueError as error:
            raise BadInputError(f"{FIELDS_FILE}, line {line}: {error}") from error
        fields[field.name] = field
    return Layout(blanks, list(fields.values()), parser.decimal_mark)


def decode_blank(content: bytes) -> list[Raster]:
    """Return the pages of a blank's file."""
    blanks: list[Raster] = []
    with closing(iterate_pages(content)) as pages:
        for page in pages:
            if len(blanks) == MAX_BLANK_PAGES:
                raise LimitError("pages in the blank", MAX_BLANK_PAGES)
            blanks.append(page.decoded())
    return blanks


def _find_blank(files: Mapping[str, bytes]) -> list[Raster]:
    names = [name for name in files if name.rpartition(".")[0] == "blank"]
    if len(names) != 1:
        raise BadInputError(f"a form needs one picture or PDF named blank.*, and has {len(names)}")
    try:
        return decode_blank(files[names[0]])
    except BadInputError as error:
        raise BadInputError(f"{names[0]}: {error}") from error


class _FieldParser:
    """Converts the rows of fields.csv to fields. Its methods raise ValueError on a bad value."""

    def __init__(
        self,
        files: Mapping[str, bytes],
        blanks: list[Raster],
        rows: list[dict[str, str]],
        delimiter: str,
    ) -> None:
        self.decimal_mark = next((row["decimal_mark"] for row in rows if row["decimal_mark"]), "")
        self._files, self._blanks, self._delimiter = files, blanks, delimiter
        self._names_by_column: dict[str, list[str]] = defaultdict(list)
        for row in rows:
            self._names_by_column[row["name"]].append(qualify_name(row["name"], row["record"]))
        self._names = {name for names in self._names_by_column.values() for name in names}
        self._load_list = cache(self._parse_list)  # A whole column of fields may share one list.

    def parse_field(self, row: dict[str, str]) -> Field:
        mark = row["decimal_mark"]
        if mark and (mark != self.decimal_mark or mark not in (".", ",")):
            raise ValueError("decimal_mark must be . or , and the same in every row")
        if row["record"] and row["name"] in self._names:
            raise ValueError(f"the name {row['name']!r} is used both in a record and outside one")
        page = parse_decimal(row["page"] or "1")
        if page is None or page not in range(1, len(self._blanks) + 1):
            raise ValueError(f"page is {row['page']!r}, but the blank has {len(self._blanks)}")
        name = qualify_name(row["name"], row["record"])
        box = self._parse_box(row, self._blanks[int(page) - 1])
        parts = self._parse_sum(row, name)
        return Field(name, box, self._parse_rule(row), parts, int(page) - 1, row["record"])

    def _parse_box(self, row: dict[str, str], blank: Raster) -> Box:
        # Programs write coordinates with a point whatever the form's decimal_mark.
        edges = []
        for edge in Box._fields:
            mark = "," if "," in row[edge] and self._delimiter == ";" else "."
            edges.append(float(_parse_setting(edge, row[edge], mark)))
        box = Box(*edges).scaled(1 / blank.scale)
        height, width = blank.colours.shape[:2]
        if not (box.width > 0 and box.height > 0):
            raise ValueError("right must be more than left, and bottom more than top")
        if min(box) < -1 or box.right > width + 1 or box.bottom > height + 1:
            raise ValueError(
                f"it lies off the blank, which is {width * blank.scale:.0f} by "
                f"{height * blank.scale:.0f}"
            )
        return box

    def _parse_sum(self, row: dict[str, str], name: str) -> tuple[str, ...]:
        """Resolve each term in the field's own record, or else to every field with that name."""
        parts: list[str] = []
        for term in map(str.strip, row["sum"].split("+") if row["sum"] else []):
            in_record = qualify_name(term, row["record"])
            names = [in_record] if in_record in self._names else self._names_by_column.get(term, [])
            if not names or name in names:
                raise ValueError(f"its sum has {term!r}, which is no other field")
            parts += names
        return tuple(parts)

    def _parse_rule(self, row: dict[str, str]) -> Rule:
        kind = " ".join(row["kind"].lower().split())
        if kind and kind not in KINDS and not DIGIT_COUNT_KIND.fullmatch(kind):
            raise ValueError(
                f"the kind {kind!r} is none of {', '.join(KINDS)}, or a count such as `7 digits`"
            )
        mark = self.decimal_mark or ("." if self._delimiter == "," else "")
        minimum, maximum = (
            _parse_setting(column, row[column], mark) if row[column] else None
            for column in ("min", "max")
        )
        if minimum is not None and maximum is not None and minimum > maximum:
            raise ValueError("min is more than max")
        rule = Rule(kind, minimum, maximum, decimal_mark=self.decimal_mark)
        if row["allowed"].lower().endswith(LIST_SUFFIXES):
            return replace(rule, allowed=self._load_list(row["allowed"], kind))
        allowed = frozenset(filter(None, map(str.strip, row["allowed"].split("|"))))
        return replace(rule, allowed=allowed)

    def _parse_list(self, file_name: str, kind: str) -> frozenset[str]:
        if file_name.lower() not in self._files:
            raise ValueError(f"the list {file_name} is not in the form's directory")
        try:
            return parse_value_list(self._files[file_name.lower()], kind, self.decimal_mark)
        except (ValueError, csv.Error) as error:
            raise ValueError(f"the list {file_name}: {error}") from error


def qualify_name(name: str, record: str) -> str:
    return f"{name}[{record}]" if record else name


def _parse_setting(column: str, text: str, decimal_mark: str) -> Decimal:
    """Parse a number in fields.csv. `decimal_mark` decides only what `1,000` or `1.000` means."""
    digits = re.sub(r"(?<=\d)[\s'\u2019](?=\d{3}\b)|[.,]$", "", text).replace("\u2212", "-")
    if not has_ambiguous_separator(digits):
        values = [parse_decimal(digits), parse_number(digits, "."), parse_number(digits, ",")]
    elif decimal_mark:
        values = [parse_number(digits, decimal_mark)]
    else:
        raise ValueError(
            f"{column} is {text!r}, which could be a decimal or thousands; set decimal_mark"
        )
    if (value := next((value for value in values if value is not None), None)) is None:
        raise ValueError(f"{column} is {text!r}, which is not a number")
    return value
