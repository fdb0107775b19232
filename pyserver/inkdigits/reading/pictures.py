"""Finds what is written in a picture: decode each page, detect its lines, and read them."""

import math
import statistics
from contextlib import closing

import numpy as np

from inkdigits.ink.pixels import glyph_in
from inkdigits.pictures.decode import convert_to_grey, iterate_pages
from inkdigits.pictures.page import Page, Raster
from inkdigits.reading.candidates import Candidate
from inkdigits.reading.digits import LoneDigit
from inkdigits.reading.grouping import grouped
from inkdigits.reading.numbers import IN_DOUBT, reason_for
from inkdigits.reading.turning import right_way_up
from inkdigits.reading.views import View, Viewer
from inkdigits.reading.writing import Writing
from inkdigits.types.box import Box
from inkdigits.types.inputs import Options, Picture
from inkdigits.types.results import Ignored, PageInfo

TINY_SIDE = 32
SURVEY_PIXELS = 2_000_000
"""The detector first sees a page at up to this size, which is most of a reading's cost."""
CLOSER_PIXELS = 13_000_000
SMALL_WRITING = 12
"""If the handwriting is fewer pixels tall than this at that size, the page gets a closer look."""


def lone_digit_in(picture: Picture, options: Options) -> LoneDigit | None:
    """Return the digit, if the picture has too few pixels to hold more than one."""
    with closing(iterate_pages(picture.content)) as pages:
        page = next(pages)
        if page.pixels > TINY_SIDE**2 or options.first_page or next(pages, None):
            return None
    grey = convert_to_grey(page.decoded().colours)
    height, width = grey.shape
    if height > TINY_SIDE or width > 1.25 * height or options.expected_digits > 1:
        return None
    turns = (options.turn or 0) // 90
    digit = LoneDigit(
        glyph_in(np.divide(np.rot90(grey, -turns), 255, dtype=np.float32)), Box(0, 0, width, height)
    )
    digit.writing.pages = [PageInfo(90 * turns, has_print=False)]
    return digit


def writing_in_picture(picture: Picture, options: Options, viewer: Viewer) -> Writing:
    writing = Writing()
    with closing(iterate_pages(picture.content, options.first_page, options.page_count)) as pages:
        for page in pages:
            viewer.check_cancelled()
            writing.extend(_writing_on(page, options.turn, viewer))
    return writing


def _writing_on(page: Page, turn: int | None, viewer: Viewer) -> Writing:
    view, raster = best_view(page, turn, viewer)
    writing = grouped(view, page.number, viewer.recogniser.calibration).writing
    writing.pages = [PageInfo(90 * view.turns, view.survey.has_print)]
    for draft in writing.drafts:
        draft.trust *= view.trust
    boxes = [draft.box for draft in writing.drafts]
    for candidate in view.other_writing:
        writing.ignored.append(_ignored(candidate, page.number))
        writing.trust *= 1 - candidate.has_digits
        box = writing.ignored[-1].box
        for draft, own in zip(writing.drafts, boxes, strict=True):
            if box.left < own.x < box.right and box.top < own.y < box.bottom:
                draft.trust = min(draft.trust, IN_DOUBT)  # It may be a part of what was not read.
    for each in (
        *writing.ignored,
        *(found.ink for draft in writing.drafts for found in draft.found),
    ):
        each.box = raster.in_file(view.turned_back(each.box))
    return writing


def best_view(page: Page, turn: int | None, viewer: Viewer) -> tuple[View, Raster]:
    def look(raster: Raster, pixels: float, turns: int | None) -> View:
        colours = raster.get_square_pixels()
        scale = math.sqrt(pixels / math.prod(colours.shape[:2]))
        return (
            right_way_up(colours, scale, viewer)
            if turns is None
            else viewer.view(colours, scale, turns)
        )

    raster = page.decoded()
    decoded = math.prod(raster.colours.shape[:2]) * raster.aspect
    pixels, turns = min(decoded, SURVEY_PIXELS), None if turn is None else turn // 90
    first = look(raster, pixels, turns)
    if not (zoom := _closer_look(first, math.sqrt(pixels / decoded), page)):
        return first, raster
    pixels = min(CLOSER_PIXELS, pixels * zoom**2)
    raster = page.decoded(round(pixels)) if pixels > decoded else raster
    closer = look(raster, pixels, first.turns if first.numbers else turns)
    closer.trust *= first.trust
    return closer, raster


def _closer_look(view: View, scale: float, page: Page) -> float:
    """Return how much larger the page should be looked at again, or 0 if there is no need."""
    heights = [each.band.region.height * scale for each in view.numbers if each.legibility > 0.8]
    if heights:
        return 1.5 if statistics.median(heights) < SMALL_WRITING else 0
    may_hide_writing = view.survey.has_unexplained_detail and not view.survey.has_print
    return (
        math.sqrt(page.pixels / SURVEY_PIXELS)
        if may_hide_writing
        and not (view.numbers or view.other_writing)
        and page.pixels > 2 * SURVEY_PIXELS
        else 0
    )


def _ignored(candidate: Candidate, page: int) -> Ignored:
    x, y, length, height, *_ = candidate.band.region
    boxes = [each.ink.box for each in candidate.own] or [
        Box(x - length / 2, y - height / 2, x + length / 2, y + height / 2)
    ]
    return Ignored(Box.around(boxes), page, reason_for(candidate.text))
