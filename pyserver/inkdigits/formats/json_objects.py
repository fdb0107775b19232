"""The JSON objects of `--json` and HTTP. `to_dict()` builds them; these types are their schema."""

from typing import NotRequired, TypedDict, cast

from inkdigits.types.errors import InkDigitsError
from inkdigits.types.results import Reason, Result, Status
from inkdigits.types.sheets import Content, Sheet

Edges = dict[str, float]
"""A box's left, top, right and bottom."""


class NumberObject(TypedDict):
    text: str
    confidence: float
    status: Status
    box: Edges
    page: int


class IgnoredObject(TypedDict):
    """Handwriting that is in no number."""

    box: Edges
    page: int
    reason: Reason


class CharacterObject(TypedDict):
    text: str
    confidence: float
    box: Edges
    page: int
    alternatives: dict[str, float]
    probabilities: list[float]


class ReadingObject(TypedDict):
    """One model's output."""

    text: str
    confidence: float
    status: Status
    model: str
    version: int
    shipped: bool
    recognition_seconds: float
    numbers: list[NumberObject]
    ignored: list[IgnoredObject]
    characters: list[CharacterObject]


class PageObject(TypedDict):
    turn: int
    has_print: bool


class ResultObject(ReadingObject):
    """The first model's reading, with those of any more under `others`."""

    source: str
    preprocessing_seconds: float
    pages: NotRequired[list[PageObject]]
    others: NotRequired[list[ReadingObject]]
    usage: NotRequired[dict[str, float]]


class CellObject(TypedDict):
    text: str
    confidence: float
    status: Status
    content: Content
    box: Edges
    problem: NotRequired[str]
    row_span: NotRequired[int]
    column_span: NotRequired[int]
    is_header: NotRequired[bool]
    checked: NotRequired[bool]
    source: NotRequired[str]
    page: NotRequired[int]


class SheetObject(TypedDict):
    """One page: its `fields` if there is a form, and else its `tables`."""

    source: str
    page: int
    status: str
    turn: int
    fields: NotRequired[dict[str, CellObject]]
    tables: NotRequired[list[list[list[CellObject]]]]
    error: NotRequired[str]
    duplicate_of: NotRequired[str]
    is_blank: NotRequired[bool]


def outcome_object(source: str, outcome: Result | InkDigitsError) -> object:
    if isinstance(outcome, Result):
        return result_object(source, outcome)
    fields = {"text": "", "confidence": 0.0, "status": "error", "error": str(outcome)}
    return {"source": source, **fields, "numbers": [], "ignored": []}


def result_object(source: str, result: Result) -> ResultObject:
    return cast(ResultObject, {"source": source, **result.to_dict()})


def sheet_object(sheet: Sheet, has_form: bool) -> SheetObject:
    """Return `sheet.to_dict()`, in which any page but a blank one has `fields` or `tables`."""
    default: dict[str, object] = (
        {"tables": []} if not has_form else {} if sheet.is_blank else {"fields": {}}
    )
    record = sheet.to_dict()
    return cast(
        SheetObject, record | {key: record.get(key, empty) for key, empty in default.items()}
    )
