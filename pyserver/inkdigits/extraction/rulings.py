"""Finds the ruled tables on an upright page. A ruling may slope, and bend with the paper."""

import math
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np
from numpy.polynomial import Polynomial

from inkdigits.types.arrays import Bytes, Doubles

Grid = list[list[Doubles]]
"""Rows of cells, each as its four corners clockwise from the top left."""
SIDE = 1400
"""Rulings are looked for at up to this many pixels along the page's longer side."""
SHORTEST = 19
"""Pixels at that size. A ruling is made of straight pieces at least this long."""
SMALLEST = 45
"""A box is longer than this. The loops of large letters are not."""
SPAN = 0.45
"""A ruling crosses at least this share of its table. Shorter ones are strokes, or merged cells."""
SOLID = 0.8
"""The share of a usual ruling that is inked. The streaks in a desk or a square code have less."""
OVERHANG = 35
"""If the rulings go on for this many pixels past the last one that crosses them, a cell is
there."""
NARROWEST = 9
"""Rulings that are nearer than this many pixels are one double line."""


@dataclass
class Ruling:
    along: Doubles
    across: Doubles

    def __post_init__(self) -> None:
        self.start, self.end = float(self.along.min()), float(self.along.max())
        self._curve = Polynomial.fit(
            self.along, self.across, 2 if self.end - self.start > 300 else 1
        )

    @property
    def solidity(self) -> float:
        return 3 * len(np.unique(self.along)) / (self.end - self.start + 3)

    def at(self, along: float) -> float:
        """Return where it lies. Beyond its ends it goes straight on."""
        end = min(max(along, self.start), self.end)
        slope = (self._curve(self.end) - self._curve(self.start)) / (self.end - self.start)
        return float(self._curve(end) + slope * (along - end))


def ruled_grids(grey: Bytes, is_light: bool = False) -> list[Grid]:
    """Return the tables and boxes from top to bottom, in the page's pixels."""
    scale = min(SIDE / max(grey.shape), 2)
    small = cv2.resize(
        255 - grey if is_light else grey,
        [max(1, round(side * scale)) for side in grey.shape[::-1]],
        interpolation=cv2.INTER_AREA,
    )
    ink = _thin_ink(small)
    ink, back = _levelled(ink)
    across, down = (_straight(each) for each in (ink, np.ascontiguousarray(ink.T)))
    joined = cv2.dilate(across | down.T, np.ones((5, 5), np.uint8))
    _, labels, stats, _ = cv2.connectedComponentsWithStats(joined)
    grids = []
    for label, (left, top, width, height, _) in enumerate(stats.tolist()):
        if label and min(width, height) > SHORTEST and max(width, height) > SMALLEST:
            place = np.s_[top : top + height, left : left + width]
            own = labels[place] == label
            rows, columns = _rulings(across[place] * own), _rulings(down.T[place].T * own.T)
            if (
                len(rows) > 1
                and len(columns) > 1
                and np.median([each.solidity for each in rows + columns]) > SOLID
            ):
                rows, columns = _closed(rows, columns), _closed(columns, rows)
                corners = np.array(
                    [[_crossing(row, column) for column in columns] for row in rows]
                ) + (left, top)
                corners = cv2.transform(corners, back) / scale
                grids.append(
                    [
                        [
                            np.array([*upper[x : x + 2], lower[x + 1], lower[x]])
                            for x in range(len(columns) - 1)
                        ]
                        for upper, lower in pairwise(corners)
                    ]
                )
    return sorted(grids, key=lambda grid: grid[0][0][0, 1])


def _thin_ink(grey: Bytes) -> Bytes:
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((13, 13), np.uint8))
    darkness = cv2.divide(cv2.subtract(paper, grey), cv2.max(paper, 60), scale=255)
    return np.asarray(darkness > max(14, 0.2 * np.quantile(darkness[::3, ::3], 0.99)), np.uint8)


