"""Writes a proposed form to a directory."""

import re
from collections.abc import Sequence
from pathlib import Path

from inkdigits.formats.csv_rows import CsvRowWriter
from inkdigits.forms.proposal.fields import ProposedField, disambiguate_names
from inkdigits.system.files import check_writable, replacing
from inkdigits.types.errors import BadInputError
from inkdigits.types.fields_file import FIELDS_FILE, OPTIONAL_COLUMNS, REQUIRED_COLUMNS
from inkdigits.types.sheets import Proposal


def check_form_directory(directory: Path, blank: Path) -> Path:
    """Return the path of the form's copy of `blank`. Refuse a `directory` that has a form."""
    check_writable(directory / FIELDS_FILE)
    blank_path = directory / f"blank{blank.suffix.lower() or '.image'}"
    for path in directory.glob("*"):
        if path.stem.lower() == "blank" and blank.exists() and path.samefile(blank):
            blank_path = path
        elif path.name.lower() == FIELDS_FILE or path.stem.lower() == "blank":
            raise BadInputError(f"{path} exists, and would be replaced; name another directory")
    return blank_path


def write_form(blank_path: Path, content: bytes, proposals: Sequence[Proposal]) -> None:
    """Write the blank's `content`, and beside it a fields.csv of each page's proposal."""
    fields, page_numbers = [], []
    for page_number, proposal in enumerate(proposals, 1):
        for name, box, kind in zip(proposal.names, proposal.boxes, proposal.kinds, strict=True):
            match = re.fullmatch(r"(\w+)\[(.*)\]", name)
            column, record = match.groups() if match else (name, "")
            if record and len(proposals) > 1:  # A table's second page has further records.
                record = f"page {page_number}: {record}"
            fields.append(ProposedField(column, box, kind, record))
            page_numbers.append(str(page_number))
    columns = (*REQUIRED_COLUMNS, *OPTIONAL_COLUMNS)
    rows = [
        {"name": name, "kind": kind, "record": record, "page": page_number}
        | {edge: f"{value:.1f}" for edge, value in box._asdict().items()}
        for (name, box, kind, record), page_number in zip(
            disambiguate_names(fields), page_numbers, strict=True
        )
    ]
    if not blank_path.exists():
        with replacing(blank_path) as file:
            file.write(content)
    with replacing(blank_path.with_name(FIELDS_FILE)) as file:
        cells = ([row.get(column, "") for column in columns] for row in rows)
        CsvRowWriter(file).write_rows([columns, *cells])
