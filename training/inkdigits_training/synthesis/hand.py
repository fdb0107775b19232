"""One person's way of writing, kept along a line: their glyphs, slant, spacing and habits."""

import math

import numpy as np
from numpy.random import Generator

from inkdigits.recognition.alphabet import DIGITS, POINTS
from inkdigits.types.arrays import Doubles
from inkdigits_training.synthesis import signs
from inkdigits_training.synthesis.chance import log_uniform, pick, weighted
from inkdigits_training.synthesis.glyphs import Glyphs
from inkdigits_training.synthesis.marks import DECORATION, Mark, segment

_ALONG = np.linspace(0, 1, 7)[:, None]


class Hand:
    """Lengths are in digit heights. A digit runs from 0 at its top to 1 on the baseline."""

    def __init__(self, glyphs: Glyphs, rng: Generator, on_paper: bool = False) -> None:
        self.glyphs, self.rng, self.on_paper = glyphs, rng, on_paper
        self._writer = glyphs.writer(rng)
        self._as_scanned = on_paper and rng.random() < 0.33
        self._habits: dict[str, Mark] = {}
        # A neat hand is upright and even, and must still be told from print.
        self._is_neat = is_neat = rng.random() < (0.45 if on_paper else 0.05)
        slant = weighted(rng, {rng.normal(0.12, 0.2): 12, rng.uniform(0.4, 0.95): 1})
        self.slant = max(slant, -0.4) * (0.15 if is_neat else 1)
        self.width = math.exp(float(np.clip(rng.normal(-0.02, 0.2), -0.45, 0.5)))
        if not is_neat and rng.random() < 0.05:
            self.width = pick(rng, (rng.uniform(0.45, 0.65), rng.uniform(1.5, 1.9)))
        self.gap = weighted(
            rng,
            {
                rng.uniform(-0.06, 0.08): 2.3,
                rng.uniform(0.08, 0.4): 6.4,
                rng.uniform(0.4, 0.95): 1.8,
            },
        )
        self.unsteadiness = log_uniform(rng, 0.4, 1.9) * (0.35 if is_neat else 1)
        self._joins = rng.uniform(0.2, 0.9) if self.gap < 0.4 and rng.random() < 0.2 else 0
        self._hooks = rng.uniform(0.4, 1) if rng.random() < (0.1 if is_neat else 0.4) else 0.04
        self._flicks = rng.normal([(-0.08, 0.02), (0.07, -0.07)], (0.08, 0.07)).clip(-0.2, 0.2)
        self._zero_size = rng.uniform(0.5, 0.85) if rng.random() < 0.25 else 1
        self._slashes_zeros = rng.random() < 0.09
        self._gives_ones_feet = rng.random() < 0.09
        self._step = rng.uniform(0.1, 0.5) if rng.random() < 0.15 else 0
        self._sign_gap = rng.uniform(0.1, 0.8) if not on_paper and rng.random() < 0.15 else 0
        self._retraces = rng.uniform(0.2, 1) if rng.random() < 0.04 else 0
        self._pixels = rng.uniform(12, 45) if not on_paper and rng.random() < 0.2 else 0

    def write(self, text: str) -> list[Mark]:
        """Return the text's characters from left to right, followed by the links between them."""
        rng, right, wider = self.rng, 0.0, 0.0
        marks: list[Mark] = []
        links: list[Mark] = []
        drift = rng.normal(0, 0.012 * self.unsteadiness, (len(text), 2)).cumsum(0).tolist()
        # A fraction's top is often written higher than its bottom.
        slash = text.index("/") if text.count("/") == 1 else None
        for index, (label, (growth, sag)) in enumerate(zip(text, drift, strict=True)):
            if label == " ":
                wider = rng.uniform(0.1, 0.45)
                continue
            mark = self.character(label)
            box, before = mark.box, marks[-1] if marks else None
            gap = self._gap_between(before.label, label) + wider if before else 0
            if before and before.label == "5" and box.height > 0.5 and rng.random() < 0.3:
                gap -= 0.15 * (gap < 0.3)  # A five's bar reaches over the next digit.
            if before and box.width < 0.25:
                gap = max(gap, 0.08)  # Else a one or a point would vanish in its neighbour.
            if before and not (before.label + label).isdigit():
                gap += self._sign_gap * rng.uniform(0.5, 1.2)
            scale, drop = 1 + growth, sag * 1.5 - growth
            if slash is not None:
                drop += self._step * np.sign(index - slash)
            mark = mark.moved(right + gap - box.left * scale, drop, scale)
            right, wider = max(right + 0.05, right + gap + box.width * scale), 0
            if before and box.width < 0.25 and label not in POINTS:
                right += max(0, 0.08 - self.gap)
            if before and self._is_joined(before, mark):
                links.append(Mark(DECORATION, [self._link(before, mark)]))
            marks.append(mark)
        return self.slanted(marks + links)

    def slanted(self, marks: list[Mark]) -> list[Mark]:
        shear = np.array([[1, 0], [-self.slant, 1]])
        marks = [mark.mapped(shear, np.array([self.slant / 2, 0])) for mark in marks]
        if self._pixels:  # A mouse or a coarse tablet snaps to its grid.
            for mark in marks:
                mark.strokes = [
                    (each * self._pixels).round() / self._pixels for each in mark.strokes
                ]
        return marks

    def character(self, label: str) -> Mark:
        """Return one character, upright, near the origin."""
        rng = self.rng
        # People repeat their own shapes, so a hand mostly goes back to the glyph that it used.
        if label not in self._habits or rng.random() < 0.35:
            self._habits[label] = self._digit(label) if label in DIGITS else signs.sign(label, rng)
        mark = self._habits[label]
        if label in ".,:":
            return mark.moved(0, rng.normal(0, 0.03))
        return self.varied(mark)

    def varied(self, mark: Mark) -> Mark:
        """Return the glyph as this hand would write it another time."""
        rng = self.rng
        size, stretch, lean, turn, lift = (
            rng.standard_normal(5).clip(-2.3, 2.3) * self.unsteadiness
        ).tolist()
        height = math.exp(0.075 * size)
        width = height * self.width * math.exp(0.09 * stretch)
        linear = np.array([[width, 0.05 * turn], [0.06 * lean - 0.05 * turn, height]])
        shift = np.array([0, (1 - height) * 0.6 + 0.04 * lift])
        if mark.picture is not None:
            return mark.mapped(linear, shift)
        waves, phases = rng.normal(0, 3.2, (2, 3)), rng.uniform(0, math.tau, 3)
        bends = rng.normal(0, 0.02 + 0.008 * self.unsteadiness, (3, 2))
        if mark.label not in DIGITS:
            bends *= 0.5
        strokes = []
        for stroke in mark.strokes:
            line = stroke + np.sin(stroke @ waves + phases) @ bends
            if not _is_closed(stroke):  # A closed trace is one side of a line, not a stroke.
                line += rng.normal(0, 0.02, 2)
            if rng.random() < self._hooks and len(line) > 3:
                line = self._hooked(line)
            strokes.append(line @ linear + shift)
        if rng.random() < self._retraces:
            strokes += [each * rng.normal(1, 0.04, 2) + rng.normal(0, 0.03, 2) for each in strokes]
        return Mark(mark.label, strokes)

    def _digit(self, label: str) -> Mark:
        rng = self.rng
        mark = self._writer.digit(label, rng, self._as_scanned)
        if self._is_neat and rng.random() < 0.75:
            return mark
        if mark.picture is None and rng.random() < 0.6:
            mark = _reproportioned(mark, rng)
        if mark.picture is None and label == "0" and self._slashes_zeros:
            return _slashed(mark, rng)
        if mark.picture is None and label == "1" and mark.box.width < 0.3 and rng.random() < 0.3:
            bow = rng.normal(0, 0.25)  # A quick one is curved, though less than a bracket.
            return Mark(
                label,
                [
                    each + np.outer(bow * each[:, 1] * (1 - each[:, 1]), (1, 0))
                    for each in mark.strokes
                ],
            )
        if mark.picture is None and label == "1" and self._gives_ones_feet:
            points = np.concatenate(mark.strokes)
            (x, _), (top_x, _) = points[points[:, 1].argmax()], points[points[:, 1].argmin()]
            if mark.box.width < 0.4:
                half, flag = rng.uniform(0.15, 0.4), rng.uniform(0.08, 0.28, 2)
                foot = segment(x - half, rng.normal(1, 0.03), x + half, rng.normal(0.98, 0.04))
                return Mark(
                    label, [segment(top_x - flag[0], flag[1], top_x, 0), *mark.strokes, foot]
                )
        if label == "0" and self._zero_size < 1:
            size = self._zero_size
            return mark.moved(0, (1 - size) * pick(rng, (1, 1, 0.8, 0.5, 0.1)), size)
        if label in "134579" and rng.random() < 0.08:  # These hang below the line in many hands.
            return mark.moved(0, rng.uniform(0, 0.2), rng.uniform(1.1, 1.45))
        if label != "1" and rng.random() < 0.03:
            size = rng.uniform(0.6, 0.8)
            return mark.moved(0, (1 - size) * rng.random(), size)
        return mark

    def _gap_between(self, before: str, label: str) -> float:
        rng = self.rng
        gap = self.gap + rng.normal(0, (0.03 + 0.12 * abs(self.gap)) * (0.5 + self.unsteadiness))
        if before in DIGITS and label in DIGITS:
            return max(gap, -0.16)
        if before in POINTS or label in POINTS:
            return (
                rng.uniform(0.02, 0.14)
                if rng.random() < 0.35
                else max(0.11, gap) * rng.uniform(0.7, 1.6)
            )
        if "/" in (before, label):
            return gap + rng.uniform(-0.2, 0.15) * (1 if gap > 0.05 else 0.4)
        return max(gap, 0.03) + rng.uniform(0, 0.2)

    def _is_joined(self, before: Mark, mark: Mark) -> bool:
        are_digits = before.label in DIGITS and mark.label in DIGITS
        are_strokes = before.picture is None and mark.picture is None
        # Zeros and fives end at their tops, where the next digit starts.
        chance = self._joins * (
            1.5 if before.label in "05" else 0.4 if before.label in "179" else 0.8
        )
        return are_digits and are_strokes and self.rng.random() < chance

    def _link(self, before: Mark, mark: Mark) -> Doubles:
        """Return the path of a pen that stays down from one digit to the next."""
        start = _farthest(before, _EXITS[before.label])
        end = _farthest(mark, _ENTRIES[mark.label])
        sag = np.sin(_ALONG * math.pi) * self.rng.normal((0.03, 0.05), 0.05)
        return np.asarray(start + _ALONG * (end - start) + sag)

    def _hooked(self, line: Doubles) -> Doubles:
        """Add the flick of a pen that lands or lifts while it is moving, always much the same
        way."""
        rng = self.rng
        lands = rng.random() < 0.6
        flick = self._flicks[0 if lands else 1] * rng.uniform(0.5, 1.2) + rng.normal(0, 0.025, 2)
        if _is_closed(line):  # A trace has no ends, so its highest or lowest point stands in.
            end = int(line[:, 1].argmin() if lands else line[:, 1].argmax())
            return np.insert(line, end, [line[end], line[end] + flick], axis=0)
        return np.vstack([line[0] + flick, line] if lands else [line, line[-1] + flick])


