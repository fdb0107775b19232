"""Combs: rows of places for one digit each, which together hold one number."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from inkdigits.types.arrays import Doubles
from inkdigits.types.box import Box
from inkdigits_training.synthesis.chance import pick, weighted
from inkdigits_training.synthesis.form_marks import dashed
from inkdigits_training.synthesis.marks import Mark, rectangle, segment
from inkdigits_training.synthesis.sheet import Sheet

WALLS = {"shared": 5, "separate": 2.6, "dotted": 0.8, "ticks": 0.8}
"""What parts a comb's places, and how often. In a table's cell there may also be "none"."""
# The corners of a calculator's 8 are numbered 0 1 / 2 3 / 4 5. These are each digit's strokes.
_SEGMENTS = "04510,15,013245,0154 23,023 15,102354,104532,015,04510 23,320154"
_CORNERS = np.array([(x, y) for y in (-0.5, 0, 0.5) for x in (-0.5, 0.5)])


class Comb:
    """The style that a form keeps for all its combs. Lengths are in pixels."""

    def __init__(self, rng: Generator, digit: float, line_width: float, walls: str) -> None:
        self.walls = walls
        self.pitch = digit * rng.uniform(1.15 if self.walls == "separate" else 0.85, 2.4)
        self.padding = weighted(rng, {"blank": 4.5, "zeros": 2.5, "fillers": 3})
        """What people put in the places that a short number leaves."""
        self._line = line_width * pick(rng, (1, 1, 0.6)), pick(rng, (1, 1, 0.5))
        self._gap = rng.uniform(0.08, 0.3)
        is_boxed = self.walls in ("shared", "separate")
        self._has_guides = is_boxed and rng.random() < (0.55 if self.walls == "separate" else 0.15)
        self._guide = digit * rng.uniform(0.8, 1.15) * np.array([rng.uniform(0.45, 0.7), 1])
        self._guide_is_dotted = rng.random() < 0.5
        self.is_traced = self._has_guides and rng.random() < 0.2
        """Whether the writer follows the guides."""
        strength = rng.uniform(0.15, 0.45 if self.is_traced else 0.75)
        self._guide_line = max(0.6, digit * rng.uniform(0.02, 0.08)), strength

    def rule(self, paper: Sheet, cell: Box, count: int) -> list[Box]:
        """Print a comb in a cell, and return its places."""
        paper.combs.append(cell)
        xs = np.linspace(cell.left, cell.right, count + 1).tolist()
        places = [Box(left, cell.top, right, cell.bottom) for left, right in pairwise(xs)]
        lines = [segment(x, cell.top, x, cell.bottom) for x in xs[1:-1]]
        if self.walls == "separate":
            x, y = 0.5 * self._gap * places[0].width, 0.4 * self._gap * cell.height
            places = [Box(a + x, b + y, c - x, d - y) for a, b, c, d in places]
            lines = [rectangle(place) for place in places]
        elif self.walls == "dotted":
            lines = [dash for line in lines for dash in dashed(line, cell.height / 7)]
        elif self.walls == "ticks":
            lines = [segment(x, cell.bottom - 0.35 * cell.height, x, cell.bottom) for x in xs]
            lines.append(segment(cell.left, cell.bottom, cell.right, cell.bottom))
        if self.walls != "none":
            paper.rule(lines, *self._line)
        if self._has_guides:
            paper.has_guides = True
            paper.rule([line for place in places for line in self._eight(place)], *self._guide_line)
        return places

    def traced(self, label: str, place: Box, rng: Generator) -> Mark:
        """Return a digit written along the guide, like a calculator's."""
        corners = self._corners(place) + rng.normal(0, 0.05, (6, 2)) * self._guide[1]
        paths = _SEGMENTS.split(",")[int(label)].split()
        return Mark(label, [corners[list(map(int, path))] for path in paths])

    def _corners(self, place: Box) -> Doubles:
        size = np.minimum(self._guide, (0.8 * place.width, 0.8 * place.height))
        return np.asarray(_CORNERS * size + (place.x, place.y))

    def _eight(self, place: Box) -> list[Doubles]:
        """Return the faint 8 that some forms print in each box, to be written over."""
        lines = list(self._corners(place)[[[0, 1], [2, 3], [4, 5], [0, 4], [1, 5]]])
        if self._guide_is_dotted:
            return [dash for line in lines for dash in dashed(line, self._guide[1] / 8)]
        return lines
