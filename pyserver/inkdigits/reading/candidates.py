"""Reads each band that the detector found. Writing that two scales saw has two candidates."""

import math
from dataclasses import dataclass, field

import cv2
import numpy as np

from inkdigits.detection.bands import Band
from inkdigits.lines.crop import DIGIT_HEIGHT, MARGIN, Region, crop
from inkdigits.lines.line import HEIGHT
from inkdigits.models.stage import Stage
from inkdigits.recognition.alphabet import DIGITS
from inkdigits.recognition.ink import PictureInk
from inkdigits.recognition.recognise import Found, LineReading, recognise, spelling
from inkdigits.recognition.second_looks import best_of_looks
from inkdigits.types.arrays import Bytes, Doubles
from inkdigits.types.box import Box

LEGIBLE = 0.98
"""A number that reads worse than this is cropped once more, if it sat badly in its crop."""


@dataclass
class Candidate:
    band: Band
    line: LineReading
    own: list[Found]
    """The characters within the band. The line's others are in its margins."""
    contrast: float
    """How many grey levels its ink is from its paper."""
    tint: Doubles = field(default_factory=lambda: np.zeros(3))
    has_digits: float = 0.0
    """The chance that it lies on a handwritten number. `weigh` sets this and the next."""
    reads_well: float = 0.0
    """If it does, the chance that it has read all the digits there, and rightly."""

    @property
    def text(self) -> str:
        return spelling(self.own)

    @property
    def may_be_number(self) -> bool:
        """Ink in which nothing at all was read may be a digit of an unusual shape."""
        return not self.own or any(each.label in DIGITS for each in self.own)

    @property
    def legibility(self) -> float:
        """Return the mean chance of its characters."""
        return sum(max(each.chances) for each in self.own) / (len(self.own) or 1)

    @property
    def likeliest_digit(self) -> float:
        return max((each.digit_chance for each in self.own), default=0)

    @property
    def clarity(self) -> float:
        """Return how plainly it is a handwritten number, before its page is considered."""
        return self.band.is_written * self.legibility * self.likeliest_digit * (1 - self.is_print)

    @property
    def is_print(self) -> float:
        """Return the recogniser's opinion of that."""
        inks = [each.ink for each in self.own if isinstance(each.ink, PictureInk)]
        widths = [ink.extent.width + 8 for ink in inks]
        return float(np.average([ink.is_print for ink in inks], weights=widths)) if inks else 0.5


def read_band(band: Band, grey: Bytes, recogniser: Stage, digits: int | None = None) -> Candidate:
    first = _read(band, grey, recogniser, digits)
    extents = [each.ink.extent for each in first.own if each.label in DIGITS]
    if not extents or first.legibility > LEGIBLE or first.is_print > 0.8:
        return first
    ink, region = Box.around(extents), band.region
    # Ink that reaches the crop's edge goes on beyond it.
    top, bottom = ink.top - 3 * (ink.top <= 0), ink.bottom + 3 * (ink.bottom >= HEIGHT)
    size, drop = (bottom - top) / DIGIT_HEIGHT, ((top + bottom) / 2 - HEIGHT / 2) / DIGIT_HEIGHT
    if (0.8 < size < 1.2 and abs(drop) < 0.1) or size < 0.5:
        return first
    across, down = (
        -math.sin(region.angle) * drop * region.height,
        math.cos(region.angle) * drop * region.height,
    )
    fitted = region._replace(x=region.x + across, y=region.y + down, height=region.height * size)
    second = _read(band._replace(region=fitted), grey, recogniser, digits)
    return max(first, second, key=lambda each: each.legibility)


def _read(band: Band, grey: Bytes, recogniser: Stage, digits: int | None) -> Candidate:
    cut = crop(grey, band.region)
    line = recognise(cut, recogniser, digits=digits)
    return Candidate(band, line, _within_band(line), cut.contrast)


def look_again(candidate: Candidate, grey: Bytes, recogniser: Stage) -> None:
    """Give a doubtful number the reading that most looks at it support."""
    region = candidate.band.region
    candidate.line = best_of_looks(
        candidate.line, lambda stretch: recognise(crop(grey, region, stretch), recogniser)
    )
    candidate.own = _within_band(candidate.line)


def _within_band(line: LineReading) -> list[Found]:
    start, end = MARGIN - 2, line.width - MARGIN + 2
    return [each for each in line.found if start <= each.ink.extent.x <= end]


def overlap(one: Region, other: Region) -> tuple[float, float]:
    """Return the share of each region that lies in the other."""
    reach = (one.length + other.length + one.height + other.height) / 2
    if abs(one.x - other.x) > reach or abs(one.y - other.y) > reach:
        return 0, 0
    corners = [
        cv2.boxPoints(((each.x, each.y), (each.length, each.height), math.degrees(each.angle)))
        for each in (one, other)
    ]
    shared, _ = cv2.intersectConvexConvex(*corners)
    return shared / (one.length * one.height), shared / (other.length * other.height)
