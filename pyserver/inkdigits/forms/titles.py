"""Tells apart forms that differ only in their title."""

import re
from difflib import SequenceMatcher

import cv2
import numpy as np

from inkdigits.forms.alignment import Alignment, warped
from inkdigits.forms.printed_text import find_text_lines, get_text_reader
from inkdigits.types.arrays import Bytes
from inkdigits.types.box import Box

TITLE_BAND = 0.1
"""The share of the blank's height, from its first line of text, in which the title is sought."""
MIN_TITLE_SIZE = 1.2
"""Relative to the median type size on the page."""
MIN_TITLE_CHARACTERS = 4
MIN_CHARACTER_CORRELATION = 0.85
"""If every character-wide window of a copy's title correlates this well, it is not read."""
MIN_TEXT_CONFIDENCE = 0.7
CROP_HEIGHT = 48
_LOOKALIKES = str.maketrans("oil", "011")


class Title:
    """The legible line in the largest type at the top of a blank's page."""

    def __init__(self, blank: Bytes, box: Box) -> None:
        """`blank` is greyscale, and `box` is in its pixels."""
        self._box = Box(*np.add(box, 0.25 * box.height * np.array([-1, -1, 1, 1])).tolist())
        self._crop = self._crop_title(blank, Alignment(np.eye(3)))
        self.text = _read_legible_text(self._crop)

    @classmethod
    def find(cls, blank: Bytes, template: Bytes) -> Title | None:
        """`template` is the print of `blank` outside its fields, at any scale."""
        lines = find_text_lines(template, MIN_TITLE_CHARACTERS)
        if not lines:
            return None
        max_top = min(line.box.top for line in lines) + TITLE_BAND * len(template)
        # The smallest line stands for the body if there are few, as on a plain grid.
        sizes = [line.type_size for line in lines]
        min_size = MIN_TITLE_SIZE * float(np.median(sizes)) if len(lines) > 4 else 0
        candidates = [
            line for line in lines if line.box.top < max_top and line.type_size >= min_size
        ]
        candidates.sort(key=lambda line: -line.type_size)
        titles = (
            cls(blank, line.box.scaled(len(blank) / len(template))) for line in candidates[:5]
        )
        return next((title for title in titles if title.text), None)

    def find_mismatch(self, copy: Bytes, alignment: Alignment) -> str:
        """Return how the title of `copy` differs. One that is hidden or illegible does not."""
        corners = alignment(self._box.corners)
        tolerance = 0.15 * np.hypot(*(corners[3] - corners[0]))
        if (corners < -tolerance).any() or (corners > np.array(copy.shape[::-1]) + tolerance).any():
            return ""
        crop = self._crop_title(copy, alignment)
        if _correlate_characters(self._crop, crop) >= MIN_CHARACTER_CORRELATION:
            return ""
        text = _read_legible_text(crop)
        if not is_different_title(self.text, text):
            return ""
        return f"its title reads {text!r}, and the blank's {self.text!r}"

    def _crop_title(self, grey: Bytes, alignment: Alignment) -> Bytes:
        scale = CROP_HEIGHT / self._box.height
        shape = (CROP_HEIGHT, round(self._box.width * scale))
        return warped(grey, alignment, (self._box.left, self._box.top), scale, shape)


def _read_legible_text(crop: Bytes) -> str:
    ((text, confidence),) = get_text_reader().read_texts([crop])
    # The confidence is a product over the characters, so it is rescaled to a word of five.
    is_legible = (
        len(text) >= MIN_TITLE_CHARACTERS and confidence ** (5 / len(text)) >= MIN_TEXT_CONFIDENCE
    )
    return text if is_legible else ""


def _correlate_characters(expected: Bytes, actual: Bytes) -> float:
    """Return the lowest correlation of any character-wide window, allowing a small offset."""
    slack, width = CROP_HEIGHT // 8, CROP_HEIGHT // 2
    expected, actual = (cv2.GaussianBlur(crop, (0, 0), 1.5) for crop in (expected, actual))
    scores = [1.0]
    for left in range(slack, expected.shape[1] - width - slack + 1, width // 3):
        window = expected[slack:-slack, left : left + width]
        if window.std() > 0.5 * expected.std():
            region = actual[:, left - slack : left + width + slack]
            scores.append(float(cv2.matchTemplate(region, window, cv2.TM_CCOEFF_NORMED).max()))
    return min(scores)


def is_different_title(expected: str, actual: str) -> bool:
    """Return whether `actual` differs by more than OCR errors and glare would explain.

    Those drop characters and change single letters. They seldom change a run of letters, a digit,
    or a letter that stands alone, as in "Tank A".
    """
    expected, actual = (
        " ".join(re.findall(r"\w+", text.casefold())) for text in (expected, actual)
    )
    for operation, start, end, actual_start, actual_end in SequenceMatcher(
        None, expected, actual
    ).get_opcodes():
        old, new = expected[start:end].strip(), actual[actual_start:actual_end].strip()
        if (
            operation == "equal"
            or not new
            or old.translate(_LOOKALIKES) == new.translate(_LOOKALIKES)
        ):
            continue
        is_whole_word = f" {expected} "[start] == f" {expected} "[end + 1] == " "
        if old.isdigit() or is_whole_word or (len(new) >= 2 and len(old) != 1):
            return True
    return False
