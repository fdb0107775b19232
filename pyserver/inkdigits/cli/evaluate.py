"""`inkdigits evaluate`: scores `read` or `extract` on labelled sets."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from inkdigits.cli import options as opt
from inkdigits.engines import EngineName
from inkdigits.types.errors import BadInputError


def evaluate(
    sets: Annotated[
        list[Path] | None,
        Argument(
            metavar="SET...",
            exists=True,
            help="IDX images, an .npz, stroke files with labels, or a directory of labelled "
            "pictures, forms or tables.",
        ),
    ] = None,
    model: opt.ModelNames = None,
    data: Annotated[
        Path | None,
        Option(
            exists=True, file_okay=False, help="With no SET: MNIST's test set and all of check/."
        ),
    ] = None,
    as_json: opt.AsJson = False,
    digits: opt.Digits = 0,
    digits_only: Annotated[
        bool, Option("--digits-only", help="Compare without signs and spaces.")
    ] = False,
    ignore_spaces: Annotated[
        bool, Option("--ignore-spaces", help="Compare without the spaces between a row's numbers.")
    ] = False,
    exact: Annotated[
        bool, Option("--exact", help="Compare pictures' spaces and trailing . - / = too.")
    ] = False,
    list_errors: Annotated[bool, Option("--errors", help="List every incorrect result.")] = False,
    breakdown: Annotated[
        bool, Option("--breakdown", help="Also report each form, or each page of tables.")
    ] = False,
    min_confidence: opt.MinConfidence = None,
    sheet: Annotated[
        Path | None,
        Option(
            callback=opt.picture_output(".png"),
            help="Draw examples of each digit here: from --data's training set, or else the SETs.",
        ),
    ] = None,
    mistakes: Annotated[
        Path | None,
        Option(callback=opt.picture_output(".png"), help="Draw the most confident mistakes here."),
    ] = None,
    models: opt.ModelsFolder = None,
    engine: opt.Engine = EngineName.OPENVINO,
) -> None:
    """Measure accuracy, coverage and the precision of `ok` on labelled sets."""
    from inkdigits.cli import evaluate_readings, evaluate_sheets
    from inkdigits.cli.metric_reports import ReportPrinter
    from inkdigits.cli.readers import LocalReaders
    from inkdigits.evaluation.matching import MatchRule
    from inkdigits.evaluation.sheet_labels import find_labelled_forms, load_table_labels
    from inkdigits.formats.galleries import Mistakes

    if not sets and data:
        sets = [*data.glob("train/mnist"), *sorted(data.glob("check/[!.]*"))]
    if not sets:
        raise BadInputError("name a labelled set, or give --data a directory with check/ in it")
    if sheet and mistakes and sheet.resolve() == mistakes.resolve():
        raise BadInputError("--sheet and --mistakes name the same file")
    options = opt.reading_options(model, digits, min_confidence)
    rules = {MatchRule.DIGITS: digits_only, MatchRule.ROWS: ignore_spaces, MatchRule.EXACT: exact}
    match_rule = next((rule for rule, is_requested in rules.items() if is_requested), None)
    printer, gallery = ReportPrinter(as_json, list_errors, breakdown), Mistakes()
    with LocalReaders(models, engine) as readers:
        if sheet:
            training_sets = list(data.glob("train/mnist/train-images*")) if data else []
            evaluate_readings.draw_examples(training_sets or sets, readers, sheet)
        for path in sets:
            if forms := find_labelled_forms(path):
                printer.print_sheets(path, evaluate_sheets.score_forms(forms, readers, options))
            elif grids := load_table_labels(path):
                printer.print_sheets(path, evaluate_sheets.score_tables(grids, readers, options))
            else:
                reading_options = replace(options, include_glyphs=bool(mistakes))
                for report in evaluate_readings.score_readings(
                    path, readers, reading_options, match_rule, gallery
                ):
                    printer.print_readings(path, report)
    if mistakes:
        gallery.save(mistakes)
    raise Exit(printer.has_unreadable_input)
