"""A sheet of paper as a list of what is on it, in pixels, before anyone photographs it."""

from dataclasses import dataclass, field

import numpy as np
from numpy.random import Generator

from inkdigits.detection.maps import Content
from inkdigits.recognition.alphabet import DIGITS
from inkdigits.types.arrays import Doubles
from inkdigits.types.box import Box
from inkdigits_training.synthesis.glyphs import Glyphs
from inkdigits_training.synthesis.marks import DECORATION, Mark, box_of, rotation


@dataclass(slots=True)
class Run:
    """A number, a word or a line of print."""

    marks: list[Mark]
    content: Content
    ends: Doubles
    """Where its middle line starts and stops."""
    height: float

    def is_beside(self, other: Run, reach: float = 0.5) -> bool:
        """Return whether it lies near the other, within `reach` heights of its middle line."""
        (left, y), (right, _) = self.ends.tolist()
        (start, level), (end, _) = other.ends.tolist()
        is_near = left < end + other.height and right > start - other.height
        return bool(is_near and abs(y - level) < reach * other.height + 0.03 * abs(left - start))


@dataclass
class Sheet:
    glyphs: Glyphs
    rng: Generator
    width: float
    height: float
    runs: list[Run] = field(default_factory=list)
    rulings: list[tuple[list[Doubles], float, float]] = field(default_factory=list)
    """Sets of lines, each with its width and its strength from 0 to 1."""
    graphics: list[Mark] = field(default_factory=list)
    combs: list[Box] = field(default_factory=list)
    tints: list[Box] = field(default_factory=list)
    has_guides: bool = False
    """Whether faint digits are printed on it, to be written over."""

    def add(self, marks: list[Mark], content: Content, tilt: float = 0) -> None:
        characters = [mark for mark in marks if mark.label != DECORATION]
        box = box_of(characters)
        _, top, _, bottom = box_of(
            [mark for mark in characters if mark.label in DIGITS] or characters
        )
        height = max(
            bottom - top,
            0.5
            * min(box.width, 30)
            * (box.width > 2.5 * box.height)
            * (len(characters) == 1 and characters[0].picture is None),
        )
        if content == Content.PRINT:  # Its pictures have room above and below the capitals.
            height *= 0.65
        ends = np.array([(box.left, (top + bottom) / 2), (box.right, (top + bottom) / 2)])
        if tilt:
            turn = rotation(tilt)
            shift = ends.mean(0) - ends.mean(0) @ turn
            marks, ends = [mark.mapped(turn, shift) for mark in marks], ends @ turn + shift
        self.runs.append(Run(marks, content, ends, max(height, 1)))

    def rule(self, lines: list[Doubles], width: float, strength: float = 1) -> None:
        self.rulings.append((lines, width, strength))
