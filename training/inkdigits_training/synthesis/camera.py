"""Photographs or scans a sheet: its paper, the desk around it, light, lens and sensor."""

import math
from dataclasses import dataclass, replace
from functools import cache

import cv2
import numpy as np
import skimage.data
from PIL import Image

from inkdigits.types.arrays import Bytes, Doubles, Floats
from inkdigits.types.box import Box
from inkdigits_training.synthesis.chance import between, log_uniform, pick, weighted
from inkdigits_training.synthesis.inks import Inks
from inkdigits_training.synthesis.marks import rectangle
from inkdigits_training.synthesis.sheet import Run, Sheet
from inkdigits_training.synthesis.shot import Shot

DESKS = ("astronaut", "brick", "camera", "chelsea", "coffee", "coins", "grass", "gravel", "rocket")
GRAINS = ("grass", "gravel", "moon", "brick", "immunohistochemistry")
"""Photographs that scikit-image bundles."""
LUMINANCE = np.array([0.299, 0.587, 0.114])


@dataclass
class Scene:
    colours: Bytes
    runs: list[Run]
    """In the picture's pixels."""
    is_light: bool
    """Whether the ink is lighter than the paper."""
    inks: Floats
    """[height, width, 2]: how much of each pixel handwriting covers, and printed text."""
    combs: list[Doubles]
    """The corners of each."""
    graphics: list[Box]


