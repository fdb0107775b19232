"""The result types of `read`, which the in-process reader and the client share."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

import msgspec

from inkdigits.types.box import Box


class Status(StrEnum):
    OK = "ok"
    UNSURE = "unsure"
    EMPTY = "empty"


@dataclass(slots=True)
class Character:
    text: str
    confidence: float
    box: Box
    """In the input's own units: a drawing's coordinates, or an upright picture's pixels."""
    page: int = 0
    probabilities: list[float] = field(default_factory=list)
    """Of the digits 0 to 9. It is empty for a sign."""

    @property
    def alternatives(self) -> list[tuple[str, float]]:
        """Up to three other digits with a probability of at least 0.001, most probable first."""
        if not self.probabilities or max(self.probabilities) > 0.999:
            return []
        likely = [
            (probability, digit)
            for digit, probability in enumerate(self.probabilities)
            if probability >= 0.001
        ]
        return [
            (str(digit), probability) for probability, digit in sorted(likely, reverse=True)[1:4]
        ]


@dataclass(slots=True)
class Number:
    """A run of digits and signs that belong together, such as a price or a date."""

    text: str
    confidence: float
    status: Status
    box: Box
    page: int = 0


class Reason(StrEnum):
    """Why ink is in no number."""

    WORD = "word"
    """Letters, a symbol or a doodle."""
    STRUCK_OUT = "struck out"
    SIGN = "sign"
    """A sign with no digit beside it."""
    MARK = "mark"
    """A ring, an underline, or other ink that is no character."""
    SPECK = "speck"


@dataclass(slots=True)
class Ignored:
    """Handwriting that is in no number."""

    box: Box
    page: int
    reason: Reason


@dataclass(slots=True)
class PageInfo:
    """The properties of one page of a picture."""

    turn: int
    """The degrees by which it was turned clockwise to be read. Boxes are not turned."""
    has_print: bool


@dataclass(slots=True)
class Reading:
    """One model's output."""

    model: str
    version: int
    status: Status
    text: str
    """Rows are joined by a newline and numbers by a space. Given even when `unsure`."""
    confidence: float
    characters: list[Character]
    recognition_seconds: float
    """The time spent in the model alone."""
    load_bytes: int
    """How much the process grew when it loaded the model."""
    disk_bytes: int
    numbers: list[Number] = field(default_factory=list)
    """In reading order. Their characters, one after another, are `characters`."""
    ignored: list[Ignored] = field(default_factory=list)
    shipped: bool = True
    """Whether the version that answered came with inkdigits, or is the user's own."""

    def to_dict(self) -> dict[str, Any]:
        """Return the reading as `read --json` prints it."""
        keys = (
            "text",
            "confidence",
            "status",
            "model",
            "version",
            "shipped",
            "recognition_seconds",
        )
        record: dict[str, Any] = _to_builtins({key: getattr(self, key) for key in keys})
        for key in ("numbers", "ignored", "characters"):
            record[key] = [
                _to_builtins(part) | {"box": part.box._asdict()} for part in getattr(self, key)
            ]
        for character, values in zip(self.characters, record["characters"], strict=True):
            values["alternatives"] = dict(character.alternatives)
            values["probabilities"] = [round(value, 6) for value in character.probabilities]
        return record


@dataclass(slots=True)
class Usage:
    """What a call cost the process that answered it."""

    total_seconds: float
    resident_bytes: int
    resident_change_bytes: int


@dataclass(slots=True)
class Preview:
    """The first page that was read, as it lies in the file."""

    jpeg: bytes
    scale: float
    """The units of the characters' boxes for each of its pixels."""
    page_count: int = 0
    """From `read`, how many pages the whole file has."""


@dataclass(slots=True)
class Result:
    readings: list[Reading]
    """One for each model, in the order asked for."""
    preprocessing_seconds: float
    glyphs: list[bytes] = field(default_factory=list)
    """If asked for: what the models saw of each digit, as 784 bytes with ink 255."""
    usage: Usage | None = None
    preview: Preview | None = None
    pages: list[PageInfo] = field(default_factory=list)
    """For a picture, one for each page that was read."""

    def to_dict(self) -> dict[str, Any]:
        """Return the first reading's `to_dict()`, with any further readings under `others`."""
        first, *others = (reading.to_dict() for reading in self.readings)
        optional = {
            "pages": _to_builtins(self.pages),
            "others": others,
            "usage": _to_builtins(self.usage),
        }
        present = {key: value for key, value in optional.items() if value}
        return first | {"preprocessing_seconds": self.preprocessing_seconds} | present


@dataclass(slots=True)
class ModelInfo:
    name: str
    version: int
    loaded: bool
    precision: str
    disk_bytes: int
    load_bytes: int
    accuracy: dict[str, float]
    problem: str
    """Why the newest version is not being served; empty if nothing is wrong."""
    shipped: bool = True
    """Whether that version came with inkdigits, or is the user's own."""
    core: bool = False
    """Whether it is the default or one of the paper's four, which are always loaded."""
    summary: str = ""
    """A few words on it, from its card."""


def _to_builtins(value: object) -> Any:
    return msgspec.to_builtins(value, enc_hook=float)  # A NumPy scalar is not a built-in.
