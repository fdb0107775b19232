"""Turns the copies of a form on a photographed or scanned page into sheets of fields."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np

from inkdigits.forms.alignment import Alignment
from inkdigits.forms.definition import layout_of
from inkdigits.forms.matching import FormMatcher, Match
from inkdigits.forms.rules import apply_rule, apply_sum
from inkdigits.pictures.decode import convert_to_grey
from inkdigits.pictures.page import Page, Raster
from inkdigits.types.arrays import Bytes
from inkdigits.types.box import Box
from inkdigits.types.errors import BadInputError
from inkdigits.types.inputs import Options
from inkdigits.types.predictions import CellPrediction
from inkdigits.types.sheets import Cell, Form, Sheet

type FieldReader = Callable[
    [Bytes, Alignment, Sequence[Box], Bytes], list[tuple[CellPrediction, Bytes]]
]
"""`fields.read_fields` with its models bound."""


class CopyExtractor:
    def __init__(self, form: Form) -> None:
        self._layout = layout_of(form)
        self._matcher = FormMatcher(self._layout)

    def extract_page(self, page: Page, read_fields: FieldReader, options: Options) -> list[Sheet]:
        """Return a sheet for each copy on `page`, or one that says it is blank or what is wrong."""
        raster = page.decoded()
        matches = self._matcher.find_copies(convert_to_grey(raster.get_square_pixels()))
        return [
            Sheet(page.number, error=str(match))
            if isinstance(match, BadInputError)
            else Sheet(
                page.number,
                match.alignment.turn,
                self._read_cells(raster, match, read_fields, options),
                form_page=match.page,
                fingerprint=match.fingerprint,
            )
            for match in matches
        ] or [Sheet(page.number, is_blank=True)]

    def _read_cells(
        self, raster: Raster, match: Match, read_fields: FieldReader, options: Options
    ) -> dict[str, Cell]:
        if not (fields := self._layout.select_fields(match.page)):
            return {}
        colours, alignment = raster.get_square_pixels(), match.alignment
        blank = self._layout.blanks[match.page].colours
        results = read_fields(colours, alignment, [field.box for field in fields], blank)
        predictions = {field.name: result[0] for field, result in zip(fields, results, strict=True)}
        predictions |= match.ticks
        for field in fields:
            apply_rule(predictions[field.name], field.rule)
            _flag_position(predictions[field.name], field.box, alignment, colours)
        rules = {field.name: field.rule for field in fields}
        for field in fields:
            # A sum across pages is checked when the pages are joined.
            if field.parts and all(part in rules for part in field.parts):
                apply_sum(field.name, field.parts, predictions, rules)
        cells = {}
        for field, (_, picture) in zip(fields, results, strict=True):
            box = raster.in_file(Box.of_points(alignment(field.box.corners)))
            cell = cells[field.name] = predictions[field.name].to_cell(box, options.threshold)
            if options.include_glyphs and cell.needs_picture:
                cell.picture = cv2.imencode(".jpg", picture)[1].tobytes()
        return cells


def _flag_position(
    prediction: CellPrediction, box: Box, alignment: Alignment, colours: Bytes
) -> None:
    corners = alignment(box.corners)
    tolerance = 0.1 * np.hypot(*(corners[2] - corners[1]))
    if (corners < -tolerance).any() or (corners > np.array(colours.shape[1::-1]) + tolerance).any():
        prediction.flag_problem("it is not wholly in the picture", 0)
    elif not alignment.is_reliable_at(box.corners.mean(0)):
        prediction.flag_problem("the print around it does not line up with the blank", 0.3)
