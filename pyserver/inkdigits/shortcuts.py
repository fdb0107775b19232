"""`inkdigits.read` and `inkdigits.extract`: one call each, on models that are loaded once."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path

from inkdigits.extraction.extractor import Extractor
from inkdigits.formats import sources
from inkdigits.formats.items import Item
from inkdigits.formats.sheet_files import SheetFile
from inkdigits.formats.stacks import Part, extract_stack
from inkdigits.forms.assembly import assemble_copies
from inkdigits.forms.definition import layout_of
from inkdigits.jobs.job import Job
from inkdigits.jobs.store import JobStore
from inkdigits.models.digest import compute_model_digest
from inkdigits.types.errors import BadInputError
from inkdigits.types.inputs import Options, Picture, Source, as_ink
from inkdigits.types.results import Reading
from inkdigits.types.sheets import Form, Sheet

PathName = str | PathLike[str]


def read(
    ink: Source,
    *,
    model: str = "",
    digits: int = 0,
    min_confidence: float | None = None,
    turn: int | None = None,
) -> Reading:
    """Read a path, a file's bytes, a PIL image, an array or a `Drawing`.

    Look at the reading's `status`, or at each of its `numbers`' own, before you trust its `text`.
    """
    parsed_ink = as_ink(ink)
    if isinstance(parsed_ink, Picture):  # The file may hold strokes.
        parsed_ink = sources.only_ink_in(parsed_ink.content)
    options = Options(model, expected_digits=digits, min_confidence=min_confidence, turn=turn)
    return _get_extractor().read(parsed_ink, options).readings[0]


def extract(
    pictures: Source | list[Source] | tuple[Source, ...],
    form: Form | PathName | None = None,
    *,
    out: PathName | None = None,
    decimal_mark: str = "",
    min_confidence: float | None = None,
    turn: int | None = None,
    overwrite: bool = False,
    store: bool = True,
) -> list[Sheet]:
    """Return a sheet for each copy of `form`, or without one for each page's tables.

    `pictures` is a picture, a directory or a list of either. A page that fails has an `error`.
    `out` is a .csv or .xlsx file to write. If replacing it would lose rows or edits, InkDigitsError
    is raised unless `overwrite` is set. With `store`, results are cached and corrections applied.
    """
    form = form if form is None or isinstance(form, Form) else Form.load(Path(form))
    arguments = pictures if isinstance(pictures, list | tuple) else [pictures]
    inputs = [source for argument in arguments for source in _expand_directory(argument)]
    if not inputs:
        raise BadInputError("there are no pictures to extract from")
    files = [source for source in inputs if isinstance(source, Path)]
    layout = layout_of(form) if form else None
    output = SheetFile(Path(out), files, layout, decimal_mark, overwrite) if out else None
    include_pictures = bool(output and output.is_workbook)
    options = Options(min_confidence=min_confidence, turn=turn, include_glyphs=include_pictures)

    def extract_parts(parts: Iterable[Part]) -> Iterator[tuple[Part, list[Sheet] | None]]:
        for part in parts:
            picture = part.picture
            yield part, _get_extractor().extract(picture, form, part.options) if picture else None

    with (
        output or nullcontext(),
        JobStore.open(required=False) if store else nullcontext() as job_store,
    ):
        job = Job(job_store, form, compute_model_digest()) if job_store else None
        page_sheets = extract_stack(_load_items(inputs), options, extract_parts, job, output)
        return [replace(sheet, form=form) for sheet in assemble_copies(page_sheets, layout)]


@cache
def _get_extractor() -> Extractor:
    return Extractor()


def _expand_directory(source: Source) -> Sequence[Source]:
    return sources.files_in([Path(source)]) if isinstance(source, str | PathLike) else [source]


def _load_items(inputs: list[Source]) -> Iterator[Item]:
    for number, source in enumerate(inputs, 1):
        if isinstance(source, Path):
            yield from sources.items_in(source)
        else:
            yield Item(f"picture {number}", as_ink(source))
