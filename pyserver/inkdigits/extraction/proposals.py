"""Proposes a form's fields, using the models to tell a filled copy's handwriting from print."""

from collections.abc import Sequence

import numpy as np

from inkdigits.extraction.copies import FieldReader
from inkdigits.forms.alignment import Alignment
from inkdigits.forms.proposal.fields import ProposedField, propose_page_fields
from inkdigits.forms.proposal.pdf_widgets import list_widgets
from inkdigits.pictures.page import Raster
from inkdigits.types.box import Box
from inkdigits.types.sheets import Content


def propose_blank_fields(
    content: bytes, page: int, blank: Raster, read_fields: FieldReader
) -> list[ProposedField]:
    """Return the fields on `page` of the file `content`, whose decoded image is `blank`."""

    def detect_handwriting(boxes: Sequence[Box]) -> list[bool]:
        results = read_fields(blank.colours, Alignment(np.eye(3)), boxes, blank.colours)
        return [
            prediction.content not in (Content.NOTHING, Content.PRINT) for prediction, _ in results
        ]

    return propose_page_fields(blank, list_widgets(content, page), detect_handwriting)
