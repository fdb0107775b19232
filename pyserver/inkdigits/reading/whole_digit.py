"""Asks the classifier whether a row that the recogniser is torn about is simply one digit."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from inkdigits.ink.kinds import Kind
from inkdigits.models.model import Model
from inkdigits.reading import opinions
from inkdigits.recognition.alphabet import ALPHABET, DIGITS, OTHER, POINTS, STRUCK
from inkdigits.recognition.ink import DrawnInk
from inkdigits.recognition.recognise import Found, LineReading
from inkdigits.recognition.symbols import NOTHING
from inkdigits.types.arrays import Doubles

WIDEST = 3
"""In its own heights. No digit is wider."""
SURE = 0.99
"""A reading that the recogniser gives this chance is not put to the classifier."""
LEAST_ODDS = 0.003
"""A row is left out as a letter only below these odds. Above them it is an unsure digit."""


def as_one_digit(
    reading: LineReading,
    ink: DrawnInk,
    classifier: Callable[[], Model],
    weights: Sequence[float],
    digits: int | None,
) -> LineReading | None:
    """Return the row as one digit if that is likelier than `reading`, or the caller said so."""
    if digits != 1 and (digits or not is_in_doubt(reading, ink)):
        return None
    chances = chances_alone(reading)
    chance = min(1, float(chances.sum()))
    by_classifier = float(classifier().classify(ink.glyph()[None]).kinds[0, Kind.DIGIT])
    odds = float(opinions.joint_odds(chance, 1 - chance, by_classifier, weights))
    has_other_ink = any(each.label in OTHER + STRUCK for each in reading.found)
    if digits is None and odds < (LEAST_ODDS if has_other_ink or not reading.found else 1):
        return None
    joint = (chances / chances.sum() * odds / (1 + odds)).tolist()
    label = DIGITS[int(chances.argmax())]
    return LineReading([Found(label, joint + [0.0] * (len(ALPHABET) - len(DIGITS)), ink)])


def is_in_doubt(reading: LineReading, ink: DrawnInk) -> bool:
    """Return whether a row may be one digit, and the recogniser has not settled it."""
    found = reading.found
    # A point is too small for the classifier to see, so it cannot say that there is none.
    has_point = len(found) > 1 and any(each.label in POINTS for each in found)
    if has_point or len(found) > 3 or ink.box.width > WIDEST * ink.box.height:
        return False
    are_digits = [each.digit_chance for each in found] or [0]
    return math.prod(are_digits + [chance for _, chance in reading.gaps]) < SURE


def chances_alone(reading: LineReading) -> Doubles:
    """Return the recogniser's chance that the row is each digit and nothing more."""
    absences = [symbol.chances[NOTHING] for symbol in reading.symbols]
    chances = np.full(len(DIGITS), 1e-9)
    for index, symbol in enumerate(reading.symbols[:20]):
        others_absent = math.prod(absences[:index] + absences[index + 1 :])
        chances += np.multiply(symbol.chances[: len(DIGITS)], others_absent)
    return chances
