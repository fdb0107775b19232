"""The recogniser's examples: lines drawn or cut out as the server does it, with their labels."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import cv2
import numpy as np
from numpy.random import Generator

from inkdigits.detection.maps import Content
from inkdigits.lines import crop
from inkdigits.lines.line import HEIGHT, PADDING, Line
from inkdigits.lines.rasterise import rasterise
from inkdigits.recognition.alphabet import (
    ALPHABET,
    BLANK,
    CELL,
    FRAME,
    OTHER,
    POINTS,
    STRUCK,
    InkKind,
)
from inkdigits.types.arrays import Bytes, Floats
from inkdigits_training.data.examples import Annotated
from inkdigits_training.synthesis import layouts, rows
from inkdigits_training.synthesis.camera import Camera, Scene
from inkdigits_training.synthesis.false_alarms import false_alarms
from inkdigits_training.synthesis.glyphs import Glyphs
from inkdigits_training.synthesis.marks import DECORATION, Mark, paint
from inkdigits_training.synthesis.sheet import Run

STRIP = 768
"""Lines are laid end to end in strips this wide, so that every batch has one shape."""
GAP = 8
DRAWN_SHARE = 0.52
REACH = 5.5
"""How many pixels from a character's middle the recogniser may name it."""
UPSIDE_DOWN = {"6": "9", "9": "6", "(": ")", ")": "("} | dict.fromkeys("23457.,", OTHER)
SMALLEST = 9
"""Pixels. Smaller writing is a smear, and its label would teach the recogniser to guess."""
SHEET = (448, 128)
POOL = 4
"""Batches are made this many at a time, which mixes the lines of each sheet among them."""


@dataclass(slots=True)
class Token:
    """A character, or a run of other ink. Its core is the columns that stand for it."""

    label: str
    left: float
    right: float


@dataclass(slots=True)
class LabelledLine:
    image: Floats
    tokens: list[Token]
    kinds: Bytes
    """An `InkKind` for each cell."""
    offsets: Floats
    """For each inked cell, how many pixels to the right its token's core lies."""


