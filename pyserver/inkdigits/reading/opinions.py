"""Weighs the recogniser's opinion of a digit against the default classifier's.

The two err on different ink: one sees the whole line, and the other has seen far more lone digits.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from inkdigits.ink.kinds import Kind
from inkdigits.recognition.alphabet import ALPHABET, DIGITS, OTHER
from inkdigits.types.arrays import Doubles, Floats

FLOOR = 1e-4
"""Neither model is believed when it says that a chance is smaller than this."""
ADAPTED_FLOOR = 0.05
"""The recogniser's floor beside a user's own classifier, which knows their hand better."""


def which_digit(
    chances: Doubles,
    probabilities: Floats,
    kinds: Floats,
    weights: ArrayLike,
    floor: float = FLOOR,
) -> Floats:
    """Return [N, 10] from the recogniser's [N, classes] and the classifier's [N, 10].

    The weights are the two models': one pair for all the digits, or a pair for each.
    """
    by_recogniser, by_classifier = np.atleast_2d(weights).T[..., None]
    digits = chances[:, : len(DIGITS)] + 1e-12
    digits /= digits.sum(1, keepdims=True)
    # A glyph that was badly cut from its neighbours does not look like one digit, and counts less.
    say = by_classifier * (kinds[:, [Kind.DIGIT]] if floor == FLOOR else 1)
    joint = (digits + floor) ** by_recogniser * (probabilities + FLOOR) ** say
    return np.asarray(joint / joint.sum(1, keepdims=True), np.float32)


def is_digit(chances: Doubles, kinds: Floats, weights: Sequence[float]) -> Doubles:
    """Return the chance that each character is a digit.

    Only the recogniser can tell a digit from a sign, or from nothing. Both know letters.
    """
    digit, other = chances[:, : len(DIGITS)].sum(1), chances[:, ALPHABET.index(OTHER)]
    odds = joint_odds(digit, other, 1 - kinds[:, Kind.OTHER], weights)
    return np.asarray(np.minimum(digit + other, 1) * odds / (1 + odds))


def joint_odds(
    digit: ArrayLike, other: ArrayLike, by_classifier: ArrayLike, weights: Sequence[float]
) -> Doubles:
    """Return the odds of a digit, from the recogniser's chances for and against and the
    classifier's."""
    recognisers = np.add(digit, FLOOR) / np.add(other, FLOOR)
    classifiers = np.add(by_classifier, FLOOR) / np.subtract(1 + FLOOR, by_classifier)
    first, second, bias = weights
    return np.asarray(recognisers**first * classifiers**second * np.exp(bias))
