"""Decoding gives the pixels that a viewer would show, for every page."""

import io
import struct

import numpy as np
import pytest
from PIL import ExifTags, Image, TiffImagePlugin

from inkdigits.pictures.decode import JPEG_MAX_SIDE, iterate_pages, render_preview
from inkdigits.types.errors import BadInputError
from inkdigits.types.pictures import encode_picture


def encode_pages(images, image_format, **options):
    file = io.BytesIO()
    images[0].save(file, image_format, save_all=True, append_images=images[1:], **options)
    return file.getvalue()


def decode_pages(content):
    return [page.decoded() for page in iterate_pages(content)]


@pytest.mark.parametrize(
    ("image_format", "options"),
    [
        ("HEIF", {}),
        ("HEIF", {"primary_index": 1}),
        ("TIFF", {}),
        ("TIFF", {"compression": "tiff_lzw"}),
        ("TIFF", {"big_tiff": True}),
    ],
)
def test_every_image_in_a_file_is_a_page_in_order(image_format, options):
    images = [Image.new("RGB", (64 + 16 * index, 64), (80 * index,) * 3) for index in range(3)]
    rasters = decode_pages(encode_pages(images, image_format, **options))
    assert [raster.colours.shape[1] for raster in rasters] == [64, 80, 96]
    assert [raster.colours.mean() for raster in rasters] == pytest.approx([0, 80, 160], abs=2)


def test_big_endian_tiff_pages_are_decoded():
    images = [Image.new("I;16B", (8 + index, 8), 1000) for index in range(2)]
    content = encode_pages(images, "TIFF")
    assert content.startswith(b"MM")
    assert [raster.colours.shape[1] for raster in decode_pages(content)] == [8, 9]


def test_tiff_directories_are_loaded_a_constant_number_of_times_per_page(monkeypatch):
    content = encode_pages([Image.new("1", (8, 8))] * 100, "TIFF", compression="group4")
    original_load, loaded_directories = TiffImagePlugin.ImageFileDirectory_v2.load, []

    def record_load(directory, file):
        loaded_directories.append(directory)
        original_load(directory, file)

    monkeypatch.setattr(TiffImagePlugin.ImageFileDirectory_v2, "load", record_load)
    assert len(decode_pages(content)) == 100
    assert len(loaded_directories) < 6 * 100


@pytest.mark.filterwarnings("ignore:Corrupt EXIF data")
def test_a_cyclic_tiff_ends_and_a_truncated_one_is_refused():
    content = bytearray(encode_pages([Image.new("L", (8, 8))], "TIFF"))
    (offset,) = struct.unpack_from("<L", content, 4)
    next_pointer = offset + 2 + 12 * struct.unpack_from("<H", content, offset)[0]
    struct.pack_into("<L", content, next_pointer, offset)
    assert len(decode_pages(bytes(content))) == 1
    struct.pack_into("<L", content, next_pointer, len(content) + 100)
    with pytest.raises(BadInputError, match="damaged"):
        decode_pages(bytes(content))


@pytest.mark.parametrize(("dtype", "black"), [("<u2", 65535), (">u2", 65535), ("<f4", 1.0)])
def test_high_depth_min_is_white_tiff_is_not_inverted(dtype, black):
    values = np.array([[0, black / 5, black]] * 4, dtype)
    content = encode_pages([Image.fromarray(values)], "TIFF", tiffinfo={262: 0})
    assert decode_pages(content)[0].colours[0, :, 0].tolist() == [255, 204, 0]


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("image_format", ["TIFF", "PNG"])
@pytest.mark.parametrize("is_pil_image", [False, True])
def test_a_square_fax_page_is_square_in_every_orientation(image_format, orientation, is_pil_image):
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = orientation
    Image.new("L", (200, 100)).save(file, image_format, dpi=(200, 100), exif=exif)
    (raster,) = decode_pages(encode_picture(Image.open(file)) if is_pil_image else file.getvalue())
    height, width = raster.get_square_pixels().shape[:2]
    assert height == width


@pytest.mark.parametrize("size", [(70_000, 40), (40, 70_000), (200_000, 1)])
def test_a_preview_of_a_very_long_image_fits_in_a_jpeg(size):
    preview = render_preview(encode_pages([Image.new("L", size, 255)], "PNG"), 0)
    longest_side = max(Image.open(io.BytesIO(preview.jpeg)).size)
    assert longest_side == JPEG_MAX_SIDE
    assert longest_side * preview.scale == pytest.approx(max(size))
