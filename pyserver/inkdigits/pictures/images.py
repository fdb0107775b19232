"""Decodes the pages of a photo or scan with Pillow, upright and in RGB."""

import io
import math
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import cv2
import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageOps, ImageSequence, UnidentifiedImageError

from inkdigits.pictures import tiff
from inkdigits.pictures.conversion import flatten_to_rgb, reduce_image
from inkdigits.pictures.page import Page, Raster
from inkdigits.system.semaphore import WeightedSemaphore
from inkdigits.types import limits
from inkdigits.types.errors import BadInputError, LimitError
from inkdigits.types.pictures import get_upright_dpi

FORMATS = ("PNG", "JPEG", "WEBP", "TIFF", "GIF", "BMP", "HEIF", "AVIF", "JPEG2000", "PPM")
JPEG_START, JPEG_SCAN, JPEG_END = b"\xff\xd8", b"\xff\xda", b"\xff\xd9"

type FrameOpener = Callable[[], Image.Image]

_decoded_pixels = WeightedSemaphore(limits.PICTURE_PIXELS)
"""Bounds the pixels that all threads decode at once. A small file can hold a very large image."""

pillow_heif.register_heif_opener()
Image.init()
Image.MAX_IMAGE_PIXELS = limits.PICTURE_PIXELS
warnings.filterwarnings("ignore", module="PIL")  # The warnings that matter become errors below.


def has_signature(content: bytes) -> bool:
    """Return whether `content` starts with the signature of one of `FORMATS`."""
    predicates = (Image.OPEN[name][1] for name in FORMATS if name in Image.OPEN)
    return any(predicate(content[:32]) for predicate in predicates if predicate)


@contextmanager
def open_pages(content: bytes) -> Iterator[list[Page]]:
    pages: list[Page] = []
    other_frames: list[Page] = []
    for open_frame, pixel_count, is_page in _iterate_frames(content):
        if pixel_count > limits.PICTURE_PIXELS:
            raise LimitError("pixels", limits.PICTURE_PIXELS)
        frames = pages if is_page else other_frames
        frames.append(Page(len(frames), pixel_count, partial(_render_frame, open_frame)))
        if len(frames) > limits.PAGES:
            raise LimitError("pages", limits.PAGES)
    yield pages or other_frames[:1]


def _iterate_frames(content: bytes) -> Iterator[tuple[FrameOpener, int, bool]]:
    """Yield a function that opens each frame, its pixel count, and whether it is a page."""
    with _open_image(io.BytesIO(content)) as image:
        if image.format == "TIFF":
            for offset, pixel_count, is_page in tiff.iterate_frames(content):
                yield partial(_open_tiff_frame, content, offset), pixel_count, is_page
        elif image.format == "HEIF":
            for index, frame in enumerate(ImageSequence.Iterator(image)):
                yield partial(_open_heif_frame, content, index), frame.width * frame.height, True
        else:  # Further frames are animation, thumbnails or depth maps.
            yield partial(_open_first_frame, content), image.width * image.height, True


def _open_tiff_frame(content: bytes, offset: int) -> Image.Image:
    return _open_image(tiff.FrameFile(content, offset))


def _open_heif_frame(content: bytes, index: int) -> Image.Image:
    image = _open_image(io.BytesIO(content))
    image.seek(index)  # It opens at the primary image, which need not be the first.
    return image


def _open_first_frame(content: bytes) -> Image.Image:
    if content.startswith(JPEG_START) and not content.endswith(JPEG_END):
        # Some cameras omit the end marker. The decoder only reads ahead into this padding, so a
        # truncated file still runs out of data.
        content += bytes(16) + JPEG_END * _is_complete_progressive_jpeg(content)
    return _open_image(io.BytesIO(content))


def _is_complete_progressive_jpeg(content: bytes) -> bool:
    """Return whether a progressive JPEG has reached the scans that only refine its last bits.

    Its decoder waits for more scans until it reads the end marker.
    """
    with _open_image(io.BytesIO(content)) as image:
        return bool(image.info.get("progressive")) and content.count(JPEG_SCAN) > 5


def _open_image(file: io.BytesIO) -> Image.Image:
    try:
        return Image.open(file, formats=[name for name in FORMATS if name in Image.OPEN])
    except UnidentifiedImageError as error:
        raise BadInputError(f"this is no picture in {', '.join(FORMATS)} or PDF format") from error
    except Image.DecompressionBombError as error:
        raise LimitError("pixels", limits.PICTURE_PIXELS) from error


def _render_frame(open_frame: FrameOpener, max_pixels: int) -> Raster:
    with open_frame() as image:
        longest_side = max(image.size)
        scale = min(1, math.sqrt(max_pixels / (image.width * image.height)))
        # A JPEG decodes much faster at a half or a quarter of its size.
        image.draft(
            None, (math.ceil(image.width * scale * 0.8), math.ceil(image.height * scale * 0.8))
        )
        pixel_count = image.width * image.height
        with _decoded_pixels.acquire(pixel_count):
            pixel_aspect = _get_pixel_aspect(image)
            reduced = reduce_image(image, max(1, int(math.sqrt(pixel_count / max_pixels))))
            # Read after loading: Pillow rotates a TIFF itself, and then removes its tag.
            orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
            image.close()
    reduced.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(reduced, in_place=True)
    rgb = flatten_to_rgb(reduced)
    height, width = rgb.shape[:2]
    if (scale := math.sqrt(max_pixels / (width * height))) < 1:
        size = (math.ceil(width * scale), math.ceil(height * scale))
        rgb = np.asarray(cv2.resize(rgb, size, interpolation=cv2.INTER_AREA))
    return Raster(rgb, longest_side / max(rgb.shape[:2]), pixel_aspect)


def _get_pixel_aspect(image: Image.Image) -> float:
    """Return an upright pixel's height over its width, or 1 if that is near 1 or implausible."""
    x_dpi, y_dpi = get_upright_dpi(image)
    aspect = x_dpi / y_dpi if y_dpi > 0 else 1
    return aspect if 0.2 < aspect < 5 and abs(aspect - 1) > 0.15 else 1
