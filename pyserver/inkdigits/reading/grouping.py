"""Groups a page's characters into numbers by their links, and says how far each is trusted."""

import math
import statistics
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from inkdigits.detection.pooling import written_at
from inkdigits.models.card import Calibration
from inkdigits.reading.candidates import Candidate
from inkdigits.reading.links import Piece, are_far_apart, links_among
from inkdigits.reading.numbers import IN_DOUBT, numbers_in
from inkdigits.reading.order import in_reading_order
from inkdigits.reading.signs import Signs, chance_from, log_odds
from inkdigits.reading.views import View
from inkdigits.reading.writing import Draft, Writing
from inkdigits.recognition.alphabet import DIGITS


@dataclass
class Grouping:
    """A page's writing, with the signs that it was judged by, which calibration learns from."""

    writing: Writing
    pieces: list[Piece]
    links: dict[int, Signs]
    signs: list[Signs]
    """For each of the writing's drafts."""


def grouped(view: View, page: int, weights: Calibration) -> Grouping:
    writing = Writing()
    owners: dict[int, Candidate] = {}
    for candidate in view.numbers:
        numbers = numbers_in(candidate.line, page, is_one_run=True)
        owners |= {id(draft): candidate for draft in numbers.drafts}
        writing.extend(numbers)
    regions = [each.band.region for each in view.numbers]
    angles = [each.angle for each in regions if each.length > 2 * each.height]
    slope = math.tan(statistics.median(angles or [0]))
    pieces = [
        piece
        for draft in in_reading_order(writing.drafts, slope)
        for piece in _pieces_of(draft, owners[id(draft)])
    ]
    for before, after in pairwise(pieces):
        if are_far_apart(before, after):
            after.is_linked *= IN_DOUBT  # If a band ran across, both parts are unsure.
    links = links_among(pieces, view, slope)
    for index, signs in links.items():
        pieces[index].is_linked = chance_from(signs, weights.is_linked)
    starts = [index for index, each in enumerate(pieces) if each.is_linked < 0.5]
    groups = [pieces[start:end] for start, end in pairwise([*starts, len(pieces)])]
    all_signs = _signs_of(groups, view, slope)
    writing.drafts = [
        _draft(group, page, chance_from(signs, weights.is_right))
        for group, signs in zip(groups, all_signs, strict=True)
    ]
    return Grouping(writing, pieces, links, all_signs)


def _pieces_of(draft: Draft, candidate: Candidate) -> list[Piece]:
    tallest = max(each.ink.box.height for each in draft.found)
    return [
        Piece(found, draft, candidate, tallest, draft.starts_row and not index, float(index > 0))
        for index, found in enumerate(draft.found)
    ]


def _draft(group: list[Piece], page: int, is_right: float) -> Draft:
    # The digits' own chances are taken out, for they are put back once the classifier has spoken.
    trust = min(is_right / _clarity(group), *(each.draft.trust for each in group))
    return Draft([each.found for each in group], page, trust, group[0].starts_row)


def _clarity(group: list[Piece]) -> float:
    return math.prod(max(each.found.chances) for each in group if each.found.label in DIGITS) + 1e-9


def _signs_of(groups: list[list[Piece]], view: View, slope: float) -> list[Signs]:
    if not groups:
        return []
    heights = np.array([group[0].candidate.band.region.height for group in groups])
    ends = [(group[0].found.ink.box, group[-1].found.ink.box) for group in groups]
    edges = np.array([[(first.left, first.y), (last.right, last.y)] for first, last in ends])
    beyond = edges + np.multiply.outer(0.35 * heights, [(-1, -slope), (1, slope)])
    goes_on = written_at(beyond, heights, view.survey.levels).max(1).tolist()
    next_links = [group[0].is_linked for group in groups[1:]] + [0]
    return [
        _signs(group, after) | {"detector: goes on": log_odds(chance)}
        for group, after, chance in zip(groups, next_links, goes_on, strict=True)
    ]


def _signs(group: list[Piece], next_link: float) -> Signs:
    candidates = [each.candidate for each in group]
    inner = math.prod(each.is_linked for each in group[1:])
    return {
        "bias": 1,
        "has digits": log_odds(min(each.has_digits for each in candidates)),
        "reads well": log_odds(min(each.reads_well for each in candidates)),
        "clear digits": log_odds(_clarity(group)),
        "no unread ink": math.log(0.02 + min(each.draft.trust for each in group)),
        "holds together": math.log(inner + 0.01),
        "stands apart": math.log((1 - group[0].is_linked) * (1 - next_link)),
        "characters": math.log(len(group)),
        "several candidates": float(candidates[0] is not candidates[-1]),
        "part of a candidate": float(len(group) < len(group[0].draft.found)),
    }
