"""Measures a model on held-out examples, and tests whether it is worse than another."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from inkdigits.detection.maps import Content
from inkdigits.models.model import Model
from inkdigits.recognition.alphabet import ALPHABET, BLANK
from inkdigits.types.arrays import Floats
from inkdigits_training.data.examples import Annotated, Examples

OVERALL_TOLERANCE = 0.01
"""The accuracy that a new model may lose, even if the loss is statistically significant."""
PER_CLASS_TOLERANCE = 0.02
"""The same for one digit, whose errors hardly show in the overall accuracy."""


class ErrorMask(NamedTuple):
    is_wrong: NDArray[np.bool_]
    """For each of the model's predictions."""
    target_count: int
    """How many digits, characters or map cells of numbers there were to find."""

    @property
    def accuracy(self) -> float:
        return max(0, 1 - int(self.is_wrong.sum()) / max(self.target_count, 1))


Report = dict[str, ErrorMask]
"""The errors on each named subset of the examples. The first subset is all of them."""


def measure_classifier(model: Model, examples: Examples) -> Report:
    """Return the errors of `model` on all digits, and then on each digit."""
    digits = examples[np.flatnonzero(examples.labels < 10)]
    is_wrong = model.classify(digits.images[..., 0]).probabilities.argmax(1) != digits.labels
    masks = {"digits": is_wrong}
    masks |= {f"{digit}s": is_wrong[digits.labels == digit] for digit in range(10)}
    return {name: ErrorMask(mask, len(mask)) for name, mask in masks.items()}


def of_stage(run: Callable[[Floats], dict[str, Floats]], examples: Annotated) -> Report:
    """Return the errors of the recogniser or detector `run`, by frame or by map cell."""
    labels = examples.labels
    if "text" in labels:
        best = np.array([run(image)["characters"].argmax(1) for image in examples.images])
        is_allowed = np.take_along_axis(labels["allowed"], best[..., None], -1)[..., 0]
        return {
            "characters": ErrorMask(
                ~is_allowed, int((~labels["allowed"][..., ALPHABET.index(BLANK)]).sum())
            )
        }
    predicted = np.array([run(image)["contents"].argmax(-1) for image in examples.images])
    is_known = (labels["contents"] >= 0) & (labels["turn"] == 0)[:, None, None]
    is_number = labels["contents"][is_known] == Content.NUMBER
    return {
        "bands of numbers": ErrorMask(
            (predicted[is_known] == Content.NUMBER) != is_number, int(is_number.sum())
        )
    }


def find_regressions(new: Report, old: Report) -> list[str]:
    """Return the subsets on which `new` loses more than the tolerance and 3 standard errors."""

    def is_worse(name: str, tolerance: float) -> bool:
        broken_count = (new[name].is_wrong & ~old[name].is_wrong).sum()
        fixed_count = (old[name].is_wrong & ~new[name].is_wrong).sum()
        standard_error = np.sqrt(broken_count + fixed_count)  # As in McNemar's test.
        threshold = max(3 * standard_error, tolerance * new[name].target_count)
        return bool(broken_count - fixed_count > threshold)

    return [
        name
        for index, name in enumerate(new)
        if is_worse(name, PER_CLASS_TOLERANCE if index else OVERALL_TOLERANCE)
    ]
