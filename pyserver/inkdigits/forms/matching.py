"""Finds the copies of a form's pages in one picture."""

from contextlib import suppress
from typing import NamedTuple

import cv2
import numpy as np

from inkdigits.forms.aligner import COPY_SIDE, Aligner, NoMatchError
from inkdigits.forms.alignment import Alignment, compute_darkness, resize_image
from inkdigits.forms.definition import Layout
from inkdigits.forms.fingerprints import compute_fingerprint
from inkdigits.forms.homographies import INK_THRESHOLD, PrintMap
from inkdigits.forms.rules import Field
from inkdigits.forms.symmetries import TOLERANCE
from inkdigits.forms.ticks import read_ticks
from inkdigits.forms.titles import Title
from inkdigits.pictures.decode import convert_to_grey
from inkdigits.types.arrays import Bytes, Doubles
from inkdigits.types.box import Box
from inkdigits.types.errors import BadInputError
from inkdigits.types.predictions import CellPrediction

MAX_COPIES = 8
"""In one picture."""
MIN_PAGE_MARGIN = 8
"""In pixels of print, about one changed digit: by this a page must fit better than another."""
BLANK_DARKNESS, SHOW_THROUGH_DARKNESS = 0.25, 0.5
"""Relative to the paper. Fainter than the first, a page that is not the form is blank. Fainter than
the second, it is blank if it is the form's mirror image."""
SPECK_SHARE = 2e-4
"""So much of a blank page may be darker still: dust, a staple, a page number."""


class Match(NamedTuple):
    page: int
    """The index of the blank's page."""
    alignment: Alignment
    fingerprint: bytes
    ticks: dict[str, CellPrediction]
    """The fields of the kind `tick`, by name."""


class _Page(NamedTuple):
    aligner: Aligner
    title: Title | None
    fields: list[Field]
    outline: Doubles
    """The corners of its print and fields, in the blank's pixels."""


