"""Metrics of `extract`: compares a form's fields or a page's tables with their labels."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from inkdigits.evaluation.grid_alignment import GridAlignment, align_grids
from inkdigits.evaluation.matching import is_print_match, normalize_cell_text
from inkdigits.evaluation.sheet_labels import Label, LabelGrid, LabelKind
from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Content, Sheet, Table

type Metrics = dict[str, dict[str, float]]
"""Metrics by name, for each group of cells."""


class CellComparison(NamedTuple):
    location: str
    """A field's name, or a row and column counted from 1."""
    label: Label
    cell: Cell | None
    """None if the page failed, or no cell is paired with the label."""

    @property
    def status(self) -> Status | None:
        return self.cell.status if self.cell else None

    @property
    def is_correct(self) -> bool:
        if not self.cell or self.label.kind == LabelKind.EXTRA:
            return False
        if self.label.kind == LabelKind.EMPTY:
            return self.cell.status == Status.EMPTY
        if self.label.kind == LabelKind.PRINT:
            return is_print_match(self.label.text, self.cell.text)
        is_equal = normalize_cell_text(self.label.text) == normalize_cell_text(self.cell.text)
        return is_equal and bool(self.cell.text)


def compare_fields(labels: Mapping[str, Label], sheets: Sequence[Sheet]) -> list[CellComparison]:
    """Compare one copy's `sheets` with its `labels`, whose keys are lower-case field names."""
    cells = {name.lower(): cell for sheet in sheets for name, cell in sheet.fields.items()}
    return [
        CellComparison(name, label, cells.get(name))
        for name, label in labels.items()
        if label.kind != LabelKind.UNSCORED
    ]


def compare_tables(grids: Sequence[LabelGrid], sheets: Sequence[Sheet]) -> list[CellComparison]:
    """Compare each of a file's `grids` with the table in `sheets` that has most matching cells."""
    tables = [table for sheet in sheets for table in sheet.tables] or [[]]
    comparisons: list[CellComparison] = []
    for grid in grids:
        candidates = ((table, _align_table(grid, table)) for table in tables)
        table, alignment = max(candidates, key=lambda candidate: candidate[1].match_count)
        comparisons += _compare_table(grid, table, alignment)
    return comparisons


def compute_form_metrics(comparisons: Sequence[CellComparison]) -> Metrics:
    """Return metrics for filled fields, empty fields, both together, and ticks."""
    groups = {
        "filled": (LabelKind.NUMBER,),
        "empty": (LabelKind.EMPTY,),
        "fields": (LabelKind.NUMBER, LabelKind.EMPTY),
        "ticks": (LabelKind.TICK,),
    }
    return _compute_group_metrics(comparisons, groups)


def compute_table_metrics(comparisons: Sequence[CellComparison]) -> Metrics:
    """Return metrics for numbers, words and marks, both together, and print.

    The numbers' `accuracy_when_ok` counts each extra `ok` number as an error.
    """
    groups = {
        "numbers": (LabelKind.NUMBER, LabelKind.EXTRA),
        "words": (LabelKind.WORDS,),
        "handwriting": (LabelKind.NUMBER, LabelKind.WORDS, LabelKind.EXTRA),
        "print": (LabelKind.PRINT,),
    }
    return _compute_group_metrics(comparisons, groups)


def _align_table(grid: LabelGrid, table: Table) -> GridAlignment:
    return align_grids(
        [[normalize_cell_text(label.text).casefold() for label in row] for row in grid],
        [[normalize_cell_text(cell.text).casefold() for cell in row] for row in table],
    )


def _compare_table(
    grid: LabelGrid, table: Table, alignment: GridAlignment
) -> Iterator[CellComparison]:
    cells = {(y, x): cell for y, row in enumerate(table) for x, cell in enumerate(row)}
    paired_indices = {
        (label_y, label_x): (y, x)
        for (label_y, y), (label_x, x) in product(alignment.rows.items(), alignment.columns.items())
    }
    claimed_indices = set()
    for y, row in enumerate(grid):
        for x, label in enumerate(row):
            index = paired_indices.get((y, x))
            if label.kind in (LabelKind.NUMBER, LabelKind.UNSCORED):
                claimed_indices.add(index)
            if label.kind not in (LabelKind.EMPTY, LabelKind.UNSCORED):
                cell = cells.get(index) if index else None
                yield CellComparison(f"row {y + 1}, column {x + 1}", label, cell)

    paired_rows = list(alignment.rows.values())
    scored_rows = range(paired_rows[0], paired_rows[-1] + 1) if paired_rows else ()
    for (y, x), cell in cells.items():
        is_ok_number = cell.status == Status.OK and cell.content == Content.NUMBER
        if is_ok_number and y in scored_rows and (y, x) not in claimed_indices:
            location = f"extracted row {y + 1}, column {x + 1}"
            yield CellComparison(location, Label(LabelKind.EXTRA), cell)


def _compute_group_metrics(
    comparisons: Sequence[CellComparison], groups: Mapping[str, Sequence[LabelKind]]
) -> Metrics:
    metrics = {
        name: _compute_metrics([pair for pair in comparisons if pair.label.kind in kinds])
        for name, kinds in groups.items()
    }
    return {name: group for name, group in metrics.items() if group["count"]}


def _compute_metrics(comparisons: Sequence[CellComparison]) -> dict[str, float]:
    """Return the count of labelled cells, and each rate whose denominator is not zero."""
    labelled = [pair for pair in comparisons if pair.label.kind != LabelKind.EXTRA]
    inked = [pair for pair in labelled if pair.label.kind not in (LabelKind.EMPTY, LabelKind.TICK)]
    outcomes = {
        "accuracy": [pair.is_correct for pair in labelled],
        "ok": [pair.status == Status.OK for pair in labelled],
        "accuracy_when_ok": [pair.is_correct for pair in comparisons if pair.status == Status.OK],
        "unsure": [pair.status == Status.UNSURE for pair in labelled],
        "lost": [pair.status == Status.EMPTY for pair in inked],
        "missing": [pair.cell is None for pair in labelled],
    }
    rates = {name: sum(flags) / len(flags) for name, flags in outcomes.items() if flags}
    return {"count": len(labelled), **rates}
