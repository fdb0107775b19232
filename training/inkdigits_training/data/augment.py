"""The ways that the same character differs between hands, pens, mice and scanners."""

import math

import cv2
import numpy as np
from numpy.random import Generator

from inkdigits.ink import glyph
from inkdigits.types.arrays import Doubles, Floats
from inkdigits_training.data.shapes import Strokes


def unit(strokes: Strokes) -> Strokes:
    """The same strokes around the origin, with a longest side of 1."""
    points = np.concatenate(strokes)
    low, high = points.min(0), points.max(0)
    return [(stroke - (low + high) / 2) / ((high - low).max() or 1) for stroke in strokes]


def rewritten(strokes: Strokes, rng: Generator) -> Strokes:
    """As another hand might write it: bent, slanted, misaligned, sometimes with a mouse."""
    transform = _affine(rng, turn=0.11, slant=0.17, stretch=0.2)
    waves, phases = rng.normal(0, 3, (2, 3)), rng.uniform(0, math.tau, 3)
    bends = rng.normal(0, rng.uniform(0.015, 0.04), (3, 2))
    if rng.random() < 0.15:  # Some hands write tall and narrow.
        transform = np.diag([rng.uniform(0.5, 0.8), 1]) @ transform
    by_mouse = rng.random() < 0.3
    result = []
    for stroke in unit(strokes):
        line = stroke + np.sin(stroke @ waves + phases) @ bends + rng.normal(0, 0.018, 2)
        if by_mouse and len(line) > 8:
            line = _shaken(line, rng)
        if rng.random() < 0.12:
            line = _hooked(line, rng)
        result.append(line @ transform)
    return result


def drawn(strokes: Strokes, rng: Generator) -> Floats:
    """Mostly with the server's own pen; the other widths stand in for pictures."""
    return glyph.from_strokes(
        strokes, glyph.PEN if rng.random() < 0.7 else int(rng.integers(5, 14))
    )


def warped(image: Floats, rng: Generator) -> Floats:
    """A glyph turned, slanted, shifted and elastically bent, with more or less ink."""
    strength = rng.uniform(0.3, 1.2)
    transform = _affine(rng, 0.13 * strength, 0.12 * strength, 0.14 * strength)
    transform *= math.exp(rng.normal(0, 0.07 * strength))
    bend = cv2.resize(
        rng.normal(0, 0.8 * strength, (4, 4, 2)), (28, 28), interpolation=cv2.INTER_CUBIC
    )
    sources = (_GRID @ transform + bend + (14 + rng.normal(0, 0.7 * strength, 2))).astype(
        np.float32
    )
    result = np.clip(cv2.remap(image, sources, None, cv2.INTER_CUBIC), 0, 1)
    if rng.random() < 0.3:
        reshaped = (cv2.dilate if rng.random() < 0.55 else cv2.erode)(result, _CROSS)
        result += rng.uniform(0.2, 0.7) * (reshaped - result)
        result /= max(result.max(), 0.1)
    return np.asarray(result, np.float32)


def scanned(image: Floats, rng: Generator) -> Floats:
    """A glyph after a trip through a picture: resampled, unevenly inked, and thresholded."""
    side = int(rng.choice([20, 24, 56, 84]))
    shades = cv2.resize(image, (side, side), interpolation=cv2.INTER_CUBIC)
    shades *= cv2.resize(rng.uniform(0.7, 1.1, (6, 6)).astype(np.float32), (side, side))
    coverage = (shades - rng.uniform(0.15, 0.55) * shades.max()) * rng.uniform(1.5, 5) + 0.5
    coverage = np.clip(coverage, 0, 1) * (shades > 0.05)
    return glyph.from_coverage((coverage * 255).astype(np.uint8))


_GRID = np.stack(np.meshgrid(np.arange(28.0), np.arange(28.0)), -1) - 14
_CROSS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))


def _affine(rng: Generator, turn: float, slant: float, stretch: float) -> Doubles:
    angle, shear, log_width = np.clip(rng.normal(0, 1, 3), -2.3, 2.3) * (turn, slant, stretch)
    cos, sin = math.cos(angle), math.sin(angle)
    return np.asarray(np.dot([[math.exp(log_width), 0], [shear, 1]], [[cos, sin], [-sin, cos]]))


def _shaken(line: Doubles, rng: Generator) -> Doubles:
    """A mouse wobbles, reports few points on a fast move, and snaps to the screen's pixels."""
    knots = np.linspace(0, len(line) - 1, rng.integers(6, 22))
    wobble = rng.normal(0, rng.uniform(0.004, 0.02), (2, len(knots)))
    line = line + np.transpose([np.interp(np.arange(len(line)), knots, axis) for axis in wobble])
    if rng.random() < 0.4:
        line = line[np.linspace(0, len(line) - 1, rng.integers(12, 24)).astype(int)]
    pixels = rng.uniform(14, 90)
    return np.asarray(np.round(line * pixels) / pixels)


def _hooked(line: Doubles, rng: Generator) -> Doubles:
    """The flick of a pen that lands or lifts while it is moving."""
    flick = rng.normal(0, 0.06, 2)
    return np.vstack([line[0] + flick, line] if rng.random() < 0.5 else [line, line[-1] + flick])
