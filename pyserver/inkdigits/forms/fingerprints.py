"""Recognises a second scan of a sheet by where the ink lies inside each of its fields.

Equal values prove nothing: two students can score the same. But nobody writes them twice at the
same positions, so a fingerprint is each field's ink profile along x and along y, a few bytes each.
"""

from collections import defaultdict
from collections.abc import Sequence

import cv2
import numpy as np

from inkdigits.types.arrays import Bytes, Floats
from inkdigits.types.sheets import Content, Sheet

PROFILE_LENGTHS = (24, 8)
"""The number of bins across a field, and down it."""
MIN_CORRELATION = 0.85
MIN_EQUAL_TEXT_SHARE = 0.6
"""Of the fields that either sheet fills. It is below 1 since two scans are not read alike."""
MIN_FILLED_FIELDS = 2
MAX_CANDIDATES = 500
"""Of the sheets that share a value, so many of the latest are compared, to keep time linear."""


def compute_fingerprint(field_inks: Sequence[Bytes]) -> bytes:
    """Return the fingerprint of a page, given each field's darkness without the blank's print."""
    profiles = []
    for ink in field_inks:
        for axis, length in enumerate(PROFILE_LENGTHS):
            profile = ink.mean(axis, dtype=np.float32)[None]
            binned = cv2.resize(profile, (length, 1), interpolation=cv2.INTER_AREA)[0]
            profiles.append(binned * 255 / max(binned.max(), 1))
    return np.concatenate(profiles).astype(np.uint8).tobytes() if profiles else b""


class DuplicateIndex:
    """Finds an earlier sheet with mostly the same texts and the same fingerprint."""

    def __init__(self) -> None:
        self._entries: list[tuple[str, dict[str, str], bytes]] = []
        self._indices_by_value: dict[tuple[str, str], list[int]] = defaultdict(list)

    def find_or_add(self, sheet: Sheet) -> str:
        """Return the reference of the sheet that `sheet` repeats, or add it and return ""."""
        texts = {
            name: cell.text
            for name, cell in sheet.fields.items()
            if cell.text and cell.content != Content.NOTHING
        }
        if len(texts) < min(MIN_FILLED_FIELDS, len(sheet.fields)) or not sheet.fingerprint:
            return ""
        # A duplicate shares most values, so it shares one of the rarest. Looking only there keeps
        # the search short.
        postings = sorted((self._indices_by_value[value] for value in texts.items()), key=len)
        rarest = postings[: int((1 - MIN_EQUAL_TEXT_SHARE) * len(texts)) + 1]
        candidates = {index for indices in rarest for index in indices[-MAX_CANDIDATES:]}
        for index in sorted(candidates):
            reference, other_texts, fingerprint = self._entries[index]
            equal_count = len(texts.items() & other_texts.items())
            if (
                equal_count >= MIN_EQUAL_TEXT_SHARE * len(texts.keys() | other_texts.keys())
                and len(fingerprint) == len(sheet.fingerprint)
                and correlate_fingerprints(
                    fingerprint, sheet.fingerprint, [name in texts for name in sheet.fields]
                )
                >= MIN_CORRELATION
            ):
                return reference
        for value in texts.items():
            self._indices_by_value[value].append(len(self._entries))
        self._entries.append((str(sheet.reference), texts, sheet.fingerprint))
        return ""


def correlate_fingerprints(first: bytes, second: bytes, is_filled: Sequence[bool]) -> float:
    """Return the median correlation between the profiles of the filled fields."""
    if first == second:  # They are all zeros for the very copy that serves as the blank.
        return 1
    if len(first) != len(is_filled) * sum(PROFILE_LENGTHS):
        return 0
    first_rows, second_rows = (_normalize_profiles(data)[is_filled] for data in (first, second))
    return float(np.median((first_rows * second_rows).sum(1)))


def _normalize_profiles(fingerprint: bytes) -> Floats:
    rows = np.frombuffer(fingerprint, np.uint8).reshape(-1, sum(PROFILE_LENGTHS)).astype(np.float32)
    # Differences, since all handwriting that is centred in its field has the same broad shape.
    rows = np.hstack([np.diff(profiles) for profiles in np.hsplit(rows, [PROFILE_LENGTHS[0]])])
    rows -= rows.mean(1, keepdims=True)
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1))
