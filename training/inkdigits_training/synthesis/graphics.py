"""Printed pictures that look a little like digits: icons, seals, postmarks, codes and photos."""

import cv2
import numpy as np
import skimage.data
from numpy.random import Generator

from inkdigits.recognition.alphabet import OTHER
from inkdigits.types.arrays import Bytes
from inkdigits_training.synthesis import printing, texts
from inkdigits_training.synthesis.chance import between, pick, weighted
from inkdigits_training.synthesis.marks import Mark, paint, rotation

SIDE = 96


def graphic(rng: Generator) -> Bytes:
    """Return one of them, with ink 255 on 0."""
    return weighted(rng, _KINDS)(rng)


def emblem(rng: Generator) -> Bytes:
    """Return icons, letters and frames on top of one another, as logos are."""
    picture = np.zeros((SIDE, between(rng, SIDE, 200)), np.uint8)
    for _ in range(between(rng, 3, 7)):
        part = graphic(rng) if rng.random() < 0.6 else printing.Typeface(rng).line(4)
        mark = Mark.of_picture(OTHER, part, rng.uniform(20, 70))
        place = rng.uniform(0, 0.6, 2) * picture.shape[::-1]
        paint(picture, mark.mapped(rotation(rng.normal(0, 0.4)), place), 0)
    return picture


def _seal(rng: Generator) -> Bytes:
    """Return rings with words between them, around a date or an icon, unevenly inked."""
    radius, typeface = SIDE // 2, printing.Typeface(rng)
    unrolled = np.zeros((300, radius), np.uint8)  # A row is an angle, and a column a radius.
    unrolled[:, -16:-3] = cv2.resize(
        np.rot90(typeface.line(30), -1), (13, 300), interpolation=cv2.INTER_AREA
    )
    unrolled[:, -between(rng, 2, 4) : -1] = 255
    unrolled[:, -19:-17] = pick(rng, (0, 255))
    flags = cv2.WARP_INVERSE_MAP | cv2.WARP_FILL_OUTLIERS | cv2.INTER_LINEAR
    picture = cv2.warpPolar(unrolled, (SIDE, SIDE), (radius, radius), radius, flags)
    if rng.random() < 0.5:
        picture[28:68, 28:68] = cv2.resize(printing.icon(rng), (40, 40))
    else:
        cv2.putText(picture, texts.digits(rng, 4), (25, 54), 0, 0.55, 255, 1)
    inking = cv2.resize(rng.uniform(pick(rng, (0, 0.8)), 1, (9, 9)), (SIDE, SIDE))
    return np.asarray(picture * inking, np.uint8)


def _postmark(rng: Generator) -> Bytes:
    waves, x = np.zeros((SIDE, SIDE), np.uint8), np.arange(4, SIDE, 3)
    swell = rng.uniform(0, 7) * np.sin(x / rng.uniform(6, 14))
    for y in range(20, 90, between(rng, 10, 16)):
        cv2.polylines(waves, [np.c_[x, y + swell].astype(np.int32)], False, 255, 2)
    return np.hstack([_seal(rng), waves])


def _corner(rng: Generator) -> Bytes:
    """Return the angle that marks where an address or a stamp goes. It looks like a 7."""
    picture, width = np.zeros((40, between(rng, 38, 50)), np.uint8), between(rng, 1, 2)
    picture[:width] = picture[:, -width:] = 255
    return np.ascontiguousarray(np.rot90(picture, pick(rng, (0, 0, 1, 2, 3))))


def _sorting_code(rng: Generator) -> Bytes:
    """Return the short bars that the post prints along an envelope. They look like ones."""
    pitch, width = between(rng, 5, 12), between(rng, 1, 3)
    bars = np.repeat(rng.random(between(rng, 6, 25)) < 0.7, pitch)
    bars &= np.arange(len(bars)) % pitch < width
    return np.tile(bars * np.uint8(between(rng, 90, 255)), (24, 1))


def _register_mark(rng: Generator) -> Bytes:
    """Return one of the solid squares, bars and triangles by which machines align a form."""
    picture = np.full((30, pick(rng, (8, 30, 30, 60))), 255, np.uint8)
    return np.pad(np.triu(picture) if rng.random() < 0.3 else picture, 12)


def _photo(rng: Generator) -> Bytes:
    """Return a part of a photograph, in greys or as a photocopier leaves it."""
    whole, side = skimage.data.camera(), between(rng, 100, 300)
    top, left = rng.integers(0, len(whole) - side, 2)
    part = cv2.resize(whole[top : top + side, left : left + side], (SIDE, SIDE))
    return np.asarray(255 - part if rng.random() < 0.5 else 255 * (part < part.mean()), np.uint8)


def _code(rng: Generator) -> Bytes:
    is_barcode = rng.random() < 0.6
    shape, size = ((1, between(rng, 20, 70)), (140, 48)) if is_barcode else ((21, 21), (84, 84))
    cells = (rng.random(shape) < rng.uniform(0.3, 0.55)).astype(np.uint8) * 255
    return np.asarray(cv2.resize(cells, size, interpolation=cv2.INTER_NEAREST))


_KINDS = {
    printing.icon: 5,
    _code: 2,
    emblem: 2,
    _seal: 1.8,
    _postmark: 1.2,
    _corner: 1.2,
    _sorting_code: 1.2,
    _register_mark: 1,
    _photo: 0.8,
}
