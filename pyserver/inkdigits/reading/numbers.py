"""Parts a line's characters into numbers, and sets aside the ink that is in none."""

import math
from itertools import pairwise

from inkdigits.reading.small_writing import SMALL
from inkdigits.reading.writing import Draft, Writing
from inkdigits.recognition.alphabet import DIGITS, OTHER, SIGNS, STRUCK
from inkdigits.recognition.recognise import Found, LineReading
from inkdigits.types.box import Box, typical_height
from inkdigits.types.results import Ignored, Reason

# Lengths are in digit heights.
SPACE = 0.9
"""The least gap that parts two numbers. Lower, and loosely spaced digits fall apart."""
WORD_GAP = 0.3
"""A word that is farther than this from a number is beside it, and not a part of it."""
SPECK = 0.2
IN_DOUBT = 0.3
"""The trust in a number that has other ink in it, or a raised digit."""


def numbers_in(line: LineReading, page: int = 0, is_one_run: bool = False) -> Writing:
    """Return a line's numbers. If the detector found it as one run, no gap in it is a space."""
    writing, found = Writing(), line.found
    extents = [each.ink.extent for each in found if each.label in DIGITS]
    height = max(typical_height(extents or [each.ink.extent for each in found]), 1) if found else 1
    space = math.inf if is_one_run else _space(found, height)
    for group in _groups(found, space):
        first, last = found[group[0]], found[group[-1]]
        if not any(found[index].label in DIGITS for index in group):
            box = Box.around(found[index].ink.box for index in group)
            writing.ignored.append(Ignored(box, page, reason_for(first.label)))
            writing.trust *= math.prod(1 - found[index].digit_chance for index in group)
            continue
        members = [found[index] for index in group]
        is_dot = last.label == "." and last.ink.extent.size < SPECK * height
        if is_dot and all(each.label in DIGITS for each in members[:-1]):
            # A pen often rests after a whole number, and the dot changes no value.
            writing.ignored.append(Ignored(members.pop().ink.box, page, Reason.SPECK))
        beside = [
            (found[at], own)
            for at, own in ((group[0] - 1, first), (group[-1] + 1, last))
            if 0 <= at < len(found)
        ]
        is_clear = not any(_intrudes(other, own, space, height) for other, own in beside)
        is_level = not any(_is_raised(*pair) for pair in pairwise(members))
        writing.drafts.append(Draft(members, page, 1 if is_clear and is_level else IN_DOUBT))

    doubts = list(line.gaps)
    for ink, is_writing in line.unclaimed:
        reason = Reason.SPECK if ink.extent.size < SPECK * height else Reason.MARK
        writing.ignored.append(Ignored(ink.box, page, reason))
        # The frames have already said whether a speck may be a point.
        doubts.append((ink.extent.x, 1 if reason == Reason.SPECK else 1 - is_writing))
    for x, chance in doubts:
        if nearest := min(writing.drafts, key=lambda draft: _distance(draft, x), default=None):
            nearest.trust *= chance
        else:
            writing.trust *= chance
    return writing


def reason_for(labels: str) -> Reason:
    """Return why ink that was read as these labels is in no number."""
    if OTHER in labels:
        return Reason.WORD
    if STRUCK in labels:
        return Reason.STRUCK_OUT
    return Reason.SIGN if labels and not labels.strip(SIGNS) else Reason.MARK


def _groups(found: list[Found], space: float) -> list[list[int]]:
    groups: list[list[int]] = []
    for index, each in enumerate(found):
        if not index or _are_apart(found[index - 1], each, space):
            groups.append([])
        groups[-1].append(index)
    return groups


def _are_apart(before: Found, after: Found, space: float) -> bool:
    if {before.label, after.label} & {OTHER, STRUCK}:
        return True
    gap = after.ink.extent.left - before.ink.extent.right
    low, high = sorted((before.ink.extent.height, after.ink.extent.height))
    if {before.label, after.label} <= {*DIGITS[1:]} and 0 < low < SMALL * high:
        gap *= high / low  # Small writing has small spaces. A zero is often small in itself.
    # Signs are often set off by wider gaps than the digits are.
    return gap > space * (
        2.5 if before.label not in DIGITS else 1 if after.label in DIGITS else 1.5
    )


def _space(found: list[Found], height: float) -> float:
    """People space their digits very differently, so a space is a gap that stands out."""
    gaps = sorted(b.ink.extent.left - a.ink.extent.right for a, b in pairwise(found))
    if len(gaps) < 2:
        return 1.5 * height
    return min(max(SPACE * height, 3 * gaps[len(gaps) // 4] + 0.2 * height), 3 * height)


def _intrudes(other: Found, own: Found, space: float, height: float) -> bool:
    """Return whether other ink is so near a number's end that it may be a misread part of it."""
    gap = other.ink.extent.gap_x(own.ink.extent)
    if other.label == STRUCK:
        return gap < 0
    # A number that breaks off at a sign probably goes on in what was taken for a word.
    is_word = other.ink.extent.width > 1.5 * height and own.label in DIGITS
    return other.label == OTHER and gap < (WORD_GAP * height if is_word else space)


def _is_raised(before: Found, after: Found) -> bool:
    """Return whether a small digit stands at another's shoulder: a power, or cents, or neither."""
    left, right = before.ink.extent, after.ink.extent
    are_digits = before.label in DIGITS and after.label in DIGITS[1:]
    return (
        are_digits
        and right.height < 0.7 * left.height
        and right.bottom < left.y + 0.1 * left.height
    )


def _distance(draft: Draft, x: float) -> float:
    return max(draft.found[0].ink.extent.left - x, x - draft.found[-1].ink.extent.right)
