"""What a hand puts down in one go: a number with whatever befalls it, a word, or a doodle."""

import string

import numpy as np

from inkdigits.recognition.alphabet import DIGITS, OTHER, STRUCK
from inkdigits.types.box import Box
from inkdigits_training.data import shapes
from inkdigits_training.data.corpus import DIGIT_LIKE_LETTERS
from inkdigits_training.synthesis import signs, texts
from inkdigits_training.synthesis.chance import between, pick, weighted
from inkdigits_training.synthesis.glyphs import fitted, inked_part, strokes_of
from inkdigits_training.synthesis.hand import Hand
from inkdigits_training.synthesis.marks import (
    DECORATION,
    Mark,
    box_of,
    ellipse,
    rectangle,
    segment,
)

Phrase = list[Mark]
"""In digit heights, starting near x = 0."""

SYMBOLS_IN_NUMBERS = {"plus", "minus", "equals", "parenthesis", "percent", "phi"}
"""A phi is a slashed zero."""
UNMISTAKABLE_LETTERS = sorted(set(string.ascii_letters) - DIGIT_LIKE_LETTERS)


def number(hand: Hand, longest: int = 99) -> Phrase:
    """Return a number, now and then circled, underlined, corrected or with other ink in it."""
    rng, text = hand.rng, texts.number(hand.rng, longest)
    marks = hand.write(text)
    accident = rng.random()
    if accident < 0.035 and len(text) < 6:
        return [*marks, _ring(box_of(marks), hand)]
    if accident < 0.06:
        return [*marks, _underline(box_of(marks), hand)]
    if accident < 0.11:
        return overwritten(marks, hand)
    if accident < 0.13 and len(text) < longest:
        return _with_letter(marks, hand)
    if accident < 0.18:
        return [*marks, _speck(marks, hand)]
    return marks


def struck(hand: Hand, longest: int = 5) -> Phrase:
    rng = hand.rng
    marks = hand.write(texts.number(rng, min(longest, 5)))
    box = box_of(marks)
    is_short = box.width < 1.1
    left, right = box.left - rng.uniform(0.05, 0.3), box.right + rng.uniform(0.05, 0.3)
    # One line through one digit is how sevens and zeros are written, so it takes more than that.
    style = weighted(rng, {"line": 0 if is_short else 5, "lines": 2, "cross": 1.2, "zigzag": 2})
    if style == "cross":
        lines = [segment(left, -0.05, right, 1.05), segment(right, -0.05, left, 1.05)]
    elif style == "zigzag":
        turns = between(rng, 5, 8 + int(4 * box.width))
        along, across = np.linspace(0, 1, turns), np.arange(turns) % 2
        unit = np.c_[along, across] if rng.random() < 0.6 else np.c_[across, along * 0.7 + 0.15]
        lines = [(unit + rng.normal(0, 0.07, unit.shape)) * (right - left, 1) + (left, 0)]
    else:
        tilt = rng.normal(0.05, 0.17)
        heights = (
            rng.uniform(0.35, 0.65, 1)
            if style == "line"
            else np.linspace(0.3, 0.7, between(rng, 2, 3))
        )
        lines = [segment(left, y + tilt, right, y - tilt + rng.normal(0, 0.05)) for y in heights]
    return [Mark(STRUCK, each.strokes, each.picture) for each in marks] + [Mark(STRUCK, lines)]


def word(hand: Hand, longest: float = 9) -> Phrase:
    """Return a real handwritten word, or one spelled in a real writer's letters."""
    rng = hand.rng
    if hand.glyphs.words and rng.random() < 0.6:
        picture, height = pick(rng, hand.glyphs.words), rng.uniform(1, 1.45)
        width = int(picture.shape[0] * rng.uniform(1.4, max(1.5, longest)) / height)
        start = between(rng, 0, max(0, picture.shape[1] - width)) * (rng.random() < 0.4)
        part = picture[:, start : start + width]
        if hand.on_paper:
            return [Mark.of_picture(OTHER, part, height).moved(0, (1 - height) * 0.4)]
        if strokes := strokes_of(part):
            return [Mark(OTHER, strokes).moved(0, 0, height / 2 / len(part))]
    letters = [pick(rng, UNMISTAKABLE_LETTERS)]
    letters += [
        pick(rng, "eeetaoinshrdlucmfwypgbvk")
        for _ in range(between(rng, 1, max(1, min(6, int(longest)))))
    ]
    rng.shuffle(letters)
    text = "".join(letters)
    return _spelled(weighted(rng, {text.lower(): 2, text.title(): 2, text.upper(): 2.5}), hand)


def capital(hand: Hand) -> Phrase:
    """Return one capital, as names are spelled into boxes. Its neighbours show that O is no 0."""
    if not hand.glyphs.alphabets:
        return stray(hand)
    letters = pick(hand.rng, hand.glyphs.alphabets)[pick(hand.rng, "AAEEHKMNRRTUUCDFGILOPSWY")]
    return hand.slanted([hand.varied(pick(hand.rng, letters))])