# The direction, from a digit's middle, in which the pen leaves it or enters it.
_EXITS = dict(
    zip(
        DIGITS,
        [
            (0.3, -1),
            (0, 1),
            (1, 0.8),
            (-0.3, 1),
            (1, 0),
            (1, -1),
            (1, 0.3),
            (1, 0.1),
            (0.8, -1),
            (0, 1),
        ],
        strict=True,
    )
)
_ENTRIES = dict.fromkeys(DIGITS, (-0.4, -1.0)) | dict.fromkeys("0689", (0.0, -1.0))


def _reproportioned(mark: Mark, rng: Generator) -> Mark:
    """Return a digit with its waist higher or lower, and its top narrower or wider than its
    foot."""
    waist, taper, width = (
        rng.uniform(-0.55, 0.55),
        rng.uniform(-0.6, 0.6),
        log_uniform(rng, 0.75, 1.2),
    )
    middle, strokes = mark.box.x, []
    for stroke in mark.strokes:
        x, y = stroke.T
        strokes.append(
            np.column_stack(
                [(x - middle) * width * (1 + taper * (y - 0.5)), y + waist * y * (1 - y)]
            )
        )
    return Mark(mark.label, strokes)


def _slashed(zero: Mark, rng: Generator) -> Mark:
    box, reach = zero.box, rng.uniform(-0.1, 0.45)
    lean = box.width * rng.uniform(0.05, 0.8)
    slash = segment(box.x + lean, -reach, box.x - lean, 1 + reach * rng.uniform(0.3, 1.4))
    size = 1 / (1 + max(0, reach))  # The ring shrinks, so that the slash stays near the line.
    strokes = [*zero.strokes, slash[:1] + _ALONG * (slash[1] - slash[0])]
    return Mark(zero.label, strokes).moved(0, (1 - size) / 2, size)


def _farthest(mark: Mark, direction: tuple[float, float]) -> Doubles:
    points = np.concatenate(mark.strokes)
    return np.asarray(points[(points @ direction).argmax()])


def _is_closed(stroke: Doubles) -> bool:
    return bool(stroke[0, 0] == stroke[-1, 0] and stroke[0, 1] == stroke[-1, 1])
