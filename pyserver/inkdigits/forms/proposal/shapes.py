"""Finds the shapes that people write in: ruled cells, underlines and tick boxes."""

from typing import NamedTuple

import cv2
import numpy as np

from inkdigits.forms.homographies import INK_THRESHOLD
from inkdigits.forms.printed_text import find_rulings
from inkdigits.types.arrays import Bytes, Doubles
from inkdigits.types.box import Box

# Lengths are shares of the page's longer side.
MIN_CELL_SIDE, MAX_CELL_HEIGHT = 0.009, 0.15
MIN_UNDERLINE_LENGTH, MAX_UNDERLINE_LENGTH = 0.025, 0.6
UNDERLINE_FIELD_HEIGHT = 0.028
MIN_TICK_SIDE, MAX_TICK_SIDE = 0.006, 0.022
MAX_LOOP_SIDE = 0.04
"""An enclosed shape under this size may be the loop of a handwritten digit."""
MIN_RECTANGULARITY = 0.85
"""The share of its smallest enclosing rectangle that a cell fills."""


class Shapes(NamedTuple):
    cells: list[Box]
    underlines: list[Box]
    """The space above each."""
    ticks: list[Box]
    text: Bytes
    """The print map without those shapes."""


def find_shapes(print_map: Bytes) -> Shapes:
    """Return the shapes in `print_map`, in its pixels."""
    side = max(print_map.shape)
    horizontal, vertical = find_rulings(print_map, 1.3 * MIN_CELL_SIDE)
    ticks = _find_ticks(print_map)
    cells = [
        cell
        for cell in _find_cells(horizontal | vertical, print_map)
        if not any(contains_point(tick, cell.x, cell.y) and tick.size > cell.size for tick in ticks)
    ]
    borders = np.zeros_like(print_map)
    for cell in cells:
        left, top, right, bottom = map(round, cell)
        cv2.rectangle(borders, (left, top), (right, bottom), 1, round(MIN_CELL_SIDE * side))
    lines = find_rulings(print_map, MIN_UNDERLINE_LENGTH)[0] | _find_dotted_lines(print_map)
    erased = lines | (borders & (horizontal | vertical))
    text = print_map * (1 - cv2.dilate(erased, np.ones((3, 3), np.uint8)))
    for tick in ticks:
        text[to_slices(tick)] = 0
    # The serifs and tops of bold letters also form lines, but have ink right under them.
    underlines = [
        box
        for box in _find_underlines(lines, borders)
        if box.bottom < len(text) - 9
        and np.mean(
            print_map[to_slices(box._replace(top=box.bottom + 3, bottom=box.bottom + 7))]
            > INK_THRESHOLD
        )
        < 0.2
    ]
    return Shapes(cells, underlines, ticks, text)


def to_slices(box: Box) -> tuple[slice, slice]:
    left, top, right, bottom = (max(0, round(edge)) for edge in box)
    return slice(top, bottom), slice(left, right)


def contains_point(box: Box, x: float, y: float) -> bool:
    return box.left <= x <= box.right and box.top <= y <= box.bottom


