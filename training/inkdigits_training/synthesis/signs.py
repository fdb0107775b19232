"""Points, commas and the other signs, as one hand writes them beside digits one unit tall."""

import numpy as np
from numpy.random import Generator

from inkdigits.types.arrays import Doubles
from inkdigits.types.box import Box
from inkdigits_training.data import shapes
from inkdigits_training.synthesis.chance import log_uniform, pick, weighted
from inkdigits_training.synthesis.marks import Mark, ellipse, rotation


def sign(label: str, rng: Generator) -> Mark:
    if label == ".":
        height = weighted(rng, {rng.normal(0.95, 0.07): 7, rng.uniform(0.4, 0.9): 3.5})
        # A long one is a point only where no minus would stand.
        return Mark(label, [dot(rng) * (1 if height > 0.8 else 0.7) + (0, height)])
    if label == ",":
        return Mark(label, [_comma(rng)])
    if label == ":":
        upper, lower = rng.uniform(0.15, 0.5), rng.uniform(0.7, 1)
        shape = dot(rng) * rng.uniform(1, 1.9)
        if rng.random() < 0.2:  # In haste the dots become two ticks, one above the other.
            shape = np.array([(0, -0.5), (rng.normal(0, 0.3), 0.5)]) * (lower - upper) * 0.5
        other = shape if rng.random() < 0.7 else dot(rng)
        return Mark(
            label,
            [shape + (rng.normal(0, 0.05), upper), other * rng.uniform(0.6, 1.2) + (0, lower)],
        )
    style = pick(rng, shapes.styles("signs")[label])
    strokes = [each / 100 - (0, 0.5) for each in shapes.written(style, rng, rng.uniform(1, 5))]
    width, height = log_uniform(rng, 0.7, 1.35), log_uniform(rng, 0.92, 1.3)
    middle, turn = rng.normal(0.5, 0.07), rng.normal(0, 0.06)
    if label == "-":
        width = log_uniform(rng, 0.45, 2.2)
        middle = weighted(rng, {rng.normal(0.52, 0.11): 5, rng.uniform(0.05, 0.95): 1})
        turn = rng.normal(-0.04, 0.12)
    elif label in "/$" and rng.random() < 0.3:  # Many hands make these tower over the digits.
        height = rng.uniform(1.25, 1.85 if label == "/" else 1.5)
        width *= height
    elif label in "+=":
        height, middle = width * log_uniform(rng, 0.75, 1.2), rng.normal(0.52, 0.11)
        if label == "=" and rng.random() < 0.3:
            # One that closes an amount is small, and often high.
            width, height, middle = 0.6 * width, 0.7 * height, rng.uniform(0.1, 0.7)
    return Mark(label, strokes).mapped(
        np.diag([width, height]) @ rotation(turn), np.array([0, middle])
    )


def dot(rng: Generator) -> Doubles:
    """Return a tap, a short tick, a scribbled spot or a tiny ring, around the origin."""
    style = rng.random()
    if style < 0.35:
        return rng.normal(0, 0.008, (2, 2))
    if style < 0.42:  # A pen that is already moving on leaves a short dash.
        return np.array([(0, 0), (rng.uniform(0.12, 0.24), rng.normal(0, 0.04))])
    if style < 0.68:
        return np.array([(0, 0), rng.normal(0, (0.09, 0.06)).clip(-0.18, 0.18)])
    if style < 0.9:
        return rng.normal(0, rng.uniform(0.015, 0.04), (6, 2))
    radius = rng.uniform(0.035, 0.08)
    return ellipse(Box(-radius, -radius, radius, radius), rng.uniform(0, 6))[::3]


def _comma(rng: Generator) -> Doubles:
    length, lean, curl = rng.uniform(0.2, 0.7), rng.normal(0.3, 0.3), rng.uniform(-0.05, 0.3)
    along = np.linspace(0, 1, 5)
    path = np.column_stack([curl * np.sin(along * np.pi) - lean * along, along]) * length
    return np.asarray(path + (0, rng.uniform(0.68, 1.1) + (0.4 - length) * 0.2))
