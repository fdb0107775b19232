"""Finds and reads the writing on a page that is held one way up."""

from dataclasses import dataclass

import cv2
import numpy as np

from inkdigits.detection import maps
from inkdigits.detection.bands import Band
from inkdigits.detection.detect import Survey, detect
from inkdigits.lines.crop import FAINTEST, Region
from inkdigits.models.stage import Stage
from inkdigits.pictures.decode import convert_to_grey
from inkdigits.reading.candidates import Candidate, look_again, read_band
from inkdigits.reading.selection import select
from inkdigits.reading.tints import tint_of
from inkdigits.reading.weighing import weigh
from inkdigits.types.arrays import Bytes
from inkdigits.types.box import Box
from inkdigits.types.calls import CancellationCheck

WORTH_READING = 0.1
"""A band that is less likely than this to be handwriting is not shown to the recogniser."""
CUTTING = 72
"""A picture no taller than this may be one line, cut out so tightly that no paper is around it."""


@dataclass
class View:
    """A page as it reads after some quarter turns clockwise."""

    turns: int
    grey: Bytes
    survey: Survey
    candidates: list[Candidate]
    numbers: list[Candidate]
    other_writing: list[Candidate]
    trust: float = 1.0
    """The chance that this is the right way up."""

    def turned_back(self, box: Box) -> Box:
        """Return a box of this view in the pixels of the page as it came."""
        height, width = self.grey.shape
        for _ in range(self.turns):
            box, width, height = (
                Box(box.top, width - box.right, box.bottom, width - box.left),
                height,
                width,
            )
        return box


@dataclass
class Viewer:
    detector: Stage
    recogniser: Stage
    check_cancelled: CancellationCheck
    digits: int = 0
    """How many digits there are, or 0 if that is not known."""

    def view(self, colours: Bytes, scale: float, turns: int) -> View:
        """Look at a page, at up to this scale."""
        colours = np.ascontiguousarray(np.rot90(colours, -turns))
        grey = convert_to_grey(colours)
        readings: dict[Region, Candidate] = {}

        def read(band: Band) -> Candidate:
            if band.region not in readings:
                readings[band.region] = self.read(band, grey)
            candidate = readings[band.region]
            candidate.band = band._replace(region=candidate.band.region)
            return candidate

        def is_clear(band: Band) -> bool:
            return read(band).legibility * read(band).likeliest_digit > 0.95

        survey = detect(colours, scale, self.detector, is_clear, self.check_cancelled)
        bands = [band for band in survey.bands if band.is_written > WORTH_READING]
        candidates = [read(band) for band in bands + _whole_frame(grey, survey)]
        candidates = [each for each in candidates if each.contrast > FAINTEST]
        for each in candidates:
            each.tint = tint_of(each.own, colours)
        weigh(candidates, survey.print_share, self.recogniser.calibration)
        numbers, others = select(
            candidates, lambda each: self.look_again(each, grey), survey.has_print
        )
        if self.digits and len(numbers) == 1:
            counted = self.read(numbers[0].band, grey, self.digits)
            numbers[0].line, numbers[0].own = counted.line, counted.own
        return View(turns, grey, survey, candidates, numbers, others)

    def look_again(self, candidate: Candidate, grey: Bytes) -> None:
        self.check_cancelled()
        look_again(candidate, grey, self.recogniser)

    def read(self, band: Band, grey: Bytes, digits: int | None = None) -> Candidate:
        self.check_cancelled()
        return read_band(band, grey, self.recogniser, digits)


def _whole_frame(grey: Bytes, survey: Survey) -> list[Band]:
    """Return a band for a picture that may be all one line, if it has ink and no print."""
    if not maps.LOWEST <= len(grey) <= CUTTING or survey.has_print:
        return []
    darkest, lightest = np.percentile(grey, (2, 98))
    if lightest - darkest < 30:
        return []
    corners = grey[[0, 0, -1, -1], [0, -1, 0, -1]]
    is_light = bool(np.median([*corners, np.median(grey)]) < (darkest + lightest) / 2)
    paper = np.full_like(grey, darkest if is_light else lightest)
    left, top, across, down = cv2.boundingRect(
        (cv2.absdiff(grey, paper) > 0.6 * (lightest - darkest)).view(np.uint8)
    )
    region = Region(
        left + across / 2,
        top + down / 2,
        max(across, 4),
        max(down, maps.LOWEST, across / 40),
        0,
        is_light,
    )
    return [Band(region, 0.9, 0.9, maps.USUAL_HEIGHT)]