def batches(glyphs: Glyphs, strips: int, seed: int) -> Callable[[int], Annotated]:
    @lru_cache(4)
    def pool(number: int) -> Annotated:
        rng = np.random.default_rng([seed, number])
        columns = POOL * strips * STRIP
        lines = _enough(_drawn_lines(glyphs, rng), columns * DRAWN_SHARE)
        lines += _enough(photographed_lines(glyphs, rng), columns * (1 - DRAWN_SHARE))
        return _packed([lines[index] for index in rng.permutation(len(lines))], POOL * strips)

    return lambda step: pool(step // POOL)[step % POOL :: POOL]


def labelled(line: Line, marks: list[tuple[Mark, bool]], pen: int) -> LabelledLine:
    """Label a line from the marks in and around it, each with whether it is print."""
    width = line.image.shape[1]
    linear, shift = line.transform[:, :2].T, line.transform[:, 2]
    placed = [
        (mark.mapped(linear, shift), is_print)
        for mark, is_print in marks
        if mark.label != DECORATION
    ]
    boxes = [mark.box for mark, _ in placed]
    owners = np.zeros((HEIGHT, width + width % CELL), np.uint8)
    tokens: list[Token] = []
    owning, kinds = [0], [InkKind.NONE]
    for index in sorted(range(len(placed)), key=lambda each: boxes[each].x)[:250]:
        (mark, is_print), box = placed[index], boxes[index]
        left, right = box.x, box.x
        if mark.label in (OTHER, STRUCK):
            inset = min(box.width / 2, 9)
            left, right = (
                max(box.left + inset, min(2, box.right - inset)),
                min(box.right - inset, max(width - 2, box.left + inset)),
            )
        if not (left >= 1 and right <= width - 1):
            continue
        last = tokens[-1] if tokens else None
        if (
            last
            and mark.label == last.label
            and mark.label in (OTHER, STRUCK)
            and box.left < last.right + 24
        ):
            last.left, last.right = min(last.left, left), max(last.right, right)
        else:
            tokens.append(Token(mark.label, left, right))
        owning.append(len(tokens) - 1)
        kinds.append(
            InkKind.PRINT
            if is_print
            else InkKind.POINT
            if mark.label in POINTS
            else InkKind.CHARACTER
        )
        paint(owners, mark, pen, len(owning) - 1, smooth=False)
    cells = np.maximum(owners[::CELL, ::CELL], owners[1::CELL, 1::CELL])
    x = np.arange(cells.shape[1], dtype=np.float32) * CELL + CELL / 2
    cores = np.array([(token.left, token.right) for token in tokens] or [(0, 0)], np.float32)[
        owning
    ]
    offsets = np.clip(x, cores[cells, 0], cores[cells, 1]) - x
    return LabelledLine(line.image, tokens, np.array(kinds, np.uint8)[cells], offsets)


def _drawn_lines(glyphs: Glyphs, rng: Generator) -> Iterator[LabelledLine]:
    while True:
        marks = rows.row(glyphs, rng)
        line = rasterise([stroke for mark in marks for stroke in mark.strokes])
        yield labelled(line, [(mark, False) for mark in marks], pen=2)


def photographed_lines(glyphs: Glyphs, rng: Generator) -> Iterator[LabelledLine]:
    while True:
        digit = rng.uniform(12, 38)
        size = (SHEET[0] if digit > 17 else SHEET[0] * 2 // 3, SHEET[1])
        sheet = layouts.sheet(glyphs, rng, size[0] - digit, size[1] - digit / 2, digit)
        scene = Camera(sheet, size, rng.normal(0, 0.015), digit).photograph(
            shows_desk=rng.random() < 0.15
        )
        grey = cv2.cvtColor(scene.colours, cv2.COLOR_RGB2GRAY)
        for run in scene.runs:
            is_within = (run.ends > (0, run.height / 2)).all() and (
                run.ends < (size[0], size[1] - run.height / 2)
            ).all()
            if is_within and run.height > SMALLEST and rng.random() < _share_of(run):
                yield _cut_out(grey, scene, run, rng)
        for run in false_alarms(scene, digit, rng):
            if (run.ends > 0).all() and (run.ends < size).all():
                yield _cut_out(grey, scene, run, rng)


def _share_of(run: Run) -> float:
    """Return how many of the runs like this one are cropped."""
    if run.content == Content.NUMBER:
        # Grids are full of lone digits, which would crowd out the rest.
        return 0.4 if len(run.marks) == 1 else 1
    return 0.22 if run.content == Content.PRINT and run.marks[0].label == OTHER else 0.7


def _cut_out(grey: Bytes, scene: Scene, run: Run, rng: Generator) -> LabelledLine:
    """Crop a run as a detector that is a little off would."""
    if run.content == Content.NUMBER and rng.random() < 0.15:  # A field is read from wall to wall.
        beyond = rng.uniform(0, 2.5, (2, 1)) * run.height * [(-1, 0), (1, 0)]
        run = replace(run, ends=run.ends + beyond, content=Content.NOTHING)
    (x, y), (dx, dy) = run.ends.mean(0), run.ends[1] - run.ends[0]
    length, height = math.hypot(dx, dy), run.height * math.exp(rng.normal(0.02, 0.09))
    if run.content in (Content.WORD, Content.PRINT):
        length = min(length, 3.5 * height)
    angle = math.atan2(dy, dx) + rng.normal(0, 0.1) * min(1, height / (length + 1))
    region = crop.Region(
        x + rng.normal(0, 0.06) * height,
        y + rng.normal(0, 0.05) * height,
        max(0.3 * height, length + rng.normal(0, 0.15) * height),
        height,
        angle,
        scene.is_light,
    )
    if (
        run.content == Content.NUMBER
        and rng.random() < 0.035
        and _is_alone(run, scene, x - length, x + length)
    ):
        # Knowing upside-down digits for other ink is how a page's turn is checked.
        marks = [
            (replace(each, label=UPSIDE_DOWN.get(each.label, each.label)), False)
            for each in run.marks
        ]
        return labelled(crop.crop(grey, region._replace(angle=angle + math.pi)), marks, pen=3)
    if rng.random() < 0.28:  # The picture is a tight crop, with nothing beyond it.
        reach = np.abs(run.ends[1] - run.ends[0]) / 2 + run.height * rng.uniform(
            (0, 0.5), (0.4, 0.8)
        )
        left, top = np.maximum((x, y) - reach, 0).astype(int)
        right, bottom = ((x, y) + reach).astype(int) + 1
        framed = np.full_like(grey, 0 if scene.is_light else 255)
        framed[top:bottom, left:right] = grey[top:bottom, left:right]
        if run.content == Content.NUMBER and _is_alone(run, scene, left, right):
            return labelled(crop.crop(framed, region), [(mark, False) for mark in run.marks], pen=3)
    beside = [each for each in scene.runs if each.is_beside(run)]
    marks = [(mark, each.content == Content.PRINT) for each in beside for mark in each.marks]
    return labelled(crop.crop(grey, region), marks, pen=3)


def _is_alone(run: Run, scene: Scene, left: float, right: float) -> bool:
    others = (each for each in scene.runs if each is not run and each.is_beside(run))
    return not any(each.ends[0, 0] < right and each.ends[1, 0] > left for each in others)


def _enough(lines: Iterator[LabelledLine], columns: float) -> list[LabelledLine]:
    taken = []
    while columns > 0:
        line = next(lines)
        if (room := _room_for(line)) <= STRIP:
            taken.append(line)
            columns -= room
    return taken


def _room_for(line: LabelledLine) -> int:
    return GAP * math.ceil(int(line.image.shape[1]) / GAP) + GAP


def _packed(lines: list[LabelledLine], strips: int) -> Annotated:
    frames, blank = STRIP // FRAME, ALPHABET.index(BLANK)
    images = np.full((strips, HEIGHT, STRIP, 1), PADDING, np.float32)
    text = np.full((strips, frames), -1, np.int32)
    allowed = np.zeros((strips, frames, len(ALPHABET)), bool)
    allowed[..., blank] = True
    kinds = np.zeros((strips, HEIGHT // CELL, STRIP // CELL), np.int32)
    offsets = np.zeros(kinds.shape, np.float32)
    used, counts = [0] * strips, [0] * strips
    for line in sorted(lines, key=lambda each: _room_for(each) < 64):  # Short ones fill the ends.
        strip = min(range(strips), key=used.__getitem__)
        start, width = used[strip], line.image.shape[1]
        if start + _room_for(line) - GAP > STRIP:
            continue
        used[strip] += _room_for(line)
        images[strip, :, start : used[strip] - GAP] = 0
        images[strip, :, start : start + width, 0] = line.image
        cells = np.s_[strip, :, start // CELL : start // CELL + line.kinds.shape[1]]
        kinds[cells], offsets[cells] = line.kinds, line.offsets
        for token in line.tokens:
            text[strip, counts[strip]] = label = ALPHABET.index(token.label)
            counts[strip] += 1
            left, right = (start + token.left) / FRAME - 0.5, (start + token.right) / FRAME - 0.5
            reach = REACH / FRAME * (2 if token.label in (OTHER, STRUCK) else 1)
            allowed[strip, max(0, math.ceil(left - reach)) : int(right + reach) + 1, label] = True
            # Its core must be named. CTC alone would settle on every other frame, and stutter.
            allowed[strip, round(left) : round(right) + 1, blank] = False
    return Annotated(images, {"text": text, "allowed": allowed, "kinds": kinds, "offsets": offsets})
