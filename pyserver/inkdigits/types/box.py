"""Axis-aligned boxes, with y down."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from inkdigits.types.arrays import Doubles


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, boxes: Iterable[Box]) -> Box:
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def size(self) -> float:
        return max(self.right - self.left, self.bottom - self.top)

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def bulk(self) -> float:
        """Its height, and a bit more if it is also wide."""
        return self.height + 0.4 * min(self.width, self.height)

    @property
    def is_flat(self) -> bool:
        return self.width > 2.5 * self.height

    @property
    def corners(self) -> Doubles:
        """Clockwise from the top left."""
        left, top, right, bottom = self
        return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], float)

    def gap_x(self, other: Box) -> float:
        """Negative where the boxes overlap."""
        return max(self.left, other.left) - min(self.right, other.right)

    def gap_y(self, other: Box) -> float:
        return max(self.top, other.top) - min(self.bottom, other.bottom)

    @classmethod
    def of_points(cls, points: Doubles) -> Box:
        return cls(*points.min(0).tolist(), *points.max(0).tolist())

    def scaled(self, factor: float) -> Box:
        return Box(*(edge * factor for edge in self))


def typical_height(boxes: Iterable[Box]) -> float:
    """The median height, weighted by height so that dots and dashes hardly count."""
    ordered = sorted(boxes, key=lambda box: box.height)
    remaining = sum(box.height for box in ordered) / 2
    for box in ordered:
        remaining -= box.height
        if remaining < 0:
            return box.height
    return max(box.width for box in ordered)
