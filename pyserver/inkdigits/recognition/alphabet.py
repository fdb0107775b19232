"""What the recogniser's outputs mean. Training and serving both take their order from here."""

from enum import IntEnum

DIGITS = "0123456789"
POINTS = ".,"
SIGNS = POINTS + "-+/:%=()$"
OTHER = "?"
"""A run of ink that is no digit or sign: a letter, a word, a doodle."""
STRUCK = "#"
"""A run of writing that was struck out."""
BLANK = "_"
"""CTC's class for a frame in which no character starts."""
ALPHABET = DIGITS + SIGNS + OTHER + STRUCK + BLANK

FRAME = 4
"""The recogniser names a class for every four pixels along a line."""
CELL = 2
"""Its maps of the ink have one cell for every two by two pixels."""


class InkKind(IntEnum):
    """What lies in a cell of the recogniser's map."""

    NONE = 0
    """Paper, a ruling, a speck, or a ring or underline around the writing."""
    CHARACTER = 1
    POINT = 2
    """A point or comma, which can lie under a digit and must still be told from it."""
    PRINT = 3
