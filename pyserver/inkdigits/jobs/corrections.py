"""Applies a person's corrections to a sheet.

A correction is keyed by its box on the page, never by a field's name or a table index. It
therefore stays with its ink when fields are renamed or swapped, and when a new model shifts a grid.
"""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from inkdigits.forms.rules import FLAGGED_CONFIDENCE, Field, find_violations
from inkdigits.types.box import Box
from inkdigits.types.errors import LimitError
from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Content, Sheet

MAX_TEXT_LENGTH = 200
MIN_MATCH_IOU = 0.65
"""Above the 0.5 of a cell that was split in half or merged with its neighbour."""
MIN_PARTIAL_IOU = 0.1
MIN_IDENTICAL_IOU = 0.9
"""Above the 0.8 of the larger part of a cell that a person split."""


class Correction(NamedTuple):
    box: Box
    """In the file's own units."""
    text: str
    overrides_rules: bool = False
    """Whether the person confirmed `text` after being told that it violates a rule."""
    predates_table_edit: bool = False
    """If so, its cell may since have been split or merged, and only an identical box matches."""


def normalize_text(text: str) -> str:
    """Return `text` on one line, without the control characters that pasting can bring."""
    printable = (
        character
        for character in text
        if character.isspace()
        or (unicodedata.category(character) not in ("Cc", "Cs") and character not in "\ufffe\uffff")
    )
    normalized = " ".join("".join(printable).split())
    if len(normalized) > MAX_TEXT_LENGTH:
        raise LimitError("characters in a correction", MAX_TEXT_LENGTH)
    return normalized


def apply_corrections(
    sheets: Sequence[Sheet], corrections: Sequence[Correction], fields: Sequence[Field]
) -> None:
    """Write `corrections`, oldest first, into the `sheets` of one page, then check `fields`' rules.

    A correction that only partly overlaps a cell is not applied: that cell is flagged with it.
    """
    cells = [cell for sheet in sheets for cell in list_cells(sheet)]
    if not cells or not corrections:
        return
    previous_violations = [_find_sheet_violations(sheet, fields) for sheet in sheets]
    boxes = np.array([cell.box for cell in cells], float)
    overrides: dict[Box, bool] = {}
    for correction in corrections:
        ious = _compute_ious(correction.box, boxes)
        cell = cells[int(ious.argmax())]
        if ious.max() >= (MIN_IDENTICAL_IOU if correction.predates_table_edit else MIN_MATCH_IOU):
            _set_checked_text(cell, correction.text)
            overrides[cell.box] = correction.overrides_rules
        elif ious.max() >= MIN_PARTIAL_IOU and not cell.checked:
            _flag_cell(cell, f"a cell that partly overlaps it was corrected to '{correction.text}'")
    for sheet, violations in zip(sheets, previous_violations, strict=True):
        _check_rules(sheet, fields, violations, overrides)


def apply_table_edit(sheet: Sheet, edited: Sheet) -> None:
    """Give `sheet` the tables of `edited`. A cell with an identical box keeps `sheet`'s reading."""
    cells = list_cells(sheet)
    boxes = np.array([cell.box for cell in cells], float).reshape(-1, 4)
    for row in (row for table in edited.tables for row in table):
        for column, edited_cell in enumerate(row):
            ious = _compute_ious(edited_cell.box, boxes)
            if ious.max(initial=0) >= MIN_IDENTICAL_IOU:
                row[column] = replace(
                    cells[int(ious.argmax())],
                    row_span=edited_cell.row_span,
                    column_span=edited_cell.column_span,
                )
    sheet.tables, sheet.turn = edited.tables, edited.turn


def list_cells(sheet: Sheet) -> list[Cell]:
    return [cell for _, cell in sheet.named_cells()]


def _compute_ious(box: Box, boxes: np.ndarray) -> np.ndarray:
    """Return the intersection over union of `box` with each row of `boxes`."""
    extents = np.minimum(boxes[:, 2:], box[2:]) - np.maximum(boxes[:, :2], box[:2])
    intersections = extents.clip(0).prod(1)
    unions = (boxes[:, 2:] - boxes[:, :2]).prod(1) + box.width * box.height - intersections
    return np.asarray(intersections / np.maximum(unions, 1e-9))


def _set_checked_text(cell: Cell, text: str) -> None:
    if not text:
        cell.content = Content.NOTHING
    elif text in ("✓", "✗"):
        cell.content = Content.MARK
    elif text != cell.text and cell.content != Content.PRINT:
        digit_count, letter_count = sum(map(str.isdigit, text)), sum(map(str.isalpha, text))
        cell.content = Content.NUMBER if digit_count >= max(1, letter_count) else Content.WORDS
    cell.text, cell.confidence, cell.problem, cell.checked = text, 1.0, "", True
    cell.status = Status.OK if text else Status.EMPTY


def _flag_cell(cell: Cell, problem: str) -> None:
    cell.status, cell.problem = Status.UNSURE, problem
    cell.confidence = min(cell.confidence, FLAGGED_CONFIDENCE)


def _find_sheet_violations(sheet: Sheet, fields: Sequence[Field]) -> Mapping[str, str]:
    return find_violations(fields, {name: cell.text for name, cell in sheet.fields.items()})


def _check_rules(
    sheet: Sheet,
    fields: Sequence[Field],
    previous_violations: Mapping[str, str],
    overrides: Mapping[Box, bool],
) -> None:
    """Flag each checked field that violates a rule, unless the person overrode the rules there.

    A sum is flagged only once none of its fields awaits review, since one of those may explain it.
    """
    violations = _find_sheet_violations(sheet, fields)
    excused_names = {
        name
        for name, cell in sheet.fields.items()
        if overrides.get(cell.box) or (cell.status == Status.UNSURE and not cell.checked)
    }
    sums = [{field.name, *field.parts} for field in fields if field.parts]
    for field in fields:
        if not (cell := sheet.fields.get(field.name)):
            continue
        if field.name not in violations:
            if cell.problem == previous_violations.get(field.name):
                cell.problem = ""
        elif cell.checked and not overrides[cell.box]:
            summed_names = (name for names in sums if field.name in names for name in names)
            violates_own_rule = field.rule.find_violation(cell.text)
            if violates_own_rule or excused_names.isdisjoint(summed_names):
                _flag_cell(cell, violations[field.name])
