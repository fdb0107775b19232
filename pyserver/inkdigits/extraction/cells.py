"""Reads the cells of a page whose places are known.

The detector's numbers are shared out among the cells, and each is read again by its cell's bounds.
So a comb is one value even if it was found in pieces, and two cells never run together.
"""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from inkdigits.detection import maps
from inkdigits.detection.bands import Band
from inkdigits.extraction.reads import read_of
from inkdigits.lines.crop import Region
from inkdigits.models.model import Model
from inkdigits.reading.candidates import Candidate
from inkdigits.reading.digits import Digits
from inkdigits.reading.numbers import IN_DOUBT, numbers_in
from inkdigits.reading.views import View, Viewer
from inkdigits.reading.writing import Draft, Writing
from inkdigits.recognition.alphabet import DIGITS, OTHER, POINTS, STRUCK
from inkdigits.recognition.recognise import Found, LineReading, spelling
from inkdigits.types.arrays import Bytes, Doubles
from inkdigits.types.box import Box
from inkdigits.types.predictions import CellPrediction
from inkdigits.types.sheets import Content

Quad = Doubles
"""A cell's four corners in a view's pixels, clockwise from its top left."""
Seen = list[tuple[Found, Candidate]]
"""Characters, each with the band that it was read in."""
WORTH_A_LOOK = 0.05
"""A cell is known to be a place for writing, so a band this doubtful is still read."""
FIELD_ODDS = 5
"""How much likelier handwriting is in a form's field than anywhere on a page."""
MISSED = 0.5
"""The chance that ink which only the comparison with the blank found is a number."""
UNREAD = 0.4
"""In digit heights: how far ink may reach beyond a value before it casts doubt on it."""
FAINT = 0.6
"""Of the contrast of the ink that is known to be new."""
DISAGREED = 0.6
"""The trust in a value that was read differently by its cell's bounds than by the detector's."""


def read_cells(
    view: View, quads: list[Quad], viewer: Viewer, model: Model, new_ink: Sequence[Box | None] = ()
) -> list[CellPrediction]:
    """Read each cell. For a form, `new_ink` is where each has ink that its blank does not have."""
    cells = _Cells(view, quads, viewer, FIELD_ODDS if new_ink else 1)
    inks = new_ink or [None] * len(quads)
    drafts = [cells.number_in(index, ink) for index, ink in enumerate(inks)]
    digits = Digits(Writing([each for each in drafts if each]), viewer.recogniser.calibration)
    answer = model.classify(digits.glyphs_for(model), viewer.check_cancelled)
    verdicts = iter(digits.verdicts(model, answer))
    reads = []
    for draft, words, ink in zip(drafts, cells.words, inks, strict=True):
        if draft:
            reads.append(read_of(draft, verdicts))
        else:
            reads.append(
                CellPrediction(Content.WORDS, confidence_scale=0)
                if words or ink
                else CellPrediction()
            )
    return reads


class _Cells:
    """A page's cells, each with the characters whose middles lie in it."""

    def __init__(self, view: View, quads: list[Quad], viewer: Viewer, odds: float) -> None:
        self._grey, self._quads, self._viewer, self._odds = view.grey, quads, viewer, odds
        self._owners: np.typing.NDArray[np.int32] = np.full(view.grey.shape, -1, np.int32)
        for index, quad in enumerate(quads):
            cv2.fillConvexPoly(self._owners, quad.round().astype(np.int32), index)
        doubtful = [each for each in view.candidates if each.has_digits > WORTH_A_LOOK]
        self._sure = self._shared_out(view.numbers, with_margins=True)
        self._doubtful = self._shared_out(doubtful, with_margins=False)
        self.words = self._shared_out(view.other_writing, with_margins=False)

    def number_in(self, index: int, ink: Box | None) -> Draft | None:
        seen = self._first_sight(index, ink)
        if not any(found.label in DIGITS for found, _ in seen):
            return None
        again = self._viewer.read(_band_around(seen, self._quads[index]), self._grey)
        self._viewer.look_again(again, self._grey)
        own = [each for each in self._within(index, again) if _is_new(each, ink, self._grey)]
        draft = _draft(seen, again, own, self._odds)
        if draft and ink and len(own) == len(draft.found):
            # Ink that lies well beyond what was read may be a digit that was not.
            beyond = max(draft.box.left - ink.left, ink.right - draft.box.right)
            if beyond > UNREAD * ink.height:
                draft.trust = min(draft.trust, DISAGREED)
        return draft

    def _first_sight(self, index: int, ink: Box | None) -> Seen:
        quad = self._quads[index]
        seen = self._sure[index] or _best_of(self._doubtful[index], quad)
        seen = [(found, each) for found, each in seen if _is_new(found, ink, self._grey)]
        if not ink or any(found.label in DIGITS for found, _ in seen):
            return seen
        # The detector missed it. The recogniser alone then has to vouch for it.
        direct = self._viewer.read(_band_along(ink, ink.height, quad, False), self._grey)
        direct.has_digits = MISSED * (1 - direct.is_print)
        return [(found, direct) for found in self._within(index, direct)]

    def _within(self, index: int, candidate: Candidate) -> list[Found]:
        return [each for each in candidate.line.found if self._cell_of(each) == index]

    def _shared_out(self, candidates: list[Candidate], with_margins: bool) -> list[Seen]:
        cells: list[Seen] = [[] for _ in self._quads]
        for candidate in candidates:
            for found in candidate.line.found if with_margins else candidate.own:
                if (index := self._cell_of(found)) >= 0:
                    cells[index].append((found, candidate))
        return cells

    def _cell_of(self, found: Found) -> int:
        """Return the index of the cell that a character's middle is in, or -1."""
        (height, width), box = self._owners.shape, found.ink.box
        row, column = min(max(0, int(box.y)), height - 1), min(max(0, int(box.x)), width - 1)
        return int(self._owners[row, column])


