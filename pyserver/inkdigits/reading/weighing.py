"""Weighs all that speaks for and against each candidate: its own signs, and its page's."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from inkdigits.detection import maps
from inkdigits.lines.crop import DIGIT_HEIGHT
from inkdigits.lines.line import HEIGHT
from inkdigits.models.card import Calibration
from inkdigits.reading.candidates import Candidate
from inkdigits.reading.signs import Signs, chance_from, log_odds
from inkdigits.recognition.alphabet import DIGITS
from inkdigits.types.arrays import Doubles
from inkdigits.types.box import Box


def weigh(candidates: list[Candidate], print_share: float, weights: Calibration) -> None:
    for candidate, signs in zip(candidates, evidence(candidates, print_share), strict=True):
        if candidate.may_be_number:
            candidate.has_digits = chance_from(signs, weights.has_digits)
            candidate.reads_well = chance_from(signs, weights.reads_well)


def evidence(candidates: list[Candidate], print_share: float) -> list[Signs]:
    """`print_share` is how much of the page's text the detector took for print."""
    if not candidates:
        return []
    clear = np.array([each.clarity for each in candidates])
    return [
        _of_detector(each) | _of_recogniser(each) | around | page
        for each, around, page in zip(
            candidates,
            _surroundings(candidates, clear),
            _against_page(candidates, clear, print_share),
            strict=True,
        )
    ]


def _of_detector(candidate: Candidate) -> Signs:
    band = candidate.band
    tall = math.log(band.pixels_tall / maps.USUAL_HEIGHT)
    return {
        "bias": 1,
        "detector: handwriting": log_odds(band.is_written),
        "detector: number": log_odds(band.is_number),
        "detector: small for its scale": max(0, -tall - 0.4),
        "detector: large for its scale": max(0, tall - 0.5),
    }


def _of_recogniser(candidate: Candidate) -> Signs:
    own, line = candidate.own, candidate.line
    digits = [each for each in own if each.label in DIGITS]
    gaps = [one.ink.extent.gap_x(other.ink.extent) for one, other in pairwise(own)]
    ink = Box.around([each.ink.extent for each in digits] or [Box(0, 0, 1, HEIGHT)])
    return {
        "recogniser: legible": log_odds(candidate.legibility),
        "recogniser: illegible": max(0, 0.85 - candidate.legibility) * 4,
        "recogniser: digit": log_odds(candidate.likeliest_digit),
        "recogniser: print": log_odds(candidate.is_print),
        "recogniser: unread ink": -math.log(0.02 + math.prod(chance for _, chance in line.gaps)),
        "nothing read": float(not own),
        "one character": float(len(own) == 1),
        "characters": math.log(1 + len(own)),
        "widest gap": min(1.5, max([0, *gaps]) / DIGIT_HEIGHT),
        "only ones": float(all(each.label == "1" for each in digits)),
        "not digits": 1 - len(digits) / (len(own) or 1),
        "more in the margins": float(len(line.found) > len(own)),
        "small in its crop": max(0, 0.9 - ink.height / DIGIT_HEIGHT),
        "cut by its crop": float(ink.top <= 0) + float(ink.bottom >= HEIGHT),
        "contrast": math.log(min(candidate.contrast, 100) / 100),
    }


def _surroundings(candidates: list[Candidate], clear: Doubles) -> Iterator[Signs]:
    """Numbers come in rows and columns of one size, and a part of a word can look like one."""
    x, y, length, height = np.array([each.band.region[:4] for each in candidates]).T
    written = np.array([each.band.is_written for each in candidates])
    wordy = written * [1 - each.band.is_number for each in candidates]
    counts = np.array([len(each.own) for each in candidates])
    printed = np.array([each.is_print for each in candidates])
    _, texts = np.unique([each.text for each in candidates], return_inverse=True)
    for own in range(len(candidates)):
        across, down, size = abs(x - x[own]), abs(y - y[own]), np.log(height / height[own])
        gap = across - (length + length[own]) / 2
        in_row = down < (height + height[own]) / 3
        is_peer = ((gap < 0) != in_row) & (abs(size) < 0.3) & (across + down < 12 * height[own])
        is_over = (across < length / 2) & (down < 0.6 * height) & (size > -0.3)
        is_level = in_row & (abs(size) < 0.5)
        is_rival = is_level & (gap < 0)
        is_rival[own] = False
        is_beside = is_level & (gap > -0.5 * height[own]) & (gap < 1.2 * height[own]) & (across > 0)
        masks = {
            "within a longer number": is_rival & (counts > counts[own]),
            "in several parts": is_rival & (counts < counts[own]),
            "read otherwise at another scale": is_rival
            & (counts == counts[own])
            & (texts != texts[own]),
            "within a larger number": is_over & (size > 0.5),
            "close beside a number": is_beside,
            "in line with a clear number": is_peer,
        }
        yield dict(
            zip(masks, (np.array([*masks.values()]) * clear).max(1).tolist(), strict=True)
        ) | {
            "read alike at another scale": float((is_rival & (texts == texts[own])).any()),
            "in line with print": float(printed[is_peer].sum() / (1 + is_peer.sum())),
            "alone on its page": float(clear[(gap > 0) | ~in_row].max(initial=0) < 0.3),
            "alone in its row": float(clear[is_level & (gap > 0)].max(initial=0) < 0.3),
            "within a word": float(wordy[is_over].max(initial=0)),
        }


def _against_page(
    candidates: list[Candidate], clear: Doubles, print_share: float
) -> Iterator[Signs]:
    """A page's numbers are mostly of one size, and in one pen."""
    heights, contrasts = np.array(
        [(each.band.region.height, each.contrast) for each in candidates]
    ).T
    weights = clear**6 * [min(len(each.own), 4) for each in candidates] + 1e-9
    weights *= contrasts
    sizes, strengths = (np.log(each / _median(each, weights)) for each in (heights, contrasts))
    tints = np.array([each.tint for each in candidates])
    pen = np.array([_median(each, weights) for each in tints.T])
    unlike = np.linalg.norm(tints - pen, axis=1).clip(max=0.8)
    like = np.linalg.norm(tints, axis=1).clip(max=0.8) - unlike
    for candidate, size, strength, other, same in zip(
        candidates, sizes.tolist(), strengths.tolist(), unlike.tolist(), like.tolist(), strict=True
    ):
        yield {
            "fainter than the page's writing": max(0, -strength - 0.3),
            "smaller than the page's writing": min(2, max(0, -size - 0.3)),
            "larger than the page's writing": min(2, max(0, size - 0.3)),
            "in another colour than the page's pen": max(0, other - 0.15),
            "nearer to black than to the page's pen": max(0, -same),
            "in the page's coloured pen": max(0, same),
            "like print, on a page with none": candidate.is_print * max(0, 1 - 4 * print_share),
        }


def _median(values: Doubles, weights: Doubles) -> float:
    return float(np.quantile(values, 0.5, weights=weights, method="inverted_cdf"))
