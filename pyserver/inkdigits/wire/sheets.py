"""Converts forms and sheets to and from protobuf messages."""

from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Content, Form, Sheet
from inkdigits.v1 import recognizer_pb2 as pb
from inkdigits.wire.readings import STATUS_FROM, STATUS_TO, box_of, preview_message, preview_of

_CONTENTS = {content.value: content for content in Content}


def form_message(form: Form | None) -> pb.Form | None:
    return pb.Form(files=form.files) if form else None


def form_of(request: pb.ExtractRequest | pb.WriteSheetsRequest) -> Form | None:
    return Form(dict(sorted(request.form.files.items()))) if request.HasField("form") else None


def sheet_message(sheet: Sheet) -> pb.Sheet:
    return pb.Sheet(
        page=sheet.page,
        turn=sheet.turn,
        fields=[_encode_cell(cell, name) for name, cell in sheet.fields.items()],
        tables=[
            pb.Table(rows=[pb.Row(cells=map(_encode_cell, row)) for row in table])
            for table in sheet.tables
        ],
        error=sheet.error,
        preview=preview_message(sheet.preview) if sheet.preview else None,
        source=sheet.source,
        duplicate_of=sheet.duplicate_of,
        is_blank=sheet.is_blank,
        form_page=sheet.form_page,
        fingerprint=sheet.fingerprint,
    )


def sheet_of(message: pb.Sheet) -> Sheet:
    return Sheet(
        message.page,
        message.turn,
        {cell.name: _decode_cell(cell) for cell in message.fields},
        [[[*map(_decode_cell, row.cells)] for row in table.rows] for table in message.tables],
        message.error,
        preview_of(message),
        message.source,
        message.duplicate_of,
        message.is_blank,
        message.form_page,
        message.fingerprint,
    )


def _encode_cell(cell: Cell, name: str = "") -> pb.Cell:
    return pb.Cell(
        name=name,
        text=cell.text,
        confidence=cell.confidence,
        status=STATUS_TO[cell.status],
        content=cell.content,
        box=pb.Box(**cell.box._asdict()),
        problem=cell.problem,
        picture=cell.picture,
        row_span=cell.row_span,
        column_span=cell.column_span,
        is_header=cell.is_header,
        checked=cell.checked,
    )


def _decode_cell(message: pb.Cell) -> Cell:
    status, content = (
        STATUS_FROM.get(message.status, Status.UNSURE),
        _CONTENTS.get(message.content, Content.WORDS),
    )
    return Cell(
        message.text,
        message.confidence,
        status,
        content,
        box_of(message.box),
        message.problem,
        message.picture,
        max(1, message.row_span),
        max(1, message.column_span),
        message.is_header,
        message.checked,
    )
