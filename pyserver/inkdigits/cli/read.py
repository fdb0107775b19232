"""`inkdigits read`."""

import json
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from inkdigits.cli import options as opt
from inkdigits.cli.remote import Remote, with_remote_options
from inkdigits.engines import EngineName
from inkdigits.types.errors import BadInputError, InkDigitsError

if TYPE_CHECKING:
    from inkdigits.formats.reports import Outcome
    from inkdigits.types.results import Reading, Result


@with_remote_options
def read(
    remote: Remote,
    paths: Annotated[
        list[Path], Argument(metavar="FILE|DIR...", help="Pictures and stroke files; - is stdin.")
    ],
    model: opt.ModelNames = None,
    as_json: opt.AsJson = False,
    csv_file: Annotated[Path | None, Option("--csv", help="Also write the readings here.")] = None,
    overwrite: opt.Overwrite = False,
    annotate: Annotated[
        Path | None,
        Option(file_okay=False, help="Also write pictures with boxes to this directory."),
    ] = None,
    digits: opt.Digits = 0,
    min_confidence: opt.MinConfidence = None,
    turn: opt.Turn = None,
    pages: opt.Pages = None,
    models: opt.ModelsFolder = None,
    engine: opt.Engine = EngineName.OPENVINO,
) -> None:
    """Read the numbers in pictures and stroke files."""
    from inkdigits.cli.outcomes import outcomes
    from inkdigits.cli.progress_bars import track_files
    from inkdigits.cli.readers import LocalReaders, RemoteReaders
    from inkdigits.formats import json_objects, reports, sources
    from inkdigits.formats.annotated import SUFFIX, Annotations
    from inkdigits.system.interrupts import interrupt_on_sigterm
    from inkdigits.system.progress import GrowingProgressBar, progress

    options = opt.reading_options(model, digits, min_confidence)
    options = replace(opt.with_pages(options, pages), turn=turn)
    # A second run must not read the first one's pictures.
    files = [
        file for file in sources.files_in(paths) if file in paths or not file.name.endswith(SUFFIX)
    ]
    output = csv_file and reports.ReadingFile(csv_file, files, overwrite, options.first_page)
    if not files:
        raise BadInputError(f"there are no pictures or stroke files in {' '.join(map(str, paths))}")
    annotations, has_failed = Annotations(annotate) if annotate else None, False
    with ExitStack() as stack:
        stack.enter_context(interrupt_on_sigterm())
        if output:
            stack.enter_context(output)
        readers = stack.enter_context(
            RemoteReaders(remote) if remote.server else LocalReaders(models, engine)
        )
        bar = stack.enter_context(progress(transient=len(files) < 2))
        tracked = track_files(files, bar, "Reading") if len(files) > 1 else files
        items = (item for file in tracked for item in sources.items_in(file))
        for item, outcome in outcomes(items, readers, options, GrowingProgressBar(bar, "Pages")):
            has_failed |= isinstance(outcome, InkDigitsError)
            if output:
                output.add((item.source, outcome))
            print(
                json.dumps(json_objects.outcome_object(item.source, outcome))
                if as_json
                else _format_outcome(item.source, outcome)
            )
            if annotations:
                has_failed |= not annotations.add(item, outcome, options)
    raise Exit(has_failed)


def _format_outcome(source: str, outcome: Outcome) -> str:
    from inkdigits.system.progress import escape_unprintable

    if isinstance(outcome, InkDigitsError):
        return f"{escape_unprintable(source)}: error: {escape_unprintable(str(outcome))}"
    lines = []
    for reading in outcome.readings:
        is_named = len(outcome.readings) > 1 or not reading.shipped
        model = (
            reading.model if reading.shipped else f"your {reading.model}, version {reading.version}"
        )
        lines.append(
            f"{escape_unprintable(source)}{f' ({escape_unprintable(model)})' * is_named}: "
            f"{_format_reading(reading, outcome)}"
        )
    return "\n".join(lines)


def _format_reading(reading: Reading, result: Result) -> str:
    from inkdigits.types.results import Status

    if reading.text:
        turns = sorted({page.turn for page in result.pages} - {0})
        notes = [
            reading.status,
            f"{reading.confidence:.1%}",
            *(f"turned {turn}°" for turn in turns),
        ]
        return f"{reading.text.replace(chr(10), ' | ')}  [{', '.join(notes)}]"
    if reading.status == Status.UNSURE:
        return "[unsure: handwriting, but no number]"
    return "[empty: only print]" if any(page.has_print for page in result.pages) else "[empty]"
