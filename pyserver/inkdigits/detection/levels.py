"""The detector's maps of a page at one scale."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from inkdigits.detection import maps
from inkdigits.detection.maps import Content
from inkdigits.models.stage import Stage
from inkdigits.types.arrays import Bytes, Doubles, Floats, Ints
from inkdigits.types.calls import CancellationCheck

STRIDE = 32
"""The network takes sides that are a multiple of this."""
STRIP_PIXELS = 1_200_000
"""A larger view is run in strips, which bounds the memory."""
CONTEXT = 64
"""How many rows above and below its own a strip is shown."""
SMALL_SIDE, MARGIN = 96, 16
"""A view with a side shorter than this gets a margin of paper, as the writing in training has."""


@dataclass
class Level:
    scale: float
    origin: Doubles
    """A point of the page lies at (point - origin) * scale in the pixels that the maps cover."""
    contents: Floats
    """[rows, columns, 4]: the chances of each `Content`, for every two by two pixels."""
    shapes: Floats
    """The log height and the angle, for every four by four pixels."""
    turns: Floats
    lightness: Floats
    """These two are for every eight by eight pixels."""

    def cells_at(self, points: Doubles) -> tuple[Ints, Ints, NDArray[np.bool_]]:
        """Return the rows and columns of `contents` under these points, and which ones it has."""
        cells = ((points - self.origin) * (self.scale / maps.CELL)).astype(np.int64)
        rows, columns = cells[..., 1], cells[..., 0]
        height, width = self.contents.shape[:2]
        is_seen = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
        return rows * is_seen, columns * is_seen, is_seen

    def votes(self) -> Doubles:
        """Return votes for how many quarter turns clockwise from upright the page lies."""
        is_text = self.contents[2::4, 2::4, Content.NOTHING] < 0.5
        return np.asarray(self.turns[is_text].sum(0), np.float64)

    def areas(self) -> tuple[float, float]:
        """Return how much of the page is banded as print, and how much as handwriting."""
        counts = np.count_nonzero(self.contents[::2, ::2] > 0.6, axis=(0, 1)) / self.scale**2
        return counts[Content.PRINT], counts[Content.NUMBER] + counts[Content.WORD]

    def has_print(self) -> bool:
        return bool(np.count_nonzero(self.contents[::2, ::2, Content.PRINT] > 0.8) > 8)


def level_of(
    view: Bytes,
    scale: float,
    corner: tuple[int, int],
    detector: Stage,
    check_cancelled: CancellationCheck,
) -> Level:
    """Run the detector on a part of the scaled page, whose top left is at `corner`."""
    margin = MARGIN if min(view.shape[:2]) < SMALL_SIDE else 0
    if margin:
        rim = np.concatenate([view[0], view[-1], view[:, 0], view[:, -1]])
        view = cv2.copyMakeBorder(
            view, *[margin] * 4, cv2.BORDER_CONSTANT, value=np.median(rim, 0).tolist()
        )
    height, width = view.shape[:2]
    strips = math.ceil(height * width / STRIP_PIXELS)
    rows = max(math.ceil(height / strips / STRIDE) * STRIDE, 4 * CONTEXT)
    parts = []
    for top in range(0, height, rows):
        check_cancelled()
        start = max(0, top - CONTEXT)
        image = maps.contrast(view[start : top + rows + CONTEXT])
        image = cv2.copyMakeBorder(
            image, 0, -len(image) % STRIDE, 0, -width % STRIDE, cv2.BORDER_CONSTANT
        )
        outputs = detector(image)
        cells = {name: len(image) // len(each) for name, each in outputs.items()}
        parts.append(
            {
                name: each[(top - start) // cells[name] :][: rows // cells[name]]
                for name, each in outputs.items()
            }
        )
    whole = (
        parts[0]
        if len(parts) == 1
        else {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    )
    return Level(scale, (np.array(corner) - margin) / scale, **whole)
