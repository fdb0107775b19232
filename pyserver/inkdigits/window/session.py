"""The job that is open in the review view: its pages, its corrections and their undo history."""

import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import NamedTuple

from inkdigits.client import Client
from inkdigits.formats import sources
from inkdigits.formats.items import Item
from inkdigits.formats.sheet_files import SheetFile
from inkdigits.forms.assembly import assemble_copies
from inkdigits.forms.definition import layout_of
from inkdigits.forms.fingerprints import DuplicateIndex
from inkdigits.jobs.cell_images import crop_cell
from inkdigits.jobs.corrections import Correction, list_cells, normalize_text
from inkdigits.jobs.documents import Document
from inkdigits.jobs.job import Job, attach_cell_images, deserialize_sheets, serialize_sheets
from inkdigits.jobs.store import JobStore, PageKey
from inkdigits.jobs.table_edits import Operation, TableEdit, edit_table
from inkdigits.pictures.decode import count_pages
from inkdigits.pictures.page import Raster
from inkdigits.types.errors import BadInputError, InkDigitsError
from inkdigits.types.inputs import Options
from inkdigits.types.results import Status
from inkdigits.types.sheets import Form, Sheet
from inkdigits.window.cell_reader import CellReader

DECODED_PAGE_CACHE_SIZE = 6
DISPLAY_HEIGHT, DISPLAY_MARGIN = 160, 0.25
"""Handwriting overflows its cell, so a person is shown a wider margin than a workbook has."""


class CellIndex(NamedTuple):
    sheet_index: int
    cell_index: int
    """In the order of `Sheet.named_cells`."""


@dataclass(frozen=True, eq=False)
class _Page:
    path: Path
    source: str
    key: PageKey
    first_sheet_index: int
    serialized_sheets: bytes
    """Uncorrected and without images: some tens of bytes for each cell."""


