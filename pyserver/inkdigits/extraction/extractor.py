"""Extracts cells in this process. `inkdigits.client.Client` offers the same calls over gRPC."""

from contextlib import closing
from dataclasses import replace
from functools import lru_cache, partial

from inkdigits.extraction.copies import CopyExtractor, FieldReader
from inkdigits.extraction.fields import read_fields
from inkdigits.extraction.pages import PageExtractor
from inkdigits.extraction.proposals import propose_blank_fields
from inkdigits.forms.definition import decode_blank, qualify_name
from inkdigits.forms.proposal.fields import disambiguate_names
from inkdigits.pictures.decode import encode_preview, iterate_pages
from inkdigits.reading.reader import Reader
from inkdigits.reading.views import Viewer
from inkdigits.types.calls import CancellationCheck, never_cancel
from inkdigits.types.errors import BadInputError
from inkdigits.types.inputs import Options, Picture, Source, as_picture
from inkdigits.types.sheets import Form, Proposal, Sheet


class Extractor(Reader):
    def extract(
        self,
        picture: Source,
        form: Form | None = None,
        options: Options = Options(),
        check_cancelled: CancellationCheck = never_cancel,
    ) -> list[Sheet]:
        """Return each page's fields, or with no form its tables. A page that fails has an `error`.

        `forms.assembly.assemble_copies` joins the pages of a multi-page form and marks duplicates.
        """
        copy_extractor = _load_copy_extractor(tuple(form.files.items())) if form else None
        viewer = Viewer(self.store.detector(), self.store.recogniser(), check_cancelled)
        model = self.models_for(options)[0]
        field_reader = self._bind_field_reader(options, check_cancelled)
        extractor, sheets = PageExtractor(viewer, model, options), []
        content = as_picture(picture).content
        with closing(iterate_pages(content, options.first_page, options.page_count)) as pages:
            for page in pages:
                check_cancelled()
                try:
                    page_sheets = (
                        copy_extractor.extract_page(page, field_reader, options)
                        if copy_extractor
                        else [extractor.tables_on(page)]
                    )
                except BadInputError as error:
                    page_sheets = [Sheet(page.number, error=str(error))]
                if options.include_preview:
                    preview = encode_preview(page.decoded())
                    for sheet in page_sheets:
                        sheet.preview = preview
                sheets += page_sheets
        return sheets

    def propose_fields(self, blank: Picture, page: int = 0) -> Proposal:
        """Return the named fields on `page` of `blank`, which may be a filled copy."""
        blanks = decode_blank(blank.content)
        if page not in range(len(blanks)):
            raise BadInputError(f"there is no page {page + 1}: the blank has {len(blanks)}")
        field_reader = self._bind_field_reader(Options(), never_cancel)
        fields = disambiguate_names(
            propose_blank_fields(blank.content, page, blanks[page], field_reader)
        )
        return Proposal(
            replace(encode_preview(blanks[page]), page_count=len(blanks)),
            [field.box for field in fields],
            [qualify_name(field.name, field.record) for field in fields],
            [field.kind for field in fields],
        )

    def _bind_field_reader(
        self, options: Options, check_cancelled: CancellationCheck
    ) -> FieldReader:
        viewer = Viewer(self.store.detector(), self.store.recogniser(), check_cancelled)
        return partial(read_fields, viewer=viewer, model=self.models_for(options)[0])


@lru_cache(4)
def _load_copy_extractor(files: tuple[tuple[str, bytes], ...]) -> CopyExtractor:
    return CopyExtractor(Form(dict(files)))
