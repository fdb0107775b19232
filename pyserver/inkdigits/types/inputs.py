"""What can be read, and how: the same types serve the in-process reader and the client."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from inkdigits.types import limits
from inkdigits.types.arrays import Doubles
from inkdigits.types.errors import BadInputError, LimitError
from inkdigits.types.pictures import PictureSource, encode_picture


@dataclass(frozen=True)
class Drawing:
    strokes: Sequence[ArrayLike]
    """Each a list of [x, y] points, in any units, with y down."""
    pen_width: float = 0
    """In the same units, if known. Only used to tell a dot from a small digit."""

    def lines(self) -> list[Doubles]:
        """Each stroke as an [n, 2] array."""
        if len(self.strokes) > limits.STROKES:
            raise LimitError("strokes", limits.STROKES)
        lines = []
        for number, stroke in enumerate(self.strokes, 1):
            try:
                line = np.asarray(stroke, np.float64)
                lines.append(line.reshape(len(line), 2))
            except (TypeError, ValueError, OverflowError) as error:
                raise BadInputError(f"stroke {number} is not a list of [x, y] points") from error
        return lines


@dataclass(frozen=True)
class Picture:
    content: bytes
    """A whole picture file or PDF."""

    def __init__(self, content: PictureSource) -> None:
        """Take a file's bytes, a path, an open file, a PIL image or an array of pixels."""
        object.__setattr__(self, "content", encode_picture(content))


@dataclass(frozen=True)
class Pixels:
    values: ArrayLike
    """One digit as 28x28 numbers from 0 to 1, ink 1 on 0."""


Ink = Drawing | Picture | Pixels
type Source = Ink | PictureSource


def as_ink(source: Source) -> Ink:
    return source if isinstance(source, Ink) else Picture(source)


def as_picture(source: Source) -> Picture:
    if not isinstance(ink := as_ink(source), Picture):
        raise BadInputError("it is a drawing, and no picture")
    return ink


MIN_CONFIDENCE = 0.8
"""The default threshold. The calibration makes it mean what it says."""


@dataclass(frozen=True)
class Options:
    models: Sequence[str] = ()
    """A name, or several. The default model if empty."""
    all_models: bool = False
    expected_digits: int = 0
    """How many digits there are, or 0 if that is not known."""
    min_confidence: float | None = None
    """A reading below this is `unsure`."""
    include_glyphs: bool = False
    """Return what the models saw: each digit's glyph, or from `extract` each cell's picture."""
    include_preview: bool = False
    turn: int | None = None
    """Turn pictures clockwise by 0, 90, 180 or 270 degrees. If None, each page's turn is found."""
    first_page: int = 0
    """The first page of a document to read, from 0."""
    page_count: int = 0
    """How many pages to read from there, or 0 for all of them."""

    @classmethod
    def asking(
        cls, models: Sequence[str], digits: int = 0, min_confidence: float | None = None
    ) -> Options:
        """Take the models as people type them: parted by commas, or as `all`."""
        names = [name.strip() for each in models for name in each.split(",")]
        return cls(names, "all" in names, digits, min_confidence)

    @property
    def threshold(self) -> float:
        return MIN_CONFIDENCE if self.min_confidence is None else self.min_confidence

    def __post_init__(self) -> None:
        if isinstance(self.models, str):
            object.__setattr__(self, "models", (self.models,) if self.models else ())
        if self.min_confidence is not None and not 0 <= self.min_confidence <= 1:
            raise BadInputError(f"min_confidence is {self.min_confidence}; it must be from 0 to 1")
        if self.turn not in (None, 0, 90, 180, 270):
            raise BadInputError(f"turn is {self.turn}; it must be 0, 90, 180 or 270")
        if min(self.first_page, self.page_count) < 0:
            raise BadInputError("first_page and page_count cannot be negative")
        if self.expected_digits < 0:
            raise BadInputError(f"expected_digits is {self.expected_digits}, which is negative")
        if self.expected_digits > limits.EXPECTED_DIGITS:
            raise LimitError("expected digits", limits.EXPECTED_DIGITS)
