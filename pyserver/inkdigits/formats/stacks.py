"""Extracts a stack of files in parts of a few pages. The command and the shortcut share this."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from inkdigits.formats.items import Item
from inkdigits.formats.sheet_files import SheetFile
from inkdigits.jobs.documents import Document
from inkdigits.jobs.job import Job
from inkdigits.pictures.decode import count_pages
from inkdigits.types.errors import BadInputError
from inkdigits.types.inputs import Options, Picture
from inkdigits.types.sheets import Sheet

PAGES_PER_PART = 4


class Part(NamedTuple):
    source: str
    options: Options
    page_count: int = 0
    """0 for a file that cannot be opened."""
    document: Document | None = None
    known_sheets: list[Sheet] | None = None
    """From the cache, or with the file's error."""

    @property
    def picture(self) -> Picture | None:
        """The file to extract `options`' pages from, or None if the sheets are already known."""
        return Picture(self.document.content) if self.document and not self.known_sheets else None


def extract_stack(
    items: Iterable[Item],
    options: Options,
    extract_parts: Callable[[Iterable[Part]], Iterable[tuple[Part, list[Sheet] | None]]],
    job: Job | None = None,
    output: SheetFile | None = None,
    report_page_count: Callable[[int], None] = lambda _: None,
) -> Iterator[Sheet]:
    """Yield the sheets of every page of `items`, in order. An unreadable file gives an error sheet.

    `extract_parts` yields each part with its sheets, or with None if it has no `picture`. `job`
    caches the results and applies the stored corrections. Each sheet is also added to `output`.
    `report_page_count` is called as each file is opened.
    """

    def split_parts(item: Item) -> Iterator[Part]:
        try:
            document = Document(item.picture().content)
            count = count_pages(document.content, options.first_page, options.page_count)
        except BadInputError as error:
            yield Part(
                item.source, options, known_sheets=[Sheet(options.first_page, error=str(error))]
            )
            return
        report_page_count(count)
        if output:
            output.expect_pages(item.source, range(options.first_page, options.first_page + count))
        for part in split_page_range(options, count, PAGES_PER_PART):
            cached = job.load_results(document, part) if job else None
            yield Part(item.source, part, part.page_count, document, cached)

    for part, extracted in extract_parts(part for item in items for part in split_parts(item)):
        sheets = extracted or part.known_sheets or []
        if job and part.document:
            if extracted:
                job.save_results(part.document, part.options, extracted)
            job.apply_corrections(part.document, sheets)
        for sheet in sheets:
            sheet.source = part.source
            if output:
                output.add(sheet)
            yield sheet


def split_page_range(options: Options, total_count: int, part_size: int) -> list[Options]:
    """Return options that read `total_count` pages from `options.first_page`, `part_size` each."""
    return [
        replace(
            options,
            first_page=options.first_page + offset,
            page_count=min(part_size, total_count - offset),
        )
        for offset in range(0, total_count, part_size)
    ]
