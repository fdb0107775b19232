"""Random choices, several times as quick as NumPy's own for one value at a time."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from numpy.random import Generator

Choice = TypeVar("Choice")


def pick[Choice](rng: Generator, choices: Sequence[Choice]) -> Choice:
    return choices[int(rng.random() * len(choices))]


def weighted[Choice](rng: Generator, weights: Mapping[Choice, float]) -> Choice:
    remaining = rng.random() * sum(weights.values())
    for choice, weight in weights.items():
        if (remaining := remaining - weight) < 0:
            return choice
    return choice


def between(rng: Generator, low: int, high: int) -> int:
    """Return a whole number from `low` to `high`, both included."""
    return low + int(rng.random() * (high - low + 1))


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return float(low * (high / low) ** rng.random())