def stray(hand: Hand) -> Phrase:
    """Return one letter, symbol, doodle or scribble."""
    rng, glyphs = hand.rng, hand.glyphs
    kind = weighted(rng, {"letter": 3, "symbol": 4, "doodle": 2.2, "scribble": 0.5, "scan": 0.8})
    if kind == "letter" and glyphs.alphabets:
        mark = pick(rng, pick(rng, glyphs.alphabets)[pick(rng, UNMISTAKABLE_LETTERS)])
    elif kind == "doodle" and glyphs.corpus.doodles:
        mark = Mark(OTHER, pick(rng, glyphs.corpus.doodles).strokes)
    elif kind == "scribble":
        mark = Mark(OTHER, shapes.scribble(rng))
    elif kind == "scan" and glyphs.scanned_letters:
        picture = inked_part(pick(rng, glyphs.scanned_letters))
        mark = Mark(OTHER, strokes_of(np.pad(picture, 2)) or shapes.scribble(rng))
    else:
        mark = Mark(OTHER, shapes.symbol(rng, but_not=SYMBOLS_IN_NUMBERS))
    return hand.slanted([hand.varied(fitted(mark))])


def lone_sign(hand: Hand) -> Phrase:
    """A slash or a bracket with nothing beside it is a fair 1, so those are left out."""
    return hand.write(pick(hand.rng, "++==-%$"))


def placed(phrase: Phrase, x: float, y: float = 0, scale: float = 1) -> Phrase:
    """Return the phrase with its left edge at `x`, moved down by `y`."""
    left = box_of(phrase).left
    return [mark.moved(x - left * scale, y, scale) for mark in phrase]


def _spelled(text: str, hand: Hand) -> Phrase:
    if not hand.glyphs.alphabets:
        return stray(hand)
    rng, alphabet = hand.rng, pick(hand.rng, hand.glyphs.alphabets)
    marks, x, small = [], 0.0, rng.uniform(0.5, 0.75)
    for letter in text:
        size = small if letter in "acemnorsuvwxz" else 1
        drop = 1 - small if size < 1 or letter in "gjpqy" else 0
        mark = hand.varied(pick(rng, alphabet[letter]))
        marks += placed([mark], x, drop, size)
        x = marks[-1].box.right + min(hand.gap, 0.7 if text.isupper() else 0.3) * rng.uniform(
            0.3, 0.9
        )
    return hand.slanted(marks)


def _with_letter(marks: Phrase, hand: Hand) -> Phrase:
    rng = hand.rng
    size, gap = rng.uniform(0.55, 1.1), max(0.05, hand.gap)
    letter = stray(hand)
    if rng.random() < 0.3:
        return placed(letter, 0, 1 - size, size) + placed(marks, box_of(letter).width * size + gap)
    marks = marks + placed(
        letter, box_of(marks).right + gap, (1 - size) * rng.uniform(0.5, 1), size
    )
    if rng.random() < 0.5:
        marks += placed(
            hand.write(texts.digits(rng, between(rng, 1, 2))), box_of(marks).right + gap
        )
    return marks


def overwritten(marks: Phrase, hand: Hand) -> Phrase:
    """Write one digit over another. Nobody can tell which was meant, so it is other ink."""
    under = pick(hand.rng, [mark for mark in marks if mark.label in DIGITS and mark.label])
    (over,) = hand.write(pick(hand.rng, DIGITS.replace(under.label, "")))
    if {under.label, over.label} & {"1"}:  # A one hides in other digits.
        return marks
    x, y = hand.rng.normal(0, 0.08, 2) + (under.box.x - over.box.x, under.box.y - over.box.y)
    over = over.moved(x, y)
    under.label = over.label = OTHER
    return [*marks, over]


def _ring(box: Box, hand: Hand) -> Mark:
    rng = hand.rng
    x, y = box.width * rng.uniform(0.12, 0.3) + rng.uniform(0.2, 0.5), rng.uniform(0.25, 0.55)
    around = Box(box.left - x, box.top - y, box.right + x, box.bottom + y)
    if rng.random() < 0.15:
        path = rectangle(Box(box.left - y, around.top, box.right + y, around.bottom))
        return Mark(DECORATION, [path + rng.normal(0, 0.06, path.shape)])
    path = ellipse(around, rng.uniform(0, 6), rng.uniform(0.92, 1.2))
    wobble = np.sin(np.linspace(0, 1, len(path))[:, None] * rng.uniform(2, 9, 2)) * 0.08
    return Mark(DECORATION, [path + wobble + rng.normal(0, 0.06, 2)])


def _underline(box: Box, hand: Hand) -> Mark:
    rng, y = hand.rng, box.bottom + hand.rng.uniform(0.08, 0.35)
    left, right = box.left - rng.uniform(0, 0.3), box.right + rng.uniform(0.05, 0.4)
    lines = [
        segment(left, y + drop, right, y + drop + rng.normal(-0.02, 0.06)) for drop in (0, 0.15)
    ]
    return Mark(DECORATION, lines[: pick(rng, (1, 1, 2))])


def _speck(marks: Phrase, hand: Hand) -> Mark:
    """Return a dot where no point goes: where the pen landed on a digit, or off the line."""
    rng, box = hand.rng, box_of(marks)
    if rng.random() < 0.5:
        points = pick(rng, marks).strokes[0]
        place = points[points[:, 1].argmin()] + rng.normal(0, 0.06, 2)
    else:
        y = (
            box.top + rng.uniform(-0.35, 0.12)
            if rng.random() < 0.7
            else box.bottom + rng.uniform(0.3, 0.5)
        )
        place = np.array([rng.uniform(box.left - 0.3, box.right + 0.3), y])
    return Mark(DECORATION, [signs.dot(rng) * 0.6 + place])
