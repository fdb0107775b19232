"""What a glyph can be. The order is that of the `kinds` output of the `ink` model."""

from enum import IntEnum


class Kind(IntEnum):
    DIGIT = 0
    OTHER = 1
    """A letter, a sign, a doodle, or a part of a digit."""
    SEVERAL = 2
    """More than one character."""
