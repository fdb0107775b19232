"""Proposes the named fields of one page."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from inkdigits.forms.alignment import find_paper, resize_image
from inkdigits.forms.homographies import PrintMap
from inkdigits.forms.proposal.cells import RuledCell, group_fields
from inkdigits.forms.proposal.labels import LabelReader, make_unique, to_name
from inkdigits.forms.proposal.pdf_widgets import Widget
from inkdigits.forms.proposal.shapes import Shapes, contains_point, find_shapes
from inkdigits.pictures.decode import convert_to_grey
from inkdigits.pictures.page import Raster
from inkdigits.types import limits
from inkdigits.types.box import Box
from inkdigits.types.errors import LimitError

WORKING_SIDE = 1800
"""Small print is still legible at this size."""
MAX_HEADING_ROWS = 2
MIN_RECORD_ROWS, MIN_RECORD_COLUMNS = 4, 2
"""A table with at least this many rows and columns of fields becomes records."""


class ProposedField(NamedTuple):
    name: str
    box: Box
    kind: str = ""
    record: str = ""


def propose_page_fields(
    blank: Raster,
    widgets: Sequence[Widget],
    detect_handwriting: Callable[[list[Box]], list[bool]],
) -> list[ProposedField]:
    """Return the fields of `blank` in reading order, with boxes in the units of fields.csv.

    A fillable PDF's `widgets` are its fields. Otherwise a shape is one if it is empty or holds
    handwriting, which `detect_handwriting` decides for boxes in `blank`'s pixels.
    """
    grey = convert_to_grey(blank.colours)
    print_map = PrintMap.from_grey(grey, WORKING_SIDE)
    shapes = find_shapes(print_map.pixels * find_paper(resize_image(grey, print_map.scale)))
    if len(shapes.cells) > 2 * limits.FIELDS:
        raise LimitError("ruled cells", 2 * limits.FIELDS)
    labels, scale = LabelReader(shapes.text), print_map.scale / blank.scale
    if widgets:
        boxes = [widget.box.scaled(scale) for widget in widgets]
        fields = [
            ProposedField(
                name or to_name(labels.read_nearby(box, is_tick, boxes)), box, "tick" * is_tick
            )
            for (name, _, is_tick), box in zip(widgets, boxes, strict=True)
        ]
    else:
        # Underlined print is as long as its line. Anything shorter was written on it.
        underlined = [
            box for box in shapes.underlines if labels.find_ink_box(box).width > 0.85 * box.width
        ]
        printed: set[Box] = set()
        for candidates in (shapes.cells, underlined):  # Overlapping boxes would compete for ink.
            if inked := [box for box in candidates if labels.has_text(box)]:
                results = detect_handwriting([box.scaled(1 / print_map.scale) for box in inked])
                printed |= {box for box, result in zip(inked, results, strict=True) if not result}
        fields = list(_name_shapes(shapes, printed, labels))
    fields = _sort_fields(fields)
    return [field._replace(box=field.box.scaled(1 / scale)) for field in fields]


def disambiguate_names(fields: Sequence[ProposedField]) -> list[ProposedField]:
    """Name the nameless, and number repeated names so that fields.csv accepts them."""
    occurrences = Counter[tuple[str, str]]()
    keys = []
    for field in fields:
        name = field.name or field.kind or "field"
        keys.append((name, bool(field.record), occurrences[name, field.record]))
        occurrences[name, field.record] += 1
    distinct_keys = list(dict.fromkeys(keys))
    names = dict(zip(distinct_keys, make_unique(key[0] for key in distinct_keys), strict=True))
    return [field._replace(name=names[key]) for field, key in zip(fields, keys, strict=True)]


def _name_shapes(shapes: Shapes, printed: set[Box], labels: LabelReader) -> Iterator[ProposedField]:
    # In a cell without print, a line or a loop is part of the value, and no field of its own.
    field_cells = [box for box in shapes.cells if box not in printed]
    inner_fields = [
        box
        for box in shapes.underlines + shapes.ticks
        if box not in printed
        and not any(contains_point(cell, box.x, box.bottom) for cell in field_cells)
    ]
    cells = [
        RuledCell(box, box not in printed)
        for box in shapes.cells
        if not any(contains_point(box, inner.x, inner.y) for inner in inner_fields)
    ]
    obstacles = inner_fields + [cell.box for cell in cells]
    for rows in group_fields(cells):
        yield from _name_table(rows, labels, obstacles)
    for box in inner_fields:
        is_tick = box in shapes.ticks
        yield ProposedField(
            to_name(labels.read_nearby(box, is_tick, obstacles)), box, "tick" * is_tick
        )


def _name_table(
    rows: list[list[RuledCell]], labels: LabelReader, obstacles: list[Box]
) -> Iterator[ProposedField]:
    def read_heading(cell: RuledCell) -> str:
        if headings := cell.find_labels("above")[:MAX_HEADING_ROWS]:
            return to_name(" ".join(labels.read_box(heading.box) for heading in headings[::-1]))
        *_, top = cell, *cell.walk("above")
        return to_name(labels.read_above(top.box, obstacles))

    def read_row_label(cell: RuledCell) -> str:
        """Return the wordiest of the nearest printed cells to the left, or else the print there."""
        texts = [labels.read_box(other.box) for other in cell.find_labels("left")]
        *_, first = cell, *cell.walk("left")
        return max(texts, key=len, default="") or labels.read_beside(first.box, -1, obstacles)

    column_count = Counter(map(len, rows)).most_common(1)[0][0]
    has_records = len(rows) >= MIN_RECORD_ROWS and column_count >= MIN_RECORD_COLUMNS
    row_labels = [read_row_label(row[0]) for row in rows] if has_records else []
    if 2 * len(set(row_labels)) <= len(row_labels):  # They do not tell the rows apart.
        row_labels = [""] * len(row_labels)
    records = make_unique(label or str(number) for number, label in enumerate(row_labels, 1))
    for index, row in enumerate(rows):
        for number, cell in enumerate(row, 1):
            if has_records:
                yield ProposedField(
                    read_heading(cell) or f"column_{number}", cell.box, "", records[index]
                )
                continue
            row_label = to_name(read_row_label(cell))
            heading = read_heading(cell) if len(row) > 1 or not row_label else ""
            name = "_".join(filter(None, (row_label, heading)))
            yield ProposedField(
                name or to_name(labels.read_nearby(cell.box, False, obstacles)), cell.box
            )


def _sort_fields(fields: list[ProposedField]) -> list[ProposedField]:
    """Sort into lines from the top, and each line from the left."""
    lines: list[list[ProposedField]] = []
    for field in sorted(fields, key=lambda field: field.box.y):
        if not lines or field.box.y > lines[-1][0].box.y + 0.5 * min(
            field.box.height, lines[-1][0].box.height
        ):
            lines.append([])
        lines[-1].append(field)
    return [field for line in lines for field in sorted(line, key=lambda field: field.box.x)]
