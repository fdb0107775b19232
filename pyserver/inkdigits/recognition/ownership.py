"""Shares a line's ink out among its characters, by the recogniser's maps."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from inkdigits.lines.line import HEIGHT, Line, transformed
from inkdigits.recognition.alphabet import CELL, InkKind
from inkdigits.recognition.ink import DrawnInk, PictureInk
from inkdigits.types.arrays import Doubles, Floats, Ints
from inkdigits.types.box import Box

NOBODY = -1
REACH = 9.0
"""Pixels. Ink that points farther than this from every character belongs to none of them."""
SAMPLES = 20_000
"""The most places along a row's strokes that are looked up in the maps."""
SHARED = 14.0
"""Pixels. A stroke is cut where this much of it, and a fifth of it, is another character's."""


class Claim(NamedTuple):
    """Where along the line a character stands, in pixels."""

    left: float
    right: float
    is_point: bool


class Unclaimed(NamedTuple):
    ink: DrawnInk
    is_writing: float
    """The chance that it is a character which was not read."""


@dataclass
class InkMaps:
    kinds: Floats
    """[rows, columns, kinds]: the chances of each `InkKind` in each cell."""
    offsets: Floats
    """[rows, columns]: how many pixels to the right the middle of each cell's character lies."""

    def owners(self, rows: Ints, columns: Ints, claims: Sequence[Claim]) -> Ints:
        """Return for each of these cells the index of its claim, or NOBODY."""
        if not claims:
            return np.full(len(rows), NOBODY)
        lefts, rights, are_points = np.array(claims).T
        kinds = self.kinds[rows, columns]
        targets = ((columns + 0.5) * CELL + self.offsets[rows, columns])[:, None]
        # A point can lie right under a digit, so the kind of ink counts as well as the place.
        is_point = (
            kinds[:, InkKind.POINT] > kinds[:, InkKind.CHARACTER] + kinds[:, InkKind.PRINT]
        )[:, None]
        near = np.searchsorted(lefts, targets) + np.arange(-2, 2)
        near = near.clip(0, len(claims) - 1)
        distances = np.maximum(lefts[near] - targets, targets - rights[near]).clip(0)
        distances += 0.6 * REACH * (are_points[near] != is_point)
        best = (np.arange(len(near)), distances.argmin(1))
        return np.where(distances[best] < REACH, near[best], NOBODY)


