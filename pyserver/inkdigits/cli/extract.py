"""`inkdigits extract`."""

import json
from collections import Counter
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from inkdigits.cli import options as opt
from inkdigits.cli.remote import Remote, with_remote_options
from inkdigits.engines import EngineName
from inkdigits.system import places
from inkdigits.types.errors import BadInputError

if TYPE_CHECKING:
    from inkdigits.types.sheets import Cell, Sheet


@with_remote_options
def extract(
    remote: Remote,
    paths: Annotated[
        list[Path] | None, Argument(metavar="FILE|DIR...", help="Photos, scans and PDFs.")
    ] = None,
    form_directory: Annotated[
        Path | None,
        Option(
            "--form",
            metavar="DIR",
            help="Has blank.* and fields.csv. Without it, tables are found.",
        ),
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="FILE.csv|FILE.xlsx", help="Write the values here.")
    ] = None,
    overwrite: opt.Overwrite = False,
    use_store: Annotated[
        bool,
        Option("--store/--no-store", help="Cache results, and apply the stored corrections."),
    ] = True,
    as_json: opt.AsJson = False,
    example: Annotated[
        bool, Option("--example", help="Read the bundled example form's copies.")
    ] = False,
    decimal_mark: Annotated[
        str,
        Option(
            metavar=".|,", help="Makes numbers of decimals in a workbook. [default: the form's]"
        ),
    ] = "",
    min_confidence: opt.MinConfidence = None,
    turn: opt.Turn = None,
    pages: opt.Pages = None,
    models: opt.ModelsFolder = None,
    engine: opt.Engine = EngineName.OPENVINO,
) -> None:
    """Turn copies of a form, or pages with tables, into a spreadsheet with its doubts marked."""
    from inkdigits.cli.progress_bars import track_files
    from inkdigits.cli.readers import LocalReaders, RemoteReaders
    from inkdigits.cli.sheets import sheets_in
    from inkdigits.formats import json_objects, sources
    from inkdigits.formats.sheet_files import SheetFile
    from inkdigits.forms.assembly import assemble_copies
    from inkdigits.forms.definition import layout_of
    from inkdigits.jobs.job import Job
    from inkdigits.jobs.store import JobStore
    from inkdigits.system.interrupts import interrupt_on_sigterm
    from inkdigits.system.progress import GrowingProgressBar, console, escape_unprintable, progress
    from inkdigits.types.sheets import Form, PageReference

    if example:
        if paths or form_directory:
            raise BadInputError("--example reads its own form and copies; omit it to read yours")
        form_directory, paths = places.EXAMPLE_FORM, [places.EXAMPLE_FORM / "copies"]
    form = Form.load(form_directory) if form_directory else None
    layout = layout_of(form) if form else None
    files = sources.files_in(paths or [])
    output = SheetFile(out, files, layout, decimal_mark, overwrite) if out else None
    if not files:
        raise BadInputError("name some pictures, or directories that have some, or try --example")
    options = opt.with_pages(opt.reading_options(None, 0, min_confidence), pages)
    options = replace(options, turn=turn, include_glyphs=bool(output and output.is_workbook))
    counts, seen_pages = Counter[str](), set[PageReference]()
    with (
        interrupt_on_sigterm(),
        output or nullcontext(),
        RemoteReaders(remote) if remote.server else LocalReaders(models, engine) as readers,
        JobStore.open(required=False) if use_store else nullcontext() as store,
        progress(transient=True) as bar,
    ):
        job = Job(store, form, readers.get_model_digest()) if store else None
        tracked_files = track_files(files, bar, "Files")
        page_sheets = sheets_in(
            tracked_files, readers, form, options, GrowingProgressBar(bar, "Pages"), job, output
        )
        for sheet in assemble_copies(page_sheets, layout):
            seen_pages.update(sheet.page_references)
            counts.update(cell.status for _, cell in sheet.named_cells())
            counts.update(
                errors=bool(sheet.error), blanks=sheet.is_blank, duplicates=bool(sheet.duplicate_of)
            )
            if as_json:
                print(json.dumps(json_objects.sheet_object(sheet, bool(form))))
            elif sheet.error or sheet.duplicate_of or not out:
                _print_sheet(sheet, bool(form))
    counts["pages"] = len(seen_pages)
    if out:
        console.print(f"Wrote {escape_unprintable(str(out))}: {_format_counts(counts)}")
    raise Exit(bool(counts["errors"]))


def _format_counts(counts: Counter[str]) -> str:
    labels = {"pages": "pages", "ok": "sure values", "unsure": "cells to check", "errors": "errors"}
    optional = {"blanks": "blank pages skipped", "duplicates": "duplicates"}
    labels |= {key: label for key, label in optional.items() if counts[key]}
    return ", ".join(f"{counts[key]:,} {label}" for key, label in labels.items())


def _print_sheet(sheet: Sheet, has_form: bool) -> None:
    from inkdigits.cli.tables import print_table
    from inkdigits.system.progress import escape_unprintable

    def format_cell(cell: Cell) -> str:
        return escape_unprintable(cell.text) + "?" * (cell.status == "unsure")

    location = escape_unprintable(str(sheet.reference))
    if sheet.error:
        print(f"{location}: error: {escape_unprintable(sheet.error)}")
    elif sheet.duplicate_of:
        print(f"{location}: duplicate of {escape_unprintable(sheet.duplicate_of)}")
    elif sheet.fields:
        values = (
            f"{escape_unprintable(name)}={format_cell(cell)}" for name, cell in sheet.fields.items()
        )
        print(f"{location}: {'  '.join(values)}")
    elif not sheet.tables:
        print(
            f"{location}: {'blank' if sheet.is_blank else 'no fields' if has_form else 'no table'}"
        )
    for number, table in enumerate(sheet.tables, 1):
        print(f"{location}, table {number}")
        header = [str(index + 1) for index in range(len(table[0]))]
        print_table(header, (map(format_cell, row) for row in table))
