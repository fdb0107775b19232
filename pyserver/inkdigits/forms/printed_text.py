"""Finds the rulings and the lines of printed text on a blank, without a detector."""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from inkdigits.forms.homographies import INK_THRESHOLD
from inkdigits.recognition.text_reader import TextReader
from inkdigits.types.arrays import Bytes
from inkdigits.types.box import Box


class TextLine(NamedTuple):
    box: Box
    type_size: float
    """The median height of its characters."""


@cache
def get_text_reader() -> TextReader:
    return TextReader()


def find_rulings(print_map: Bytes, min_length: float = 0.035) -> tuple[Bytes, Bytes]:
    """Return masks of the horizontal and vertical lines. `min_length` is relative to the page."""
    ink, length = (
        (print_map > INK_THRESHOLD).astype(np.uint8),
        round(min_length * max(print_map.shape)) | 1,
    )
    horizontal, vertical = (
        # Thickening a line first lets it be slightly slanted.
        ink
        & cv2.morphologyEx(
            cv2.dilate(ink, np.ones(across, np.uint8)), cv2.MORPH_OPEN, np.ones(along, np.uint8)
        )
        for across, along in (((2, 1), (1, length)), ((1, 2), (length, 1)))
    )
    return horizontal, vertical


def find_text_lines(print_map: Bytes, min_characters: int) -> list[TextLine]:
    """Return the runs of character-sized components that share a baseline."""
    _, _, stats, _ = cv2.connectedComponentsWithStats((print_map > INK_THRESHOLD).astype(np.uint8))
    side = max(print_map.shape)
    characters = [
        Box(left, top, left + width, top + height)
        for left, top, width, height, _ in sorted(stats[1:].tolist())
        if 0.004 * side < height < 0.06 * side and width < 8 * height
    ]
    lines: list[list[Box]] = []
    open_lines: list[list[Box]] = []
    for character in characters:
        open_lines = [line for line in open_lines if line[-1].gap_x(character) < 0.06 * side]
        line = next((line for line in open_lines if _continues_line(line[-3:], character)), None)
        if line is None:
            lines.append(line := [])
            open_lines.append(line)
        line.append(character)
    text_lines = [
        TextLine(Box.around(line), float(np.median([character.height for character in line])))
        for line in lines
        if len(line) >= min_characters
    ]
    # A barcode or a texture has components too, but of no common height.
    return [line for line in text_lines if line.type_size > 0.5 * line.box.height]


def _continues_line(last_characters: list[Box], character: Box) -> bool:
    box = Box.around(last_characters)
    smaller, larger = sorted((box.height, character.height))
    return (
        box.gap_x(character) < 1.2 * larger
        and -box.gap_y(character) > 0.6 * smaller > 0.25 * larger
    )
