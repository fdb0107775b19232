"""Lays ink on a sheet: rulings, print, emblems, and one or two pens."""

import math
from itertools import compress

import cv2
import numpy as np

from inkdigits.detection.maps import Content
from inkdigits.types.arrays import Bytes, Doubles, Floats
from inkdigits_training.synthesis import graphics, printing
from inkdigits_training.synthesis.chance import between, log_uniform, pick, weighted
from inkdigits_training.synthesis.marks import DECORATION, Mark, paint, rectangle
from inkdigits_training.synthesis.sheet import Run, Sheet
from inkdigits_training.synthesis.shot import Shot

ZOOM = 2
"""Ink is drawn at twice the size, and averaged down."""
Colour = tuple[int, int, int]
PENS: dict[Colour, float] = {
    (5, 5, 10): 2.5,
    (30, 30, 35): 3,
    (30, 40, 140): 3.5,
    (70, 80, 200): 1.2,
    (200, 35, 45): 1.2,
    (95, 95, 100): 1.2,
    (30, 120, 70): 0.3,
    (215, 40, 140): 0.3,
}
INKS: dict[Colour, float] = {
    (20, 20, 20): 10,
    (90, 90, 90): 1.5,
    (30, 50, 130): 0.8,
    (220, 110, 50): 0.5,
    (190, 40, 40): 0.4,
    (40, 120, 80): 0.4,
    (110, 150, 210): 0.6,
}


