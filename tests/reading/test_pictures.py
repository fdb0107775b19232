import io
import struct
import zlib
from dataclasses import replace

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps, TiffImagePlugin

from inkdigits.types import limits
from inkdigits.types.errors import BadInputError
from inkdigits.types.inputs import Picture
from tests.support.photos import Scene, encode_image, render_photo
from tests.support.samples import EXAMPLES, MNIST_IMAGES, MNIST_LABELS

CLEAN = render_photo("38", Scene((400, 300), paper=(255, 255, 255), noise=0))
GREY = CLEAN.convert("L")
TROUBLES = {
    "soft shadow": Scene(shadow="soft"),
    "hard shadow": Scene(shadow="hard"),
    "blue on yellow": Scene(ink=(30, 50, 160), paper=(240, 220, 120)),
    "yellow on white": Scene(ink=(235, 200, 30), paper=(250, 250, 250)),
    "grey on grey": Scene(ink=(110, 110, 110), paper=(140, 140, 140), noise=2),
    "chalk": Scene(ink=(235, 235, 235), paper=(30, 55, 45)),
    "marker": Scene(digit_height=200, pen=22, gap=40),
    "ruled": Scene(rulings="ruled", turn=3),
    "squared": Scene(rulings="squared", turn=-4),
    "squared, in dark lines": Scene(rulings="squared", ruling_colour=(60, 60, 60), pen=7),
    "turned": Scene(turn=9),
    "on a desk": Scene(desk=(120, 80, 45), turn=4),
    "on a dark desk, in shadow": Scene(desk=(50, 50, 55), shadow="hard", rulings="squared"),
    "date stamp": Scene(stamp=True, ink=(190, 30, 30)),
    "small on 12 megapixels": Scene((4000, 3000), 50, 4),
}


@pytest.fixture(scope="module")
def read(reader):
    return lambda picture: reader.read(picture).readings[0]


def ink_in_alpha(colour):
    image = Image.new("RGBA", CLEAN.size, colour)
    image.putalpha(ImageOps.invert(GREY))
    return image


