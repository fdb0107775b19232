"""Finds a page's tables: ruled ones, and numbers that stand in columns with no rulings."""

from itertools import pairwise

import cv2
import numpy as np

from inkdigits.extraction.rulings import Grid, ruled_grids
from inkdigits.reading.views import View
from inkdigits.types.arrays import Doubles
from inkdigits.types.box import Box, typical_height


def grids_in(view: View) -> list[Grid]:
    """Return each table's cells. Every number of the page is in one of them."""
    is_light = sum(each.band.region.is_light for each in view.numbers) > len(view.numbers) / 2
    boxes = [Box.around(each.ink.box for each in number.own) for number in view.numbers]
    grids = [grid for grid in ruled_grids(view.grey, is_light) if _is_a_table(grid, boxes)]
    loose = [box for box in boxes if not any(_holds(_outline(grid), box) for grid in grids)]
    return [*grids, _by_alignment(loose)] if loose else grids


def _is_a_table(grid: Grid, boxes: list[Box]) -> bool:
    """Return whether its cells hold the writing. Squared paper's are smaller than a number."""
    cells = [cell for row in grid for cell in row]
    inside = [box for box in boxes if _holds(_outline(grid), box)]
    if not inside:
        is_fine = np.median([np.ptp(cell, axis=0).max() for cell in cells]) < 1.5 * (
            typical_height(boxes) if boxes else 0
        )
        return 3 < len(cells) < 600 and len(grid) > 1 and not is_fine
    height = np.median([cell[3, 1] - cell[0, 1] for cell in cells])
    crowded = (
        any(sum(_holds(cell, box) for box in inside) > 3 for cell in cells)
        if len(cells) < 4
        else False
    )
    return bool(height > 0.8 * typical_height(inside)) and not crowded


def _outline(grid: Grid) -> Doubles:
    return np.array([grid[0][0][0], grid[0][-1][1], grid[-1][-1][2], grid[-1][0][3]])


def _holds(quad: Doubles, box: Box) -> bool:
    return bool(cv2.pointPolygonTest(quad.astype(np.float32), (box.x, box.y), False) >= 0)


def _by_alignment(boxes: list[Box]) -> Grid:
    """Return a grid whose rows and columns part the numbers wherever all of them leave a gap."""
    height = typical_height(boxes)
    middles = np.array([(box.x, box.y) for box in boxes])
    # The slope at which the numbers' middles fall into the fewest rows is the page's.
    slopes = sorted(np.linspace(-0.25, 0.25, 51).tolist(), key=abs)
    slope = (
        min(
            slopes,
            key=lambda each: (
                len(
                    _bounds(
                        [(y - 0.25 * height, y + 0.25 * height) for y in middles @ (-each, 1)], 0
                    )
                )
                + abs(each)
            ),
        )
        if len(boxes) > 3
        else 0
    )
    turn = np.array([[1, -slope], [slope, 1]])
    level = middles @ turn
    xs = _bounds(
        [(x - box.width / 2, x + box.width / 2) for (x, _), box in zip(level, boxes, strict=True)],
        height,
    )
    ys = _bounds([(y - 0.25 * height, y + 0.25 * height) for _, y in level], height)
    back = np.linalg.inv(turn)
    return [
        [Box(left, top, right, bottom).corners @ back for left, right in xs] for top, bottom in ys
    ]


def _bounds(spans: list[tuple[float, float]], margin: float) -> list[tuple[float, float]]:
    """Return the stretches that the spans cover, each widened halfway to the next by up to a
    margin."""
    covered: list[list[float]] = []
    for start, end in sorted(spans):
        if covered and start <= covered[-1][1]:
            covered[-1][1] = max(covered[-1][1], end)
        else:
            covered.append([start, end])
    gaps = [
        margin,
        *(min(margin, (after[0] - before[1]) / 2) for before, after in pairwise(covered)),
        margin,
    ]
    return [
        (start - gaps[index], end + gaps[index + 1]) for index, (start, end) in enumerate(covered)
    ]
