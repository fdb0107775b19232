"""The digits of an input: their glyphs for the classifiers, and what each answer makes of them."""

from array import array

import numpy as np

from inkdigits.ink.kinds import Kind
from inkdigits.models.card import Calibration
from inkdigits.models.catalog import DEFAULT_MODEL
from inkdigits.models.model import Answer, Model
from inkdigits.reading import opinions
from inkdigits.reading.writing import Draft, Writing
from inkdigits.recognition.alphabet import DIGITS
from inkdigits.recognition.ink import DrawnInk
from inkdigits.recognition.recognise import Found
from inkdigits.types.arrays import Floats
from inkdigits.types.box import Box

SETTLED = 0.99
"""The shipped `ink` is not asked about a digit within a number if the recogniser is this sure.

At the fitted weights it could hardly change the answer.
"""
NON_DIGIT_PRIOR = 0.25
"""Non-digits are rarer in use than in the classifier's training, by about these odds."""
_FRAME = Box(0, 0, 28, 28)
_NO_GLYPHS = np.zeros((0, 28, 28), np.float32)

Verdict = tuple[float, list[float]]
"""The chance that a character is a digit, and if it is, of each of the ten."""


class Digits:
    """They are in reading order, and their glyphs are drawn when first wanted."""

    def __init__(self, writing: Writing, calibration: Calibration) -> None:
        self.writing, self.calibration = writing, calibration
        self.seconds = 0.0
        """How long it took to find them."""
        self.found: list[Found] = []
        self._unsettled: list[int] = []
        self._alone: set[int] = set()
        for draft in writing.drafts:
            if len(draft.found) == 1 and isinstance(draft.found[0].ink, DrawnInk):
                self._alone.add(len(self.found))
            for each in draft.found:
                if each.label in DIGITS:
                    if len(draft.found) == 1 or max(each.chances) < SETTLED:
                        self._unsettled.append(len(self.found))
                    self.found.append(each)
        self._glyphs: dict[int, Floats] = {}

    def glyphs(self, rows: list[int] | None = None) -> Floats:
        rows = list(range(len(self.found))) if rows is None else rows
        self._glyphs |= {
            row: self.found[row].ink.glyph() for row in rows if row not in self._glyphs
        }
        return np.array([self._glyphs[row] for row in rows]) if rows else _NO_GLYPHS

    def glyphs_for(self, model: Model) -> Floats:
        # With nothing to settle, one digit is still run, so that the reading has a time of its own.
        return self.glyphs(self._rows_for(model) or [0] * bool(self.found))

    def verdicts(self, model: Model, answer: Answer) -> list[Verdict]:
        """Return a verdict on each digit, from the model's answer to `glyphs_for`."""
        verdicts, rows = [_by_recogniser(each) for each in self.found], self._rows_for(model)
        if model.name != DEFAULT_MODEL:  # Models are compared by their own digits.
            return [
                (chance, own)
                for (chance, _), own in zip(verdicts, answer.probabilities.tolist(), strict=True)
            ]
        if rows:
            chances = np.array([self.found[row].chances for row in rows])
            floor = opinions.FLOOR if model.version.is_shipped else opinions.ADAPTED_FLOOR
            fitted = self.calibration
            weights = [fitted.alone if row in self._alone else fitted.in_line for row in rows]
            probabilities = opinions.which_digit(
                chances, answer.probabilities, answer.kinds, weights, floor
            ).tolist()
            are_digits = opinions.is_digit(chances, answer.kinds, fitted.digit_odds).tolist()
            for row, chance, own in zip(rows, are_digits, probabilities, strict=True):
                verdicts[row] = (chance if model.knows_kinds else verdicts[row][0], own)
        return verdicts

    def _rows_for(self, model: Model) -> list[int]:
        is_shipped_default = model.name == DEFAULT_MODEL and model.version.is_shipped
        return self._unsettled if is_shipped_default else list(range(len(self.found)))


class LoneDigit(Digits):
    """One digit that came as 28x28 pixels, or as a picture about as small.

    There is nothing to find, so a classifier alone reads it.
    """

    def __init__(self, glyph: Floats | None, frame: Box = _FRAME) -> None:
        self.found = [] if glyph is None else [Found("0", [], DrawnInk(frame, frame, []))]
        self.writing = Writing([Draft(self.found, 0, 1, starts_row=True)] if self.found else [])
        self._only = _NO_GLYPHS if glyph is None else glyph[None]

    def glyphs(self, rows: list[int] | None = None) -> Floats:
        return self._only

    def glyphs_for(self, model: Model) -> Floats:
        return self._only

    def verdicts(self, model: Model, answer: Answer) -> list[Verdict]:
        return [
            (
                kinds[Kind.DIGIT] / (kinds[Kind.DIGIT] + NON_DIGIT_PRIOR * (1 - kinds[Kind.DIGIT])),
                own,
            )
            for kinds, own in zip(answer.kinds.tolist(), answer.probabilities.tolist(), strict=True)
        ]


def _by_recogniser(found: Found) -> Verdict:
    digits = found.chances[: len(DIGITS)]
    total = sum(digits) + 1e-12
    # They are rounded to float32, as every classifier's are, and so cross the wire unchanged.
    return total, array("f", [each / total for each in digits]).tolist()
