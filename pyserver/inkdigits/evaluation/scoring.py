"""Metrics of `read` on a labelled set: accuracy, coverage, calibration and digit confusion."""

from collections import Counter
from dataclasses import dataclass, field
from string import digits

import numpy as np

from inkdigits.evaluation.matching import MatchRule, count_page_numbers, is_number_label
from inkdigits.types.arrays import Ints
from inkdigits.types.results import Reading, Status

CALIBRATION_BIN_COUNT = 15
MISCOUNTED_COLUMN = 10
PAGE_RATIOS = {
    "recall": ("correct", "labelled"),
    "precision": ("correct", "predicted"),
    "numbers_ok": ("ok", "predicted"),
    "precision_when_ok": ("correct_ok", "ok"),
}
"""Each page metric's numerator and denominator in `ReadingScore.page_counts`."""


@dataclass
class ReadingScore:
    """Accumulates one model's readings. A label that is no number marks a non-digit, for which
    the correct result is any status but `ok`."""

    unreadable_count: int = 0
    page_counts: Counter[str] = field(default_factory=Counter)
    is_correct: list[bool] = field(default_factory=list)
    is_ok: list[bool] = field(default_factory=list)
    confidences: list[float] = field(default_factory=list)
    is_rejected: list[bool] = field(default_factory=list)
    """For each non-digit, whether its status was not `ok`."""
    confusion_matrix: Ints = field(default_factory=lambda: np.zeros((10, 11), np.int64))
    """A row for each true digit. The last column counts those in a reading of the wrong length."""

    def add_reading(self, label: str, reading: Reading, match_rule: MatchRule) -> bool:
        """Record `reading`, and return whether it is correct."""
        if not is_number_label(label):
            self.is_rejected.append(reading.status != Status.OK)
            return self.is_rejected[-1]
        self.is_correct.append(match_rule.is_match(label, reading.text))
        self.confidences.append(reading.confidence)
        self.is_ok.append(reading.status == Status.OK)
        expected, predicted = (
            [int(character) for character in text if character in digits]
            for text in (label, reading.text)
        )
        columns = predicted if len(predicted) == len(expected) else MISCOUNTED_COLUMN
        if expected:
            np.add.at(self.confusion_matrix, (expected, columns), 1)
        return self.is_correct[-1]

    def add_page(self, label: str, reading: Reading | None) -> bool:
        """Record a page's numbers in any order, and return whether they equal the labelled ones."""
        numbers = reading.numbers if reading else []
        expected = count_page_numbers(label)
        predicted = count_page_numbers(" ".join(number.text for number in numbers))
        accepted = count_page_numbers(
            " ".join(number.text for number in numbers if number.status == Status.OK)
        )
        self.page_counts.update(
            pages=1,
            labelled=expected.total(),
            predicted=predicted.total(),
            correct=(expected & predicted).total(),
            ok=accepted.total(),
            correct_ok=(expected & accepted).total(),
        )
        return expected == predicted

    def add_unreadable(self, label: str, is_page: bool) -> None:
        """Record an input that could not be decoded, as incorrect."""
        self.unreadable_count += 1
        if is_page:
            self.add_page(label, None)
        else:
            self.is_correct.append(False)
            self.confidences.append(0)
            self.is_ok.append(False)

    def compute_metrics(self) -> dict[str, float]:
        """Return the metrics under the keys that `evaluate --json` prints."""
        metrics: dict[str, float] = {"unreadable": self.unreadable_count}
        if counts := self.page_counts:
            metrics |= {"pages": counts["pages"], "numbers": counts["labelled"]}
            metrics |= {
                name: counts[numerator] / (counts[denominator] or 1)
                for name, (numerator, denominator) in PAGE_RATIOS.items()
            }
        if self.is_correct:
            is_correct, is_ok = np.array(self.is_correct), np.array(self.is_ok)
            metrics |= {
                "count": len(is_correct),
                "right": int(is_correct.sum()),
                "accuracy": is_correct.mean(),
                "ok": is_ok.mean(),
                "calibration_error": self._compute_calibration_error(),
            }
            if is_ok.any():
                metrics["accuracy_when_ok"] = is_correct[is_ok].mean()
        if self.is_rejected:
            metrics["non_digits"] = len(self.is_rejected)
            metrics["non_digits_unsure"] = float(np.mean(self.is_rejected))
        return metrics

    def _compute_calibration_error(self) -> float:
        """Return the expected calibration error, over confidence bins of equal width."""
        residuals = np.array(self.confidences) - self.is_correct
        gaps, _ = np.histogram(self.confidences, CALIBRATION_BIN_COUNT, (0, 1), weights=residuals)
        return float(np.abs(gaps).sum() / len(residuals))
