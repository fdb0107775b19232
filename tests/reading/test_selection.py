"""Which of a page's rival candidates become its numbers."""

from dataclasses import replace

import pytest

from inkdigits.detection.bands import Band
from inkdigits.lines.crop import Region
from inkdigits.reading.candidates import Candidate
from inkdigits.reading.selection import select
from inkdigits.recognition.alphabet import ALPHABET
from inkdigits.recognition.ink import PictureInk
from inkdigits.recognition.recognise import Found, LineReading
from inkdigits.types.box import Box

BOXES = {"9": Box(0, 0, 50, 80), "0": Box(60, 25, 95, 60), "7": Box(105, 0, 155, 80)}
BOXES |= {label: Box(105 + 60 * int(label), 0, 155 + 60 * int(label), 80) for label in "1234"}


def candidate(text, legibility=1.0, has_digits=0.99, is_print=0.0):
    found = [
        Found(
            label,
            [legibility * (each == label) for each in ALPHABET],
            PictureInk(BOXES[label], BOXES[label], None, is_print),
        )
        for label in text
    ]
    box = Box.around(BOXES[label] for label in text)
    band = Band(Region(box.x, box.y, box.width, box.height), 0.9, 1, 20)
    return Candidate(
        band, LineReading(found), found, 100, has_digits=has_digits, reads_well=legibility
    )


def texts(*candidates, has_print=True):
    numbers, _ = select(list(candidates), lambda _: None, has_print)
    return [each.text for each in numbers]


@pytest.mark.parametrize("part", ["9", "0", "07"])
def test_a_part_that_reads_better_does_not_displace_its_number(part):
    assert texts(candidate("907", legibility=0.9), candidate(part)) == ["907"]


def test_a_digit_that_two_candidates_share_is_read_once():
    assert texts(candidate("9071"), candidate("1234", legibility=0.95)) == ["9071", "234"]


def test_a_clear_digit_that_may_be_print_is_given():
    assert texts(candidate("9"), candidate("7", has_digits=0.55, is_print=0.98)) == ["9", "7"]
    neater = candidate("7", has_digits=0.15, is_print=0.98)
    assert texts(candidate("9"), neater, has_print=False) == ["9", "7"]


def test_ink_that_is_probably_no_digit_is_still_listed():
    unread = replace(candidate("0", has_digits=0.3), own=[], line=LineReading())
    unlikely = candidate("7", has_digits=0.15, is_print=0.98)
    numbers, others = select([candidate("9"), unread, unlikely], lambda _: None, has_print=True)
    assert ([each.text for each in numbers], others) == (["9"], [unread, unlikely])
