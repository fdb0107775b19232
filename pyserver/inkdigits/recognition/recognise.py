"""Runs the recogniser on one line."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from inkdigits.lines.line import HEIGHT, PADDING, Line
from inkdigits.models.stage import Stage
from inkdigits.recognition.alphabet import BLANK, DIGITS, FRAME, POINTS
from inkdigits.recognition.ink import CharacterInk
from inkdigits.recognition.labels import labels_of
from inkdigits.recognition.ownership import Claim, InkMaps, Unclaimed, share_pixels, share_strokes
from inkdigits.recognition.symbols import NOTHING, Symbol, symbols_of
from inkdigits.types.arrays import Doubles

STRIDE = 8
"""The network takes widths that are a multiple of this."""
UNREAD_CELLS = 14
"""About half of a thin 1.

As many cells of ink that no character accounts for halve the confidence.
"""


@dataclass(slots=True)
class Found:
    """A character, or a run of other ink."""

    label: str
    chances: list[float]
    """For each class of the alphabet."""
    ink: CharacterInk

    @property
    def digit_chance(self) -> float:
        return sum(self.chances[: len(DIGITS)])


def spelling(found: Sequence[Found]) -> str:
    return "".join(each.label for each in found)


@dataclass(slots=True)
class LineReading:
    found: list[Found] = field(default_factory=list)
    """From left to right."""
    unclaimed: list[Unclaimed] = field(default_factory=list)
    gaps: list[tuple[float, float]] = field(default_factory=list)
    """Places along the line where nothing was read, each with the chance that nothing is there."""
    symbols: list[Symbol] = field(default_factory=list)
    """Every place where something may stand, whether it was read or not."""
    width: int = 0


def recognise(
    line: Line, recogniser: Stage, strokes: Sequence[Doubles] = (), digits: int | None = None
) -> LineReading:
    """Read a line, which was drawn from these strokes or else cut from a page.

    If the number of its digits is known, the likeliest reading with that many is returned.
    """
    outputs = recogniser(_padded(line))
    frames = outputs["characters"][: math.ceil(line.image.shape[1] / FRAME)]
    if (sharpness := recogniser.calibration.sharpness) != 1:
        frames = frames**sharpness
        frames /= frames.sum(1, keepdims=True)
    symbols = symbols_of(frames)
    labels, reading = (
        labels_of(symbols, digits),
        LineReading(symbols=symbols, width=line.image.shape[1]),
    )
    written = [
        (label, symbol) for label, symbol in zip(labels, symbols, strict=True) if label != BLANK
    ]
    reading.gaps = [
        (each.left, each.chances[NOTHING])
        for label, each in zip(labels, symbols, strict=True)
        if label == BLANK
    ]

    maps = InkMaps(outputs["kinds"], outputs["offsets"])
    claims = [Claim(symbol.left, symbol.right, label in POINTS) for label, symbol in written]
    inks: Sequence[CharacterInk | None]
    if strokes:
        inks, reading.unclaimed = share_strokes(strokes, line, maps, claims)
    else:
        inks, unread = share_pixels(line, maps, claims)
        reading.gaps.append((line.image.shape[1] / 2, 0.5 ** ((unread / UNREAD_CELLS) ** 2)))
    for (label, symbol), ink in zip(written, inks, strict=True):
        if ink:
            reading.found.append(Found(label, symbol.chances, ink))
        else:  # The two heads disagree on whether anything is here.
            reading.gaps.append((symbol.left, max(symbol.chances[NOTHING], 0.3)))
    return reading


def _padded(line: Line) -> np.typing.NDArray[np.float32]:
    """Return the image at one of a few widths, for the engine compiles kernels for each new one."""
    width = line.image.shape[1]
    step = max(2 * STRIDE, 2 ** (width.bit_length() - 3))
    image = np.full((HEIGHT, math.ceil(width / step) * step, 1), PADDING, np.float32)
    image[:, : math.ceil(width / STRIDE) * STRIDE] = 0
    image[:, :width, 0] = line.image
    return image
