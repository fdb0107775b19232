"""Judges, for each two digits side by side on a page, whether they are in one number.

The detector's bands settle most of them. But a comb and a row of small cells look alike from
nearby, so each link is also judged by the others in its row and its table.
"""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from inkdigits.detection import maps
from inkdigits.detection.levels import Level
from inkdigits.detection.pooling import written_at
from inkdigits.reading.candidates import Candidate
from inkdigits.reading.signs import Signs, log_odds
from inkdigits.reading.views import View
from inkdigits.reading.writing import Draft
from inkdigits.recognition.alphabet import DIGITS
from inkdigits.recognition.recognise import Found
from inkdigits.types.arrays import Doubles

# Lengths are in digit heights.
FARTHEST = 2.8
"""Middle to middle: the widest comb in training. Digits that stand farther apart are parted."""
ROOM_FOR_A_WALL = 0.2
SIDES = (-0.28, -0.14, 0, 0.14, 0.28)
"""A digit's middle may lie this far off its band."""
TABLE = 15
"""Links within this distance, with the same pitch, are likely to be in the same table."""


@dataclass(slots=True)
class Piece:
    """A character on a page, with the number and the candidate that it was first read in."""

    found: Found
    draft: Draft
    candidate: Candidate
    tallest: float
    """The height of that number's tallest character."""
    starts_row: bool
    is_linked: float
    """The chance that it is in one number with the piece before it."""


def links_among(pieces: list[Piece], view: View, slope: float) -> dict[int, Signs]:
    """Return the signs of each link that is in question, by the index of its second piece."""
    pairs = enumerate(pairwise(pieces), 1)
    places = [index for index, pair in pairs if _is_in_question(*pair) and not are_far_apart(*pair)]
    if not places:
        return {}
    links = _Links(pieces, places, view, slope)
    return {place: links.signs(link) for link, place in enumerate(places)}


class _Links:
    """Each array has a row for each link."""

    def __init__(self, pieces: list[Piece], places: list[int], view: View, slope: float) -> None:
        self._pairs, self._slope = [(pieces[index - 1], pieces[index]) for index in places], slope
        self._boxes = np.array([[each.found.ink.box for each in pair] for pair in self._pairs])
        self._middles = (self._boxes[..., :2] + self._boxes[..., 2:]) / 2
        self._heights = np.array([_height(*pair) for pair in self._pairs])
        self._gaps = (self._boxes[:, 1, 0] - self._boxes[:, 0, 2]) / self._heights
        self._pitches = np.hypot(*(self._middles[:, 1] - self._middles[:, 0]).T) / self._heights
        self._after_zero = np.array([before.found.label == "0" for before, _ in self._pairs])
        self._rows = np.cumsum(np.diff(places, prepend=-1) > 1)
        self._bridges = self._bridged(view.survey.levels)
        x, y, length, height, angle = np.array([each.band.region[:5] for each in view.candidates]).T
        self._regions = x, y, length, height, np.cos(angle), np.sin(angle)
        self._have_digits = np.array([each.has_digits for each in view.candidates])

    def signs(self, link: int) -> Signs:
        (before, after), height = self._pairs[link], self._heights[link]
        one, other = before.found.ink.box, after.found.ink.box
        is_one_candidate = before.candidate is after.candidate
        shortest = min(len(before.draft.found), len(after.draft.found))
        signs = {
            "bias": 1,
            "bridge": log_odds(self._bridges[link]),
            "votes": self._votes(link),
            "gap": min(max(self._gaps[link], -0.3), 1.2),
            "one candidate": is_one_candidate,
            "two numbers of several digits": not is_one_candidate and shortest > 1,
            "unequal": min(1, abs(one.height - other.height) / height),
            "out of line": min(1, abs(other.y - one.y - self._slope * (other.x - one.x)) / height),
        }
        if self._gaps[link] < ROOM_FOR_A_WALL:
            return {f"close: {name}": float(each) for name, each in signs.items()}
        return {f"wide: {name}": float(each) for name, each in (signs | self._table(link)).items()}

    def _table(self, link: int) -> Signs:
        """The boxes of one table are all combs or all cells."""
        pitch, in_row = self._pitches[link], self._rows == self._rows[link]
        distances = abs(self._middles[:, 0] - self._middles[link, 0]).sum(1) / self._heights[link]
        is_alike = (self._gaps >= ROOM_FOR_A_WALL) & (abs(self._pitches / pitch - 1) < 0.35)
        in_table = is_alike & (distances < TABLE)
        first, _ = self._pairs[int(in_row.argmax())]
        return {
            "far apart": max(0, pitch - 2),
            "wider than its row's": max(0, math.log(pitch / np.median(self._pitches[in_row]))),
            "its row starts with 0": first.found.label == "0",
            "best bridge in its row": log_odds(self._bridges[in_table & in_row].max()),
            "zeros in its table": self._after_zero[in_table].sum() / (in_table.sum() + 5),
            "bridges in its table": log_odds(self._bridges[in_table].mean()),
        }

    def _bridged(self, levels: list[Level]) -> Doubles:
        """Return how well a band bridges each link, from 0 to 1."""
        ends, heights = self._middles.copy(), self._heights
        # A band stops short of its number's ends, and so short of a thin 1's middle.
        inset, middle = 1.75 * maps.INSET * heights, ends[..., 0].mean(1)
        ends[:, 0, 0] = np.minimum(self._boxes[:, 0, 0] + inset, middle)
        ends[:, 1, 0] = np.maximum(self._boxes[:, 1, 2] - inset, middle)
        along = np.linspace(ends[:, 0], ends[:, 1], 9, axis=1)
        strands = [along + np.outer(heights, (0, side))[:, None] for side in SIDES]
        seen = written_at(np.hstack(strands), heights, levels)
        written = seen.reshape(len(ends), len(SIDES), -1).max(1)
        # Only a valley counts. Where the detector missed a digit, this is a half, and says nothing.
        before, after = (np.maximum.accumulate(each, 1) for each in (written, written[:, ::-1]))
        return np.asarray(((written + 0.02) / (np.minimum(before, after[:, ::-1]) + 0.04)).min(1))

    def _votes(self, link: int) -> float:
        """Return by how much the candidates that hold both digits outnumber those that hold one."""
        x, y, length, height, cos, sin = self._regions
        across, down = self._middles[link, :, :1] - x, self._middles[link, :, 1:] - y
        is_in_length = abs(across * cos + down * sin) < length / 2
        is_in_height = abs(down * cos - across * sin) < height / 2
        is_its_size = abs(np.log(height / self._heights[link])) < 0.5
        held = (is_in_length & is_in_height & is_its_size).sum(0)
        both, one = self._have_digits[held == 2].sum(), self._have_digits[held == 1].sum() / 2
        return float((both - one) / (both + one + 0.5))


def _is_in_question(before: Piece, after: Piece) -> bool:
    """Signs stay with their numbers, and what the recogniser parted by other ink stays parted."""
    one, other = before.found, after.found
    was_parted = before.candidate is after.candidate and before.draft is not after.draft
    if after.starts_row or was_parted or not (one.label in DIGITS and other.label in DIGITS):
        return False
    return other.ink.box.x > one.ink.box.x


def are_far_apart(before: Piece, after: Piece) -> bool:
    distance = after.found.ink.box.x - before.found.ink.box.x
    return _is_in_question(before, after) and distance > FARTHEST * max(
        before.tallest, after.tallest
    )


def _height(before: Piece, after: Piece) -> float:
    return (before.candidate.band.region.height + after.candidate.band.region.height) / 2
