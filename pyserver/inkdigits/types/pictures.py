"""Converts a path, file, PIL image or array into encoded image bytes, which is what calls carry."""

import io
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from inkdigits.types import limits
from inkdigits.types.errors import BadInputError, LimitError

if TYPE_CHECKING:
    from PIL.Image import Image

type PictureSource = (
    "bytes | bytearray | memoryview | str | PathLike[str] | BinaryIO | Image | NDArray[Any]"
)
CHANNELS = (1, 3, 4)
TRANSPOSING_ORIENTATIONS = (5, 6, 7, 8)
"""The EXIF orientations that exchange width and height."""


def encode_picture(source: PictureSource) -> bytes:
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    if isinstance(source, str | PathLike):
        return _read_file(Path(source))
    if hasattr(source, "read") and not isinstance(source, io.TextIOBase):
        return bytes(source.read())
    from PIL import Image

    if isinstance(source, Image.Image):
        return _encode_tiff(source)
    if hasattr(source, "__array__"):
        return _encode_tiff(Image.fromarray(_scale_to_uint8(np.asarray(source))))
    raise BadInputError(
        f"a {type(source).__name__} cannot be read: give a path, a file's bytes, a PIL image, an "
        "array of pixels, or strokes as Drawing(strokes)"
    )


def get_upright_dpi(image: Image) -> tuple[float, float]:
    """Return the horizontal and vertical resolution after the EXIF orientation is applied.

    Call it before a TIFF is loaded, because loading removes its orientation tag.
    """
    from PIL import ExifTags

    x_dpi, y_dpi = map(float, image.info.get("dpi") or (72, 72))
    is_transposed = image.getexif().get(ExifTags.Base.Orientation) in TRANSPOSING_ORIENTATIONS
    return (y_dpi, x_dpi) if is_transposed else (x_dpi, y_dpi)


def _read_file(path: Path) -> bytes:
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            raise LimitError("bytes", limits.FILE_BYTES)
        return path.read_bytes()
    except OSError as error:
        raise BadInputError(f"{str(path)[:300]} cannot be opened: {error.strerror}") from error


def _encode_tiff(image: Image) -> bytes:
    """Encode `image`, upright, as an uncompressed TIFF, which supports every mode and is fast."""
    from PIL import ExifTags, ImageOps

    if image.width * image.height > limits.PICTURE_PIXELS:
        raise LimitError("pixels", limits.PICTURE_PIXELS)
    file = io.BytesIO()
    try:
        # Pillow copies an image even if it needs no rotation, which is slow for a large one.
        # A TIFF is always copied, or its original tags would be saved with it.
        dpi = get_upright_dpi(image)
        is_upright = image.getexif().get(ExifTags.Base.Orientation, 1) == 1
        upright = image if is_upright and image.format != "TIFF" else ImageOps.exif_transpose(image)
        if upright.has_transparency_data:
            upright = upright.convert("RGBA")
        upright.save(file, "TIFF", compression="raw", dpi=dpi)
    except (OSError, ValueError) as error:
        raise BadInputError(f"the image cannot be read: {error}") from error
    return file.getvalue()


def _scale_to_uint8(pixels: NDArray[Any]) -> NDArray[np.uint8]:
    """Return `pixels` as grey, RGB or RGBA values from 0 to 255, scaled from their own range."""
    if pixels.ndim == 3 and pixels.shape[0] in CHANNELS and pixels.shape[2] not in CHANNELS:
        pixels = np.moveaxis(pixels, 0, 2)  # PyTorch's channels-first layout
    is_picture = pixels.ndim == 2 or (pixels.ndim == 3 and pixels.shape[2] in CHANNELS)
    # An array with two or three columns is a list of stroke points.
    if not is_picture or min(pixels.shape[:2]) < 4 or pixels.dtype.kind not in "buif":
        raise BadInputError(
            f"an array of pixels is [height, width] or [height, width, 3 or 4] numbers, and this "
            f"is {list(pixels.shape)} of {pixels.dtype}. For strokes, use Drawing(strokes)"
        )
    if pixels.dtype != np.uint8:
        values = pixels.astype(np.float32)
        if not np.isfinite(values).all():
            raise BadInputError("the array holds NaN or infinity")
        values -= values.min(initial=0)
        pixels = np.rint(values * (255 / (values.max() or 1))).astype(np.uint8)
    return np.ascontiguousarray(pixels[..., 0] if pixels.shape[2:] == (1,) else pixels)
