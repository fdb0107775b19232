"""Reads a doubtful line again in other proportions, and takes the reading that most looks support.

Cramped digits come apart when a line is stretched, and sprawling ones hold together when it is
squeezed. The recogniser errs differently on each, so agreement is also a better sign than its
own chances.
"""

import math
from collections.abc import Callable

import numpy as np

from inkdigits.recognition.recognise import LineReading, spelling

CLEAR = 0.9
"""A first reading with this chance stands. Higher is slower, and seldom changes a reading."""
STRETCHES = (1.3, 0.8)
DISSENT = 0.15
"""How much confidence each look that reads otherwise takes away."""


def best_of_looks(first: LineReading, look: Callable[[float], LineReading]) -> LineReading:
    """`look` reads the line with its width multiplied by a factor."""
    if len(first.symbols) < 2 or chance_of(first) > CLEAR:
        return first
    alike, looks = {spelling(first.found): [first]}, 1
    for reading in map(look, STRETCHES):
        alike.setdefault(spelling(reading.found), []).append(reading)
        looks += 1
        if len(alike) == 1:
            break
    agreeing = max(alike.values(), key=lambda each: sum(map(chance_of, each)))
    return _pooled(agreeing, dissent=looks - len(agreeing))


def chance_of(reading: LineReading) -> float:
    characters = [max(each.chances) for each in reading.found]
    return math.prod(characters + [chance for _, chance in reading.gaps])


def _pooled(readings: list[LineReading], dissent: int) -> LineReading:
    """Return the first of these readings of one text, with the mean of their chances."""
    first = readings[0]
    for same in zip(*(each.found for each in readings), strict=True):
        same[0].chances = np.mean([each.chances for each in same], axis=0).tolist()
    weakest = min(first.found, key=lambda each: max(each.chances), default=None)
    first.gaps.append((weakest.ink.extent.x if weakest else 0, 1 - DISSENT * dissent))
    return first
