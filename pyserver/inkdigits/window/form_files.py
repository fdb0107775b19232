"""Loads a form's directory for the form editor, and saves it again with every column kept."""

import csv
import io
from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path

from inkdigits.client import Client
from inkdigits.forms.definition import layout_of
from inkdigits.pictures.decode import count_pages
from inkdigits.system.files import replacing
from inkdigits.types.box import Box
from inkdigits.types.errors import BadInputError
from inkdigits.types.fields_file import (
    FIELDS_FILE,
    OPTIONAL_COLUMNS,
    parse_fields_file,
)
from inkdigits.types.inputs import Picture
from inkdigits.types.sheets import Form
from inkdigits.v1 import recognizer_pb2 as pb
from inkdigits.v1 import review_pb2
from inkdigits.wire.readings import box_of, preview_message

_POSITION_COLUMNS = (*Box._fields, "page")
EDITABLE_COLUMNS = ("name", *(name for name in OPTIONAL_COLUMNS if name not in _POSITION_COLUMNS))


def load_form(path: Path, client: Client) -> review_pb2.LoadFormResponse:
    """Open a saved form by its directory or any of its files, or else the blank at `path`."""
    is_form_file = path.name.lower() == FIELDS_FILE or path.stem.lower() == "blank"
    directory = path.parent if is_form_file else path
    response = review_pb2.LoadFormResponse(blank_path=str(path), columns=EDITABLE_COLUMNS)
    if path.is_dir() or _find_files(directory, FIELDS_FILE):
        layout_of(Form.load(directory))  # Raises with the line number if the form is invalid.
        response.directory = str(directory)
        response.blank_path = str(_find_files(directory, "blank.*")[0])
        content = _find_files(directory, FIELDS_FILE)[0].read_bytes()
        for _, row in parse_fields_file(content).rows:
            field = _parse_field(row)
            response.fields.append(field)
            response.columns.extend(sorted(field.values.keys() - set(response.columns)))
    blank = Picture(Path(response.blank_path).read_bytes())
    for page_index in range(count_pages(blank.content)):
        proposal = client.propose_fields(blank, page_index)
        response.pages.append(preview_message(proposal.preview))
        saved_boxes = [box_of(field.box) for field in response.fields if field.page == page_index]
        for box, name, kind in zip_longest(proposal.boxes, proposal.names, proposal.kinds):
            if not any(_contains_center(saved_box, box) for saved_box in saved_boxes):
                column, _, record = (name or "").removesuffix("]").partition("[")
                values = {"name": column, "kind": kind or "", "record": record}
                response.proposals.add(box=pb.Box(**box._asdict()), values=values, page=page_index)
    return response


def save_form(request: review_pb2.SaveFormRequest) -> None:
    """Validate the form, and only then write its fields.csv and copy its blank and lists."""
    directory, blank_path = Path(request.directory), Path(request.blank_path)
    blank = blank_path.read_bytes()
    existing_blanks = _find_files(directory, "blank.*")
    if any(existing.read_bytes() != blank for existing in existing_blanks):
        raise BadInputError(f"{directory} has another blank; choose a new directory")
    blank_name = (
        existing_blanks[0].name if existing_blanks else f"blank{blank_path.suffix or '.png'}"
    )
    list_names = {field.values.get("allowed", "").lower() for field in request.fields}
    candidates = (*_find_files(blank_path.parent, "*"), *_find_files(directory, "*"))
    files = {file.name: file.read_bytes() for file in candidates if file.name.lower() in list_names}
    files |= {blank_name: blank, FIELDS_FILE: _format_fields(request.fields, request.columns)}
    layout_of(Form(files))
    fields_path = next(iter(_find_files(directory, FIELDS_FILE)), directory / FIELDS_FILE)
    for name, content in files.items():
        if name != FIELDS_FILE and not (directory / name).exists():
            with replacing(directory / name) as file:
                file.write(content)
    with replacing(fields_path) as file:
        file.write(files[FIELDS_FILE])


def _find_files(directory: Path, pattern: str) -> list[Path]:
    return sorted(filter(Path.is_file, directory.glob(pattern, case_sensitive=False)))


def _parse_field(row: dict[str, str]) -> review_pb2.FormField:
    """Convert a row of a valid fields.csv."""
    edges = {edge: float(row[edge].replace(",", ".")) for edge in Box._fields}
    values = {name: value for name, value in row.items() if value and name not in _POSITION_COLUMNS}
    page_index = int(float(row["page"] or 1)) - 1
    return review_pb2.FormField(box=pb.Box(**edges), values=values, page=page_index)


def _format_fields(fields: Sequence[review_pb2.FormField], columns: Sequence[str]) -> bytes:
    page_column = ["page"] if any(field.page for field in fields) else []
    header = [columns[0], *Box._fields, *page_column, *columns[1:]]
    text = io.StringIO()
    writer = csv.DictWriter(text, header, extrasaction="ignore")
    writer.writeheader()
    for field in fields:
        edges = {edge: f"{value:.1f}" for edge, value in box_of(field.box)._asdict().items()}
        writer.writerow({**field.values, **edges, "page": field.page + 1})
    return text.getvalue().encode("utf-8-sig")  # Excel needs the byte order mark to expect UTF-8.


def _contains_center(outer: Box, inner: Box) -> bool:
    return outer.left <= inner.x <= outer.right and outer.top <= inner.y <= outer.bottom
