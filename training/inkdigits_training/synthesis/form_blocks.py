"""The parts of a form beside its tables: fields, combs and bubbles."""

import numpy as np

from inkdigits.detection.maps import Content
from inkdigits.types.box import Box
from inkdigits_training.synthesis import form_marks, phrases, texts
from inkdigits_training.synthesis.blocks import Block
from inkdigits_training.synthesis.chance import between, log_uniform, pick, weighted
from inkdigits_training.synthesis.combs import WALLS, Comb
from inkdigits_training.synthesis.marks import ellipse, rectangle, segment
from inkdigits_training.synthesis.phrases import Phrase
from inkdigits_training.synthesis.sheet import Sheet


class FormBlock(Block):
    """A block that also keeps one style of rulings."""

    def __init__(self, paper: Sheet, digit: float, top: float) -> None:
        super().__init__(paper, digit, top)
        self.line_width = max(0.6, digit * log_uniform(self.rng, 0.025, 0.14))
        self.room = digit * pick(self.rng, (1, self.rng.uniform(1, 1.8)))
        """The size of writing that its rows are made for. Many people write smaller."""
        self._spreads_digits = self.rng.random() < 0.25
        """Digits in one cell are one number, however far apart."""
        self.filler = weighted(self.rng, {"cross": 4, "star": 1, "blot": 3})

    def fields(self) -> float:
        """A row of printed labels, each with a line, a box or a comb to write in."""
        rng, digit = self.rng, self.digit
        x, top = rng.uniform(0, 2) * digit, self.top
        bottom = top + self.room * log_uniform(rng, 1.15, 2.4)
        while x < self.paper.width - 2 * digit:
            if rng.random() < 0.55:
                x = (
                    self._print(Box(x, top, x + rng.uniform(2, 6) * digit, bottom), 0)
                    + rng.uniform(0.2, 1) * digit
                )
            kind = weighted(rng, {"line": 2.5, "dots": 1.5, "box": 2, "comb": 5.5})
            is_filled = rng.random() < 0.85
            if kind != "comb":
                cell = Box(x, top, x + log_uniform(rng, 1.4, 9) * digit, bottom)
                y = cell.y + digit * rng.uniform(0.3, 0.75)
                lines = {"box": [rectangle(cell)], "line": [segment(x, y, cell.right, y)]}.get(kind)
                self.paper.rule(
                    lines or form_marks.dashed(segment(x, y, cell.right, y), digit * 0.22),
                    self.line_width,
                )
                if is_filled:
                    self._fill(
                        cell, pick(rng, ("numbers", "numbers", "numbers", "words")), rng.random()
                    )
            else:
                comb = Comb(rng, digit, self.line_width, weighted(rng, WALLS))
                boxes = between(rng, 2, 13)
                pitch = np.clip((bottom - top) * rng.uniform(0.55, 1.1), 0.85 * digit, 2.8 * digit)
                cell = Box(x, top, x + boxes * max(pitch, 0.7 * comb.pitch), bottom)
                if comb.walls in ("shared", "dotted"):
                    self.paper.rule([rectangle(cell)], self.line_width)
                self._comb(comb, cell, boxes, is_filled)
            x = cell.right + rng.uniform(0.9, 3) * digit
        return bottom

    def bubbles(self) -> float:
        """Rings to shade in, as on an answer sheet. They look like zeros and eights."""
        rng, pitch = self.rng, self.digit * self.rng.uniform(0.5, 1.3)
        left, step = rng.uniform(0, 0.6) * self.paper.width, pitch * rng.uniform(1, 2.2)
        ys = self._steps(self.top, pitch, between(rng, 2, 10), self.paper.height)
        size = pitch * rng.uniform(0.7, 0.9) * np.array([rng.uniform(1, 1.3), 1])
        self.capital, is_numbered = 0.55 * size[1], size[1] > 12 and rng.random() < 0.6
        for x in self._steps(left, 1.2 * step, between(rng, 1, 7), self.paper.width):
            for index, y in enumerate(ys[:-1]):
                ring = Box(x, y, x + size[0], y + size[1])
                self.paper.rule([ellipse(ring)], min(self.line_width, 0.1 * pitch))
                if rng.random() < 0.1:
                    self.paper.rule([segment(ring.x, ring.y, ring.x + 1, ring.y)], size[1])
                elif is_numbered:
                    self._print(ring, 0.5, str(index))
        return ys[-1]

    def _fill(self, cell: Box, kind: str, align: float) -> None:
        rng, room = self.rng, cell.width / self.digit - 0.2
        if kind == "tallies":
            marks, content = form_marks.tallies(rng, room), Content.WORD
        elif kind == "numbers" and rng.random() < 0.06:
            marks, content = (
                self.hand.write("-") if rng.random() < 0.6 else form_marks.cross(rng),
                Content.WORD,
            )
        elif kind == "numbers" and room > 3.4 and self._spreads_digits:
            count = between(rng, 2, min(4, int(room / 1.7)))
            pitch = min(room / count, rng.uniform(1.4, 2.8))
            marks = [
                mark for at in range(count) for mark in phrases.placed(self._digits(1), at * pitch)
            ]
            content = Content.NUMBER
        elif kind == "numbers" and rng.random() < 0.4:
            marks, content = (
                self._digits(between(rng, 1, min(4, max(1, int(room))))),
                Content.NUMBER,
            )
        elif kind == "words" and room > 4.5 and rng.random() < 0.3:  # as in "April 20"
            word, tail = cell._replace(right=cell.right - 2 * self.digit), self._digits(2)
            x = self._put(phrases.word(self.hand, room - 2), Content.WORD, word, self.digit, align)
            cell = cell._replace(left=x + rng.uniform(0.3, 0.7) * self.digit)
            marks, content, align = tail, Content.NUMBER, 0
        else:
            marks, content = self._handwriting(room, 100 if kind == "words" else 0.2)
        self._put(
            marks, content, cell, self.digit, align + rng.normal(0, 0.15), rng.normal(0, 0.03)
        )

    def _comb(self, comb: Comb, cell: Box, boxes: int, is_filled: bool) -> None:
        rng, places = self.rng, comb.rule(self.paper, cell, boxes)
        if not is_filled:
            return
        text = texts.digits(rng, pick(rng, (boxes, between(rng, 1, boxes))))
        is_name = len(text) > 3 and rng.random() < 0.13
        if comb.padding == "zeros":
            text = text[: between(rng, 1, boxes)].zfill(boxes)
        marks: Phrase = []
        padded = text.ljust(boxes) if rng.random() < 0.25 else text.rjust(boxes)
        for label, place in zip(padded, places, strict=True):
            if label == " ":
                if comb.padding == "fillers":
                    filler = form_marks.filler(rng, self.filler)
                    self._put(filler, Content.WORD, place, self.digit * rng.uniform(0.9, 1.3), 0.5)
            elif comb.is_traced and not is_name:
                marks.append(comb.traced(label, place, rng))
            else:
                written = phrases.capital(self.hand) if is_name else self.hand.write(label)
                marks += self._within(written, place, self.digit, rng.normal(0.47, 0.17))
        self.paper.add(marks, Content.WORD if is_name else Content.NUMBER)

    @staticmethod
    def _steps(start: float, step: float, count: int, end: float) -> list[float]:
        return [
            start + step * index
            for index in range(max(1, min(count, int((end - start) / step))) + 1)
        ]
