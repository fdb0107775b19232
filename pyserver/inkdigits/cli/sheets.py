"""Extracts a stack of files on several readers at once, with a progress bar."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from inkdigits.cli.readers import Job, Readers
from inkdigits.formats.sheet_files import SheetFile
from inkdigits.formats.sources import items_in
from inkdigits.formats.stacks import Part, extract_stack
from inkdigits.jobs import job as jobs
from inkdigits.system.progress import GrowingProgressBar
from inkdigits.types.inputs import Options
from inkdigits.types.sheets import Form, Sheet


def sheets_in(
    files: Iterable[Path],
    readers: Readers,
    form: Form | None,
    options: Options,
    page_bar: GrowingProgressBar,
    job: jobs.Job | None = None,
    output: SheetFile | None = None,
) -> Iterator[Sheet]:
    """Yield the sheets of each page of `files`, as `extract_stack` does."""

    def extract_parts(parts: Iterable[Part]) -> Iterator[tuple[Part, list[Sheet] | None]]:
        for part, sheets in readers.in_order(
            (part, Job("extract", (part.picture, form, part.options)) if part.picture else None)
            for part in parts
        ):
            page_bar.advance(part.page_count)
            yield part, sheets

    items = (item for file in files for item in items_in(file))
    return extract_stack(items, options, extract_parts, job, output, page_bar.expect)
