"""How one picture of a sheet is taken, which both its ink and its camera go by."""

import math

import cv2
import numpy as np

from inkdigits.detection.maps import Content
from inkdigits.types.arrays import Doubles, Floats
from inkdigits_training.synthesis.marks import Mark, rotation
from inkdigits_training.synthesis.sheet import Sheet


class Shot:
    def __init__(self, sheet: Sheet, size: tuple[int, int], tilt: float, digit: float) -> None:
        self._rng, self.size, self.digit = sheet.rng, size, digit
        skew = np.eye(2) + self._rng.normal(0, 0.045, (2, 2)) * [[1, 0.2], [1, 1]]
        self._linear = skew @ rotation(tilt)
        self._shift = np.array(size) / 2 - np.array([sheet.width, sheet.height]) / 2 @ self._linear
        # Some are painted on a screen, with no paper at all. Those seldom hold any print.
        has_print = any(run.content == Content.PRINT for run in sheet.runs)
        self.is_digital = self._rng.random() < (0.15 if has_print else 0.25)
        # Patterns and dithering are kept from faint ink, which nobody could read through them.
        self.is_harsh = not self.is_digital and self._rng.random() < 0.36

    def placed(self, points: Doubles) -> Doubles:
        """Return where points of the sheet lie in the picture."""
        return np.asarray(points @ self._linear + self._shift)

    def seen(self, mark: Mark, zoom: int = 1) -> Mark:
        return mark.mapped(self._linear * zoom, self._shift * zoom)

    def clouds(self, scale: float) -> Floats:
        """Return smooth noise of about unit spread, whose features are `scale` pixels wide."""
        shape = [math.ceil(side / max(scale, 1)) + 2 for side in self.size[::-1]]
        coarse = self._rng.standard_normal(shape, np.float32)
        return np.asarray(cv2.resize(coarse, self.size, interpolation=cv2.INTER_CUBIC))
