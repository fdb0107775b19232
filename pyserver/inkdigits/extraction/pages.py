"""Turns one page into a sheet of tables."""

from dataclasses import dataclass

import cv2
import numpy as np

from inkdigits.extraction.cells import Quad, read_cells
from inkdigits.extraction.tables import grids_in
from inkdigits.models.model import Model
from inkdigits.pictures.page import Page
from inkdigits.reading.pictures import best_view
from inkdigits.reading.views import Viewer
from inkdigits.types.arrays import Bytes
from inkdigits.types.box import Box
from inkdigits.types.inputs import Options
from inkdigits.types.predictions import CellPrediction
from inkdigits.types.sheets import Cell, Content, Sheet

PICTURE_MARGIN = 0.12
PICTURE_HEIGHT = 72


@dataclass
class PageExtractor:
    viewer: Viewer
    model: Model
    options: Options

    def tables_on(self, page: Page) -> Sheet:
        view, raster = best_view(page, self.options.turn, self.viewer)
        grids = grids_in(view)
        quads = [quad for grid in grids for row in grid for quad in row]
        cells = []
        for quad, read in zip(quads, read_cells(view, quads, self.viewer, self.model), strict=True):
            if read.content == Content.NOTHING and has_ink(view.grey, quad):
                read.content = Content.PRINT
            read.confidence_scale *= view.trust
            box = raster.in_file(view.turned_back(Box.of_points(quad)))
            cells.append(self._cell(read, box, view.grey, quad))
        remaining = iter(cells)
        return Sheet(
            page.number,
            90 * view.turns,
            tables=[[[next(remaining) for _ in row] for row in grid] for grid in grids],
        )

    def _cell(self, read: CellPrediction, box: Box, grey: Bytes, quad: Quad) -> Cell:
        cell = read.to_cell(box, self.options.threshold)
        if self.options.include_glyphs and cell.needs_picture:
            cell.picture = cv2.imencode(".jpg", crop_upright(grey, quad, PICTURE_MARGIN))[
                1
            ].tobytes()
        return cell


def has_ink(grey: Bytes, quad: Quad) -> bool:
    """Return whether anything stands out from the paper inside a cell, away from its rulings."""
    inside = crop_upright(grey, quad, margin=-0.2)
    paper = float(np.median(inside))
    return bool(
        np.count_nonzero(cv2.absdiff(inside, paper) > max(25, 0.22 * paper))
        > 0.01 * PICTURE_HEIGHT**2
    )


def crop_upright(grey: Bytes, quad: Quad, margin: float) -> Bytes:
    """Return a cell as a rectangle, with this share of its height added all around."""
    width, height = (max(1.0, float(np.hypot(*(quad[end] - quad[0])))) for end in (1, 3))
    wide, extra = min(PICTURE_HEIGHT * width / height, 12 * PICTURE_HEIGHT), margin * PICTURE_HEIGHT
    target = Box(extra, extra, wide + extra, PICTURE_HEIGHT + extra).corners
    transform = cv2.getPerspectiveTransform(quad.astype(np.float32), target.astype(np.float32))
    size = [max(4, round(side + 2 * extra)) for side in (wide, PICTURE_HEIGHT)]
    return np.asarray(cv2.warpPerspective(grey, transform, size, borderMode=cv2.BORDER_REPLICATE))
