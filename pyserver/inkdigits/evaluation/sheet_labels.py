"""Loads the labels for `extract`: a form's filled copies, or pages with a grid for each table."""

import csv
import io
import re
from collections import defaultdict
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from inkdigits.evaluation.matching import normalize_cell_text
from inkdigits.system.tables import records_in
from inkdigits.types.csv_tables import decode_text, require_unicode
from inkdigits.types.errors import BadInputError
from inkdigits.types.fields_file import FIELDS_FILE

LABELS_FILE = "labels.csv"
UNSCORED_LABEL = "?"


class LabelKind(StrEnum):
    NUMBER = "number"
    """A handwritten value: a filled field, or a table cell whose label has no prefix."""
    EMPTY = "empty"
    TICK = "tick"
    WORDS = "words"
    """Handwritten words and marks."""
    PRINT = "print"
    UNSCORED = "unscored"
    EXTRA = "extra"
    """An `ok` number in a table where the label has none."""


class Label(NamedTuple):
    kind: LabelKind
    text: str = ""


type LabelGrid = list[list[Label]]

PREFIX_KINDS = {"P:": LabelKind.PRINT, "W:": LabelKind.WORDS}


def find_labelled_forms(path: Path) -> list[Path]:
    """Return `path` if it is a form with a labels.csv, or else its subdirectories that are."""
    candidates = [path] if (path / FIELDS_FILE).is_file() else sorted(path.glob("*/"))
    return [
        directory
        for directory in candidates
        if (directory / FIELDS_FILE).is_file() and (directory / LABELS_FILE).is_file()
    ]


def load_form_labels(directory: Path) -> dict[Path, dict[str, Label]]:
    """Return each copy's labels by lower-case field name."""
    kinds = {
        record["name"].lower(): record.get("kind", "").lower()
        for record in _load_records(directory / FIELDS_FILE, "name")
    }
    labels = {}
    for record in _load_records(directory / LABELS_FILE, "file"):
        _require_unicode(directory / LABELS_FILE, "\n".join([*record, *record.values()]))
        copy = directory / record.pop("file")
        if unknown := record.keys() - kinds.keys() - {""}:
            raise BadInputError(
                f"{directory / LABELS_FILE} has columns that are not fields of the form: "
                + ", ".join(sorted(unknown))
            )
        labels[copy] = {
            name: _parse_field_label(text, kinds[name]) for name, text in record.items() if name
        }
    return labels


def load_table_labels(directory: Path) -> dict[Path, list[LabelGrid]]:
    """Return each page file's grids, or nothing if `directory` is not a set of tables.

    The grids of `NAME.jpg` are `NAME.csv`, or `NAME.1.csv`, `NAME.2.csv` and so on. The page files
    are beside the grids, or else in the parent directory.
    """
    grid_files = {file.name.lower(): file for file in sorted(directory.glob("*.[cC][sS][vV]"))}
    if not grid_files or LABELS_FILE in grid_files:
        return {}
    page_files = _index_page_files(directory) or _index_page_files(directory.resolve().parent)
    grids, unmatched = defaultdict(list), []
    for file in grid_files.values():
        if page := page_files.get(file.stem) or page_files.get(re.sub(r"\.\d+$", "", file.stem)):
            rows = csv.reader(io.StringIO(_require_unicode(file, decode_text(file.read_bytes()))))
            grids[page].append([[parse_cell_label(text.strip()) for text in row] for row in rows])
        else:
            unmatched.append(file)
    if grids and unmatched:
        raise BadInputError(f"the grid {unmatched[0]} has no page file of the same name")
    return dict(grids)


def parse_cell_label(text: str) -> Label:
    """Return the label of a grid's cell: `P:` marks print, `W:` words and marks, `?` unscored."""
    if text[:2] in PREFIX_KINDS:
        return Label(PREFIX_KINDS[text[:2]], text[2:])
    if text and not normalize_cell_text(text):  # A lone dash or slash is a mark.
        return Label(LabelKind.WORDS, text)
    return _parse_field_label(text, field_kind="")


def _parse_field_label(text: str, field_kind: str) -> Label:
    if text == UNSCORED_LABEL:
        return Label(LabelKind.UNSCORED)
    if field_kind == "tick":
        return Label(LabelKind.TICK, text or "0")
    return Label(LabelKind.NUMBER if text else LabelKind.EMPTY, text)


def _index_page_files(directory: Path) -> dict[str, Path]:
    files = (file for file in sorted(directory.glob("[!.]*")) if file.is_file())
    return {file.stem: file for file in files if file.suffix.lower() not in (".csv", ".txt")}


def _require_unicode(path: Path, text: str) -> str:
    try:
        return "\n".join(map(require_unicode, text.splitlines()))
    except ValueError as error:
        raise BadInputError(f"{path}: {error}") from error


def _load_records(path: Path, column: str) -> list[dict[str, str]]:
    if not (rows := records_in(path.read_bytes(), str(path), column)):
        raise BadInputError(f"{path} needs rows under a header with the column `{column}`")
    return [record for _, record in rows]
