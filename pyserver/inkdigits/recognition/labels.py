"""Chooses a label for each symbol of a line, with what is known of numbers beside their shapes."""

import re

import numpy as np

from inkdigits.recognition.alphabet import ALPHABET, BLANK, DIGITS, OTHER, STRUCK
from inkdigits.recognition.symbols import NOTHING, Symbol

BENEFIT_OF_DOUBT = 12
"""Ink is left out as a letter only if that is this many times likelier than its best digit.

A digit that is given as unsure costs a look, and one that is left out may never be missed.
"""
ILL_FORMED = 0.01
"""How much rarer a bracket is with no partner, or a slash with no digit before it."""
ODD_SLASH = re.compile(r"(?<=\d{5})/|/(?=\d{5})")
"""Dates and fractions have short parts, so a slash beside a long run of digits is as rare."""
MISCOUNT = 0.01
"""The chance that a stated number of digits is wrong."""


def labels_of(symbols: list[Symbol], digits: int | None) -> list[str]:
    """Return the likeliest labels, and bring the symbols' chances into line with what is known."""
    labels = [_likeliest(symbol.chances) for symbol in symbols]
    for index in _ill_formed(labels):
        weights = [ILL_FORMED if label in "()/" else 1 for label in ALPHABET]
        _reweigh(symbols[index], weights)
        labels[index] = _likeliest(symbols[index].chances)
    return labels if digits is None else _with_count(symbols, digits)


def _likeliest(chances: list[float]) -> str:
    if chances[NOTHING] >= 0.5:
        return BLANK
    label = ALPHABET[chances.index(max(chances[:NOTHING]))]
    if label in (OTHER, STRUCK):
        best_digit = max(chances[: len(DIGITS)])
        if BENEFIT_OF_DOUBT * best_digit > max(chances):
            return DIGITS[chances.index(best_digit)]
    return label


def _ill_formed(labels: list[str]) -> list[int]:
    """Return the places of the brackets and slashes that are more likely to be ones."""
    places, opened, before = [], [], BLANK
    for index, label in enumerate(labels):
        if label == "(":
            opened.append(index)
        elif label == ")" and opened:
            opened.pop()
        elif label == ")" or (label == "/" and before not in DIGITS + ")"):
            places.append(index)
        before = before if label == BLANK else label
    written = [index for index, label in enumerate(labels) if label != BLANK]
    spelling = "".join(labels[index] for index in written)
    return [*{*places, *opened, *(written[each.start()] for each in ODD_SLASH.finditer(spelling))}]


def _with_count(symbols: list[Symbol], count: int) -> list[str]:
    """Return the likeliest labels of which `count` are digits, if there are that many symbols."""
    are_digits = [sum(symbol.chances[: len(DIGITS)]) for symbol in symbols]
    # Element k of each of these is the chance of k digits among the symbols before, or after.
    before, after = _counts(are_digits, count), _counts(are_digits[::-1], count)[::-1]
    for symbol, earlier, later in zip(symbols, before, after[1:], strict=False):
        others = np.convolve(earlier, later)
        as_digit, as_other = others[count - 1] + MISCOUNT, others[count] + MISCOUNT
        _reweigh(symbol, [as_digit if label in DIGITS else as_other for label in ALPHABET])
    ranked = sorted(range(len(symbols)), key=lambda index: -are_digits[index])
    labels = []
    for index, symbol in enumerate(symbols):
        choices = (
            range(len(DIGITS)) if index in ranked[:count] else range(len(DIGITS), len(ALPHABET))
        )
        labels.append(ALPHABET[max(choices, key=symbol.chances.__getitem__)])
    return labels


def _counts(are_digits: list[float], most: int) -> list[np.typing.NDArray[np.float64]]:
    counts = [np.eye(1, most + 1)[0]]
    for chance in are_digits:
        counts.append(np.convolve(counts[-1], [1 - chance, chance])[: most + 1])
    return counts


def _reweigh(symbol: Symbol, weights: list[float]) -> None:
    weighed = [
        float(chance * weight) for chance, weight in zip(symbol.chances, weights, strict=True)
    ]
    # What the chances lack of 1 is the chance of several characters, which stays as it was.
    total = sum(weighed) + max(0, 1 - sum(symbol.chances)) * max(weights)
    symbol.chances = [each / total for each in weighed]
