"""Converts the corrections that release 54ea4dc kept in Java's preferences.

Their node is `inkdigits/gui/paper/<UUID of the file>`, and their key is `<page>:<UUID of a
location>`. The location is a field's name, or a table cell's top-left corner as `left,top` rounded
to integers. A UUID cannot be inverted, so locations are recovered by hashing candidates.
"""

import hashlib
import uuid
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from inkdigits.types.box import Box
from inkdigits.types.sheets import Sheet

MAX_CORNER_SHIFT = 0.35
"""How far a newer model may have moved a cell's corner, as a fraction of its width and height."""


class LegacyCorrection(NamedTuple):
    document_uuid: str
    page_index: int
    location_uuid: str
    text: str


def compute_uuid(content: bytes) -> str:
    """Return what Java's `UUID.nameUUIDFromBytes` does."""
    return str(uuid.UUID(bytes=hashlib.md5(content, usedforsecurity=False).digest(), version=3))


def find_boxes(sheets: Sequence[Sheet], location_uuids: Collection[str]) -> dict[str, Box]:
    """Return the box of each location that is found on the `sheets` of one page."""
    boxes: dict[str, Box] = {}
    for location, box in _generate_candidates(sheets):
        if (location_uuid := compute_uuid(location.encode())) in location_uuids:
            boxes.setdefault(location_uuid, box)
            if len(boxes) == len(location_uuids):
                break
    return boxes


def _generate_candidates(sheets: Sequence[Sheet]) -> Iterator[tuple[str, Box]]:
    """Yield locations with their boxes. A table cell's box is translated to each nearby corner."""
    if len(sheets) == 1:  # With two copies on a page, a name does not identify a field.
        yield from ((name, cell.box) for name, cell in sheets[0].fields.items())
    tables = (table for sheet in sheets for table in sheet.tables)
    for box in (cell.box for table in tables for row in table for cell in row):
        for left, top in product(
            _list_shifts(box.left, box.width), _list_shifts(box.top, box.height)
        ):
            yield f"{left},{top}", Box(left, top, left + box.width, top + box.height)


def _list_shifts(start: float, length: float) -> range:
    shift = MAX_CORNER_SHIFT * length
    return range(round(start - shift), round(start + shift) + 1)
