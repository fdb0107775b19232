"""Contact sheets of digits as the models see them: a set's examples, and a model's mistakes."""

import heapq
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from inkdigits.formats.destinations import create_png_metadata
from inkdigits.system.files import replacing
from inkdigits.types.results import Reading

MAX_EXAMPLES, MAX_MISTAKES = 24, 36
TILE_SIDE, GAP, LINE_HEIGHT, SHEET_WIDTH = 56, 4, 16, 1444


class Tile(NamedTuple):
    glyphs: Sequence[bytes]
    caption: str = ""


@dataclass
class Examples:
    """The first few of each digit."""

    by_digit: dict[str, list[Tile]] = field(default_factory=lambda: {d: [] for d in "0123456789"})

    def add(self, label: str, glyphs: Sequence[bytes]) -> None:
        digits = [character for character in label if character in self.by_digit]
        if len(digits) == len(glyphs):
            for digit, glyph in zip(digits, glyphs, strict=True):
                if len(self.by_digit[digit]) < MAX_EXAMPLES:
                    self.by_digit[digit].append(Tile([glyph]))

    @property
    def is_full(self) -> bool:
        return all(len(tiles) == MAX_EXAMPLES for tiles in self.by_digit.values())

    def save(self, path: Path) -> None:
        _save_contact_sheet(self.by_digit, path)


@dataclass
class Mistakes:
    """Those made with the most confidence, for each model on each set."""

    worst: dict[str, list[tuple[float, Tile]]] = field(default_factory=lambda: defaultdict(list))

    def add(self, title: str, label: str, reading: Reading, glyphs: Sequence[bytes]) -> None:
        expected, actual = (
            " ".join(text.split())[:12] for text in (label, reading.text or "nothing")
        )
        tile = Tile(glyphs[:8], f"{expected} as {actual}\n{reading.confidence:.1%}")
        heap = self.worst[title]
        (heapq.heappush if len(heap) < MAX_MISTAKES else heapq.heappushpop)(
            heap, (reading.confidence, tile)
        )

    def save(self, path: Path) -> None:
        groups = {
            title: [tile for _, tile in sorted(heap, reverse=True)]
            for title, heap in self.worst.items()
        }
        _save_contact_sheet(groups or {"No mistakes": []}, path)


def _save_contact_sheet(groups: Mapping[str, Sequence[Tile]], path: Path) -> None:
    """Write a PNG to `path` with each group's tiles in rows under its title."""
    pictures: list[tuple[Image.Image, tuple[int, int]]] = []
    texts: list[tuple[tuple[int, int], str]] = []
    top = GAP
    for title, tiles in groups.items():
        texts.append(((GAP, top), title))
        left, top = GAP, top + LINE_HEIGHT + GAP
        height = TILE_SIDE + GAP + 2 * (LINE_HEIGHT + GAP) * any(tile.caption for tile in tiles)
        for tile in tiles:
            picture = _join_glyphs(tile.glyphs)
            width = picture.width + (TILE_SIDE // 3 if tile.caption else 0)
            if left + width > SHEET_WIDTH:
                left, top = GAP, top + height
            pictures.append((picture, (left, top)))
            texts.append(((left, top + TILE_SIDE + GAP), tile.caption))
            left += width + GAP
        top += height
    sheet = Image.new("L", (SHEET_WIDTH, top), "white")
    for picture, position in pictures:
        sheet.paste(picture, position)
    for position, text in texts:
        ImageDraw.Draw(sheet).text(position, text, "black", font_size=LINE_HEIGHT - 2)
    with replacing(path) as file:
        sheet.save(file, "PNG", pnginfo=create_png_metadata())


def _join_glyphs(glyphs: Sequence[bytes]) -> Image.Image:
    row = np.hstack(
        [np.frombuffer(glyph, np.uint8).reshape(28, 28) for glyph in glyphs or [bytes(784)]]
    )
    return Image.fromarray(row).resize(
        (TILE_SIDE * row.shape[1] // 28, TILE_SIDE), Image.Resampling.NEAREST
    )
