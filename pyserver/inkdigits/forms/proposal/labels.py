"""Names fields after the print around them."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import count

import cv2
import numpy as np

from inkdigits.forms.homographies import INK_THRESHOLD
from inkdigits.forms.printed_text import get_text_reader
from inkdigits.forms.proposal.shapes import to_slices
from inkdigits.types.arrays import Bytes
from inkdigits.types.box import Box

MAX_LABEL_LINES, MAX_NAME_WORDS = 3, 5
MIN_LABEL_CONFIDENCE = 0.3
LABEL_HEIGHT = 0.025
"""How far above or below a field its label may reach, as a share of the page's longer side."""


class LabelReader:
    def __init__(self, text_map: Bytes) -> None:
        """`text_map` is a print map without rulings. Boxes are in its pixels."""
        self._text_map, self._side = text_map, max(text_map.shape)
        self._ink = (text_map > INK_THRESHOLD).astype(np.uint8)
        _, labels, stats, _ = cv2.connectedComponentsWithStats(self._ink)
        self._characters = self._ink & (stats[:, cv2.CC_STAT_HEIGHT] > 0.003 * self._side)[labels]
        self.read_box = cache(self._read_box)

    def has_text(self, box: Box) -> bool:
        inset = 0.12 * min(box.width, box.height)
        inner = Box(box.left + inset, box.top + inset, box.right - inset, box.bottom - inset)
        return bool(self._characters[to_slices(inner)].sum() > (0.003 * self._side) ** 2)

    def find_ink_box(self, box: Box) -> Box:
        rows, columns = to_slices(box)
        left, top, width, height = cv2.boundingRect(self._ink[rows, columns])
        left, top = left + columns.start, top + rows.start
        return Box(left, top, left + width, top + height)

    def read_nearby(self, box: Box, is_tick: bool, obstacles: Sequence[Box]) -> str:
        """Return the phrase beside `box`, or else above or below it. A tick's is to its right."""
        below = box._replace(top=box.bottom + 2, bottom=box.bottom + LABEL_HEIGHT * self._side)
        return (
            (self.read_beside(box, 1, obstacles) if is_tick else "")
            or self.read_beside(box, -1, obstacles)
            or self.read_above(box, obstacles)
            or self._read_free_space(below, obstacles)
        )

    def read_above(self, box: Box, obstacles: Sequence[Box]) -> str:
        above = box._replace(top=box.top - LABEL_HEIGHT * self._side, bottom=box.top - 2)
        return self._read_free_space(above, obstacles)

    def _read_free_space(self, box: Box, obstacles: Sequence[Box]) -> str:
        return "" if any(_overlap(box, other) for other in obstacles) else self.read_box(box)

    def read_beside(self, box: Box, direction: int, obstacles: Sequence[Box]) -> str:
        """Return the nearest phrase to the left of `box`, or for a `direction` of 1 its right."""
        strip = box._replace(top=box.top - 0.1 * box.height, bottom=box.bottom + 0.2 * box.height)
        reach = 0.35 * self._side
        in_row = [other for other in obstacles if other.top < box.y < other.bottom and other != box]
        if direction < 0:
            limit = max(
                [box.left - reach, *(other.right for other in in_row if other.x < box.left)]
            )
            strip = strip._replace(left=limit, right=box.left - 2)
        else:
            limit = min(
                [box.right + reach, *(other.left for other in in_row if other.x > box.right)]
            )
            strip = strip._replace(left=box.right + 2, right=limit)
        rows, columns = to_slices(strip)
        phrases = _find_runs(self._characters[rows, columns].any(0), 0.014 * self._side)
        if not phrases:
            return ""
        start, end = phrases[0 if direction > 0 else -1]
        return self.read_box(
            strip._replace(left=columns.start + start - 2, right=columns.start + end + 2)
        )

    def _read_box(self, box: Box) -> str:
        """Return the first lines of text in `box`, joined by spaces."""
        rows, columns = to_slices(box)
        crops = []
        for top, bottom in _find_runs(self._characters[rows, columns].any(1), 1)[:MAX_LABEL_LINES]:
            line = self.find_ink_box(box._replace(top=rows.start + top, bottom=rows.start + bottom))
            if line.height > 0.004 * self._side:
                margin = round(0.25 * line.height)
                crops.append(255 - np.pad(self._text_map[to_slices(line)], margin))
        results = get_text_reader().read_texts(crops)
        return " ".join(text for text, confidence in results if confidence >= MIN_LABEL_CONFIDENCE)


def to_name(label: str) -> str:
    """Return the first words of `label` in snake case."""
    return "_".join(re.findall(r"[^\W_]+", label.lower())[:MAX_NAME_WORDS])


def make_unique(names: Iterable[str]) -> list[str]:
    """Number the repeats of a name from 2: `date`, `date_2`."""
    unique: dict[str, None] = {}
    for name in names:
        candidates = (name if number == 1 else f"{name}_{number}" for number in count(1))
        unique[next(candidate for candidate in candidates if candidate not in unique)] = None
    return list(unique)


def _overlap(first: Box, second: Box) -> bool:
    return first.gap_x(second) < -4 and first.gap_y(second) < -4


def _find_runs(is_set: np.typing.ArrayLike, max_gap: float) -> list[tuple[int, int]]:
    """Return the start and end of each run of true values, bridging gaps of up to `max_gap`."""
    indices = np.flatnonzero(is_set)
    runs = np.split(indices, np.flatnonzero(np.diff(indices) > max_gap) + 1) if len(indices) else []
    return [(int(run[0]), int(run[-1]) + 1) for run in runs]