class Camera:
    """Takes one picture, of this width and height, of the middle of a sheet."""

    def __init__(self, sheet: Sheet, size: tuple[int, int], tilt: float, digit: float) -> None:
        self._sheet, self._rng, self._shot = sheet, sheet.rng, Shot(sheet, size, tilt, digit)

    def photograph(self, shows_desk: bool) -> Scene:
        rng = self._rng
        runs = [
            replace(
                run,
                marks=[self._shot.seen(mark) for mark in run.marks],
                ends=self._shot.placed(run.ends),
            )
            for run in self._sheet.runs
        ]
        passed, inks = Inks(self._sheet, self._shot).laid(runs)
        if rng.random() < 0.15:  # The other side of the sheet shows through.
            back = cv2.blur(np.roll(passed[:, ::-1], between(rng, 5, 60), 0), (3, 3))
            passed *= 1 - (1 - back) * np.float32(rng.uniform(0.04, 0.13))
        if is_light := rng.random() < (
            0.4 if self._shot.is_digital else 0.04 * (not self._shot.is_harsh)
        ):
            dark, light = self._dark_and_light()
            lightness = 1 - cv2.cvtColor(passed, cv2.COLOR_RGB2GRAY)
            image = cv2.transform(cv2.merge([lightness] * 3), np.c_[np.diag(light - dark), dark])
        else:
            paper = 255 - rng.uniform(0, 1, 3) * pick(rng, (8, 8, 20, 20, 20, 70, 120))
            image = cv2.transform(passed, np.diag(paper))
        if not self._shot.is_digital:
            image = self._on_desk(image) if shows_desk else image
            if rng.random() < 0.12:
                self._hold(image, runs)
            image *= cv2.merge([self._light()] * 3)
            image = self._through_lens(image)
        combs = [self._shot.placed(each.corners) for each in self._sheet.combs]
        graphics = [self._shot.seen(each).box for each in self._sheet.graphics]
        return Scene(self._recorded(image), runs, is_light, inks, combs, graphics)

    def _dark_and_light(self) -> tuple[Doubles, Doubles]:
        """Return the colours of a board and its chalk, or any two that a screen can show."""
        rng = self._rng
        if rng.random() < 0.5:
            dark = rng.uniform(0, 100, 3) * rng.random()
            return dark, 255 - rng.uniform(0, 200, 3) ** 2 / 200 * rng.random()
        while True:
            dark, light = rng.uniform(-100, 355, (2, 3)).clip(0, 255)
            if (light - dark) @ LUMINANCE > 70:
                return dark, light

    def _on_desk(self, image: Floats) -> Floats:
        rng, sheet = self._rng, self._sheet
        margin = rng.uniform(0, 0.6, 4) * self._shot.digit + (rng.random(4) < 0.3) * 500
        edges = np.array([0, 0, sheet.width, sheet.height]) + margin * (-1, -1, 1, 1)
        corners = self._shot.placed(rectangle(Box(*edges)))
        desk, (width, height) = self._view_of(pick(rng, DESKS)), self._shot.size
        tint = np.c_[
            np.eye(3) * rng.uniform(0.15, 0.9), rng.uniform(0, 110) * rng.uniform(0.5, 1, 3)
        ]
        is_paper = np.zeros((height, width), np.uint8)
        cv2.fillConvexPoly(is_paper, corners.astype(np.int32), 1)
        return np.asarray(cv2.copyTo(image, is_paper, cv2.transform(desk, tint)))

    def _hold(self, image: Floats, runs: list[Run]) -> None:
        """Lay a fingertip over the picture's edge, unless it would cover any writing."""
        rng, (width, height) = self._rng, self._shot.size
        half_sides = (self._shot.digit * rng.uniform((0.4, 0.5), (2, 1.5))).astype(int).tolist()
        hidden = int(half_sides[0] * rng.uniform(0, 0.8))  # A sliver of it looks like a 1.
        tip = pick(rng, (-hidden, width + hidden)), between(rng, 0, height)
        finger = np.zeros((height, width), np.uint8)
        cv2.ellipse(finger, tip, half_sides, rng.normal(0, 25), 0, 360, 255, -1)
        reach = half_sides[0] + 0.3 * half_sides[1]
        if all(math.dist(end, tip) > reach + run.height for run in runs for end in run.ends):
            cover = cv2.blur(finger, (between(rng, 2, 7),) * 2)[..., None] / np.float32(255)
            skin = np.float32(rng.uniform(0.35, 1)) * np.array([230, 150, 115], np.float32)
            shadow = cv2.blur(finger, (9, 9))[..., None] * np.float32(rng.uniform(0, 0.6) / 255)
            image *= 1 - shadow
            image += cover * (skin - image)

    def _view_of(self, photograph: str) -> Floats:
        rng = self._rng
        view = cv2.getRotationMatrix2D(
            tuple(rng.uniform(0, 300, 2)), rng.uniform(0, 360), log_uniform(rng, 0.6, 4)
        )
        seen = cv2.warpAffine(
            _bundled(photograph), view, self._shot.size, borderMode=cv2.BORDER_REFLECT
        )
        return np.asarray(seen, np.float32)

    def _light(self) -> Floats:
        """Return how brightly each pixel is lit, with shadows, creases, grain and dirt."""
        rng, (width, height) = self._rng, self._shot.size
        light = 1 + self._shot.clouds(rng.uniform(90, 300)) * np.float32(rng.uniform(0, 0.1))
        light /= light.max()  # Brighter still, and faint ink would burn out.
        if rng.random() < 0.25:
            shadow = np.zeros((height, width), np.uint8)
            corners = rng.uniform(-0.5, 1.5, (between(rng, 3, 5), 2)) * self._shot.size
            cv2.fillPoly(shadow, [corners.astype(np.int32)], 255)
            light *= 1 - cv2.blur(shadow, (between(rng, 2, 25),) * 2) * np.float32(
                rng.uniform(0.1, 0.5) / 255
            )
        if rng.random() < 0.15:
            creases = np.abs(self._shot.clouds(rng.uniform(40, 150))) * np.float32(
                rng.uniform(4, 25)
            )
            light *= 1 - np.exp(-creases) * np.float32(rng.uniform(0.02, 0.12))
        if rng.random() < 0.3:  # Seen closely, paper has fibres, streaks and an embossed grain.
            grain = cv2.cvtColor(self._view_of(pick(rng, GRAINS)), cv2.COLOR_RGB2GRAY)
            grain = cv2.blur(grain, pick(rng, ((1, 1), (1, 1), (2, 9), (9, 2))))
            light += (grain - grain.mean()) * np.float32(
                log_uniform(rng, 0.008, 0.05 if self._shot.is_harsh else 0.025) / (grain.std() + 5)
            )
        light += self._shot.clouds(rng.uniform(1, 5)) * np.float32(
            log_uniform(rng, 0.002, 0.035 if self._shot.is_harsh else 0.018)
        )
        for _ in range(between(rng, 3, 25) if rng.random() < 0.15 else 0):
            x, y = between(rng, 0, width - 1), between(rng, 0, height - 1)
            light[y : y + between(rng, 1, 2), x : x + between(rng, 1, 2)] *= rng.uniform(0.3, 0.85)
        for _ in range(between(rng, 1, 6) if rng.random() < 0.15 else 0):  # dust, seen closely
            crumb = rng.uniform(0, self._shot.size) + rng.normal(
                0, rng.uniform(0.8, 2), (3, 2)
            ).cumsum(0)
            cv2.polylines(
                light, [crumb.astype(np.int32)], False, rng.uniform(0.3, 0.8), pick(rng, (1, 2))
            )
        return np.asarray(light * np.float32(weighted(rng, {1.05: 3, rng.uniform(0.35, 1): 7})))

    def _through_lens(self, image: Floats) -> Floats:
        """Add what a cheap camera does to colour: a cast, haze, fringes and blotches."""
        rng = self._rng
        saturation, haze = rng.uniform(0.4, 1.2), rng.uniform(0, 0.35) * pick(rng, (0, 1))
        mixing = saturation * np.eye(3) + (1 - saturation) * LUMINANCE
        cast = rng.normal(1, pick(rng, (0.01, 0.06)), (3, 1))
        veil = haze * cv2.mean(image)[1] * rng.normal(1, 0.1, 3)
        image = cv2.transform(image, np.c_[(1 - haze) * cast * mixing, veil])
        if rng.random() < 0.5:
            return image
        red, green, blue = cv2.split(image)
        shift, axis = np.float32(rng.uniform(0, 0.2)), between(rng, 0, 1)
        blotches = self._shot.clouds(rng.uniform(2, 8)) * np.float32(rng.uniform(0, 3))
        red += shift * (np.roll(red, 1, axis) - red) + blotches
        blue += shift * (np.roll(blue, -1, axis) - blue) + blotches[::-1]
        return np.asarray(cv2.merge([red, green, blue]))

    def _recorded(self, image: Floats) -> Bytes:
        rng = self._rng
        if rng.random() < 0.6:
            sigma = min(rng.uniform(0.3, 1.2), 0.04 * self._shot.digit) * pick(
                rng, (1, 1, 1, 1, 1.6)
            )
            image = cv2.GaussianBlur(image, (7, 7), sigma)
        if rng.random() < 0.2:  # Phones sharpen, which leaves a halo.
            image = cv2.addWeighted(image, 1.8, cv2.blur(image, (5, 5)), -0.8, 0)
        colours = cv2.convertScaleAbs(np.maximum(image, 0))
        process = weighted(
            rng,
            {
                "none": 5,
                "jpeg": 2.5,
                "grey": 2,
                "fax": 1.2 * (self._shot.is_harsh and self._shot.digit > 17),
            },
        )
        if process == "jpeg":
            return np.asarray(
                cv2.imdecode(
                    cv2.imencode(".jpg", colours, (cv2.IMWRITE_JPEG_QUALITY, between(rng, 35, 90)))[
                        1
                    ],
                    1,
                )
            )
        if process == "none":
            return np.asarray(colours)
        grey = cv2.cvtColor(colours, cv2.COLOR_RGB2GRAY)
        if process == "fax":  # Dithering, or a plain threshold, and then perhaps scaled down.
            zoom = pick(rng, (1, 1.3, 2)) if self._shot.digit > 26 else 2
            fine = cv2.resize(grey, None, fx=zoom, fy=zoom)
            fine = cv2.convertScaleAbs(fine, alpha=rng.uniform(210, 290) / (np.median(grey) + 1))
            dots = Image.fromarray(fine).convert("1") if rng.random() < 0.7 else fine > 165
            grey = cv2.resize(
                np.asarray(dots, np.uint8) * 255, self._shot.size, interpolation=cv2.INTER_AREA
            )
        return np.asarray(cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB))


@cache
def _bundled(name: str) -> Bytes:
    picture = getattr(skimage.data, name)()
    return np.asarray(picture if picture.ndim == 3 else cv2.cvtColor(picture, cv2.COLOR_GRAY2RGB))