def on_its_side(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return encode_image(CLEAN.rotate(90, expand=True), kind, exif=exif.tobytes())


@pytest.mark.parametrize("trouble", TROUBLES)
def test_photos(read, trouble):
    assert read(encode_image(render_photo("3068\n52", TROUBLES[trouble]))).text == "3068\n52"


@pytest.mark.parametrize("trouble", TROUBLES)
def test_blank_paper_is_empty(read, trouble):
    assert read(encode_image(render_photo("", TROUBLES[trouble]))).status == "empty"


@pytest.mark.parametrize("trouble", [name for name, scene in TROUBLES.items() if scene.rulings])
def test_blank_ruled_paper_is_empty_at_most_angles_and_never_ok(read, trouble):
    scenes = (
        replace(TROUBLES[trouble], turn=TROUBLES[trouble].turn + 0.9 * each) for each in range(10)
    )
    statuses = [
        read(encode_image(render_photo("", scene, seed))).status
        for seed, scene in enumerate(scenes)
    ]
    assert statuses.count("empty") >= 8
    assert "ok" not in statuses


def test_an_underline_that_touches(read):
    assert read(encode_image(render_photo("3068", Scene(rulings="underlined")))).text == "3068"


def with_thumbnail():
    file = io.BytesIO()
    with TiffImagePlugin.AppendingTiffWriter(file) as pages:
        for image, kind in ((CLEAN, 0), (CLEAN.reduce(2), 1)):
            image.save(pages, "TIFF", tiffinfo={254: kind})
            pages.newFrame()
    return Picture(file.getvalue())


def pdf(page="", catalogue="", trailer="", *more):
    """PDFium rebuilds the table of objects that this leaves out."""
    objects = (
        f"<</Type/Catalog/Pages 2 0 R{catalogue}>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 300]{page}>>",
        *more,
    )
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return Picture(f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF".encode())


def pdf_with_a_field():
    paths = (
        " l ".join(f"{x + 20:.1f} {120 - y:.1f}" for x, y in line)
        for line in EXAMPLES["38"].lines()
    )
    ink = "5 w 1 j " + " ".join(path.replace(" l ", " m ", 1) + " l S" for path in paths)
    field = "<</Type/Annot/Subtype/Widget/FT/Sig/T(mark)/F 4/Rect[100 80 300 220]/AP<</N 5 0 R>>>>"
    look = f"<</Subtype/Form/BBox[0 0 200 140]/Length {len(ink)}>>\nstream\n{ink}\nendstream"
    return pdf("/Annots[4 0 R]", "/AcroForm<</Fields[4 0 R]>>", "", field, look)


LOCKED_PDF = pdf(
    "",
    "",
    "/Encrypt 4 0 R/ID[<00><00>]",
    f"<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>",
)
FILES = {
    **{
        kind: encode_image(CLEAN, kind)
        for kind in (
            "PNG",
            "JPEG",
            "WEBP",
            "TIFF",
            "GIF",
            "BMP",
            "HEIF",
            "AVIF",
            "JPEG2000",
            "PPM",
            "PDF",
        )
    },
    **{f"rotated {kind}": on_its_side(kind) for kind in ("JPEG", "PNG", "WEBP", "TIFF", "HEIF")},
    "black ink in alpha": encode_image(ink_in_alpha("black"), "PNG"),
    "white ink in alpha": encode_image(ink_in_alpha("white"), "PNG"),
    "grey with alpha": encode_image(ink_in_alpha("black").convert("LA"), "PNG"),
    "transparent palette": encode_image(
        GREY.point(lambda v: 255 * (v > 128)).convert("P"), "GIF", transparency=255
    ),
    "palette": encode_image(CLEAN.quantize(8), "PNG"),
    "one bit": encode_image(
        GREY.convert("1", dither=Image.Dither.NONE), "TIFF", compression="group4"
    ),
    "16-bit": encode_image(Image.fromarray(np.asarray(GREY, np.uint16) * 257), "PNG"),
    "float": encode_image(Image.fromarray(np.asarray(GREY, np.float32) / 255), "TIFF"),
    "JPEG without its end marker": Picture(encode_image(CLEAN).content[:-2]),
    "progressive JPEG without its end marker": Picture(
        encode_image(CLEAN, progressive=True).content[:-2]
    ),
    "PDF after a mail header": Picture(
        b"Content-Type: application/pdf\r\n\r\n" + encode_image(CLEAN, "PDF").content
    ),
    "TIFF with a thumbnail": with_thumbnail(),
    "PDF with ink in a form field": pdf_with_a_field(),
    "CMYK": encode_image(CLEAN.convert("CMYK")),
    "inverted": encode_image(ImageOps.invert(CLEAN), "PNG"),
    "cropped to the ink": encode_image(CLEAN.crop(GREY.point(lambda v: v < 128).getbbox()), "PNG"),
}


@pytest.mark.parametrize("kind", FILES)
def test_files_as_people_save_them(read, kind):
    assert read(FILES[kind]).text == "38"


@pytest.mark.parametrize("kind", ["PDF", "TIFF"])
def test_every_page_is_read(read, kind):
    more = [render_photo(text, Scene((400, 300))) for text in ("", "60")]
    reading = read(encode_image(CLEAN, kind, save_all=True, append_images=more))
    assert reading.text == "38\n60"
    assert [each.page for each in reading.characters] == [0, 0, 2, 2]


def test_boxes_are_in_the_pixels_of_the_original(read):
    (character,) = read(encode_image(render_photo("3", Scene((4000, 3000), 300, 12)))).characters
    assert (character.box.y, character.box.height) == pytest.approx((1500, 312), abs=20)


@pytest.mark.parametrize("side", [28, 280])
def test_mnist_digits_as_files(read, side):
    images = (Image.fromarray((each * 255).astype(np.uint8)) for each in MNIST_IMAGES[:100])
    texts = [read(encode_image(each.resize((side, side)), "PNG")).text for each in images]
    assert np.sum(np.array(texts) == MNIST_LABELS[:100].astype(str)) >= 95


@pytest.mark.parametrize("size", [(1, 1), (1, 900), (5000, 2), (3, 3)])
def test_degenerate_sizes_are_empty(read, size):
    assert read(encode_image(Image.new("L", size, 200), "PNG")).status == "empty"


def bomb(side):
    """A PNG that declares a size and then holds no pixels: decoding it would be another error."""
    content = bytearray(encode_image(GREY, "PNG").content)
    content[16:24] = struct.pack(">II", side, side)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    return Picture(bytes(content))


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (Picture(b""), "no picture"),
        (Picture(b"hello"), "no picture"),
        (Picture(FILES["JPEG"].content[:900]), "damaged"),
        (Picture(FILES["PDF"].content[:300]), "damaged"),
        (LOCKED_PDF, "needs a password"),
        (Picture(FILES["JPEG"].content[:-600]), "damaged"),
        (bomb(12_000), "more pixels than the limit"),
        (bomb(60_000), "more pixels than the limit"),
        (
            encode_image(
                GREY, "TIFF", save_all=True, append_images=[GREY.resize((1, 1))] * limits.PAGES
            ),
            "more pages",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_picture_names_its_cause(read, picture, cause):
    with pytest.raises(BadInputError, match=cause):
        read(picture)
