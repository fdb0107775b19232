"""Runs `read` over a labelled set of drawings or pictures, for `inkdigits evaluate`."""

from collections.abc import Sequence
from pathlib import Path

from rich.markup import escape

from inkdigits.cli.metric_reports import ErrorRecord, ReadingReport
from inkdigits.cli.outcomes import outcomes
from inkdigits.cli.readers import Readers
from inkdigits.evaluation.matching import MatchRule
from inkdigits.evaluation.scoring import ReadingScore
from inkdigits.formats.galleries import Examples, Mistakes
from inkdigits.formats.labelled import labelled_items
from inkdigits.system.progress import console, escape_unprintable, progress
from inkdigits.types.errors import BadInputError, InkDigitsError
from inkdigits.types.inputs import Options, Picture


def score_readings(
    path: Path, readers: Readers, options: Options, match_rule: MatchRule | None, gallery: Mistakes
) -> list[ReadingReport]:
    """Return a report for each model, and add its errors to `gallery`.

    If `match_rule` is None, pictures are compared as cells and drawings exactly.
    """
    reports: dict[str, ReadingReport] = {}
    unreadable_items = []
    with progress() as bar:
        items = bar.track(labelled_items(path), description=escape(escape_unprintable(path.name)))
        for item, outcome in outcomes(items, readers, options):
            if isinstance(outcome, InkDigitsError):
                unreadable_items.append(item)
                console.print(
                    f"{escape_unprintable(item.source)}: error: {escape_unprintable(str(outcome))}"
                )
                continue
            label = item.label or ""
            rule = match_rule or (
                MatchRule.CELL if isinstance(item.ink, Picture) else MatchRule.EXACT
            )
            for reading in outcome.readings:
                if reading.model not in reports:
                    reports[reading.model] = ReadingReport(reading.model, ReadingScore(), [])
                _, score, errors = reports[reading.model]
                if item.is_page:
                    is_correct = score.add_page(label, reading)
                else:
                    is_correct = score.add_reading(label, reading, rule)
                if not is_correct:
                    result = reading.text, reading.status, reading.confidence
                    errors.append(ErrorRecord(item.source, "", label, *result))
                    gallery.add(f"{reading.model} on {path.name}", label, reading, outcome.glyphs)
    if not reports:
        raise BadInputError(f"{path} holds nothing labelled that can be read")
    for report in reports.values():
        for item in unreadable_items:
            report.score.add_unreadable(item.label or "", item.is_page)
    return list(reports.values())


def draw_examples(sets: Sequence[Path], readers: Readers, output_path: Path) -> None:
    """Save a contact sheet of the first glyphs of each digit in `sets`."""
    examples, items = Examples(), (item for path in sets for item in labelled_items(path))
    for item, outcome in outcomes(items, readers, Options(include_glyphs=True)):
        if not isinstance(outcome, InkDigitsError):
            examples.add(item.label or "", outcome.glyphs)
        if examples.is_full:
            break
    examples.save(output_path)
