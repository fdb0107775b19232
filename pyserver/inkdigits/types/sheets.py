"""The input and output types of `extract`: forms, and sheets of cells."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from inkdigits.types.box import Box
from inkdigits.types.errors import BadInputError
from inkdigits.types.fields_file import FIELDS_FILE, parse_fields_file
from inkdigits.types.results import Preview, Status


@dataclass(frozen=True)
class Form:
    files: Mapping[str, bytes]
    """The content of `blank.*`, `fields.csv` and any lists, by name."""

    @classmethod
    def load(cls, folder: Path | str) -> Form:
        """Read the blank, fields.csv and the lists that it names. No other file is opened."""
        if not Path(folder).is_dir():
            raise BadInputError(
                f"{folder} is not a directory; a form is a directory with blank.* and {FIELDS_FILE}"
            )
        paths = {path.name.lower(): path for path in Path(folder).iterdir() if path.is_file()}
        content = paths[FIELDS_FILE].read_bytes() if FIELDS_FILE in paths else b""
        names = {FIELDS_FILE, *parse_fields_file(content).list_names}
        return cls(
            {
                path.name: path.read_bytes()
                for name, path in sorted(paths.items())
                if name in names or path.stem.lower() == "blank"
            }
        )


class Content(StrEnum):
    """What a cell holds."""

    NOTHING = "nothing"
    NUMBER = "number"
    WORDS = "words"
    """Handwriting that is not a number."""
    PRINT = "print"
    MARK = "mark"
    """A tick, a cross, a ditto mark, a tally or a line through the cell."""


class PageReference(NamedTuple):
    source: str
    page: int
    """From 0."""

    def __str__(self) -> str:
        return f"{self.source}, page {self.page + 1}"


@dataclass(slots=True)
class Cell:
    text: str
    confidence: float
    status: Status
    content: Content
    box: Box
    """In the page's own pixels or points, however it was turned."""
    problem: str = ""
    """Why it is `unsure`, if it breaks a rule or lies outside the picture."""
    picture: bytes = b""
    """If requested and there is ink: the cell, upright, as a JPEG."""
    row_span: int = 1
    """A merged cell's value is at its top-left index. The indices it covers stay in the grid."""
    column_span: int = 1
    is_header: bool = False
    """Whether it is in one of its table's header rows."""
    checked: bool = False
    """Whether a person has confirmed or corrected `text`."""
    origin: PageReference | None = None
    """In a copy of a multi-page form, the page that `box` is on."""

    @property
    def needs_picture(self) -> bool:
        return self.content != Content.NOTHING or self.status == Status.UNSURE

    def to_dict(self) -> dict[str, Any]:
        """Return the cell as `extract --json` prints it. Keys with default values are omitted."""
        optional = {
            "problem": self.problem,
            "row_span": self.row_span > 1 and self.row_span,
            "column_span": self.column_span > 1 and self.column_span,
            "is_header": self.is_header,
            "checked": self.checked,
        }
        return {
            "text": self.text,
            "confidence": self.confidence,
            "status": self.status.value,
            "content": self.content.value,
            "box": self.box._asdict(),
            **{key: value for key, value in optional.items() if value},
            **(self.origin._asdict() if self.origin else {}),
        }


Table = list[list[Cell]]


@dataclass(slots=True)
class Sheet:
    """The fields of one copy of a form, or without a form the tables of one page."""

    page: int
    turn: int = 0
    """The degrees by which the page was turned clockwise to be read."""
    fields: dict[str, Cell] = field(default_factory=dict)
    tables: list[Table] = field(default_factory=list)
    error: str = ""
    """Why the page has no cells, such as that it is another form."""
    preview: Preview | None = None
    source: str = ""
    """The file's name, where that is known."""
    duplicate_of: str = ""
    """The file and page of an earlier scan of the same sheet of paper."""
    is_blank: bool = False
    """Whether the page is blank paper. It then has no cells, and is not an error."""
    form_page: int = 0
    """The index of the blank's page that it matched."""
    fingerprint: bytes = field(default=b"", repr=False)
    """See `forms.fingerprints`."""
    form: Form | None = field(default=None, repr=False, compare=False)
    """Set by `inkdigits.extract`, so that `to_dataframe` knows the fields' kinds and records."""

    @property
    def status(self) -> str:
        """`error`, or else the first of `unsure`, `ok` and `empty` that any cell has."""
        if self.error:
            return "error"
        statuses = {cell.status for _, cell in self.named_cells()}
        candidates = (Status.UNSURE, Status.OK)
        return next((status for status in candidates if status in statuses), Status.EMPTY).value

    @property
    def reference(self) -> PageReference:
        return PageReference(self.source, self.page)

    @property
    def page_references(self) -> list[PageReference]:
        """Every input page that it was read from. Only a multi-page form has several."""
        origins = (cell.origin for cell in self.fields.values() if cell.origin)
        return list(dict.fromkeys([self.reference, *origins]))

    def named_cells(self) -> Iterator[tuple[str, Cell]]:
        yield from self.fields.items()
        for table_number, table in enumerate(self.tables, 1):
            for row_number, row in enumerate(table, 1):
                for column_number, cell in enumerate(row, 1):
                    yield f"table {table_number}, row {row_number}, column {column_number}", cell

    def to_dict(self) -> dict[str, Any]:
        """Return the sheet as `extract --json` prints it. Empty optional keys are omitted."""
        optional = {
            "fields": {name: cell.to_dict() for name, cell in self.fields.items()},
            "tables": [[[cell.to_dict() for cell in row] for row in rows] for rows in self.tables],
            "error": self.error,
            "duplicate_of": self.duplicate_of,
            "is_blank": self.is_blank,
        }
        return {
            **self.reference._asdict(),
            "status": self.status,
            "turn": self.turn,
            **{key: value for key, value in optional.items() if value},
        }


@dataclass(slots=True)
class Proposal:
    """A page of a blank form as a picture, and the fields that are proposed on it."""

    preview: Preview
    boxes: list[Box]
    """In the units of fields.csv."""
    names: list[str] = field(default_factory=list)
    """One for each box."""
    kinds: list[str] = field(default_factory=list)
    """One for each box: a `kind` of fields.csv, or an empty string."""
