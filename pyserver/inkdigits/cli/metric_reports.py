"""The results of `inkdigits evaluate`, printed as text or as one JSON object a line."""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from string import digits
from typing import NamedTuple

from inkdigits.cli.tables import print_table
from inkdigits.evaluation.scoring import ReadingScore
from inkdigits.evaluation.sheet_scoring import CellComparison, Metrics
from inkdigits.system.progress import escape_unprintable
from inkdigits.types.sheets import Sheet

SHEET_COLUMNS = {
    "accuracy": "accuracy",
    "ok": "ok",
    "accuracy_when_ok": "precision of ok",
    "unsure": "unsure",
    "lost": "lost as empty",
    "missing": "no cell",
}
"""The column heading for each metric."""


class ErrorRecord(NamedTuple):
    source: str
    location: str
    label: str
    text: str = ""
    status: str = "missing"
    confidence: float = 0


class ReadingReport(NamedTuple):
    model: str
    score: ReadingScore
    errors: list[ErrorRecord]


@dataclass
class SheetReport:
    compute_metrics: Callable[[Sequence[CellComparison]], Metrics]
    subsets: dict[str, list[CellComparison]] = field(default_factory=lambda: defaultdict(list))
    """The comparisons for each form, or each page file."""
    errors: list[ErrorRecord] = field(default_factory=list)
    failed_page_count: int = 0

    def add_file(
        self, subset: str, file: Path, sheets: Sequence[Sheet], comparisons: list[CellComparison]
    ) -> None:
        self.subsets[subset] += comparisons
        self.failed_page_count += sum(bool(sheet.error) for sheet in sheets)
        for location, label, cell in (pair for pair in comparisons if not pair.is_correct):
            result = (cell.text, cell.status, cell.confidence) if cell else ()
            self.errors.append(ErrorRecord(str(file), location, label.text, *result))


@dataclass
class ReportPrinter:
    as_json: bool
    list_errors: bool
    include_breakdown: bool
    has_unreadable_input: bool = False

    def print_readings(self, path: Path, report: ReadingReport) -> None:
        model, score, errors = report
        self.has_unreadable_input |= bool(score.unreadable_count)
        if self.as_json:
            metrics = score.compute_metrics() | {"confusion": score.confusion_matrix.tolist()}
            self._print_json({"set": str(path), "model": model, **metrics}, errors)
        else:
            print(escape_unprintable(f"{model} on {path}"))
            _print_reading_metrics(score)
            self._print_errors(errors)

    def print_sheets(self, path: Path, report: SheetReport) -> None:
        self.has_unreadable_input |= bool(report.failed_page_count)
        total = report.compute_metrics([*chain(*report.subsets.values())])
        subsets = report.subsets if self.include_breakdown else {}
        breakdown = {name: report.compute_metrics(subset) for name, subset in subsets.items()}
        if self.as_json:
            metrics = {"set": str(path), "unreadable": report.failed_page_count, **total}
            self._print_json(metrics | ({"breakdown": breakdown} if subsets else {}), report.errors)
            return
        print(escape_unprintable(str(path)))
        if report.failed_page_count:
            print(f"  pages that failed, and counted as wrong: {report.failed_page_count:,}")
        rows = (
            (
                escape_unprintable(f"{subset} {name}".strip()),
                f"{group['count']:,}",
                *(f"{group[key]:.1%}" if key in group else "" for key in SHEET_COLUMNS),
            )
            for subset, groups in [*breakdown.items(), ("", total)]
            for name, group in groups.items()
        )
        print_table(("cells", "count", *SHEET_COLUMNS.values()), rows)
        self._print_errors(report.errors)

    def _print_json(self, metrics: dict[str, object], errors: Sequence[ErrorRecord]) -> None:
        if self.list_errors:
            metrics["errors"] = [error._asdict() for error in errors]
        print(json.dumps(metrics), flush=True)

    def _print_errors(self, errors: Sequence[ErrorRecord]) -> None:
        for error in errors if self.list_errors else ():
            print(
                escape_unprintable(
                    f"{error.source} {error.location}".strip()
                    + f": expected {error.label!r}, got {error.text!r} "
                    + f"({error.status}, {error.confidence:.1%})"
                )
            )


def _print_reading_metrics(score: ReadingScore) -> None:
    metrics = score.compute_metrics()
    if score.unreadable_count:
        print(f"  could not be read, and counted as wrong: {score.unreadable_count:,}")
    if score.page_counts:
        print(
            f"  of {metrics['numbers']:,} numbers on {metrics['pages']:,} pages: recall "
            f"{metrics['recall']:.2%}, precision {metrics['precision']:.2%}"
        )
        print(
            f"  numbers ok: {metrics['numbers_ok']:.2%}, and of those right: "
            f"{metrics['precision_when_ok']:.2%}"
        )
    if score.is_rejected:
        print(
            f"  non-digits not ok: {metrics['non_digits_unsure']:.2%} of {metrics['non_digits']:,}"
        )
    if not score.is_correct:
        return
    print(f"  accuracy: {metrics['accuracy']:.2%} ({metrics['right']:,} of {metrics['count']:,})")
    print(
        f"  ok: {metrics['ok']:.2%}, and of those right: {metrics.get('accuracy_when_ok', 0):.2%}"
    )
    print(f"  expected calibration error: {metrics['calibration_error']:.2%}")
    print_table(
        ("true \\ read", *digits, "miscounted", "right"),
        (
            (digit, *(count or "." for count in row), f"{row[digit] / sum(row):.1%}")
            for digit, row in enumerate(score.confusion_matrix.tolist())
            if sum(row)
        ),
    )