class Inks:
    def __init__(self, sheet: Sheet, shot: Shot) -> None:
        self._sheet, self._shot, self._rng = sheet, shot, sheet.rng

    def laid(self, runs: list[Run]) -> tuple[Floats, Floats]:
        """Return the share of light that the ink leaves, and where handwriting and print are."""
        rng = self._rng
        text = self._text(runs)
        passed, handwriting = self._printed(text), np.zeros_like(text)
        # A second person, such as a marker, may have added a little with a pen of their own.
        is_added = rng.random(len(runs)) < pick(rng, (0, 0, 0, 0, 0.15, 0.4))
        for pen in np.unique(is_added):
            coverage = self._handwriting(list(compress(runs, is_added == pen)))
            passed *= self._written(coverage)
            np.maximum(handwriting, coverage, out=handwriting)
        return passed, np.asarray(cv2.merge([handwriting, text]))

    def _rulings(self) -> Floats:
        rng, sheet, rulings = self._rng, self._sheet, self._canvas()
        for box in sheet.tints:
            corners = self._shot.seen(Mark(DECORATION, [rectangle(box)]), ZOOM).strokes[0]
            cv2.fillConvexPoly(
                rulings, corners.astype(np.int32), between(rng, 25, pick(rng, (90, 90, 150)))
            )
        if self._shot.is_harsh and rng.random() < 0.6:
            waves = [line for _ in range(between(rng, 1, 2)) for line in self._guilloche()]
            sheet.rulings.insert(0, (waves, rng.uniform(0.5, 1.2), rng.uniform(0.06, 0.33)))
        for lines, width, strength in sheet.rulings:
            pen = _pen(width)
            paint(rulings, self._shot.seen(Mark(DECORATION, lines), ZOOM), pen, int(255 * strength))
        return self._shrunk(rulings)

    def _text(self, runs: list[Run]) -> Floats:
        rng, text = self._rng, self._canvas()
        for run in runs:
            for mark in run.marks if run.content == Content.PRINT else ():
                paint(text, mark.moved(0, 0, ZOOM), 0)
        if self._shot.digit > 14 and not self._shot.is_digital and rng.random() < 0.3:
            # Ink spreads in cheap paper, and lenses soften it.
            text = cv2.blur(cv2.dilate(text, np.ones((2, 2), np.uint8)), (between(rng, 1, 4),) * 2)
        return self._shrunk(self._roughened(text, 0.15))

    def _roughened(self, canvas: Bytes, chance: float) -> Bytes:
        """Let the lines swell and thin. Print and pens both do, so it must not tell them apart."""
        rng = self._rng
        if self._shot.is_digital or rng.random() > chance:
            return canvas
        grain = self._shot.clouds(
            pick(rng, (rng.uniform(1, 3), self._shot.digit * rng.uniform(0.2, 0.6)))
        )
        gain = cv2.resize((rng.uniform(1.2, 1.9) + 0.35 * grain).clip(0.7), canvas.shape[::-1])
        return np.asarray(cv2.multiply(cv2.blur(canvas, (3, 3)), gain, dtype=cv2.CV_8U))

    def _printed(self, text: Floats) -> Floats:
        rng, colour = self._rng, weighted(self._rng, PENS if self._rng.random() < 0.07 else INKS)
        ruling_colour = colour if rng.random() < 0.65 else weighted(rng, INKS)
        # Print is often paler than the pen, and rulings paler still.
        strengths = np.sort(rng.uniform(0.5, 1.5, 2).clip(max=1)).tolist()
        passed = self._passed(self._rulings() * strengths[0], ruling_colour)
        passed *= self._passed(text * strengths[1], colour)
        if rng.random() < 0.07:
            passed *= self._passed(self._watermark(), pick(rng, [*INKS]))
        if self._sheet.graphics:
            canvas = self._canvas()
            for graphic in self._sheet.graphics:
                paint(canvas, self._shot.seen(graphic, ZOOM), 0)
            colour = colour if rng.random() < 0.5 else pick(rng, [*INKS, *PENS, (250, 160, 70)])
            passed *= self._passed(self._shrunk(canvas), colour)
        return passed

    def _watermark(self) -> Floats:
        rng, canvas = self._rng, self._canvas()
        picture, size = pick(rng, (graphics.emblem, printing.icon))(rng), rng.uniform(1.5, 7)
        for place in rng.uniform(-0.1, 0.9, (between(rng, 1, 5), 2)) * self._shot.size:
            mark = Mark.of_picture(DECORATION, picture, size * self._shot.digit).moved(*place)
            paint(canvas, mark.moved(0, 0, ZOOM), 0)
        return self._shrunk(canvas) * np.float32(rng.uniform(0.06, 0.25))

    def _handwriting(self, runs: list[Run]) -> Floats:
        rng, canvas = self._rng, self._canvas()
        thickness = weighted(
            rng,
            {
                log_uniform(rng, 0.02, 0.055): 3,
                log_uniform(rng, 0.055, 0.11): 6,
                log_uniform(rng, 0.11, 0.21): 6 if self._shot.is_digital else 3.5,
            },
        )
        may_be_faint = not (self._shot.is_harsh or self._sheet.has_guides)
        has_two_pens = may_be_faint and rng.random() < 0.1
        # A felt pen is as even and smooth as print, so that only their shapes tell them apart.
        is_even = rng.random() < (0.8 if self._shot.is_digital else 0.4)
        weakest = 1 if is_even else 0.85
        for run in runs:
            if run.content != Content.PRINT:
                is_faint = has_two_pens and rng.random() < 0.4
                width = min(0.85 * run.height, 1.2 * self._shot.digit) * thickness
                # Nobody writes so cramped with a thick pen that the loops fill in.
                pitch = math.dist(*run.ends) / len(run.marks) if len(run.marks) > 1 else math.inf
                pen = _pen(min(width, 0.17 * pitch) * (0.7 if is_faint else 1))
                strength = rng.uniform(0.3, 0.55) if is_faint else rng.uniform(weakest, 1)
                for mark in run.marks:
                    heavier = (
                        mark.label in ".,:" and mark.label != DECORATION and pick(rng, (0, 1, 1, 2))
                    )
                    paint(
                        canvas,
                        mark.moved(0, 0, ZOOM),
                        pen + heavier,
                        int(255 * strength * rng.uniform(weakest, 1)),
                    )
        if thickness < 0.11 and rng.random() < 0.3:  # Its downstrokes are heavier, like type's.
            nib = np.ones((1, 1 + math.ceil(self._shot.digit * rng.uniform(0.03, 0.15))), np.uint8)
            canvas = np.asarray(cv2.dilate(canvas, nib))
        canvas = self._roughened(canvas, 0.45)
        softness = pick(rng, (1, 1, 2, 3)) if self._shot.digit * thickness > 1.5 else 1
        coverage = self._shrunk(np.asarray(cv2.blur(canvas, (softness, softness))))
        if not (self._shot.is_digital or is_even):
            # A pen's pressure varies, and a pencil's line is grainy.
            coverage *= 1 - self._shot.clouds(self._shot.digit * rng.uniform(0.1, 0.6)).clip(
                0, 1.6
            ) * np.float32(rng.uniform(0.05, 0.4))
            coverage *= np.float32(
                1
                if has_two_pens or not may_be_faint
                else log_uniform(rng, 0.4, 1) ** pick(rng, (0, 1))
            )
        if may_be_faint and rng.random() < 0.7:
            return coverage
        return (coverage * np.float32(rng.uniform(1, 1.6))).clip(max=1)  # A wet pen is solid.

    def _written(self, handwriting: Floats) -> Floats:
        rng = self._rng
        colour = weighted(rng, INKS if rng.random() < 0.15 else PENS)
        if self._shot.is_digital and rng.random() < 0.3:
            colour = between(rng, 0, 255), between(rng, 0, 190), between(rng, 0, 255)
        return self._passed(handwriting, colour)

    def _guilloche(self) -> list[Doubles]:
        """Return the fine waves that cheques and certificates are printed with."""
        rng, sheet = self._rng, self._sheet
        x = np.linspace(-sheet.width, 2 * sheet.width, 90)
        wave = np.sin(x / rng.uniform(8, 60) + rng.uniform(0, 6)) * rng.uniform(
            0, 20
        ) + x * rng.normal(0, 0.45)
        rows = np.arange(-sheet.height, 2 * sheet.height, rng.uniform(2.5, 7))
        return [np.c_[x, y + wave] for y in rows]

    def _canvas(self) -> Bytes:
        return np.zeros((self._shot.size[1] * ZOOM, self._shot.size[0] * ZOOM), np.uint8)

    def _shrunk(self, canvas: Bytes) -> Floats:
        small = cv2.resize(canvas, self._shot.size, interpolation=cv2.INTER_AREA)
        return np.asarray(small * np.float32(1 / 255))

    def _passed(self, coverage: Floats, colour: Colour) -> Floats:
        """Return the share of red, green and blue light that a layer of ink lets through."""
        absorbed = np.clip(1 - (colour + self._rng.normal(0, 9, 3)) / 255, 0, 1)
        return np.asarray(cv2.merge([1 - coverage * np.float32(each) for each in absorbed]))


def _pen(width: float) -> int:
    """Return OpenCV's thickness for a line of this width. Its lines come out a pixel wider."""
    return max(1, round(width * ZOOM - 0.7))
