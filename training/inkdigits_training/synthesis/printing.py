"""What is printed on a page, and must not be read: text, digits and icons."""

import string
from functools import cache, lru_cache
from pathlib import Path

import cv2
import matplotlib
import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont

from inkdigits.recognition.alphabet import ALPHABET, OTHER
from inkdigits.types.arrays import Bytes
from inkdigits_training.synthesis.chance import between, pick, weighted
from inkdigits_training.synthesis.marks import Mark

BUNDLED_FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
SYSTEM_FONTS = Path("/usr/share/fonts")
FONT_PACKAGES = {
    "fonts-liberation": "truetype/liberation/*.ttf",
    "fonts-urw-base35": "opentype/urw-base35/[CNPU]*.otf",
    "fonts-open-sans": "truetype/open-sans/*.ttf",
    "fonts-crosextra-carlito": "truetype/crosextra/*.ttf",
    "fonts-ocr-b": "opentype/ocr-b/OCRB.otf",
    "fonts-wqy-microhei": "truetype/wqy/*.ttc",
    "fonts-arphic-ukai": "truetype/arphic/ukai.ttc",
    "fonts-arphic-uming": "truetype/arphic/uming.ttc",
    "fonts-freefont-ttf": "truetype/freefont/*.ttf",
    "fonts-font-awesome": "opentype/font-awesome/*.otf",
}
"""Debian's packages of openly licensed fonts. Those that are installed are used."""
CHINESE_PACKAGES = ("fonts-wqy-microhei", "fonts-arphic-ukai", "fonts-arphic-uming")
SIZE = 40
TOP, BASELINE, BOTTOM = 2, 38, 49
"""Rows of a rendered text. Its capitals are about 28 tall."""
CAPITAL = 28
TEXTS = 24
"""For each font and kind of text, this many are rendered and kept."""
_LETTERS = "eeeeetttaaaooiiinnssrrhhlldcumfpgwybvkj"


def missing_fonts() -> list[str]:
    return [name for name in FONT_PACKAGES if not _installed(name)]


class Typeface:
    """Lengths are in capital heights, with the baseline at 1."""

    def __init__(self, rng: Generator) -> None:
        self._rng, self._font = rng, pick(rng, _text_fonts())
        self._stretch = np.diag(
            [weighted(rng, {rng.uniform(0.85, 1.12): 4, rng.uniform(0.62, 0.85): 1}), 1]
        )

    def words(self, longest: float) -> Mark:
        return self._mark(OTHER, self.line(longest))

    def line(self, longest: float) -> Bytes:
        """Return a picture of a few words, or of one letter, as columns are often headed."""
        rng, font = self._rng, self._font
        if rng.random() < 0.1:
            return _rendered(font, pick(rng, string.ascii_letters))
        chinese = [font for package in CHINESE_PACKAGES for font in _installed(package)]
        kinds = {"title": 5, "capitals": 2.5, "lower": 2, "crosses": 0.3}
        kind = weighted(rng, kinds | {"chinese": 0.6 * len(chinese)})
        font = pick(rng, chinese) if kind == "chinese" else font
        picture, gaps = _text(font, kind, between(rng, 1, TEXTS))
        fitting = [gap for gap in gaps if gap <= longest * CAPITAL] or [
            int(max(1, longest) * CAPITAL)
        ]
        return picture[:, : fitting[-1] if rng.random() < 0.6 else pick(rng, fitting)]

    def number(self, text: str) -> list[Mark]:
        marks, x = [], 0.0
        for character in text.replace(" ", ""):
            label = character if character in ALPHABET else OTHER
            mark = self._mark(label, _rendered(self._font, character)).moved(x, 0)
            marks.append(mark)
            x = mark.box.right
        return marks

    def _mark(self, label: str, picture: Bytes) -> Mark:
        mark = Mark.of_picture(label, picture, len(picture) / CAPITAL).mapped(self._stretch)
        return mark.moved(0, 1 - (BASELINE - TOP) / CAPITAL)


def icon(rng: Generator) -> Bytes:
    awesome = _installed("fonts-font-awesome")
    if awesome and rng.random() < 0.6:
        return _rendered(awesome[0], chr(between(rng, 0xF000, 0xF1FF)))
    first = pick(rng, (0x2190, 0x25A0, 0x2600, 0x2660, 0x2720))
    return _rendered(BUNDLED_FONTS / "DejaVuSans.ttf", chr(first + between(rng, 0, 47)))


@cache
def _installed(package: str) -> list[Path]:
    return sorted(SYSTEM_FONTS.glob(FONT_PACKAGES[package]))


@cache
def _text_fonts() -> list[Path]:
    patterns = ("DejaVuS*[fsod].ttf", "STIXGeneral*.ttf")
    fonts = [path for pattern in patterns for path in sorted(BUNDLED_FONTS.glob(pattern))]
    fonts += [path for name in FONT_PACKAGES if "awesome" not in name for path in _installed(name)]
    upright = [path for path in fonts if not any(each in path.name for each in ("Ita", "Obl"))]
    # Most forms are set in something like Times or Arial.
    usual = [path for path in upright if path.name.startswith(("LiberationS", "Nimbus"))]
    return fonts + 3 * upright + 3 * usual


@cache
def _font(path: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, SIZE, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(20_000)
def _rendered(font: Path, text: str) -> Bytes:
    image = Image.new("L", (max(4, round(_font(font).getlength(text))), BOTTOM))
    ImageDraw.Draw(image).text((0, BASELINE), text, 255, _font(font), "ls")
    return np.asarray(cv2.blur(np.asarray(image)[TOP:], (2, 2)))


@cache
def _text(font: Path, kind: str, number: int) -> tuple[Bytes, list[int]]:
    """Return a line of made-up words, and the column at which each word ends."""
    rng = np.random.default_rng([number, *font.name.encode()])
    words = []
    for _ in range(5):
        if kind == "chinese":
            words.append(
                "".join(chr(between(rng, 0x4E00, 0x5FFF)) for _ in range(between(rng, 1, 4)))
            )
            continue
        word = "".join(
            pick(rng, "x" if kind == "crosses" else _LETTERS) for _ in range(between(rng, 1, 9))
        )
        word = {
            "title": word.title() if not words or rng.random() < 0.3 else word,
            "lower": word,
        }.get(kind, word.upper())
        numbered = f"{word[:2]}{between(rng, 1, 120)}"
        words.append(
            weighted(
                rng,
                {
                    word: 12,
                    f"{word}:": 1.5,
                    f"{word}.": 1,
                    f"({word})": 1,
                    f"/ {numbered[2:]}": 0.4,
                    numbered: 0.7,
                },
            )
        )
    ends = [round(_font(font).getlength(" ".join(words[: count + 1]))) for count in range(5)]
    return _rendered(font, " ".join(words)), ends
