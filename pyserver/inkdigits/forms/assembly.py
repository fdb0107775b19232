"""Joins the sheets of single pages into copies of a form, and marks rescans as duplicates."""

import dataclasses
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from inkdigits.forms.definition import Layout
from inkdigits.forms.fingerprints import DuplicateIndex
from inkdigits.forms.rules import FLAGGED_CONFIDENCE, find_violations
from inkdigits.types.box import Box
from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Content, Sheet


def assemble_copies(pages: Iterable[Sheet], layout: Layout | None) -> Iterator[Sheet]:
    """Yield a sheet for each copy in `pages`, and every blank or failed page as it is."""
    assembler = CopyAssembler(layout)
    for page in pages:
        yield from assembler.add(page)
    yield from assembler.flush()


@dataclass
class _Run:
    """Consecutive pages whose `form_page` increases."""

    pages: list[Sheet] = dataclasses.field(default_factory=list)
    skipped: list[Sheet] = dataclasses.field(default_factory=list)
    """The pages without fields among and after them: blank, failed, or only instructions."""
    is_suspect: bool = False
    """Whether the pages after its first may be another copy's."""


class CopyAssembler:
    """Makes a copy of each run. Without a layout, or with a one-page form, sheets pass through.

    Nothing on a page says which copy it belongs to, so only order can. A run that lacks a page is
    suspect. If that page turns up in another incomplete run, the stack is misordered, and so the
    runs between and beside the two are suspect too. Runs are buffered until that is known.
    """

    def __init__(self, layout: Layout | None) -> None:
        self._layout = layout
        self._required_pages = {field.page for field in layout.fields} if layout else set()
        self._duplicates = DuplicateIndex()
        self._runs = [_Run()]
        self._missing_pages: set[int] = set()

    def add(self, page: Sheet) -> list[Sheet]:
        """Return the sheets that `page` completes, in input order. `page` is not modified."""
        if page.fields:
            page = replace(page, duplicate_of=self._duplicates.find_or_add(page))
        if not self._layout or len(self._layout.blanks) == 1:
            return [page]
        run = self._runs[-1]
        if not page.fields:
            run.skipped.append(page)
        elif run.pages and page.form_page <= run.pages[-1].form_page:
            self._runs.append(_Run([page], is_suspect=self._check_last_run()))
        else:
            # Failed pages may have been the end of this copy and the start of the next.
            run.is_suspect |= bool(run.pages) and any(other.error for other in run.skipped)
            run.pages.append(page)
        return [] if self._missing_pages else self._pop_runs(len(self._runs) - 2)

    def flush(self) -> list[Sheet]:
        """Return the sheets that are still buffered. Call it once, at the end of the input."""
        self._check_last_run()
        return self._pop_runs(len(self._runs))

    def _check_last_run(self) -> bool:
        """Mark the suspect runs, and return whether the last one shows the stack is misordered."""
        present = {page.form_page for page in self._runs[-1].pages}
        if present == self._required_pages:
            return False
        is_misordered = bool(present & self._missing_pages)
        for run in self._runs if is_misordered else self._runs[-1:]:
            run.is_suspect = True
        missing = self._missing_pages | (self._required_pages - present)
        self._missing_pages = set() if is_misordered else missing
        return is_misordered

    def _pop_runs(self, count: int) -> list[Sheet]:
        sheets = []
        for _ in range(count):
            run = self._runs.pop(0)
            sheets += [self._merge_pages(run.pages, run.is_suspect)] if run.pages else []
            sheets += run.skipped
        return sheets

    def _merge_pages(self, run: list[Sheet], is_suspect: bool) -> Sheet:
        assert self._layout
        pages = {page.form_page: page for page in run}
        cells = {}
        for field in self._layout.fields:
            page = pages.get(field.page)
            if page and field.name in page.fields:
                cell = replace(page.fields[field.name], origin=page.reference)
                if is_suspect and page is not run[0]:
                    _flag_cell(cell, "pages are missing or misordered, so it may be another copy's")
            else:
                problem = f"page {field.page + 1} of the form is missing"
                cell = Cell("", 0, Status.UNSURE, Content.NOTHING, Box(0, 0, 0, 0), problem)
            cells[field.name] = cell
        self._check_sums_across_pages(cells, set(pages))
        is_duplicate = all(page.duplicate_of for page in run)
        if not is_duplicate:
            for page in (page for page in run if page.duplicate_of):
                for name in page.fields.keys() & cells.keys():
                    _flag_cell(cells[name], f"its page repeats {page.duplicate_of}")
        return replace(run[0], fields=cells, duplicate_of=run[0].duplicate_of * is_duplicate)

    def _check_sums_across_pages(self, cells: dict[str, Cell], pages: set[int]) -> None:
        assert self._layout
        field_pages = {field.name: field.page for field in self._layout.fields}
        fields = [
            field
            if any(field_pages[part] != field.page for part in field.parts)
            else replace(field, parts=())
            for field in self._layout.fields
        ]
        texts = {name: cell.text for name, cell in cells.items() if field_pages[name] in pages}
        for name, problem in find_violations(fields, texts).items():
            _flag_cell(cells[name], problem)


def _flag_cell(cell: Cell, problem: str) -> None:
    if not cell.checked:
        cell.status, cell.problem = Status.UNSURE, cell.problem or problem
        cell.confidence = min(cell.confidence, FLAGGED_CONFIDENCE)
