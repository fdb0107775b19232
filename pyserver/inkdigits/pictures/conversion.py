"""Converts a Pillow image of any mode and size to 8-bit RGB on an opaque background."""

import math

import cv2
import numpy as np
from PIL import Image
from PIL.TiffImagePlugin import PHOTOMETRIC_INTERPRETATION

from inkdigits.types.arrays import Bytes, Floats

STRIP_PIXELS = 4_000_000
MIN_IS_WHITE = 0


def reduce_image(image: Image.Image, factor: int) -> Image.Image:
    """Return `image` downscaled by `factor`, in mode L, RGB or RGBA.

    It is converted in horizontal strips, because a copy of a whole page can take 480 MB.
    """
    is_high_depth = image.mode.startswith(("I", "F"))
    if image.has_transparency_data and not is_high_depth:
        mode = "RGBA"
    else:
        mode = "L" if Image.getmodebase(image.mode) == "L" else "RGB"
    strip_height = factor * max(1, STRIP_PIXELS // (factor * image.width))
    boxes = [
        (0, top, image.width, min(top + strip_height, image.height))
        for top in range(0, image.height, strip_height)
    ]
    gain, offset = _get_8_bit_mapping(image, boxes) if is_high_depth else (1, 0)
    reduced = Image.new(mode, (math.ceil(image.width / factor), math.ceil(image.height / factor)))
    for box in boxes:
        strip = image.crop(box)
        if is_high_depth:  # Pillow's own conversion clips at 255 instead of scaling.
            strip = Image.fromarray(cv2.convertScaleAbs(_to_floats(strip), alpha=gain, beta=offset))
        strip = strip if strip.mode == mode else strip.convert(mode)
        reduced.paste(strip.reduce(factor) if factor > 1 else strip, (0, box[1] // factor))
    return reduced


def flatten_to_rgb(image: Image.Image) -> Bytes:
    """Return RGB pixels, with any transparency composited on a background that contrasts."""
    if image.mode != "RGBA":
        return np.asarray(image.convert("RGB"))
    alpha = np.asarray(image.getchannel("A"))
    lightness = cv2.mean(np.asarray(image.convert("L")), (alpha > alpha.max() // 2).view(np.uint8))
    # In a mostly opaque image the light pixels are its own paper, not ink.
    is_light_ink = lightness[0] > 160 and alpha.mean() < 128
    background = Image.new("RGBA", image.size, "black" if is_light_ink else "white")
    return np.asarray(Image.alpha_composite(background, image).convert("RGB"))


def _get_8_bit_mapping(
    image: Image.Image, boxes: list[tuple[int, int, int, int]]
) -> tuple[float, float]:
    """Return the gain and offset that map a 16- or 32-bit image's values to 0 (black) to 255."""
    max_value = max(float(_to_floats(image.crop(box)).max()) for box in boxes)
    # Pillow applies this tag only to depths of up to 8 bits.
    if getattr(image, "tag_v2", {}).get(PHOTOMETRIC_INTERPRETATION) != MIN_IS_WHITE:
        return 255 / (max_value or 1), 0
    # The darkest pixel of a blank page is noise, so black is the end of the type's range.
    black = max(max_value, 1 if image.mode == "F" else 65535)
    return -255 / black, 255


def _to_floats(image: Image.Image) -> Floats:
    return np.nan_to_num(np.asarray(image, np.float32), posinf=0, neginf=0)
