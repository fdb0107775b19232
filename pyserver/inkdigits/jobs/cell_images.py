"""Crops cells out of their page, since the store keeps no images."""

import cv2
import numpy as np

from inkdigits.pictures.page import Raster
from inkdigits.types.box import Box

MAX_ASPECT_RATIO = 12


def crop_cell(page: Raster, box: Box, turn: int, height: int = 90, margin: float = 0.12) -> bytes:
    """Return a cell as an upright JPEG that is at most `height` pixels tall.

    `box` is in the file's units, and `turn` is the sheet's clockwise rotation in degrees. `margin`
    is added on each side, as a fraction of the cell's upright height.
    """
    is_sideways = turn % 180 != 0
    padding = margin * (box.width if is_sideways else box.height)
    left, top, right, bottom = np.add(box, (-padding, -padding, padding, padding)) / page.scale
    size = max(1, round(right - left)), max(1, round(bottom - top))
    center = (left + right - 1) / 2, (top + bottom - 1) / 2
    crop = np.rot90(cv2.getRectSubPix(page.colours, size, center), -turn // 90)
    crop_width, crop_height = float(size[0]), size[1] * page.aspect
    if is_sideways:
        crop_width, crop_height = crop_height, crop_width
    scale = height / max(crop_height, crop_width / MAX_ASPECT_RATIO)
    output_size = max(1, round(crop_width * scale)), max(1, round(crop_height * scale))
    interpolation = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    resized = cv2.resize(crop, output_size, interpolation=interpolation)
    return bytes(cv2.imencode(".jpg", cv2.cvtColor(resized, cv2.COLOR_RGB2BGR))[1].data)