def _is_new(found: Found, new_ink: Box | None, grey: Bytes) -> bool:
    """Return False for a faint shape that is on the blank too, such as a comb's guide for an 8."""

    def contrast(box: Box) -> int:
        left, top, right, bottom = (max(0, round(edge)) for edge in box)
        patch = grey[top : bottom + 1, left : right + 1]
        return int(np.ptp(patch)) if patch.size else 0

    box = found.ink.box
    if not new_ink or box.gap_x(new_ink) < 0.2 * box.height:
        return True
    return contrast(box) > FAINT * contrast(new_ink)


def _best_of(doubtful: Seen, quad: Quad) -> Seen:
    """Return the characters of the likeliest band that was turned down, if it reads as
    handwriting."""
    height = float(np.hypot(*(quad[3] - quad[0])))
    fitting = [
        each
        for _, each in doubtful
        if each.is_print < 0.5
        and each.legibility > 0.8
        and 0.25 * height < each.band.region.height < 1.5 * height
    ]
    best = max(fitting, key=lambda each: each.has_digits, default=None)
    return [(found, each) for found, each in doubtful if each is best]


def _band_around(seen: Seen, quad: Quad) -> Band:
    box = Box.around(found.ink.box for found, _ in seen if found.label not in POINTS)
    height = np.median([found.ink.box.height for found, _ in seen if found.label in DIGITS])
    return _band_along(box, 1.08 * float(height), quad, seen[0][1].band.region.is_light)


def _band_along(ink: Box, height: float, quad: Quad, is_light: bool) -> Band:
    """Return a band through some ink, which reaches a few digits further if its cell does."""
    across, down = (quad[1] + quad[2] - quad[0] - quad[3]).tolist()
    height, slope = max(height, 6), down / (across or 1)
    left = float(quad[[0, 3], 0].mean()) + 0.2 * height
    right = float(quad[[1, 2], 0].mean()) - 0.2 * height
    left = float(min(ink.left, max(left, ink.left - 3 * height)))
    right = float(max(ink.right, min(right, ink.right + 3 * height)))
    x = (left + right) / 2
    region = Region(
        x, ink.y + slope * (x - ink.x), right - left, height, math.atan(slope), is_light
    )
    return Band(region, 1, 1, maps.USUAL_HEIGHT)


def _draft(seen: Seen, again: Candidate, own: list[Found], odds: float) -> Draft | None:
    """Return the better of a cell's two readings. It is trusted if they agree."""
    first = sorted((found for found, _ in seen), key=lambda each: each.ink.box.x)
    first, second = (
        _without_fillers(first),
        _without_fillers([each for each in own if not again.is_print > 0.9 or each in first]),
    )
    texts = [spelling(found).replace(",", ".") for found in (first, second)]
    clarity = [
        math.prod(max(each.chances) for each in found) ** (1 / len(found))
        if any(each.label in DIGITS for each in found)
        else 0
        for found in (first, second)
    ]
    # The second reading saw the whole cell, so it is preferred unless it is clearly worse.
    chosen = second if clarity[1] > clarity[0] - (0.1 if texts[0] != texts[1] else 0) else first
    drafts = numbers_in(
        LineReading(chosen, gaps=again.line.gaps if chosen is second else []), is_one_run=True
    ).drafts
    if not drafts:
        return None
    has_digits = max(each.has_digits for _, each in seen)
    is_written = odds * has_digits / (odds * has_digits + 1 - has_digits)
    trust = (
        min(each.trust for each in drafts) * is_written * (1 if texts[0] == texts[1] else DISAGREED)
    )
    return Draft(
        [found for each in drafts for found in each.found],
        0,
        trust if len(drafts) == 1 else min(trust, IN_DOUBT),
    )


def _without_fillers(found: list[Found]) -> list[Found]:
    """Drop what is struck out, and the crosses that fill a comb's unused boxes at either end."""
    kept = [each for each in found if each.label != STRUCK]
    for end, inner in ((0, 1), (-1, -2)):
        while (
            len(kept) > 1
            and kept[end].label == OTHER
            and kept[end].ink.box.gap_x(kept[inner].ink.box) > 0.15 * kept[inner].ink.box.height
        ):
            kept.pop(end)
    return kept
