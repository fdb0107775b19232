"""Synthetic handwriting: the pen paths in `shapes.toml`, written a little differently each time."""

import tomllib
from collections.abc import Container
from functools import cache
from pathlib import Path

import numpy as np
from numpy.random import Generator
from scipy.interpolate import CubicSpline

from inkdigits.types.arrays import Doubles

Strokes = list[Doubles]
Shape = list[list[Doubles]]
"""Strokes, each a chain of curves that meet at corners, each a few points to pass through."""


def digit(value: int, rng: Generator, sloppiness: float | None = None) -> Strokes:
    shapes = styles("digits")[str(value)]
    return written(shapes[rng.integers(len(shapes))], rng, sloppiness)


def symbol(rng: Generator, but_not: Container[str] = ()) -> Strokes:
    # Uniform over styles: a symbol that people write in more ways gets more examples.
    shapes = [
        each for name, all_ in styles("symbols").items() if name not in but_not for each in all_
    ]
    return written(shapes[rng.integers(len(shapes))], rng)


def scribble(rng: Generator) -> Strokes:
    """Aimless loops or zigzags, too tangled to be a character."""
    strokes = []
    for _ in range(rng.choice([1, 1, 2, 3])):
        points = rng.uniform(0, 100, (rng.integers(9, 24), 2))
        style = rng.integers(3)
        if style == 1:  # shading back and forth
            points[:, 0] = np.linspace(0, 100, len(points)) + points[:, 0] * 0.15
            points[:, 1] = np.arange(len(points)) % 2 * 70 + points[:, 1] * 0.3
        elif style == 2:  # a spiral or a coil
            turn = np.arange(len(points)) * 1.5
            radius = np.linspace(rng.uniform(5, 30), 50, len(points))
            points = np.c_[np.cos(turn), np.sin(turn)] * radius[:, None] + points * 0.1
            points[:, 0] += turn * rng.uniform(0, 6)
        points = points[:, :: rng.choice([1, -1])]
        strokes.append(
            _spline(len(points)) @ points if style == 2 or rng.random() < 0.6 else points
        )
    return strokes


def written(shape: Shape, rng: Generator, sloppiness: float | None = None) -> Strokes:
    sloppiness = sloppiness or rng.uniform(1.5, 5.5)
    strokes = []
    for stroke in shape:
        curves: Strokes = []
        for points in stroke:
            span = min(1.0, np.ptp(points, axis=0).max() / 50)
            moved = points + rng.normal(0, sloppiness * span, points.shape)
            if curves:
                moved[0] = curves[-1][-1]
            curves.append(_spline(len(moved)) @ moved)
        strokes.append(np.concatenate(curves))
    return strokes


@cache
def _spline(points: int) -> Doubles:
    """The matrix that takes control points to a smooth curve through them."""
    spline = CubicSpline(np.arange(points), np.eye(points))
    return np.asarray(spline(np.linspace(0, points - 1, 6 * (points - 1) + 1)))


@cache
def styles(table: str) -> dict[str, list[Shape]]:
    """Return each way of writing each character in a table of `shapes.toml`."""
    paths = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))[table]
    return {name: [_parse(path) for path in each] for name, each in paths.items()}


def _parse(path: str) -> Shape:
    shape = []
    for stroke in path.split(";"):
        curves: Strokes = []
        for curve in stroke.split("|"):
            points = np.array([point.split(",") for point in curve.split()], float)
            curves.append(np.vstack([curves[-1][-1], points]) if curves else points)
        shape.append(curves)
    return shape
