"""What forms have beside text and numbers: dotted lines, and marks that are no digits."""

import numpy as np
from numpy.random import Generator

from inkdigits.recognition.alphabet import OTHER
from inkdigits.types.arrays import Doubles
from inkdigits_training.data import shapes
from inkdigits_training.synthesis.chance import between
from inkdigits_training.synthesis.marks import Mark, segment
from inkdigits_training.synthesis.phrases import Phrase


def dashed(line: Doubles, pitch: float) -> list[Doubles]:
    count = max(2, int(np.hypot(*(line[1] - line[0])) / max(pitch, 2.5)))
    starts = np.linspace(line[0], line[1], count)
    return list(np.stack([starts, starts + (starts[1] - starts[0]) * 0.25], 1))


def cross(rng: Generator) -> Phrase:
    lines = [segment(0, 0, 0.75, 1), segment(0.75, 0, 0, 1)]
    return [Mark(OTHER, [line + rng.normal(0, 0.08, (2, 2)) for line in lines])]


def tallies(rng: Generator, room: float) -> Phrase:
    lines = []
    for bundle in range(between(rng, 1, max(1, int(room / 1.7)))):
        x = 1.7 * bundle
        lines += [segment(x + 0.25 * each, 0, x + 0.25 * each, 1) for each in range(4)]
        lines.append(segment(x - 0.15, 0.5 + (tilt := rng.normal(0.2, 0.25)), x + 0.95, 0.5 - tilt))
    return [Mark(OTHER, [line + rng.normal(0, 0.04, (2, 2)) for line in lines])]


def filler(rng: Generator, kind: str) -> Phrase:
    """Return what people put in a box so that no digit can be added: a cross, a star or a blot."""
    if kind == "blot":
        turns, radius = np.linspace(0, 60, 200), rng.uniform(0.1, 0.24) * rng.uniform(0.8, 1.2, 2)
        spiral = np.c_[np.cos(turns), np.sin(turns)] * np.linspace(0, radius, len(turns))
        return [
            Mark(OTHER, [spiral + rng.normal((0.35, 0.55), rng.uniform(0, 0.04), spiral.shape)])
        ]
    bar = [segment(0, 0.5, 0.75, 0.5)] * (kind == "star")
    return [Mark(OTHER, cross(rng)[0].strokes + bar)]


def signature(rng: Generator, room: float) -> Phrase:
    """Return loops and zigzags, with a flourish beneath."""
    width = rng.uniform(1.5, max(1.6, min(room, 5)))
    strokes = [each * (width / 100, 0.013) for each in shapes.scribble(rng)]
    return [
        Mark(OTHER, [*strokes, segment(0, rng.uniform(0.8, 1.4), width, rng.uniform(0.5, 1.1))])
    ]