def _levelled(ink: Bytes) -> tuple[Bytes, Doubles]:
    """Return the ink turned and sheared so that its long lines run straight, and the way back."""
    segments = cv2.HoughLinesP(
        ink[::2, ::2].copy(), 1, math.radians(0.5), 60, minLineLength=60, maxLineGap=3
    )
    x, y = (
        np.diff(segments.reshape(-1, 2, 2), axis=1)[:, 0].T
        if segments is not None
        else np.zeros((2, 0))
    )

    def slope(run: Doubles, rise: Doubles) -> float:
        fits = abs(rise) < 0.7 * abs(run)
        return (
            float(
                np.quantile(
                    rise[fits] / run[fits], 0.5, weights=abs(run[fits]), method="inverted_cdf"
                )
            )
            if fits.any()
            else 0
        )

    level = slope(x, y)
    forth = np.linalg.inv(
        [[1, slope(y, x) if (abs(x) < 0.7 * abs(y)).any() else -level], [level, 1]]
    )
    height, width = ink.shape
    reach = np.array([(0, 0), (width, 0), (0, height), (width, height)]) @ forth.T
    transform = np.column_stack([forth, -reach.min(0)])
    size = np.ceil(np.ptp(reach, axis=0)).astype(int).tolist()
    return np.asarray(
        cv2.warpAffine(ink, transform, size, flags=cv2.INTER_NEAREST)
    ), cv2.invertAffineTransform(transform)


def _straight(ink: Bytes) -> Bytes:
    """Return the ink that runs from left to right. Lines of text are too thick to count."""
    runs = cv2.morphologyEx(
        cv2.dilate(ink, np.ones((2, 1), np.uint8)), cv2.MORPH_OPEN, np.ones((1, SHORTEST), np.uint8)
    )
    thick = cv2.morphologyEx(runs, cv2.MORPH_OPEN, np.ones((14, 1), np.uint8))
    return np.asarray(cv2.subtract(runs, thick))


def _rulings(mask: Bytes) -> list[Ruling]:
    """Return the rulings that run from left to right, from the top down."""
    width = mask.shape[1]
    count, labels = cv2.connectedComponents(np.ascontiguousarray(mask))
    rows, columns = np.nonzero(labels[:, ::3])
    keys, places, sizes = np.unique(
        labels[:, ::3][rows, columns] * width + 3 * columns, return_inverse=True, return_counts=True
    )
    middles, pieces = np.bincount(places, rows) / sizes, keys // width
    found = [(keys[pieces == piece] % width, middles[pieces == piece]) for piece in range(1, count)]
    rulings: list[Ruling] = []
    for along, across in sorted(
        (each for each in found if len(each[0]) > 4), key=lambda each: -len(each[0])
    ):
        x, y = float(along.mean()), float(np.median(across))
        for index, ruling in enumerate(rulings):
            if abs(ruling.at(x) - y) < 4 + 0.01 * max(ruling.start - x, x - ruling.end, 0):
                rulings[index] = Ruling(np.r_[ruling.along, along], np.r_[ruling.across, across])
                break
        else:
            if 3 * len(along) > min(0.12 * width, 60):
                rulings.append(Ruling(along, across))
    spanning = [each for each in rulings if 3 * len(np.unique(each.along)) > SPAN * width]
    spanning.sort(key=lambda each: each.at(width / 2))
    return [
        each
        for before, each in zip([None, *spanning], spanning, strict=False)
        if not before or each.at(width / 2) - before.at(width / 2) > NARROWEST
    ]


def _closed(rulings: list[Ruling], crossing: list[Ruling]) -> list[Ruling]:
    """Add the border that a table was drawn without, or that the picture cuts off."""
    first, last = rulings[0], rulings[-1]
    starts, ends = np.median([(each.start, each.end) for each in crossing], axis=0)
    before, after = (
        starts - first.at((first.start + first.end) / 2),
        ends - last.at((last.start + last.end) / 2),
    )
    return [
        *[Ruling(first.along, first.across + before)] * bool(before < -OVERHANG),
        *rulings,
        *[Ruling(last.along, last.across + after)] * bool(after > OVERHANG),
    ]


def _crossing(row: Ruling, column: Ruling) -> tuple[float, float]:
    x = column.at((column.start + column.end) / 2)
    for _ in range(2):
        y = row.at(x)
        x = column.at(y)
    return x, y
