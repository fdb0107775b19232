"""One input from a file: its source, and its ink or its error."""

from typing import NamedTuple

from inkdigits.types.errors import BadInputError
from inkdigits.types.inputs import Ink, Picture, as_picture


class Item(NamedTuple):
    source: str
    ink: Ink | BadInputError
    label: str | None = None
    is_page: bool = False
    """Whether the label lists a page's numbers in any order, and is not its whole text."""

    def picture(self) -> Picture:
        if isinstance(self.ink, BadInputError):
            raise self.ink
        return as_picture(self.ink)


def label_text(value: object) -> str:
    """Return a label as text.

    A column of digits that went through a data frame comes back as 7.0.
    """
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
