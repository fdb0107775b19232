"""A cell's value, with the close alternatives that a form's rules may choose among."""

from collections.abc import Iterator

from inkdigits.reading.digits import Verdict
from inkdigits.reading.writing import Draft
from inkdigits.recognition.alphabet import ALPHABET, DIGITS, OTHER, POINTS, STRUCK
from inkdigits.recognition.recognise import Found
from inkdigits.types.predictions import CellPrediction
from inkdigits.types.sheets import Content

READINGS = 30
"""How many of a value's likeliest texts are kept."""


def read_of(draft: Draft, verdicts: Iterator[Verdict]) -> CellPrediction:
    """Return a cell that holds this number. It takes the next verdict for each of its digits."""
    readings = {"": 1.0}
    for found in draft.found:
        verdict: Verdict = next(verdicts) if found.label in DIGITS else (0, [])
        readings = _extended(readings, found, *verdict)
    return CellPrediction(Content.NUMBER, next(iter(readings)), readings, draft.trust)


def _extended(
    readings: dict[str, float], found: Found, is_digit: float, probabilities: list[float]
) -> dict[str, float]:
    """Return the likeliest texts once this character is added, the likeliest first."""
    chances = dict(zip(ALPHABET, found.chances, strict=True))
    if probabilities:
        chances |= {
            digit: is_digit * chance for digit, chance in zip(DIGITS, probabilities, strict=True)
        }
    if found.label in POINTS:  # The two are scored alike, and the likelier stands for both.
        chances |= {".": 0, ",": 0, found.label: chances["."] + chances[","]}
    likeliest = max(DIGITS if probabilities else found.label, key=chances.__getitem__)
    choices = {
        label.strip("_"): chance
        for label, chance in chances.items()
        if label not in OTHER + STRUCK and chance > 0.003
    }
    choices = {label: min(chance, chances[likeliest]) for label, chance in choices.items()}
    longer: dict[str, float] = {}
    for text, chance in readings.items():
        for label in dict.fromkeys([likeliest, *choices]):
            longer[text + label] = longer.get(text + label, 0) + chance * choices.get(
                label, chances.get(label, 0)
            )
    return dict(sorted(longer.items(), key=lambda each: -each[1])[:READINGS])
