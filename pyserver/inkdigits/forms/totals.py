"""Uses a table's total rows and total columns as a check on its cells."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from inkdigits.forms.rules import Rule, apply_sum, is_sum_correct
from inkdigits.types.predictions import CellPrediction
from inkdigits.types.sheets import Content

MIN_ADDEND_COUNT = 2
COINCIDENCE_PROBABILITY = 0.1
"""The assumed probability that a sum still holds when one of its cells is misread."""
_TOTAL_LABEL = re.compile(r"(grand )?(total(s|e)?|sum(me|a)?|somme|gesamt|jumlah|Σ)\W*", re.I)
_DECIMAL = Rule("decimal")


class _Sum(NamedTuple):
    predictions: dict[str, CellPrediction]
    """The addends in order, then the total."""
    is_correct: bool


def apply_table_totals(grid: Sequence[Sequence[CellPrediction]]) -> None:
    """Check `grid`'s last row against its columns, and its last column against its rows, in place.

    A line counts as totals only if at least two of its sums hold, or one does and it is labelled as
    a total. The cells of a sum that holds then gain confidence. A sum that fails is repaired or
    flagged as a form's is, but only if most of the line's sums hold: a line may mix in averages.
    """
    column_sums = _find_sums(grid)
    row_sums = _find_sums(list(zip(*grid, strict=True)))
    for direction, sums in (("column", column_sums), ("row", row_sums)):
        mostly_correct = 2 * sum(total.is_correct for total in sums) > len(sums)
        for predictions, is_correct in sums:
            if is_correct:
                for prediction in predictions.values():
                    _raise_confidence(prediction)
            elif mostly_correct:
                *parts, total = predictions
                violation = f"its {direction} does not add up to its total"
                rules = dict.fromkeys(predictions, _DECIMAL)
                apply_sum(total, parts, predictions, rules, violation)


def _find_sums(grid: Sequence[Sequence[CellPrediction]]) -> list[_Sum]:
    """Return the sum of each column, if the last row with numbers is a row of totals."""
    rows = [row for row in grid if any(cell.content == Content.NUMBER for cell in row)]
    if not rows:
        return []
    sums = []
    for *cells, total in zip(*rows, strict=True):
        addends = [cell for cell in cells if cell.content == Content.NUMBER]
        nonzero_count = sum(bool(_DECIMAL.parse_value(cell.text)) for cell in addends)
        if total.content == Content.NUMBER and nonzero_count >= MIN_ADDEND_COUNT:
            parts = {str(index): cell for index, cell in enumerate(addends)}
            predictions = parts | {"the total": total}
            texts = {name: cell.text for name, cell in predictions.items()}
            rules = dict.fromkeys(texts, _DECIMAL)
            sums.append(_Sum(predictions, is_sum_correct("the total", [*parts], texts, rules)))
    # The label is in the row itself. For a transposed grid it is the column's heading.
    is_labelled = any(_TOTAL_LABEL.fullmatch(cell.text) for cell in rows[-1])
    return sums if sum(total.is_correct for total in sums) + is_labelled >= 2 else []


def _raise_confidence(prediction: CellPrediction) -> None:
    """Apply Bayes' rule to the hypotheses, given that the cell's sum holds."""
    weighted = {
        text: probability * (1 if text == prediction.text else COINCIDENCE_PROBABILITY)
        for text, probability in prediction.hypotheses.items()
    }
    probability = prediction.hypotheses.get(prediction.text, 1)
    evidence = probability + (1 - probability) * COINCIDENCE_PROBABILITY
    prediction.hypotheses = {text: value / evidence for text, value in weighted.items()}