class FormMatcher:
    def __init__(self, layout: Layout) -> None:
        self._pages: dict[int, _Page] = {}
        for index, blank in enumerate(layout.blanks):
            grey = convert_to_grey(blank.colours)
            fields = layout.select_fields(index)
            boxes = [field.box for field in fields]
            try:
                aligner = Aligner(grey, boxes)
            except BadInputError:
                if boxes:
                    raise
                continue  # It is the blank's own empty back.
            left, top, width, height = cv2.boundingRect(
                (aligner.template > INK_THRESHOLD).astype(np.uint8)
            )
            extent = Box(left, top, left + width, top + height).scaled(1 / aligner.working_scale)
            outline = Box.around([extent, *boxes]).corners
            self._pages[index] = _Page(aligner, Title.find(grey, aligner.template), fields, outline)

    def find_copies(self, grey: Bytes) -> list[Match | BadInputError]:
        """Return each copy in `grey`, in reading order, or its error. A blank page has none."""
        copy = PrintMap.from_grey(grey, COPY_SIDE)
        darkness = _measure_peak_darkness(grey)
        try:
            first = self._match_page(grey, copy)
        except BadInputError as error:
            is_blank = darkness < BLANK_DARKNESS or self._is_show_through(copy, darkness, 0)
            return [] if is_blank else [error]
        if self._is_show_through(copy, darkness, first.alignment.matched_share):
            return []
        matches, errors = [first], []
        while len(matches) < MAX_COPIES and (remainder := self._erase_copy(copy, matches[-1])):
            copy = remainder
            try:
                match = self._match_page(grey, copy)
            except NoMatchError:
                break
            except BadInputError as error:
                errors.append(BadInputError(f"it shows a further sheet, but {error}"))
                break
            if not self._is_mostly_visible(match, grey):  # It is the next sheet of a pile.
                break
            matches.append(match)
        return [*self._sort_matches(matches), *errors]

    def _match_page(self, grey: Bytes, copy: PrintMap) -> Match:
        """Return the page of the blank that fits `copy` best."""
        alignments: dict[int, Alignment] = {}
        errors: list[BadInputError] = []
        for index, page in self._pages.items():
            try:
                alignment = page.aligner.align(copy)
                if page.title and (mismatch := page.title.find_mismatch(grey, alignment)):
                    raise BadInputError(f"it is not this form: {mismatch}")
                alignments[index] = alignment
            except BadInputError as error:
                errors.append(error)
        if not alignments:
            raise min(errors, key=lambda error: isinstance(error, NoMatchError))
        for index, alignment in alignments.items():
            page = self._pages[index]
            if all(
                page.aligner.compare_with(
                    copy, alignment, self._pages[other].aligner, rival
                ).is_decisive(MIN_PAGE_MARGIN)
                for other, rival in alignments.items()
                if other != index
            ):
                return _build_match(index, page, copy, alignment)
        numbers = " and ".join(str(index + 1) for index in alignments)
        raise BadInputError(f"it fits pages {numbers} of the blank equally well")

    def _is_show_through(self, copy: PrintMap, darkness: float, matched_share: float) -> bool:
        """Return whether `copy` is faint, and its mirror image fits better than `matched_share`."""
        if darkness >= SHOW_THROUGH_DARKNESS:
            return False
        mirrored = PrintMap(np.ascontiguousarray(copy.pixels[:, ::-1]), copy.scale)
        for page in self._pages.values():
            with suppress(BadInputError):
                if page.aligner.align(mirrored).matched_share > matched_share:
                    return True
        return False

    def _erase_copy(self, copy: PrintMap, match: Match) -> PrintMap | None:
        """Return `copy` without `match`, or None if too little is left to be another copy."""
        outline = np.int32(match.alignment(self._pages[match.page].outline) * copy.scale)
        remainder = cv2.fillConvexPoly(copy.pixels.copy(), outline, 0)
        cv2.polylines(remainder, [outline], True, 0, 9)
        before, after = (
            np.count_nonzero(image > INK_THRESHOLD) for image in (copy.pixels, remainder)
        )
        has_room = cv2.contourArea(outline) < 0.5 * remainder.size
        return PrintMap(remainder, copy.scale) if has_room and after > 0.2 * before else None

    def _is_mostly_visible(self, match: Match, grey: Bytes) -> bool:
        boxes = [field.box for field in self._pages[match.page].fields]
        centres = np.array([(box.x, box.y) for box in boxes] or self._pages[match.page].outline)
        points = match.alignment(centres)
        return bool(((points > 0) & (points < grey.shape[::-1])).all(1).mean() > 0.5)

    def _sort_matches(self, matches: list[Match]) -> list[Match]:
        """Sort by row and then by column, as the first match's sheet is oriented."""
        origin, right, _, down = matches[0].alignment(self._pages[matches[0].page].outline)
        to_sheet_units = np.linalg.inv(np.column_stack([right - origin, down - origin]))

        def get_position(match: Match) -> tuple[int, float]:
            centre = match.alignment(self._pages[match.page].outline).mean(0)
            x, y = to_sheet_units @ (centre - origin)
            return int(np.floor(y)), x

        return sorted(matches, key=get_position)


def _measure_peak_darkness(grey: Bytes) -> float:
    """Return the darkness, from 0 to 1, that all but specks stay under, away from the edges."""
    height, width = (small := resize_image(grey, COPY_SIDE / max(grey.shape))).shape
    inner = np.s_[height // 20 : height - height // 20, width // 20 : width - width // 20]
    if np.median(small[inner]) < 100:  # It is not lit paper.
        return 1
    return float(np.quantile(compute_darkness(small)[inner], 1 - SPECK_SHARE)) / 255


def _build_match(index: int, page: _Page, copy: PrintMap, alignment: Alignment) -> Match:
    blank, rectified = page.aligner.blank_print, page.aligner.rectify(copy, alignment)
    boxes = {field.name: field.box.scaled(page.aligner.working_scale) for field in page.fields}
    is_print = cv2.dilate(blank, TOLERANCE) > INK_THRESHOLD
    new_ink = cv2.subtract(rectified, INK_THRESHOLD // 2) * ~is_print
    crops = []
    for box in boxes.values():
        left, top, right, bottom = (max(0, round(edge)) for edge in box)
        crop = new_ink[top:bottom, left:right]
        crops.append(crop if crop.size else np.zeros((1, 1), np.uint8))
    tick_names = [field.name for field in page.fields if field.rule.kind == "tick"]
    ticks = read_ticks(blank, rectified, [boxes[name] for name in tick_names])
    return Match(
        index, alignment, compute_fingerprint(crops), dict(zip(tick_names, ticks, strict=True))
    )