def _find_cells(rulings: Bytes, print_map: Bytes) -> list[Box]:
    """Return the rectangles that `rulings` enclose, and that enclose no other."""
    side = max(rulings.shape)
    closed = cv2.dilate(rulings, np.ones((5, 5), np.uint8))
    contours, hierarchy = cv2.findContours(closed, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    cells = []
    for index, contour in enumerate(contours):
        if hierarchy[0, index, 3] < 0:  # It is an outer contour, and not a hole.
            continue
        hull = cv2.convexHull(contour)
        rectangle = cv2.minAreaRect(hull)
        corners = cv2.boxPoints(rectangle)
        # The mean of opposite corners gives a slanted cell a box that does not overlap the next.
        (left, right), (top, bottom) = np.sort(corners, 0).reshape(2, 2, 2).mean(1).T.tolist()
        cell = Box(left - 2, top - 2, right + 2, bottom + 2)
        area = rectangle[1][0] * rectangle[1][1]
        if (
            min(cell.width, cell.height) > MIN_CELL_SIDE * side
            and cell.size > 2 * MIN_CELL_SIDE * side  # or it is the hole in a letter
            and cell.height < MAX_CELL_HEIGHT * side
            and cv2.contourArea(hull) > MIN_RECTANGULARITY * area
            and cv2.contourArea(contour) > 0.6 * area
            and (cell.size > MAX_LOOP_SIDE * side or _has_square_corners(corners, print_map))
        ):
            cells.append(cell)
    boxes = np.array(cells).reshape(-1, 4)
    return [
        cell
        for cell in cells
        if not ((boxes[:, :2] > cell[:2]).all(1) & (boxes[:, 2:] < cell[2:]).all(1)).any()
    ]


def _has_square_corners(corners: Doubles, print_map: Bytes) -> bool:
    """Return whether there is ink just outside each corner, which a handwritten loop lacks."""
    outside = corners + 3 * np.sign(corners - corners.mean(0))
    patches = (print_map[to_slices(Box(x - 2, y - 2, x + 3, y + 3))] for x, y in outside.tolist())
    return all(patch.max(initial=0) > INK_THRESHOLD for patch in patches)


def _find_ticks(print_map: Bytes) -> list[Box]:
    """Return the small hollow squares and circles. Unlike the letter O, each stands apart."""
    side, ink = max(print_map.shape), (print_map > INK_THRESHOLD).astype(np.uint8)
    ticks = []
    for left, top, width, height, _ in cv2.connectedComponentsWithStats(ink)[2][1:].tolist():
        if not (MIN_TICK_SIDE < height / side < MAX_TICK_SIDE and 0.85 < width / height < 1.18):
            continue
        box = Box(left, top, left + width, top + height)
        shape = ink[to_slices(box)]
        outline = max(cv2.findContours(shape, cv2.RETR_EXTERNAL, 1)[0], key=cv2.contourArea)
        inner = shape[height // 4 : -(height // 4), width // 4 : -(width // 4)]
        gap = 0.35 * width
        surroundings = ink[to_slices(box._replace(left=left - gap, right=box.right + gap))]
        if (
            cv2.contourArea(cv2.convexHull(outline)) > 0.65 * shape.size
            and cv2.contourArea(outline) > 0.6 * shape.size
            and inner.mean() < 0.1
            and surroundings.sum() == shape.sum()
        ):
            ticks.append(
                Box(max(0, left - gap), max(0, top - gap), box.right + gap, box.bottom + gap)
            )
    return ticks


def _find_dotted_lines(print_map: Bytes) -> Bytes:
    side, ink = max(print_map.shape), (print_map > INK_THRESHOLD).astype(np.uint8)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink)
    dots = ink & (stats[:, cv2.CC_STAT_HEIGHT] < 0.003 * side)[labels]
    joined = cv2.morphologyEx(dots, cv2.MORPH_CLOSE, np.ones((1, round(0.006 * side) | 1)))
    joined = cv2.dilate(joined, np.ones((2, 1)))
    kernel = np.ones((1, round(MIN_UNDERLINE_LENGTH * side) | 1))
    return np.asarray(cv2.morphologyEx(joined, cv2.MORPH_OPEN, kernel))


def _find_underlines(lines: Bytes, borders: Bytes) -> list[Box]:
    side = max(lines.shape)
    joined = cv2.morphologyEx(lines, cv2.MORPH_CLOSE, np.ones((3, 5), np.uint8))
    underlines = []
    for left, top, width, height, area in cv2.connectedComponentsWithStats(joined)[2][1:].tolist():
        line = Box(left, top, left + width, top + height)
        is_thin = area / width < 0.004 * side and height < 0.004 * side + 0.05 * width
        if (
            is_thin
            and MIN_UNDERLINE_LENGTH < width / side < MAX_UNDERLINE_LENGTH
            and borders[to_slices(line)].mean() < 0.3
        ):
            # The space ends at the line above, if that is nearer.
            max_height = UNDERLINE_FIELD_HEIGHT * side
            above = joined[to_slices(Box(left, top - max_height, line.right, top - 2))]
            ruled_rows = np.flatnonzero(above.mean(1) > 0.3) if above.size else np.array([])
            field_height = len(above) - ruled_rows[-1] if len(ruled_rows) else max_height
            if min(top, field_height) > MIN_CELL_SIDE * side:
                underlines.append(line._replace(top=max(0, line.bottom - float(field_height))))
    return underlines
