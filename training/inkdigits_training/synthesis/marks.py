"""Marks: the strokes and pictures that lines and pages are composed of."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from inkdigits.types.arrays import Bytes, Doubles
from inkdigits.types.box import Box
from inkdigits_training.data.shapes import Strokes

DECORATION = ""
"""The label of ink that belongs to no character: a ring, an underline, a link, a speck."""


@dataclass(slots=True)
class Mark:
    label: str
    """A symbol of the recogniser's alphabet, or DECORATION."""
    strokes: Strokes
    picture: Bytes | None = None
    """Ink 255 on 0. The one stroke then runs around the picture, clockwise from its top left."""

    @classmethod
    def of_picture(cls, label: str, picture: Bytes, height: float = 1) -> Mark:
        width = height * picture.shape[1] / picture.shape[0]
        return cls(label, [rectangle(Box(0, 0, width, height))[:4]], picture)

    @property
    def box(self) -> Box:
        return box_of([self])

    def moved(self, x: float, y: float, scale: float = 1) -> Mark:
        return Mark(self.label, [each * scale + (x, y) for each in self.strokes], self.picture)

    def mapped(self, linear: Doubles, shift: Doubles | float = 0) -> Mark:
        return Mark(self.label, [each @ linear + shift for each in self.strokes], self.picture)


def box_of(marks: Iterable[Mark]) -> Box:
    points = np.concatenate([stroke for mark in marks for stroke in mark.strokes])
    left, top = points.min(0).tolist()
    right, bottom = points.max(0).tolist()
    return Box(left, top, right, bottom)


def segment(x: float, y: float, to_x: float, to_y: float) -> Doubles:
    return np.array([[x, y], [to_x, to_y]], float)


def rectangle(box: Box) -> Doubles:
    left, top, right, bottom = box
    return np.array(
        [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]], float
    )


def ellipse(box: Box, start: float = 0, turns: float = 1) -> Doubles:
    angles = start + np.linspace(0, math.tau * turns, int(24 * turns) + 2)
    return np.column_stack(
        [box.x + np.cos(angles) * box.width / 2, box.y + np.sin(angles) * box.height / 2]
    )


def rotation(angle: float) -> Doubles:
    """Return the matrix that turns row vectors clockwise, with y down."""
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, sin], [-sin, cos]])


def paint(canvas: Bytes, mark: Mark, pen: int, value: int = 255, smooth: bool = True) -> None:
    """Lay a mark, whose points are in pixels, on a canvas. Unless smooth, it has one value."""
    if mark.picture is None:
        # The last four bits of each coordinate are a fraction of a pixel.
        lines = [(each * 16 - 8).astype(np.int32) for each in mark.strokes]
        lines = [line if len(line) > 1 else line[[0, 0]] for line in lines]
        cv2.polylines(canvas, lines, False, value, pen, cv2.LINE_AA if smooth else cv2.LINE_8, 4)
        return
    corners = mark.strokes[0]
    left, top = (max(0, int(each)) for each in corners.min(0))
    right, bottom = (max(0, int(each) + 2) for each in corners.max(0))
    place = canvas[top:bottom, left:right]
    if not place.size:
        return
    picture = mark.picture
    if (shrink := math.dist(corners[0], corners[3]) / len(picture)) < 0.7:  # or it would be jagged
        size = [math.ceil(1.2 * shrink * side) for side in picture.shape[::-1]]
        picture = np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA))
    height, width = picture.shape
    transform = np.column_stack(
        [(corners[1] - corners[0]) / width, (corners[3] - corners[0]) / height, corners[0]]
    )
    transform[:, 2] += transform[:, :2].sum(1) / 2 - (left + 0.5, top + 0.5)
    ink = cv2.warpAffine(picture, transform, place.shape[::-1])
    if smooth:
        np.maximum(place, cv2.convertScaleAbs(ink, alpha=value / 255), out=place)
    else:
        place[cv2.dilate(ink, np.ones((2, 2), np.uint8)) > 40] = value
