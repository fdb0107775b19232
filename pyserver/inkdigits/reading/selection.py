"""Chooses among a page's candidates, so that each piece of ink is in one of them at most."""

from collections.abc import Callable
from dataclasses import replace

from inkdigits.reading.candidates import Candidate, overlap
from inkdigits.recognition.alphabet import DIGITS
from inkdigits.recognition.ink import PictureInk
from inkdigits.recognition.recognise import Found
from inkdigits.types.box import Box, typical_height

LEAST_DIGITS = 0.7
"""Below this chance of legible digits, it is no number. Lower finds more, and invents more."""
LEAST_IF_NEAT = 0.5
"""The same for clear digits that may be print. They are given, and come out unsure.

This pair gives the best balance of recall and precision on the development pages.
"""
MAYBE_DIGITS = 0.1
"""Above this chance, ink is still listed as left out, and lowers the confidence."""
LEAST_HANDWRITTEN = 0.55
"""Below this chance, what is no number is not listed as handwriting either."""
LEAST_IF_UNREAD = 0.7
"""The same for ink in which nothing was read. Lower, and blank ruled paper is not empty."""
CONFLICT = 0.35
"""Two regions are of the same ink if they share this much of either one."""


def select(
    candidates: list[Candidate], look_again: Callable[[Candidate], None], has_print: bool
) -> tuple[list[Candidate], list[Candidate]]:
    """Return the numbers, and the other handwriting."""
    likely = [each for each in candidates if _is_likely(each, has_print)]
    # Whoever brought the picture expects a number in it, so a doubtful one is better than none.
    likely = likely or [each for each in candidates if _may_be_digits(each)]
    likely.sort(key=lambda each: -each.has_digits * each.reads_well ** (1 / len(each.own)))
    numbers: list[Candidate] = []
    for candidate in likely:
        rivals = [each for each in numbers if each.own and _are_rivals(candidate, each)]
        if not rivals:
            look_again(candidate)
            numbers.append(candidate)
        elif rest := _left_over(candidate, rivals):
            numbers.append(rest)
    taken = [each.ink.box for candidate in numbers for each in candidate.own]
    numbers = [_with_margins(each, taken) for each in numbers if each.own]

    others: list[Candidate] = []
    judged = set(map(id, likely))
    for candidate in sorted(candidates, key=lambda each: -each.band.is_written):
        is_handwritten = (
            candidate.band.is_written * (1 - candidate.is_print) >= LEAST_HANDWRITTEN
            and candidate.legibility > 0.6
        )
        is_unread = (
            not candidate.own
            and candidate.band.is_written > LEAST_IF_UNREAD
            and candidate.has_digits > MAYBE_DIGITS
        )
        if (
            (is_handwritten or is_unread or _may_be_digits(candidate))
            and id(candidate) not in judged
            and not any(_are_rivals(candidate, each) for each in (*numbers, *others))
        ):
            others.append(candidate)
    return numbers, others


def _is_likely(candidate: Candidate, has_print: bool) -> bool:
    least = LEAST_DIGITS
    if candidate.legibility > 0.9 and candidate.is_print > 0.5:
        # Where nothing else is printed, what looks like print is neat handwriting.
        least = LEAST_IF_NEAT if has_print else MAYBE_DIGITS
    return candidate.has_digits * candidate.legibility >= least


def _may_be_digits(candidate: Candidate) -> bool:
    if candidate.legibility > 0.9 and candidate.text.strip("1"):  # Any scrap of a ruling is a 1.
        return candidate.has_digits > MAYBE_DIGITS
    return bool(candidate.own) and candidate.has_digits * candidate.band.is_written > 0.5


def _are_rivals(one: Candidate, other: Candidate) -> bool:
    shared = max(overlap(one.band.region, other.band.region))
    if not 0 < shared <= CONFLICT:
        return shared > CONFLICT
    # Two long candidates may have only their end digit in common.
    taken = [each.ink.box for each in other.own]
    return any(_is_taken(each.ink.box, taken) for each in one.own)


def _left_over(candidate: Candidate, rivals: list[Candidate]) -> Candidate | None:
    """Return the digits that a better candidate stopped short of. They must not vanish."""
    taken = [each.ink.box for rival in rivals for each in rival.own]
    free = [each for each in candidate.own if not _is_taken(each.ink.box, taken)]
    digits = [each.ink.box for each in free if each.label in DIGITS and candidate.legibility > 0.7]
    if not digits:
        return None
    is_same_size = 0.6 < typical_height(taken) / typical_height(digits) < 1.6
    # A small zero may be found alone at a finer scale, and be read better than its whole number.
    spells_them = all(rival.text in candidate.text for rival in rivals)
    if not (is_same_size or spells_them):
        return None
    if len(free) < len(candidate.own) > len(taken) and all(
        _is_taken(box, [each.ink.box for each in candidate.own]) for box in taken
    ):
        # It has all that its rivals have and more, so it takes their place, with its own doubt.
        for rival in rivals:
            rival.own, rival.line = [], replace(rival.line, found=[], gaps=[])
        return candidate
    return replace(
        candidate,
        own=free,
        line=replace(candidate.line, found=free),
        reads_well=min(candidate.reads_well, 0.5),
    )


def _with_margins(candidate: Candidate, taken: list[Box]) -> Candidate:
    """Keep a character that the band stopped short of, unless it is a neighbour's or is print."""

    def is_kept(found: Found) -> bool:
        if any(found is each for each in candidate.own):
            return True
        if _is_taken(found.ink.box, taken) or (
            isinstance(found.ink, PictureInk) and found.ink.is_print > 0.5
        ):
            return False
        taken.append(found.ink.box)
        return True

    return replace(
        candidate, line=replace(candidate.line, found=list(filter(is_kept, candidate.line.found)))
    )


def _is_taken(box: Box, taken: list[Box]) -> bool:
    return any(
        box.gap_x(each) < -0.4 * min(box.width, each.width)
        and box.gap_y(each) < -0.4 * min(box.height, each.height)
        for each in taken
    )