class ReviewSession:
    def __init__(
        self, client: Client, store: JobStore, form: Form | None, options: Options
    ) -> None:
        self._client, self._store, self._options = client, store, options
        self._layout = layout_of(form) if form else None
        self._job = Job(store, form, client.get_model_digest())
        self._files: list[Path] = []
        self._pages_by_sheet: list[_Page] = []
        self._undo_history: list[tuple[Callable[[], None], list[CellIndex]]] = []
        """The function that reverts each step, and the cells that it changed."""
        self._duplicates = DuplicateIndex()
        self._is_complete = False
        self._decode_page = functools.lru_cache(DECODED_PAGE_CACHE_SIZE)(_decode_page)

    def read_inputs(self, paths: Sequence[Path]) -> Iterator[tuple[Sheet, float]]:
        """Yield each corrected sheet with the progress from 0 to 1. A failed page has `error`."""
        self._files = sources.files_in(paths)
        if paths and not self._files:
            raise BadInputError(f"there are no images or PDFs in {', '.join(map(str, paths))}")
        for file_index, path in enumerate(self._files):
            for item in sources.items_in(path):
                for sheet, fraction in self._read_item(path, item):
                    yield sheet, (file_index + fraction) / len(self._files)
        self._is_complete = True

    def correct_cells(self, edits: Sequence[tuple[CellIndex, str]]) -> dict[int, Sheet]:
        """Store `edits` as one step of undo, and return the sheets that they affect, by index.

        Repeating one cell's checked text, while that is flagged, overrides the rules there.
        """
        indices = [index for index, _ in edits]
        cells = {index: list_cells(sheet) for index, sheet in self._load_sheets(indices).items()}
        corrections = []
        for (sheet_index, cell_index), typed_text in edits:
            cell, text = cells[sheet_index][cell_index], normalize_text(typed_text)
            is_repeated = cell.checked and cell.text == text
            if not is_repeated or (cell.status == Status.UNSURE and len(edits) == 1):
                key = self._pages_by_sheet[sheet_index].key
                corrections.append((key, Correction(cell.box, text, overrides_rules=is_repeated)))
        if corrections:
            correction_ids = self._store.add_corrections(corrections)
            revert = functools.partial(self._store.delete_corrections, correction_ids)
            self._undo_history.append((revert, indices))
        return self._load_sheets(indices)

    def edit_table(
        self, first: CellIndex, last: CellIndex, operation: Operation, is_column: bool
    ) -> dict[int, Sheet]:
        """Apply `operation` to the rows or columns from cell `first` to `last`, as one undo step.

        The cells that it creates are read. The affected sheets are returned by index.
        """
        if self._layout:
            raise BadInputError("a form's fields are changed in the form editor")
        page = self._pages_by_sheet[first.sheet_index]
        (sheet,) = deserialize_sheets(page.serialized_sheets)
        self._job.apply_table_edit(page.key, [sheet])
        positions = [
            (table_index, column if is_column else row)
            for table_index, table in enumerate(sheet.tables)
            for row, column in product(range(len(table)), range(len(table[0])))
        ]
        table_index, start = positions[first.cell_index]
        if first.sheet_index != last.sheet_index or positions[last.cell_index][0] != table_index:
            raise BadInputError("select cells of one table")
        start, end = sorted((start, positions[last.cell_index][1]))
        edit = TableEdit(operation, is_column, range(start, end + 1))
        raster = self._decode_page(page)
        reader = CellReader(self._client, self._options, raster, sheet.turn)
        table = edit_table(sheet.tables[table_index], edit, raster, sheet.turn, reader.read_cell)
        sheet.tables[table_index : table_index + 1] = [table] if table else []
        edit_id = self._store.add_table_edit(page.key, serialize_sheets([sheet]))
        revert = functools.partial(self._store.delete_table_edit, edit_id)
        self._undo_history.append((revert, [first]))
        return self._load_sheets([first])

    def count_assembly_doubts(self) -> int:
        """Return how many more cells become unsure when a form's pages are joined into copies."""
        if not self._layout or len(self._layout.blanks) == 1:
            return 0
        joined = assemble_copies(self._generate_sheets(), self._layout)
        return _count_unsure(joined) - _count_unsure(self._generate_sheets())

    def undo_correction(self) -> tuple[CellIndex | None, dict[int, Sheet]]:
        """Revert the last edit. Return its first cell, if any, and its sheets."""
        if not self._undo_history:
            return None, {}
        revert, indices = self._undo_history[-1]
        revert()
        self._undo_history.pop()
        return indices[0], self._load_sheets(indices)

    def get_page_image(self, sheet_index: int) -> Raster:
        return self._decode_page(self._pages_by_sheet[sheet_index])

    def get_cell_image(self, index: CellIndex) -> bytes:
        page = self._pages_by_sheet[index.sheet_index]
        sheet = self._load_page(page)[index.sheet_index - page.first_sheet_index]
        box = list_cells(sheet)[index.cell_index].box
        return crop_cell(self._decode_page(page), box, sheet.turn, DISPLAY_HEIGHT, DISPLAY_MARGIN)

    def generate_examples(self) -> Iterator[tuple[bytes, str]]:
        """Yield the JPEG and the text of each checked cell that has a value."""
        for page in dict.fromkeys(self._pages_by_sheet):
            for sheet in self._load_page(page):
                for cell in list_cells(sheet):
                    if cell.checked and cell.status == Status.OK:
                        # Training takes the whole image as the cell, so there is no margin.
                        jpeg = crop_cell(self._decode_page(page), cell.box, sheet.turn, margin=0)
                        yield jpeg, cell.text

    def export(self, path: Path, overwrite: bool) -> str:
        """Write every sheet through the writer that `inkdigits extract` uses.

        Unless `overwrite` is set, an existing file stays if replacing it would lose rows or edits,
        and the reason is returned.
        """
        if not self._is_complete:
            raise BadInputError("not all pages have been read, so rows would be missing")
        if not self._pages_by_sheet:
            raise BadInputError("no pages are open")
        try:
            with SheetFile(path, self._files, self._layout, "", overwrite) as output:
                for page in dict.fromkeys(self._pages_by_sheet):
                    sheets = self._load_page(page)
                    if output.is_workbook and any(
                        sheet.status == Status.UNSURE for sheet in sheets
                    ):
                        with suppress(BadInputError):  # Values outlive a moved or changed input.
                            attach_cell_images(_load_document(page), sheets)
                    for sheet in sheets:
                        output.add(sheet)
        except BadInputError as error:
            reason, _, advice = str(error).rpartition("; ")
            if overwrite or "--overwrite" not in advice:
                raise
            return reason
        return ""

    def _read_item(self, path: Path, item: Item) -> Iterator[tuple[Sheet, float]]:
        try:
            document = Document(item.picture().content)
            count = count_pages(document.content)
        except BadInputError as error:
            sheet = Sheet(0, error=str(error), source=item.source)
            self._add_page(path, item.source, PageKey("", 0), [sheet])
            yield sheet, 1
            return
        for page_index in range(count):
            options = replace(self._options, first_page=page_index, page_count=1)
            try:
                sheets = self._job.load_or_read(document, options, self._client.extract)
            except InkDigitsError as error:
                sheets = [Sheet(page_index, error=str(error))]
            for sheet in sheets:
                sheet.source = item.source
                sheet.duplicate_of = self._duplicates.find_or_add(sheet) if sheet.fields else ""
            self._add_page(path, item.source, PageKey(document.digest, page_index), sheets)
            self._job.apply_corrections(document, sheets)
            yield from ((sheet, (page_index + 1) / count) for sheet in sheets)

    def _add_page(self, path: Path, source: str, key: PageKey, sheets: Sequence[Sheet]) -> None:
        page = _Page(path, source, key, len(self._pages_by_sheet), serialize_sheets(sheets))
        self._pages_by_sheet += [page] * len(sheets)

    def _load_page(self, page: _Page) -> list[Sheet]:
        sheets = deserialize_sheets(page.serialized_sheets)
        self._job.apply_page_corrections(page.key, sheets)
        for sheet in sheets:
            sheet.source = page.source
        return sheets

    def _generate_sheets(self) -> Iterator[Sheet]:
        for page in dict.fromkeys(self._pages_by_sheet):
            yield from self._load_page(page)

    def _load_sheets(self, indices: Sequence[CellIndex]) -> dict[int, Sheet]:
        """Return the sheets on the pages of `indices`, and on any copies of those pages' files."""
        keys = {self._pages_by_sheet[index.sheet_index].key for index in indices}
        pages = dict.fromkeys(page for page in self._pages_by_sheet if page.key in keys)
        return {
            sheet_index: sheet
            for page in pages
            for sheet_index, sheet in enumerate(self._load_page(page), page.first_sheet_index)
        }


def _count_unsure(sheets: Iterable[Sheet]) -> int:
    return sum(cell.status == Status.UNSURE for sheet in sheets for cell in list_cells(sheet))


def _load_document(page: _Page) -> Document:
    document = Document(next(sources.items_in(page.path)).picture().content)
    if document.digest != page.key.document_digest:
        raise BadInputError(f"{page.source} has changed since it was read; open it again")
    return document


def _decode_page(page: _Page) -> Raster:
    return _load_document(page).decode_page(page.key.page_index)
