"""Rows of strokes, as people draw them in the window or on a tablet."""

import numpy as np
from numpy.random import Generator

from inkdigits_training.synthesis import phrases, texts
from inkdigits_training.synthesis.chance import between, weighted
from inkdigits_training.synthesis.glyphs import Glyphs
from inkdigits_training.synthesis.hand import Hand
from inkdigits_training.synthesis.marks import box_of, rotation
from inkdigits_training.synthesis.phrases import Phrase


def row(glyphs: Glyphs, rng: Generator) -> Phrase:
    hand = Hand(glyphs, rng)
    marks = weighted(rng, _ROWS)(hand)
    stretch = np.diag([np.exp(rng.normal(0, 0.08)), 1])
    return [
        mark.mapped(stretch @ turn) for turn in [rotation(rng.normal(0, 0.05))] for mark in marks
    ]


def _several(hand: Hand) -> Phrase:
    """Return numbers side by side, of different sizes, some struck out, some among words."""
    rng, marks = hand.rng, Phrase()
    for _ in range(between(rng, 2, 3)):
        kind = weighted(rng, {"number": 6, "struck": 1.5, "word": 1.2, "stray": 0.7})
        if kind == "number":
            phrase = phrases.number(hand, longest=5)
        else:
            phrase = {"struck": phrases.struck, "word": _short_word, "stray": phrases.stray}[kind](
                hand
            )
        size = rng.uniform(0.35, 0.8) if rng.random() < 0.2 else rng.normal(1, 0.07)
        x = box_of(marks).right + rng.uniform(0.35, 1.6) if marks else 0
        marks += phrases.placed(phrase, x, (1 - size) * rng.uniform(0.3, 1), size)
    return marks


def _short_word(hand: Hand) -> Phrase:
    return phrases.word(hand, longest=4)


def _corrected(hand: Hand) -> Phrase:
    """A lone digit that is written over has no neighbours to show that it is too crowded."""
    return phrases.overwritten(hand.write(texts.digits(hand.rng, 1)), hand)


def _raised(hand: Hand) -> Phrase:
    """Return a number with small digits at its shoulder, as cents and powers are written."""
    rng = hand.rng
    marks = hand.write(texts.digits(rng, between(rng, 1, 3)))
    small = hand.write(texts.digits(rng, between(rng, 1, 2)))
    x = box_of(marks).right + rng.uniform(0.05, 0.25)
    return marks + phrases.placed(small, x, rng.uniform(-0.35, 0.05), rng.uniform(0.4, 0.6))


_ROWS = {
    phrases.number: 76,
    _several: 7,
    _raised: 0.7,
    _corrected: 3,
    phrases.stray: 11,
    _short_word: 2,
    phrases.struck: 1,
    phrases.lone_sign: 1.5,
}
