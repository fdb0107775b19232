"""The ink of one character: strokes of a drawing, or pixels of a page."""

from dataclasses import dataclass

from inkdigits.ink import glyph
from inkdigits.types.arrays import Bytes, Doubles, Floats
from inkdigits.types.box import Box


@dataclass(slots=True)
class DrawnInk:
    box: Box
    """In the drawing's coordinates."""
    extent: Box
    """In the pixels of its line, which is level."""
    strokes: list[Doubles]

    def glyph(self) -> Floats:
        return glyph.from_strokes(self.strokes)


@dataclass(slots=True)
class PictureInk:
    box: Box
    """In the page's pixels."""
    extent: Box
    """In the pixels of its line, which is level."""
    coverage: Bytes
    is_print: float
    """The chance that it was printed."""

    def glyph(self) -> Floats:
        return glyph.from_coverage(self.coverage)


CharacterInk = DrawnInk | PictureInk
