"""Finds the ink that mattered by erasing a spot at a time. It asks only for a model's answers."""

from functools import cache

import numpy as np

from inkdigits.ink.glyph import SIDE
from inkdigits.models.model import Model
from inkdigits.types.arrays import Floats

SPACING, RADIUS = 3, 3.5
MOST_SPOTS = 40
"""More than a digit needs, and few enough to keep CapsNet well within a tenth of a second."""


@cache
def _erasers() -> Floats:
    """[spots, 28, 28]: discs with a soft edge, on a grid."""
    centres = np.mgrid[2:SIDE:SPACING, 2:SIDE:SPACING].reshape(2, -1, 1, 1)
    distances = np.hypot(*(np.mgrid[:SIDE, :SIDE][:, None] - centres))
    return np.asarray(np.clip(RADIUS + 0.5 - distances, 0, 1), np.float32)


def importance(model: Model, glyph: Floats) -> tuple[Floats, Floats]:
    """Returns the glyph's probabilities, and each pixel's part in the log-odds of the best."""
    covered = (_erasers() * glyph).sum((1, 2))
    erasers = _erasers()[np.argsort(-covered)[: min(MOST_SPOTS, np.count_nonzero(covered))]]
    probabilities = model.classify(np.concatenate([[glyph], glyph * (1 - erasers)])).probabilities
    best = probabilities[0].argmax()
    # From the other nine, since a probability of nearly 1 is rounded to 1.
    others = np.delete(probabilities, best, 1).sum(1)
    log_odds = np.log(probabilities[:, best] + 1e-30) - np.log(others + 1e-30)
    falls = np.tensordot(log_odds[0] - log_odds[1:], erasers, 1) / np.maximum(erasers.sum(0), 1)
    return probabilities[0], (falls * glyph).astype(np.float32)
