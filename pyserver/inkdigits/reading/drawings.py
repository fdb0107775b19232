"""Finds what is written in a drawing: group the strokes into rows, draw each, and read it."""

from collections.abc import Callable
from dataclasses import dataclass

from inkdigits.lines.rasterise import rasterise
from inkdigits.lines.rows import find_rows
from inkdigits.lines.strokes import Stroke, are_dots, strokes_of
from inkdigits.models.model import Model
from inkdigits.models.stage import Stage
from inkdigits.reading.numbers import numbers_in
from inkdigits.reading.order import in_reading_order
from inkdigits.reading.small_writing import small_clusters
from inkdigits.reading.whole_digit import as_one_digit, is_in_doubt
from inkdigits.reading.writing import Writing
from inkdigits.recognition.alphabet import DIGITS
from inkdigits.recognition.ink import DrawnInk
from inkdigits.recognition.recognise import LineReading, recognise
from inkdigits.recognition.second_looks import best_of_looks
from inkdigits.types.box import Box
from inkdigits.types.calls import CancellationCheck
from inkdigits.types.inputs import Drawing
from inkdigits.types.results import Ignored, Reason


@dataclass
class DrawingReader:
    recogniser: Stage
    shipped_classifier: Callable[[], Model]
    """It is asked whether a doubtful row is one digit. A user's own classifier never is."""
    check_cancelled: CancellationCheck

    def writing_in(self, drawing: Drawing, digits: int) -> Writing:
        strokes, writing = strokes_of(drawing), Writing()
        if are_dots(strokes, drawing.pen_width):
            return Writing(ignored=[Ignored(each.box, 0, Reason.SPECK) for each in strokes])
        rows, strays = find_rows(strokes)
        if digits == 1:
            rows = [[stroke for row in rows for stroke in row]] * bool(rows)
        for row in rows:
            if digits and len(rows) == 1:
                writing.extend(self._row(row, digits))
            else:
                writing.extend(self._row_of_any_sizes(row, drawing.pen_width))
        if strays and not digits and not are_dots(strays, drawing.pen_width):
            tiny_rows, _ = find_rows(strays)
            strays = self._take_small_numbers(tiny_rows, strays, writing)
        for stray in strays:
            is_dash = stray.box.is_flat and stray.box.width > drawing.pen_width
            writing.ignored.append(Ignored(stray.box, 0, Reason.MARK if is_dash else Reason.SPECK))
        writing.drafts = in_reading_order(writing.drafts)
        return writing

    def _row(self, row: list[Stroke], digits: int | None = None) -> Writing:
        self.check_cancelled()
        points = [stroke.points for stroke in row]

        def look(stretch: float) -> LineReading:
            return recognise(rasterise(points, stretch), self.recogniser, points, digits)

        reading = best_of_looks(look(1), look)
        box = Box.around(stroke.box for stroke in row)
        ink, weights = DrawnInk(box, box, points), self.recogniser.calibration.row_odds
        whole = as_one_digit(reading, ink, self.shipped_classifier, weights, digits)
        writing = numbers_in(whole or reading)
        if not writing.drafts and is_in_doubt(reading, ink):
            writing.lone_shapes.append(ink)
        return writing

    def _row_of_any_sizes(self, row: list[Stroke], pen_width: float) -> Writing:
        writing = Writing()
        if len(row) > 2:
            row = sorted(row, key=lambda stroke: stroke.box)
            clusters = [each for each in small_clusters(row) if not are_dots(each, pen_width)]
            row = self._take_small_numbers(clusters, row, writing)
        if row:
            writing.extend(self._row(row))
        return writing

    def _take_small_numbers(
        self, groups: list[list[Stroke]], strokes: list[Stroke], writing: Writing
    ) -> list[Stroke]:
        """Read each group at its own size, keep those that are numbers, and return the other
        strokes."""
        taken: set[int] = set()
        for group in groups:
            small = self._row(group)
            digits = [
                each for draft in small.drafts for each in draft.found if each.label in DIGITS
            ]
            # Enlarged, any dot is a zero, any tick a one, and any comma a seven or a nine.
            is_number = any(each.label in "234568" for each in digits) or (
                len(digits) > 1 and any(each.label in "79" for each in digits)
            )
            if is_number and all(max(each.chances) > 0.6 for each in digits):
                writing.extend(small)
                taken.update(map(id, group))
        return [stroke for stroke in strokes if id(stroke) not in taken]
