"""Out-of-distribution test sets from MNIST: transformed, overlapping and crowded digits."""

import math
from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from inkdigits.types.arrays import Doubles, Floats, Ints
from inkdigits_training.data.examples import Examples

CENTRE = np.array([13.5, 13.5])
OVERLAP_SHIFT = 3
CROWD_DISTANCES = (20, 17, 14, 11)
"""Pixels between centres. A digit is about 16 wide."""

PoseTransform = Callable[[float, int], tuple[Doubles, tuple[float, float]]]
"""Maps an amount and a sign (1 or -1) to an affine matrix and a translation."""


def _make_rotation(degrees: float, sign: int) -> tuple[Doubles, tuple[float, float]]:
    cos, sin = math.cos(math.radians(degrees)), sign * math.sin(math.radians(degrees))
    return np.array([[cos, -sin], [sin, cos]]), (0, 0)


POSES: dict[str, tuple[PoseTransform, tuple[float, ...]]] = {
    "rotation": (_make_rotation, (15, 30, 45, 60)),
    "shear": (
        lambda slope, sign: (np.array([[1, sign * slope], [0, 1]]), (0, 0)),
        (0.25, 0.5, 0.75, 1),
    ),
    "scale": (lambda factor, _: (factor * np.eye(2), (0, 0)), (0.5, 0.7, 1.2, 1.4)),
    "shift": (lambda pixels, sign: (np.eye(2), (sign * pixels, pixels)), (1, 2, 3, 4)),
}


def transform_pose(examples: Examples, pose: str, amount: float) -> Examples:
    """Apply the transform `POSES[pose]` by `amount`, alternating its sign between digits."""
    transform, _ = POSES[pose]
    images = [
        _warp_image(image, *transform(amount, (-1) ** index))
        for index, image in enumerate(examples.images)
    ]
    return Examples(np.stack(images), examples.labels)


def make_overlapping_pairs(examples: Examples, count: int, rng: Generator) -> Examples:
    """Return `count` overlaid pairs of different digits, as in MultiMNIST, labelled [N, 2]."""
    first = rng.integers(len(examples), size=count)
    pairs = np.stack([first, _sample_other_labels(examples.labels, first, rng)], 1)
    shifts = rng.integers(-OVERLAP_SHIFT, OVERLAP_SHIFT + 1, (count, 2, 2))
    rows = zip(examples.images[pairs.ravel()], shifts.reshape(-1, 2), strict=True)
    moved = np.stack([_warp_image(image, np.eye(2), (x, y)) for image, (x, y) in rows])
    return Examples(np.minimum(moved[::2] + moved[1::2], 1), examples.labels[pairs])


def add_neighbours(examples: Examples, distance: int, use_copies: bool) -> Examples:
    """Put a different digit, or with `use_copies` the same, `distance` pixels to each side."""
    rng, rows = np.random.default_rng(0), np.arange(len(examples))
    images = examples.images
    for side in (-distance, distance):
        neighbours = examples.images[
            rows if use_copies else _sample_other_labels(examples.labels, rows, rng)
        ]
        images = np.maximum(
            images, [_warp_image(image, np.eye(2), (side, 0)) for image in neighbours]
        )
    return Examples(images, examples.labels)


def _sample_other_labels(labels: Ints, rows: Ints, rng: Generator) -> Ints:
    """Return, for each index in `rows`, a random index with a different label."""
    others = rows.copy()
    while (same := labels[others] == labels[rows]).any():
        others[same] = rng.integers(len(labels), size=same.sum())
    return others


def _warp_image(image: Floats, matrix: Doubles, shift: tuple[float, float]) -> Floats:
    transform = np.column_stack([matrix, CENTRE - matrix @ CENTRE + shift])
    return np.asarray(cv2.warpAffine(image, transform, (28, 28))[..., None])
