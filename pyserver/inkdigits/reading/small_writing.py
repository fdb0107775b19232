"""Finds the strokes of a row that may be much smaller writing, which needs a line of its own."""

from inkdigits.lines.strokes import Stroke
from inkdigits.types.box import Box, typical_height

# Lengths are in the row's digit heights.
SMALL = 0.55
"""Below this, digits would have too few pixels in the row's line."""
APART = 0.25
"""Nearer than this to a tall stroke, a small one is a part of it or of its number."""


def small_clusters(row: list[Stroke]) -> list[list[Stroke]]:
    """Return runs of small strokes that stand apart.

    The row's strokes are in order from the left.
    """
    height = typical_height(stroke.box for stroke in row)
    if all(stroke.box.height >= SMALL * height or stroke.box.is_flat for stroke in row):
        return []
    clusters: list[tuple[Box, list[Stroke]]] = []
    for stroke in row:
        if clusters and stroke.box.gap_x(clusters[-1][0]) < APART * height:
            clusters[-1] = Box.around((clusters[-1][0], stroke.box)), clusters[-1][1]
            clusters[-1][1].append(stroke)
        else:
            clusters.append((stroke.box, [stroke]))
    return [
        strokes
        for box, strokes in clusters
        if len(clusters) > 1
        and len(strokes) > 1
        and box.height < SMALL * height
        and box.width > 0.8 * box.height
    ]
