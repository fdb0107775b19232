"""Lets a user's adapted `ink` claim the odd shapes that it was taught, which others leave out."""

from dataclasses import replace

from inkdigits.ink.kinds import Kind
from inkdigits.models.catalog import DEFAULT_MODEL
from inkdigits.models.model import Model
from inkdigits.reading.digits import Digits
from inkdigits.reading.order import in_reading_order
from inkdigits.reading.writing import Draft
from inkdigits.recognition.alphabet import ALPHABET, DIGITS
from inkdigits.recognition.recognise import Found

TAUGHT = 0.9
"""It must give a shape this chance of being a digit. Lower, and it claims real letters too."""
_ANY_DIGIT = [(label in DIGITS) / len(DIGITS) for label in ALPHABET]


def as_seen_by(model: Model, digits: Digits) -> Digits:
    """Return the digits that this model reads: those that were found, and any that it claims."""
    writing = digits.writing
    is_adapted = model.name == DEFAULT_MODEL and not model.version.is_shipped
    if not (writing.lone_shapes and is_adapted and model.knows_kinds):
        return digits
    claimed = [
        Draft([Found(DIGITS[0], _ANY_DIGIT, ink)], 0, chance)
        for ink in writing.lone_shapes
        if (chance := float(model.classify(ink.glyph()[None]).kinds[0, Kind.DIGIT])) > TAUGHT
    ]
    if not claimed:
        return digits
    drafts = [replace(draft, starts_row=False) for draft in writing.drafts] + claimed
    ignored = [
        each
        for each in writing.ignored
        if not any(max(each.box.gap_x(own.box), each.box.gap_y(own.box)) <= 0 for own in claimed)
    ]
    seen = replace(writing, drafts=in_reading_order(drafts), ignored=ignored)
    return Digits(seen, digits.calibration)
