"""Finds the ink that a copy has and its blank does not, so that no filled field passes for
empty."""

import cv2
import numpy as np

from inkdigits.forms.alignment import print_of
from inkdigits.pictures.decode import convert_to_grey
from inkdigits.types.arrays import Bytes, Doubles
from inkdigits.types.box import Box

STRONG = 55
"""Of 255, which is the page's darkest print: by how much new ink must be darker than the blank."""
LEAST_HEIGHT = 0.22
"""Of the field's height. Ink that is lower is dirt, or the tail of a neighbour's digit."""
LINE = 2.5
"""In field heights. Straight ink this long is a ruling that did not quite line up."""


def new_ink_in(
    flat: Bytes, blank: Bytes, corner: tuple[float, float], scale: float, quads: list[Doubles]
) -> list[Box | None]:
    """Return a box around each field's new ink.

    The copy is flat, from that corner at that scale.
    """
    transform = np.array([[scale, 0, -scale * corner[0]], [0, scale, -scale * corner[1]]])
    smooth = cv2.blur(convert_to_grey(blank), (max(1, round(1 / scale)),) * 2)
    printed = print_of(
        cv2.warpAffine(smooth, transform, flat.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
    )
    ink = print_of(flat)
    # The two never line up to the pixel, so the blank's print is widened.
    new = cv2.subtract(ink, cv2.dilate(printed, np.ones((7, 7), np.uint8)))
    return [_ink_in(new, ink, Box.of_points(quad)) for quad in quads]


def _ink_in(new: Bytes, ink: Bytes, field: Box) -> Box | None:
    left, top, right, bottom = (max(0, round(edge)) for edge in field)
    inside = np.asarray(new[top:bottom, left:right] > STRONG, np.uint8)
    if not inside.any():
        return None
    # Rulings are known by running on beyond the field, or along it.
    height = bottom - top
    around = np.s_[max(0, top - height // 2) : bottom + height // 2, left:right]
    lines = np.asarray(ink[around] > STRONG, np.uint8)
    upright = cv2.morphologyEx(
        cv2.dilate(lines, np.ones((1, 3), np.uint8)), cv2.MORPH_OPEN, np.ones((height, 1), np.uint8)
    )
    level = cv2.morphologyEx(
        cv2.dilate(lines, np.ones((3, 1), np.uint8)),
        cv2.MORPH_OPEN,
        np.ones((1, min(right - left, int(LINE * height))), np.uint8),
    )
    inside &= 1 - (upright | level)[top - around[0].start :][: len(inside)]
    _, _, stats, _ = cv2.connectedComponentsWithStats(
        cv2.morphologyEx(inside, cv2.MORPH_CLOSE, np.ones((5, 3), np.uint8))
    )
    boxes = [
        Box(left + x, top + y, left + x + across, top + y + down)
        for x, y, across, down, _ in stats[1:].tolist()
    ]
    own = [
        box
        for box in boxes
        if box.height > LEAST_HEIGHT * height and abs(box.y - field.y) < 0.33 * height
    ]
    return Box.around(own) if own else None
