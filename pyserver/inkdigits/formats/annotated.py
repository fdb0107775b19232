"""Pictures of an input with a box and a caption on each number, and a grey box on ignored ink."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from inkdigits.formats.destinations import create_png_metadata
from inkdigits.formats.items import Item
from inkdigits.formats.reports import Outcome
from inkdigits.system.files import check_writable, replacing
from inkdigits.system.progress import console, escape_unprintable
from inkdigits.types.errors import InkDigitsError
from inkdigits.types.inputs import Drawing, Options, Picture
from inkdigits.types.results import Reading, Status

if TYPE_CHECKING:
    from PIL import Image

SUFFIX = ".annotated.png"
MAX_NAME_BYTES = 150
"""File systems allow 255, and the number, the page and the suffix need some of those."""
DRAWING_SIDE, MARGIN = 900, 60
COLOURS = {Status.OK: "#1a7f37", Status.UNSURE: "#c2410c"}


class Canvas(NamedTuple):
    page: int
    image: Image.Image
    scale: float
    """Its pixels for each unit of the input."""
    corner: tuple[float, float] = (0, 0)


class Annotations:
    """Writes numbered pictures to a directory, after any that are there already."""

    def __init__(self, directory: Path) -> None:
        check_writable(directory / f"0{SUFFIX}")
        prefixes = (path.name.partition("-")[0] for path in directory.glob(f"*{SUFFIX}"))
        self._directory = directory
        self._numbers = count(
            1 + max((int(text) for text in prefixes if text.isdecimal()), default=0)
        )

    def add(self, item: Item, outcome: Outcome, options: Options) -> bool:
        """Write `item`'s pictures, and return whether that succeeded.

        A picture that cannot be written is reported, and stops nothing.
        """
        number = next(self._numbers)
        if isinstance(outcome, InkDigitsError) or not isinstance(item.ink, Drawing | Picture):
            return True
        stem = (
            Path(item.source)
            .name.replace(":", "-")
            .encode(errors="replace")[:MAX_NAME_BYTES]
            .decode(errors="ignore")
        )
        try:
            for canvas in (
                [_render_drawing(item.ink)]
                if isinstance(item.ink, Drawing)
                else _decode_pages(item.ink, options)
            ):
                _draw_boxes(canvas, outcome.readings[0])
                page = f"-page{canvas.page + 1}" if canvas.page else ""
                with replacing(self._directory / f"{number:04}-{stem}{page}{SUFFIX}") as file:
                    canvas.image.save(file, "PNG", compress_level=1, pnginfo=create_png_metadata())
        except (OSError, InkDigitsError) as error:
            console.print(
                f"{escape_unprintable(item.source)}: cannot be annotated: "
                f"{escape_unprintable(str(error))}"
            )
            return False
        return True


def _draw_boxes(canvas: Canvas, reading: Reading) -> None:
    from PIL import ImageDraw

    draw = ImageDraw.Draw(canvas.image)
    boxes = [
        (ink.box, ink.reason.value, "grey") for ink in reading.ignored if ink.page == canvas.page
    ]
    boxes += [
        (number.box, f"{number.text}  {int(100 * number.confidence)}%", COLOURS[number.status])
        for number in reading.numbers
        if number.page == canvas.page
    ]
    for box, caption, colour in boxes:
        left, top, right, bottom = ((np.array(box) - canvas.corner * 2) * canvas.scale).tolist()
        size = min(max(12, (bottom - top) / 2.5), 40)
        draw.rectangle(
            (left - 3, top - 3, right + 3, bottom + 3),
            outline=colour,
            width=max(1, round(size / 14)),
        )
        draw.text(
            (left, max(top - 6, size)),
            caption,
            colour,
            anchor="ls",
            font_size=size,
            stroke_width=1,
            stroke_fill="white",
        )


def _decode_pages(picture: Picture, options: Options) -> Iterator[Canvas]:
    from PIL import Image

    from inkdigits.pictures.decode import iterate_pages

    for page in iterate_pages(picture.content, options.first_page, options.page_count):
        colours, scale, _ = page.decoded()
        yield Canvas(page.number, Image.fromarray(colours), 1 / scale)


def _render_drawing(drawing: Drawing) -> Canvas:
    from PIL import Image, ImageDraw

    lines = [line for line in drawing.lines() if len(line)] or [np.zeros((1, 2))]
    points = np.concatenate(lines)
    scale = DRAWING_SIDE / (np.ptp(points, axis=0).max() or 1)
    corner = points.min(0) - MARGIN / scale
    width, height = np.ptp(points, axis=0) * scale + 2 * MARGIN
    image = Image.new("RGB", (round(width), round(height)), "white")
    for line in lines:
        path = (np.vstack([line, line[-1]]) - corner) * scale
        ImageDraw.Draw(image).line(path.ravel().tolist(), "black", 4, "curve")
    return Canvas(0, image, scale, (corner[0], corner[1]))
