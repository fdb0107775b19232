"""Asks every scale that could see some writing what it makes of it."""

import math

import numpy as np

from inkdigits.detection import maps
from inkdigits.detection.bands import Band
from inkdigits.detection.levels import Level
from inkdigits.detection.maps import Content
from inkdigits.lines.crop import Region
from inkdigits.types.arrays import Doubles

SAY = ((maps.LOWEST - 1, maps.LOWEST + 5, maps.TALLEST - 6, maps.TALLEST + 2), (0, 1, 1, 0))
"""How much a scale's opinion counts, by how many pixels tall it sees the writing.

Small handwriting looks like print.
"""


def written_at(points: Doubles, heights: Doubles, levels: list[Level]) -> Doubles:
    """Return the chance of handwriting at each point, over the scales that suit its height."""
    sums, weights = np.zeros(points.shape[:2]), np.full(points.shape[:2], 1e-9)
    for level in levels:
        say = np.interp(heights * level.scale, *SAY)
        if len(suited := np.flatnonzero(say)):
            rows, columns, is_seen = level.cells_at(points[suited])
            contents, weight = level.contents[rows, columns], is_seen * say[suited, None]
            sums[suited] += weight * (contents[..., Content.NUMBER] + contents[..., Content.WORD])
            weights[suited] += weight
    return np.asarray(sums / weights)


def pooled(band: Band, others: list[Level]) -> Band:
    """Return the band with the opinions of the other scales joined to its own."""
    points, total, weight, is_print = _middle_line(band.region), band.is_written, 1.0, 0.0
    for level in others:
        if not (say := float(np.interp(band.region.height * level.scale, *SAY))):
            continue
        rows, columns, is_seen = level.cells_at(points)
        if is_seen.all():
            seen = level.contents[rows, columns].mean(0).tolist()
            is_print = max(is_print, say * seen[Content.PRINT])
            total += say * min(1, 1.5 * (seen[Content.NUMBER] + seen[Content.WORD]))
            weight += say
    is_written = (2 * total / weight + band.is_written) / 3
    return band._replace(is_written=is_written * (1 - 0.7 * is_print))


def _middle_line(region: Region) -> Doubles:
    along = np.arange(-3, 4) / 6 * max(0, region.length - 3 * maps.INSET * region.height)
    return np.outer(along, (math.cos(region.angle), math.sin(region.angle))) + region[:2]
