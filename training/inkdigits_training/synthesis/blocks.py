"""What any sheet may hold: free writing, print and emblems."""

import numpy as np

from inkdigits.detection.maps import Content
from inkdigits.types.box import Box
from inkdigits_training.synthesis import form_marks, graphics, phrases, printing, texts
from inkdigits_training.synthesis.chance import between, log_uniform, pick, weighted
from inkdigits_training.synthesis.hand import Hand
from inkdigits_training.synthesis.marks import DECORATION, Mark, box_of
from inkdigits_training.synthesis.phrases import Phrase
from inkdigits_training.synthesis.sheet import Sheet


class Block:
    """A band across the sheet, in one hand and one typeface. Each layout returns its bottom."""

    def __init__(self, paper: Sheet, digit: float, top: float) -> None:
        self.paper, self.rng, self.digit, self.top = paper, paper.rng, digit, top
        self.hand, self.typeface = (
            Hand(paper.glyphs, paper.rng, on_paper=True),
            printing.Typeface(paper.rng),
        )
        self._print_drop = pick(self.rng, (0, self.rng.uniform(-0.3, 0.3)))
        self.capital = max(4.5, digit * log_uniform(self.rng, 0.38, 1.2))

    def writing(self) -> float:
        """Rows of numbers and words, or of digits set far apart as people do for a machine."""
        rng, digit, y = self.rng, self.digit, self.top + 0.6 * self.digit
        pitch, is_spread, is_sparse = (
            rng.uniform(1.2, 2.4) * digit,
            rng.random() < 0.25,
            rng.random() < 0.35,
        )
        words = pick(rng, (0.1, 0.1, 1, 5))
        for _ in range(between(rng, 1, 4)):
            practised = texts.digits(rng, 1) * (rng.random() < 0.3)  # one digit, over and over
            x, apart = rng.uniform(0.2, 5 if is_sparse else 2) * digit, rng.uniform(1.4, 2.6)
            while (room := (self.paper.width - x) / digit) > 1 and y < self.paper.height:
                marks, content = (
                    (self.hand.write(practised or texts.digits(rng, 1)), Content.NUMBER)
                    if is_spread
                    else self._handwriting(room, words)
                )
                tilt = rng.normal(0, 0.3 if is_sparse and rng.random() < 0.2 else 0.025)
                right = self._put(marks, content, Box(x, y, x + room * digit, y), digit, 0, tilt)
                gap = (
                    apart * rng.uniform(0.9, 1.15)
                    if is_spread
                    else max(0.75, 0.5 + 2.2 * self.hand.gap) + rng.exponential(0.9)
                )
                if content == Content.WORD and rng.random() < 0.5:  # Words need less of a space.
                    gap = rng.uniform(0.3, 0.8)
                x = right + digit * (gap + is_sparse * rng.exponential(5))
            y += pitch * (1 + is_sparse * rng.exponential(1))
        return y - pitch + 0.6 * digit

    def lone(self, cell: Box) -> None:
        marks = self._digits(pick(self.rng, (1, 1, 1, 2, 2, 3)))
        self._put(marks, Content.NUMBER, cell, self.digit, 0.5, self.rng.normal(0, 0.08))

    def paragraph(self) -> float:
        rng, y = self.rng, self.top
        capital = self.capital = self.capital * pick(rng, (1, 1, 1.7))
        for _ in range(between(rng, 1, 4)):
            x, pitch = rng.uniform(0, 4) * capital, capital * 1.8
            while x < self.paper.width - 3 * capital and rng.random() < 0.85:
                number = texts.number(rng) if rng.random() < 0.35 else ""
                x = self._print(
                    Box(x, y, self.paper.width, y + pitch), 0, number
                ) + capital * rng.uniform(0.6, 3)
            y += pitch
        return y

    def emblems(self) -> float:
        rng, x = self.rng, 0.0
        size = self.digit * log_uniform(rng, 0.8, 4.5)
        while (x := x + rng.exponential(2) * size) < self.paper.width:
            picture = graphics.graphic(rng)
            if rng.random() < 0.15:  # white words on a banner
                picture = 255 - np.pad(self.typeface.line(9), ((4, 4), (20, 20)))
            self.paper.graphics.append(
                Mark.of_picture(DECORATION, picture, size).moved(x, self.top)
            )
            x = self.paper.graphics[-1].box.right
        return self.top + size

    def _handwriting(self, room: float, words: float) -> tuple[Phrase, Content]:
        longest = max(1, int(room / (0.62 * self.hand.width + self.hand.gap + 0.05)))
        kind = weighted(
            self.rng,
            {
                "number": 10,
                "word": words * (room > 2.5),
                "stray": 0.25,
                "struck": 0.25,
                "sign": 0.2,
                "signature": 0.15 * min(words, 5) * (room > 2.5),
            },
        )
        if kind == "number":
            return phrases.number(self.hand, longest), Content.NUMBER
        if kind == "word":
            return phrases.word(self.hand, room), Content.WORD
        if kind == "signature":
            return form_marks.signature(self.rng, room), Content.WORD
        if kind == "struck":
            return phrases.struck(self.hand, longest), Content.WORD
        return (phrases.stray if kind == "stray" else phrases.lone_sign)(self.hand), Content.WORD

    def _print(self, cell: Box, align: float, number: str = "") -> float:
        capital = min(self.capital, 0.75 * cell.height)
        marks = (
            self.typeface.number(number)
            if number
            else [self.typeface.words(cell.width / capital - 0.5)]
        )
        x = (
            cell.left
            + 0.2 * capital
            + align * max(0, cell.width - (0.4 + box_of(marks).width) * capital)
        )
        y = cell.y - capital / 2 + self._print_drop * (cell.height - capital)
        marks = phrases.placed(marks, x, y, capital)
        self.paper.add(marks, Content.PRINT)
        return marks[-1].box.right

    def _put(
        self, marks: Phrase, content: Content, cell: Box, size: float, align: float, tilt: float = 0
    ) -> float:
        marks = self._within(marks, cell, size, align)
        self.paper.add(marks, content, tilt)
        return box_of(marks).right

    def _within(self, marks: Phrase, cell: Box, size: float, align: float) -> Phrase:
        """Return the marks placed in a cell. They may stray over its edges, as real ones do."""
        width = box_of(marks).width
        size = min(size * self.rng.normal(1, 0.06), 1.05 * cell.width / (width + 0.01))
        x = cell.left + min(max(align, 0.02), 0.98) * (cell.width - width * size)
        y = (
            cell.y
            - size / 2
            + self.rng.normal(0.03, 0.07)
            * self.hand.unsteadiness**0.5
            * max(cell.height, 0.6 * size)
        )
        return phrases.placed(marks, x, y, size)

    def _digits(self, count: int) -> Phrase:
        return self.hand.write(texts.digits(self.rng, count))
