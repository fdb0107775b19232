"""Writes whole numbers in synthetic ink, for the bundled examples, tests and benchmarks."""

import numpy as np
from numpy.random import Generator

from inkdigits_training.data import augment, shapes
from inkdigits_training.data.shapes import Strokes

HEIGHT = 100
_MARKS = {
    ".": [[(0, 94), (2, 97)]],
    ",": [[(8, 88), (7, 104), (0, 118)]],
    "-": [[(0, 52), (22, 50), (45, 51)]],
    ":": [[(1, 32), (3, 35)], [(0, 82), (2, 85)]],
}


def write(text: str, rng: Generator, gap: float = 22, wild: bool = False) -> Strokes:
    """Digits are 100 tall, from the origin. `wild` varies them as much as training does."""
    strokes: Strokes = []
    for row, line in enumerate(text.split("\n")):
        x = 0.0
        for character in line:
            if character == " ":
                x += 1.3 * HEIGHT
                continue
            lines = (
                _digit(int(character), rng, wild) if character.isdigit() else _sign(character, rng)
            )
            strokes += [each + (x, 1.7 * HEIGHT * row) for each in lines]
            x += np.concatenate(lines)[:, 0].max() + gap * rng.uniform(0.7, 1.3)
    return strokes


def _digit(value: int, rng: Generator, wild: bool) -> Strokes:
    lines = shapes.digit(value, rng, sloppiness=None if wild else 1.5)
    lines = augment.rewritten(lines, rng) if wild else lines
    points = np.concatenate(lines)
    return [(line - points.min(0)) * HEIGHT / np.ptp(points[:, 1]) for line in lines]


def _sign(character: str, rng: Generator) -> Strokes:
    if character in _MARKS:
        return [np.array(stroke, float) for stroke in _MARKS[character]]
    return shapes.written(shapes.styles("signs")[character][0], rng, sloppiness=1.5)
