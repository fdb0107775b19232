"""Finds which way up a page lies. Upright is the strong prior, and other ways must earn a place."""

import math

import numpy as np

from inkdigits.reading.candidates import Candidate
from inkdigits.reading.views import CUTTING, View, Viewer
from inkdigits.recognition.alphabet import DIGITS
from inkdigits.types.arrays import Bytes, Doubles

UPRIGHT_ODDS = 20
"""How much likelier a page is to be upright than to lie any one other way, before it is seen."""
WORTH_TURNING = 0.3
"""Another way up is tried if it has this share of the detector's votes. Lower is slower."""
LEGIBLE = 0.9
"""If the writing reads worse than this, a few of its lines are also tried upside down."""
SAMPLE = 10


def right_way_up(colours: Bytes, scale: float, viewer: Viewer) -> View:
    upright = viewer.view(colours, scale, 0)
    if len(colours) <= CUTTING or not upright.survey.turns.any():
        return upright
    votes, views = _votes([upright]), [upright]
    if votes[1] + votes[3] > WORTH_TURNING:
        views.append(viewer.view(colours, scale, 1 if votes[1] > votes[3] else 3))
    for view in views[:]:
        opposite = (view.turns + 2) % 4
        if _votes(views)[opposite] > WORTH_TURNING or _reads_better_upside_down(view, viewer):
            views.append(viewer.view(colours, scale, opposite))

    # The votes of a page full of text count for more than those of one digit.
    weight, votes = min(3, max(1, math.log10(1 + upright.survey.turns.sum()) - 1)), _votes(views)
    # Letters that lie upside down pass for digits, but seldom for a whole number that reads well.
    evidence = {
        view.turns: sum(
            each.has_digits * each.reads_well * _evidence([each]) for each in view.numbers
        )
        for view in views
    }
    scores = np.array(
        [evidence[view.turns] + weight * math.log(votes[view.turns]) for view in views]
    )
    scores[0] += math.log(UPRIGHT_ODDS)
    chosen = views[int(scores.argmax())]
    chosen.trust = float(1 / np.exp(scores - scores.max()).sum())
    if chosen.turns and evidence[0] > evidence[chosen.turns] - 1:
        chosen.trust = min(chosen.trust, 0.5)  # It makes sense both ways, as 66 and 99 do.
    return chosen


def _votes(views: list[View]) -> Doubles:
    """Return the detector's share of votes for each number of turns that the page needs."""
    lying = sum(np.roll(view.survey.turns, -view.turns) for view in views) + np.ones(4)
    return np.asarray(lying[[0, 3, 2, 1]] / lying.sum())


def _reads_better_upside_down(view: View, viewer: Viewer) -> bool:
    sample = sorted(view.candidates, key=lambda each: -each.band.is_written)[:SAMPLE]
    if not sample or np.mean([each.legibility * each.likeliest_digit for each in sample]) > LEGIBLE:
        return False
    regions = [each.band.region._replace(angle=each.band.region.angle + math.pi) for each in sample]
    flipped = [
        viewer.read(each.band._replace(region=region), view.grey)
        for each, region in zip(sample, regions, strict=True)
    ]
    return _evidence(flipped) > _evidence(sample) + 1


def _evidence(candidates: list[Candidate]) -> float:
    """Return roughly the log odds that writing which reads this well is the right way up.

    A digit that is read with no doubt is some three times likelier the right way up. One that is
    read with a tenth of doubt says nothing, and a worse one counts a little against.
    """
    doubts = (
        1 - max(each.chances[: len(DIGITS)]) for candidate in candidates for each in candidate.own
    )
    return sum(max(-0.3, 0.4 * math.log(0.1 / (doubt + 0.003))) for doubt in doubts)
