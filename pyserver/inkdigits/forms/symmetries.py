"""Decides between alignments that a repetitive blank makes almost equally good.

A plain grid matches itself when shifted by a row or a column, or turned upside down, and so a copy
can line up well with every value in the wrong field. Only the pixels at which the blank differs
from its moved self say which alignment is right, so only they vote.
"""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from inkdigits.forms.homographies import INK_THRESHOLD
from inkdigits.types.arrays import Bytes, Doubles

MIN_SELF_SIMILARITY = 0.45
"""The normalised autocorrelation from which a movement counts as a symmetry."""
MAX_SYMMETRIES = 8
"""Of each kind, shifts and half turns. Longer shifts are reached by repeating shorter ones."""
MIN_SHIFT = 7
"""In working pixels. Optical flow resolves anything shorter."""
TOLERANCE = np.ones((5, 5), np.uint8)
"""Print counts as coinciding within two working pixels."""
PADDING = 100
"""Around the working frame, so that print which a shift moves off the page still votes."""


class Vote(NamedTuple):
    """Of the discriminating pixels in view, how many agree with each of two hypotheses."""

    in_favour: int
    against: int

    def is_decisive(self, min_margin: float) -> bool:
        """Return whether `in_favour` leads by `min_margin` pixels and by a tenth of all votes."""
        margin = self.in_favour - self.against
        return margin >= max(min_margin, 0.1 * (self.in_favour + self.against))

    def reverse(self) -> Vote:
        return Vote(self.against, self.in_favour)


class Discriminator:
    """Compares a copy with two binary maps of expected print, which are in the same frame."""

    def __init__(self, expected: Bytes, rival: Bytes) -> None:
        self._only_expected = np.flatnonzero(expected > cv2.dilate(rival, TOLERANCE))
        self._only_rival = np.flatnonzero(rival > cv2.dilate(expected, TOLERANCE))

    def vote(self, has_ink: Bytes, is_visible: Bytes) -> Vote:
        """`has_ink` is the copy's binary print in that frame, dilated to allow for misalignment."""
        expected, rival = (
            has_ink.ravel()[indices[is_visible.ravel()[indices] > 0]]
            for indices in (self._only_expected, self._only_rival)
        )
        in_favour = int(expected.sum()) + len(rival) - int(rival.sum())
        return Vote(in_favour, len(expected) + len(rival) - in_favour)


class Symmetry(NamedTuple):
    matrix: Doubles
    """The movement, in the working frame."""
    discriminator: Discriminator
    """For the padded working frame."""


def find_symmetries(print_map: Bytes) -> list[Symmetry]:
    """Return the shifts and half turns that map much of `print_map` onto itself."""
    expected = np.pad((print_map > INK_THRESHOLD).astype(np.uint8), PADDING)
    symmetries = []
    for matrix in _find_movements((print_map > INK_THRESHOLD).astype(np.float32)):
        padded = np.column_stack([matrix[:2, :2], matrix[:2] @ (-PADDING, -PADDING, 1) + PADDING])
        moved = cv2.warpAffine(expected, padded, expected.shape[::-1], flags=cv2.INTER_NEAREST)
        symmetries.append(Symmetry(matrix, Discriminator(expected, moved)))
    return symmetries


def _find_movements(binary: np.typing.NDArray[np.float32]) -> Iterator[Doubles]:
    # A band-pass filter tolerates rounding, and keeps solid areas from matching everywhere.
    signal = cv2.GaussianBlur(binary, (0, 0), 1.5) - cv2.GaussianBlur(binary, (0, 0), 6)
    shape = [cv2.getOptimalDFTSize(2 * side) for side in signal.shape]
    spectrum, energy = np.fft.rfft2(signal, shape), np.square(signal).sum()
    for sign, product in ((1, spectrum * spectrum.conj()), (-1, spectrum * spectrum)):
        similarity = (np.fft.irfft2(product, shape) / energy).astype(np.float32)
        origin = np.array(shape[::-1]) // 2 * (sign == 1)
        if sign == 1:
            similarity = np.fft.fftshift(similarity)
        neighbourhood = np.ones((2 * MIN_SHIFT + 1,) * 2, np.uint8)
        is_peak = similarity >= cv2.dilate(similarity, neighbourhood).clip(MIN_SELF_SIMILARITY)
        offsets = np.argwhere(is_peak)[np.argsort(-similarity[is_peak]), ::-1] - origin
        offsets = offsets[np.abs(offsets).max(1, initial=0) >= MIN_SHIFT]
        for x, y in _select_offsets(offsets) if sign == 1 else offsets[:MAX_SYMMETRIES]:
            yield np.array([(sign, 0, x), (0, sign, y), (0, 0, 1)], float)


def _select_offsets(offsets: np.typing.NDArray[np.intp]) -> np.typing.NDArray[np.intp]:
    """Keep the strongest along each axis, so that many rows do not crowd out a few columns."""
    is_vertical = np.abs(offsets[:, 1]) > np.abs(offsets[:, 0])
    count = MAX_SYMMETRIES // 2
    return np.vstack([offsets[is_vertical][:count], offsets[~is_vertical][:count]])
