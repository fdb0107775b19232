"""Reads the cells that splitting or merging a table's rows and columns creates."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from inkdigits.client import Client
from inkdigits.jobs.cell_images import crop_cell
from inkdigits.pictures.page import Raster
from inkdigits.types.inputs import Options
from inkdigits.types.results import Reason, Status
from inkdigits.types.sheets import Cell, Content


@dataclass(frozen=True)
class CellReader:
    client: Client
    options: Options
    page: Raster
    turn: int

    def read_cell(self, cell: Cell, originals: Sequence[Cell]) -> Cell:
        """Return `cell` with the value in its box. `originals` are the cells it was made of.

        It is `ok` only if it holds exactly one confident number and no other ink.
        """
        cell = replace(cell, problem="", checked=False)
        filled = [original for original in originals if original.needs_picture]
        if not filled:
            return cell
        if len(originals) > 1 and all(original.content != Content.NUMBER for original in filled):
            # `read` returns numbers alone, so print and words are joined as they were read.
            text = " ".join(filter(None, (original.text for original in filled)))
            weakest = min(filled, key=lambda original: original.confidence)
            return replace(
                cell,
                text=text,
                confidence=weakest.confidence,
                status=weakest.status,
                content=filled[0].content,
            )
        jpeg = crop_cell(self.page, cell.box, self.turn, margin=0)
        result = self.client.read(jpeg, replace(self.options, turn=0))
        reading = result.readings[0]
        has_other_ink = any(ignored.reason != Reason.SPECK for ignored in reading.ignored) or any(
            page.has_print for page in result.pages
        )
        is_ambiguous = has_other_ink or len(reading.numbers) > 1
        return replace(
            cell,
            text=" ".join(reading.text.split()),
            confidence=min(reading.confidence, 0.5) if is_ambiguous else reading.confidence,
            status=Status.UNSURE if is_ambiguous else reading.status,
            content=Content.NUMBER if reading.text else Content.NOTHING,
        )
