"""Ruled tables, and grids of small cells.

A row of small cells looks like a comb, but holds a number in each. What tells them apart is that
the columns of a grid have print of their own, while one heading spans all the boxes of a comb.
"""

from collections.abc import Callable
from itertools import pairwise

from inkdigits.detection.maps import Content
from inkdigits.types.box import Box
from inkdigits_training.synthesis import printing, texts
from inkdigits_training.synthesis.chance import between, log_uniform, pick, weighted
from inkdigits_training.synthesis.combs import WALLS, Comb
from inkdigits_training.synthesis.form_blocks import FormBlock
from inkdigits_training.synthesis.marks import DECORATION, Mark, segment

Column = tuple[float, Callable[[Box], object]]
"""A column's width, and what fills each of its cells."""


class TableBlock(FormBlock):
    def table(self) -> float:
        rng, digit = self.rng, self.digit
        row_height = self.room * log_uniform(rng, 1.1, 2.4)
        ys = self._steps(self.top, row_height, between(rng, 1, 11), self.paper.height)
        has_headings = len(ys) > 2 and rng.random() < 0.55
        usual = digit * log_uniform(rng, 1.6 if has_headings else 2.4, 8)
        filled, comb = (
            rng.uniform(0.3, 1.4),
            Comb(rng, digit, self.line_width, weighted(rng, WALLS | {"none": 1.4})),
        )
        is_of_combs = rng.random() < 0.55
        kinds = {"print": 2.5, "index": 1.8, "words": 0.7, "tallies": 0.5, "icons": 0.3}
        kinds |= {"comb": 9, "numbers": 0.7} if is_of_combs else {"numbers": 8}
        xs, kind = [rng.uniform(-2, 1.5) * digit], ""
        while xs[-1] < self.paper.width - 2 * digit:
            before, kind = kind, weighted(rng, kinds)
            if kind == before == "comb":  # Without a heavy wall between them, they would be one.
                self.paper.rule([segment(xs[-1], ys[0], xs[-1], ys[-1])], 2 * self.line_width + 0.6)
            width, fill = self._column(kind, usual, comb, filled)
            xs.append(xs[-1] + width)
            for top, bottom in pairwise(ys):
                cell = Box(xs[-2], top, xs[-1], bottom)
                if has_headings and top == ys[0]:
                    self._heading(cell, may_be_number=kind == "numbers")
                else:
                    fill(cell)
            if kind == "comb" and rng.random() < 0.3:
                break
        self._rule_grid(xs + [self.paper.width] * (len(xs) < 2), ys)
        return ys[-1]

    def tally_sheet(self) -> float:
        """Printed names beside one column of combs. Rows that are not needed are crossed out."""
        rng, digit = self.rng, self.digit
        walls = pick(rng, ("shared", "shared", "shared", "shared", "none"))
        comb = Comb(rng, digit, self.line_width, walls)
        boxes = between(rng, 3, 4 if walls == "none" else 8)
        left = max(0, self.paper.width - boxes * comb.pitch) * rng.uniform(0.2, 1)
        xs = [min(left - 4 * digit, 0), left, left + boxes * comb.pitch]
        row_height = max(1.15 * digit, comb.pitch * log_uniform(rng, 0.75, 1.5))
        ys = self._steps(self.top, row_height, between(rng, 4, 16), self.paper.height + digit)
        used, has_heading = pick(rng, (len(ys), between(rng, 3, 12))), rng.random() < 0.6
        for row, (top, bottom) in enumerate(pairwise(ys)):
            name, cell = Box(xs[0], top, xs[1], bottom), Box(xs[1], top, xs[2], bottom)
            if has_heading and not row:
                self._heading(cell, may_be_number=False)
                continue
            self._comb(comb, cell, boxes, row < used)
            if row < used:
                self._print(name, 0.02)
            else:
                count = int((xs[2] - xs[0]) / min(self.capital, 0.75 * row_height) / 0.9)
                self._print(name._replace(right=xs[2]), 0, "X" * max(1, count))
        self._rule_grid(xs, ys)
        return ys[-1]

    def puzzle(self) -> float:
        """Square cells of one digit each, printed or written, as in a sudoku."""
        rng, digit = self.rng, self.digit
        side = self.room * rng.uniform(1.2, 1.9)
        xs, ys = self._lattice(side * rng.uniform(0.92, 1.12), side)
        written, printed = rng.uniform(0.15, 0.9), rng.uniform(0.2, 0.5)
        self.capital = side * rng.uniform(0.35, 0.72)
        for top, bottom in pairwise(ys):
            for left, right in pairwise(xs):
                cell, chance = Box(left, top, right, bottom), rng.random()
                if chance < printed:
                    self._print(cell, 0.5, texts.digits(rng, 1))
                elif chance < printed + written:
                    self._put(self._digits(1), Content.NUMBER, cell, digit, rng.normal(0.5, 0.15))
        self._rule_grid(xs, ys)
        heavy = [segment(x, ys[0], x, ys[-1]) for x in xs[::3]]
        heavy += [segment(xs[0], y, xs[-1], y) for y in ys[::3]]
        self.paper.rule(heavy, self.line_width * pick(rng, (1, 2, 2)))
        return ys[-1]

    def score_card(self) -> float:
        """Narrow columns, with rows of printed numbers among the written ones."""
        rng, digit = self.rng, self.digit
        pitch = digit * log_uniform(rng, 0.9, 2.3)
        xs, ys = self._lattice(pitch, self.room * rng.uniform(1.15, 2.2))
        self.capital = min(digit * rng.uniform(0.4, 1.1), 0.7 * pitch)
        filled, long = (
            pick(rng, (0.5, 0.9, 1, 1)),
            pick(rng, (0, 0.1, 0.1, 0.6 * (pitch > 1.5 * digit))),
        )
        rows = [
            weighted(rng, {"print": 3, "scores": 5, "blank": 1, "tallies": 0.4}) for _ in ys[1:]
        ]
        rows[pick(rng, (0, 0, between(rng, 0, min(3, len(rows) - 1))))] = "print"
        for kind, (top, bottom) in zip(rows, pairwise(ys), strict=True):
            longest = between(rng, 1, max(1, min(3, int(pitch / self.capital / 0.7))))
            if kind == "print" and rng.random() < 0.4:
                self.paper.tints.append(Box(xs[0], top, xs[-1], bottom))
            for left, right in pairwise(xs):
                cell = Box(left, top, right, bottom)
                if kind == "print":
                    count = between(rng, max(1, longest - 1), longest)
                    self._print(cell, 0.5, texts.digits(rng, count))
                elif kind == "tallies" and rng.random() < filled:
                    self._fill(cell, kind, 0.5)
                elif kind == "scores" and rng.random() < filled:
                    marks = self._digits(1 + (rng.random() < long))
                    self._put(marks, Content.NUMBER, cell, digit, rng.normal(0.5, 0.15))
        self._rule_grid(xs, ys)
        return ys[-1]

    def _column(self, kind: str, usual: float, comb: Comb, filled: float) -> Column:
        rng, digit = self.rng, self.digit
        align, wide = pick(rng, (0.5, rng.random())), rng.uniform(3, 9) * digit
        boxes, ending = pick(rng, (2, 3, 3, 3, 3, 4, 5, 6, 6, 7, 8)), pick(rng, ("", "", "."))
        if comb.walls == "none":
            boxes = min(boxes, 4)

        def index(cell: Box) -> None:
            self._print(cell, align, texts.digits(rng, pick(rng, (1, 1, 1, 2, 3))) + ending)

        def icon(cell: Box) -> None:
            mark = Mark.of_picture(DECORATION, printing.icon(rng), min(cell.height, 1.5 * digit))
            self.paper.graphics.append(mark.moved(cell.x - mark.box.x, cell.y - mark.box.y))

        def handwriting(cell: Box) -> None:
            if rng.random() < filled:
                self._fill(cell, kind, align)

        columns: dict[str, Column] = {
            "print": (wide, lambda cell: self._print(cell, pick(rng, (0.02, 0.02, 0.5)))),
            "index": (rng.uniform(1.8, 4) * digit, index),
            "icons": (2.2 * digit, icon),
            "comb": (
                boxes * comb.pitch,
                lambda cell: self._comb(comb, cell, boxes, rng.random() < filled),
            ),
        }
        return columns.get(kind, (usual if kind == "numbers" else wide, handwriting))

    def _heading(self, cell: Box, may_be_number: bool) -> None:
        is_number = may_be_number and self.rng.random() < 0.35
        self._print(cell, 0.5, texts.digits(self.rng, between(self.rng, 1, 2)) * is_number)

    def _lattice(self, width: float, height: float) -> tuple[list[float], list[float]]:
        rng, paper = self.rng, self.paper
        left = weighted(
            rng, {rng.uniform(-1, 0.7) * width: 3, rng.uniform(0, 0.4) * paper.width: 1}
        )
        return (
            self._steps(left, width, pick(rng, (30, 30, 9)), paper.width + width),
            self._steps(self.top, height, between(rng, 2, 10), paper.height + height),
        )

    def _rule_grid(self, xs: list[float], ys: list[float]) -> None:
        rng = self.rng
        across = [segment(xs[0], y, xs[-1], y) for y in ys]
        down = [segment(x, ys[0], x, ys[-1]) for x in xs]
        self.paper.rule(across + down, self.line_width, pick(rng, (1, 1, rng.uniform(0.3, 1))))
        if rng.random() < 0.2:
            self.paper.tints += [
                Box(xs[0], top, xs[-1], bottom)
                for top, bottom in pairwise(ys)
                if rng.random() < 0.35
            ]
