"""Runs `extract` over labelled forms or tables, for `inkdigits evaluate`."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from inkdigits.cli.metric_reports import SheetReport
from inkdigits.cli.readers import Readers
from inkdigits.cli.sheets import sheets_in
from inkdigits.evaluation import sheet_scoring
from inkdigits.evaluation.sheet_labels import LabelGrid, load_form_labels
from inkdigits.system.progress import GrowingProgressBar, console, escape_unprintable, progress
from inkdigits.types.inputs import Options
from inkdigits.types.sheets import Form, Sheet


def score_forms(directories: Sequence[Path], readers: Readers, options: Options) -> SheetReport:
    report = SheetReport(sheet_scoring.compute_form_metrics)
    for directory in directories:
        labels = load_form_labels(directory)
        for file, sheets in _extract_files(labels, readers, Form.load(directory), options).items():
            comparisons = sheet_scoring.compare_fields(labels[file], sheets)
            report.add_file(directory.resolve().name, file, sheets, comparisons)
    return report


def score_tables(
    grids: Mapping[Path, Sequence[LabelGrid]], readers: Readers, options: Options
) -> SheetReport:
    report = SheetReport(sheet_scoring.compute_table_metrics)
    for file, sheets in _extract_files(grids, readers, None, options).items():
        report.add_file(file.stem, file, sheets, sheet_scoring.compare_tables(grids[file], sheets))
    return report


def _extract_files(
    files: Collection[Path], readers: Readers, form: Form | None, options: Options
) -> dict[Path, list[Sheet]]:
    """Return each file's sheets, and print the error of each page that fails."""
    sheets: dict[Path, list[Sheet]] = {file: [] for file in files}
    with progress(transient=True) as bar:
        for sheet in sheets_in(files, readers, form, options, GrowingProgressBar(bar, "pages")):
            sheets.setdefault(Path(sheet.source), []).append(sheet)
            if sheet.error:
                console.print(
                    f"{escape_unprintable(sheet.source)}: error: {escape_unprintable(sheet.error)}"
                )
    return sheets