def share_strokes(
    strokes: Sequence[Doubles], line: Line, maps: InkMaps, claims: Sequence[Claim]
) -> tuple[list[DrawnInk | None], list[Unclaimed]]:
    """Return each claim's ink, and the strokes that are nobody's. A joined stroke is cut."""
    points, starts = _evenly_spaced(strokes, line)
    columns, rows = (points / CELL).astype(np.int64).T
    rows, columns = rows.clip(0, HEIGHT // CELL - 1), columns.clip(0, maps.offsets.shape[1] - 1)
    owners, inked = maps.owners(rows, columns, claims), 1 - maps.kinds[rows, columns, InkKind.NONE]
    ends = [*starts[1:].tolist(), len(points)]
    is_writing = (np.add.reduceat(inked, starts) / (ends - starts)).tolist()
    votes = np.where(inked > 0.3, owners, NOBODY - 1).tolist()

    tallies = [_tally(votes[start:end]) for start, end in zip(starts.tolist(), ends, strict=True)]
    mains = [max(tally, key=tally.__getitem__, default=NOBODY) for tally in tallies]
    with_own_stroke = {main for main, chance in zip(mains, is_writing, strict=True) if chance > 0.3}
    parts: list[list[Doubles]] = [[] for _ in claims]
    unclaimed = []
    for stroke, start, end, tally, main, chance in zip(
        strokes, starts, ends, tallies, mains, is_writing, strict=True
    ):
        least = max(SHARED, (end - start) / 5)
        sharers = [
            each
            for each, count in tally.items()
            if each != NOBODY and (count > least or each not in with_own_stroke)
        ]
        if main == NOBODY or (chance <= 0.3 and main in with_own_stroke):
            unclaimed.append(Unclaimed(_drawn([stroke], line), chance))
        elif set(sharers) <= {main}:
            parts[main].append(stroke)
        else:
            path = transformed(points[start:end], cv2.invertAffineTransform(line.transform))
            for owner, part in _cut(path, owners[start:end], {main, *sharers}):
                parts[owner].append(part)
        if main != NOBODY and tally.get(NOBODY, 0) > 2 * SHARED:  # It runs on into unread writing.
            unclaimed.append(Unclaimed(_drawn([stroke], line), 0.5))
    return [_drawn(each, line) if each else None for each in parts], unclaimed


def share_pixels(
    line: Line, maps: InkMaps, claims: Sequence[Claim]
) -> tuple[list[PictureInk | None], float]:
    """Return each claim's ink, and how many cells of handwriting are nobody's."""
    width = line.image.shape[1]
    rows, columns = np.nonzero(maps.kinds[:, : (width + 1) // CELL, InkKind.NONE] < 0.6)
    owners = maps.owners(rows, columns, claims)
    kinds = maps.kinds[rows, columns]
    printed = kinds[:, InkKind.PRINT] / (1 - kinds[:, InkKind.NONE])
    grid = np.zeros((HEIGHT // CELL, (width + 1) // CELL), np.float32)
    grid[rows, columns] = owners + 1
    # The cells are coarser than the ink, so each takes in its empty neighbours.
    grid = np.where(grid > 0, grid, cv2.dilate(grid, np.ones((3, 3), np.uint8)))
    pixels = grid.repeat(CELL, 0).repeat(CELL, 1)[:, :width]
    back = cv2.invertAffineTransform(line.transform)
    inks: list[PictureInk | None] = []
    for index in range(len(claims)):
        own = owners == index
        if not own.any():
            inks.append(None)
            continue
        start, stop = max(0, (columns[own].min() - 1) * CELL), (columns[own].max() + 2) * CELL
        ink = line.image[:, start:stop] * (pixels[:, start:stop] == index + 1)
        coverage = cv2.convertScaleAbs(ink, alpha=290 / max(float(ink.max()), 0.05))
        left, top, across, down = cv2.boundingRect((coverage > 100).view(np.uint8))
        extent = Box(int(start) + left, top, int(start) + left + across, top + down)
        box = Box.of_points(transformed(extent.corners, back))
        inks.append(
            PictureInk(box, extent, coverage, float(printed[own].mean())) if across else None
        )
    return inks, float((kinds[owners == NOBODY, InkKind.CHARACTER] > 0.7).sum())


def _evenly_spaced(strokes: Sequence[Doubles], line: Line) -> tuple[Doubles, Ints]:
    """Return places a pixel apart along the strokes, and the index at which each stroke starts."""
    points = transformed(np.concatenate(strokes), line.transform)
    lasts = np.cumsum([len(stroke) for stroke in strokes]) - 1
    firsts = np.r_[0, lasts[:-1] + 1]
    along = np.r_[0, (np.hypot(*(points[1:] - points[:-1]).T) + 1e-6).cumsum()]
    lengths = along[lasts] - along[firsts]
    counts = (lengths / max(1, lengths.sum() / SAMPLES)).astype(np.int64) + 2
    starts = counts.cumsum() - counts
    steps = np.arange(counts.sum()) - starts.repeat(counts)
    wanted = along[firsts].repeat(counts) + steps * (lengths / (counts - 1)).repeat(counts)
    return np.column_stack([np.interp(wanted, along, axis) for axis in points.T]), starts


def _tally(votes: list[int]) -> dict[int, int]:
    return {owner: votes.count(owner) for owner in sorted(set(votes)) if owner >= NOBODY}


def _cut(path: Doubles, owners: Ints, sharers: set[int]) -> list[tuple[int, Doubles]]:
    """Return the stretches of a stroke, each with its owner. The links between them are dropped."""
    changes = np.flatnonzero(np.diff(owners)) + 1
    stretches = zip([0, *changes], [*changes, len(path)], strict=True)
    return [
        (int(owners[start]), path[start : end + 1])
        for start, end in stretches
        if owners[start] in sharers
    ]


def _drawn(strokes: list[Doubles], line: Line) -> DrawnInk:
    points = strokes[0] if len(strokes) == 1 else np.concatenate(strokes)
    both = np.hstack([points, transformed(points, line.transform)])
    (left, top, start, high), (right, bottom, end, low) = both.min(0).tolist(), both.max(0).tolist()
    return DrawnInk(Box(left, top, right, bottom), Box(start, high, end, low), strokes)
