"""Extraction through the store: a page is read once, and its corrections are always applied."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from inkdigits.forms.definition import layout_of
from inkdigits.jobs import legacy
from inkdigits.jobs.cell_images import crop_cell
from inkdigits.jobs.corrections import (
    apply_corrections,
    apply_table_edit,
    list_cells,
    normalize_text,
)
from inkdigits.jobs.documents import Document
from inkdigits.jobs.store import JobStore, PageKey
from inkdigits.pictures.decode import count_pages
from inkdigits.types.errors import SetupError
from inkdigits.types.inputs import Options, Picture
from inkdigits.types.results import Status
from inkdigits.types.sheets import Form, Sheet
from inkdigits.v1 import recognizer_pb2 as pb
from inkdigits.wire.readings import options_message
from inkdigits.wire.sheets import sheet_message, sheet_of

type ExtractFunction = Callable[[Picture, Form | None, Options], list[Sheet]]


class Job:
    """One form, or none for tables, read by one set of models."""

    def __init__(self, store: JobStore, form: Form | None, model_digest: str) -> None:
        """An empty `model_digest` means that the models are unknown, and disables the cache."""
        self._store, self._form, self._is_cached = store, form, bool(model_digest)
        self._fields = layout_of(form).fields if form else []
        form_files = sorted(form.files.items()) if form else []
        file_digests = [(name, hashlib.sha256(content).digest()) for name, content in form_files]
        self._settings = ascii((model_digest, file_digests)).encode()

    def extract(self, document: Document, options: Options, read: ExtractFunction) -> list[Sheet]:
        """Return the corrected sheets of `document`, calling `read` unless they are cached."""
        sheets = self.load_or_read(document, options, read)
        self.apply_corrections(document, sheets)
        return sheets

    def load_or_read(
        self, document: Document, options: Options, read: ExtractFunction
    ) -> list[Sheet]:
        """Return the sheets of `document` as the models read them."""
        if (sheets := self.load_results(document, options)) is None:
            sheets = read(Picture(document.content), self._form, options)
            self.save_results(document, options, sheets)
        return sheets

    def load_results(self, document: Document, options: Options) -> list[Sheet] | None:
        """Return the uncorrected sheets of the pages in `options`, or None on a cache miss."""
        if not self._is_cached or options.include_preview:
            return None
        count = options.page_count or count_pages(document.content, options.first_page)
        sheets: list[Sheet] = []
        for page_index in range(options.first_page, options.first_page + count):
            key = PageKey(document.digest, page_index)
            if (serialized := self._store.load_result(key, self._hash_settings(options))) is None:
                return None
            sheets += deserialize_sheets(serialized)
        if options.include_glyphs:
            attach_cell_images(document, sheets)
        return sheets

    def save_results(self, document: Document, options: Options, sheets: Iterable[Sheet]) -> None:
        """Cache uncorrected `sheets`. A page with an error is not cached, so that it is retried."""
        for page_index, page_sheets in _group_by_page(sheets).items():
            if self._is_cached and not any(sheet.error for sheet in page_sheets):
                with suppress(SetupError):  # A full or read-only cache must not lose the result.
                    self._store.save_result(
                        PageKey(document.digest, page_index),
                        self._hash_settings(options),
                        serialize_sheets(page_sheets),
                    )

    def apply_corrections(self, document: Document, sheets: Iterable[Sheet]) -> None:
        """Write the stored corrections into uncorrected `sheets`, and check the form's rules."""
        legacy_corrections = self._store.load_legacy_corrections(document)
        for page_index, page_sheets in _group_by_page(sheets).items():
            key = PageKey(document.digest, page_index)
            self._convert_legacy_corrections(key, page_sheets, legacy_corrections)
            self.apply_page_corrections(key, page_sheets)

    def apply_page_corrections(self, page: PageKey, sheets: Sequence[Sheet]) -> None:
        self.apply_table_edit(page, sheets)
        apply_corrections(sheets, self._store.load_corrections(page), self._fields)

    def apply_table_edit(self, page: PageKey, sheets: Sequence[Sheet]) -> None:
        if not self._form and (serialized := self._store.load_table_edit(page)):
            apply_table_edit(sheets[0], *deserialize_sheets(serialized))

    def _convert_legacy_corrections(
        self, page: PageKey, sheets: Sequence[Sheet], rows: Iterable[legacy.LegacyCorrection]
    ) -> None:
        if pending := {row.location_uuid: row for row in rows if row.page_index == page.page_index}:
            for location_uuid, box in legacy.find_boxes(sheets, pending).items():
                row = pending[location_uuid]
                row = row._replace(text=normalize_text(row.text))
                self._store.convert_legacy_correction(page, row, box)

    def _hash_settings(self, options: Options) -> str:
        """Hash the models, the form, and those options that affect a page's values."""
        relevant = replace(
            options, first_page=0, page_count=0, include_glyphs=False, include_preview=False
        )
        serialized = options_message(relevant).SerializeToString(deterministic=True)
        return hashlib.sha256(self._settings + serialized).hexdigest()


def serialize_sheets(sheets: Iterable[Sheet]) -> bytes:
    """Return `sheets` as protobuf, without their images and file names."""
    response = pb.ExtractResponse(sheets=map(sheet_message, sheets))
    for sheet in response.sheets:
        sheet.ClearField("preview")
        sheet.ClearField("source")
        table_cells = (cell for table in sheet.tables for row in table.rows for cell in row.cells)
        for cell in (*sheet.fields, *table_cells):
            cell.ClearField("picture")
    return response.SerializeToString()


def deserialize_sheets(serialized: bytes) -> list[Sheet]:
    return [sheet_of(message) for message in pb.ExtractResponse.FromString(serialized).sheets]


def attach_cell_images(document: Document, sheets: Iterable[Sheet]) -> None:
    """Set `picture` on the unsure cells, which are those that a workbook shows."""
    for sheet in sheets:
        if cells := [cell for cell in list_cells(sheet) if cell.status == Status.UNSURE]:
            page = document.decode_page(sheet.page)
            for cell in cells:
                cell.picture = crop_cell(page, cell.box, sheet.turn)


def _group_by_page(sheets: Iterable[Sheet]) -> dict[int, list[Sheet]]:
    pages: dict[int, list[Sheet]] = {}
    for sheet in sheets:
        pages.setdefault(sheet.page, []).append(sheet)
    return pages
