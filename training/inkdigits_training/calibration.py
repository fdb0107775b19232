"""Fits, on the development set, how far the recogniser, the detector and `ink` are each to be
believed."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from scipy.optimize import minimize
from scipy.special import expit

from inkdigits.engines import EngineName, start_engine
from inkdigits.models import catalog
from inkdigits.models.card import Calibration, Card, write_card
from inkdigits.models.catalog import Version
from inkdigits.models.stage import Stage
from inkdigits.models.store import ModelStore
from inkdigits.reading import opinions
from inkdigits.reading.signs import Signs
from inkdigits.reading.views import Viewer
from inkdigits.recognition.alphabet import ALPHABET, DIGITS, OTHER
from inkdigits.system import places
from inkdigits.types.arrays import Doubles
from inkdigits.types.calls import never_cancel
from inkdigits_training import development
from inkdigits_training.answer_key import Case
from inkdigits_training.development_pages import PAGES, cases_on_pages

ENOUGH = 300
"""With fewer examples than this, the default weights are safer than fitted ones."""
DIGIT_PRIOR = 4
"""Digits are about this much commoner, against other ink, in use than in the development set."""


def calibrate(version: Version, detector: Stage, data: Path | None, share: float = 1) -> Card:
    """Write the fitted weights and the development figures into a recogniser's card.

    A share under 1 uses that much of the development set.
    """
    recogniser = Stage(version, start_engine(EngineName.OPENVINO, threads=1))
    recogniser.calibration = Calibration()
    classifier = ModelStore(places.SHIPPED_MODELS).get(catalog.DEFAULT_MODEL)
    seen = development.opinions_on(
        data, recogniser, classifier, math.ceil(share * development.LINES)
    )
    if len(seen.truths) > ENOUGH:
        recogniser.calibration = _fitted(seen)
    viewer = Viewer(detector, recogniser, never_cancel)
    # Links and numbers are judged among the chosen candidates, so a rough fit must come first.
    for part in (0.2, 1):
        cases = cases_on_pages(data, viewer, math.ceil(part * share * PAGES))
        fitted = {name: _regressed(each) for name, each in cases.items() if len(each) > ENOUGH}
        recogniser.calibration = replace(recogniser.calibration, **fitted)
    card = replace(
        recogniser.card,
        calibration=recogniser.calibration,
        accuracy=recogniser.card.accuracy | seen.whole_lines,
    )
    write_card(version.folder, card)
    return card


def _regressed(cases: list[Case]) -> Signs:
    """Return the weights of a logistic regression."""
    names = list(dict.fromkeys(name for signs, _ in cases for name in signs))
    values = np.array([[signs.get(name, 0) for name in names] for signs, _ in cases])
    sides = np.array([1 if answer else -1 for _, answer in cases])

    def surprise(weights: Doubles) -> tuple[float, Doubles]:
        """The weights are held back a little, for the signs of which there are few examples."""
        margins = sides * (values @ weights)
        slope = 2 * weights - values.T @ (sides * expit(-margins))
        return float(np.logaddexp(0, -margins).sum() + weights @ weights), slope

    fitted = minimize(surprise, np.zeros(values.shape[1]), jac=True).x
    return dict(zip(names, fitted.round(3).tolist(), strict=True))


def _fitted(seen: development.Opinions) -> Calibration:
    rows, is_digit = np.arange(len(seen.truths)), seen.truths < len(DIGITS)

    def sharpened(power: float) -> Doubles:
        chances = (seen.chances + 1e-9) ** power
        return np.asarray(chances / chances.sum(1, keepdims=True))

    (sharpness,) = _likeliest(lambda each: sharpened(each[0])[rows, seen.truths], [1])
    chances = sharpened(sharpness)
    # Only what is read as a digit reaches the classifier.
    is_asked = chances[:, : len(DIGITS)].sum(1) > 0.05

    def which_digit(among: np.typing.NDArray[np.bool_]) -> tuple[float, float]:
        def of_truth(weights: Sequence[float]) -> Doubles:
            joint = opinions.which_digit(chances, seen.probabilities, seen.kinds, weights)
            return np.asarray(joint[rows, seen.truths % len(DIGITS)][among & is_digit], np.float64)

        by_recogniser, by_classifier = _likeliest(of_truth, [0.7, 0.6])
        return by_recogniser, by_classifier

    def of_right_kind(weights: Sequence[float]) -> Doubles:
        either = chances[:, [*range(len(DIGITS)), ALPHABET.index(OTHER)]].sum(1)
        digit = opinions.is_digit(chances, seen.kinds, weights) / either
        counts = is_asked & (is_digit | (seen.truths == ALPHABET.index(OTHER)))
        return np.asarray(np.where(is_digit, digit, 1 - digit)[counts])

    first, second, bias = _likeliest(of_right_kind, [0.7, 0.4, 0])
    return Calibration(
        sharpness,
        in_line=which_digit(is_asked & ~seen.is_alone),
        alone=which_digit(seen.is_alone),
        digit_odds=(first, second, bias + math.log(DIGIT_PRIOR)),
        row_odds=_row_odds(seen.torn_rows),
    )


def _row_odds(torn: development.TornRows) -> tuple[float, float, float]:
    def of_truth(weights: Sequence[float]) -> Doubles:
        chances = np.array(torn.by_recogniser)
        odds = opinions.joint_odds(chances, 1 - chances, torn.by_classifier, weights)
        return np.asarray(np.where(torn.are_one_digit, odds, 1) / (1 + odds))

    first, second, bias = _likeliest(of_truth, [0.5, 0.5, 0])
    return first, second, bias + math.log(DIGIT_PRIOR)


def _likeliest(
    chances_of_truth: Callable[[Sequence[float]], Doubles], start: list[float]
) -> list[float]:
    """Return the weights under which what was really written is likeliest."""

    def surprise(weights: Doubles) -> float:
        # A few percent of composed characters cannot be read by anyone, and must not decide it.
        misfit = -np.log(chances_of_truth(weights.tolist()).clip(0) + 0.03).sum()
        # Without a pull to the start, a set with no errors would make the weights grow for ever.
        return float(misfit + 4 * ((weights - start) ** 2).sum())

    return [
        round(float(each), 3)
        for each in minimize(surprise, np.array(start, float), method="Nelder-Mead").x
    ]
