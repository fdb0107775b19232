"""RecognizerService's calls for forms and tables. All of them use the large-call queue."""

import io

from google.protobuf.message import Message

from inkdigits.extraction.extractor import Extractor
from inkdigits.formats.sheet_files import sheet_writer
from inkdigits.forms.definition import layout_of
from inkdigits.pictures.decode import count_pages
from inkdigits.rpc.interceptor import UnaryHandler
from inkdigits.rpc.queues import Call, RequestQueues
from inkdigits.rpc.usage import UsageMeter
from inkdigits.types.inputs import Picture
from inkdigits.v1 import recognizer_pb2 as pb
from inkdigits.wire import readings, sheets


class Extraction:
    def __init__(self, extractor: Extractor, queues: RequestQueues) -> None:
        self._extractor, self._meter = extractor, UsageMeter()
        self.methods: dict[str, UnaryHandler] = {
            "Extract": queues.wrap_large_method(self._extract),
            "ProposeFields": queues.wrap_large_method(self._propose_fields),
            "WriteSheets": queues.wrap_large_method(_write_sheets),
        }

    def _extract(self, call: Call[bytes]) -> Message:
        request = pb.ExtractRequest.FromString(call.request)
        resident_bytes = self._meter.get_resident_bytes()
        picture, options = Picture(request.picture), readings.options_of(request.options)
        extracted = self._extractor.extract(
            picture, sheets.form_of(request), options, call.check_cancelled
        )
        response = pb.ExtractResponse(
            sheets=map(sheets.sheet_message, extracted), page_count=count_pages(picture.content)
        )
        readings.fill_usage(
            response.usage, self._meter.measure_usage(call.arrival_time, resident_bytes)
        )
        return response

    def _propose_fields(self, call: Call[bytes]) -> Message:
        request = pb.ProposeFieldsRequest.FromString(call.request)
        proposal = self._extractor.propose_fields(Picture(request.blank), request.page)
        return pb.ProposeFieldsResponse(
            preview=readings.preview_message(proposal.preview),
            boxes=[pb.Box(**box._asdict()) for box in proposal.boxes],
            names=proposal.names,
            kinds=proposal.kinds,
        )


def _write_sheets(call: Call[bytes]) -> Message:
    request, file = pb.WriteSheetsRequest.FromString(call.request), io.BytesIO()
    layout = layout_of(form) if (form := sheets.form_of(request)) else None
    with sheet_writer(file, not request.csv, layout, request.decimal_mark) as writer:
        for sheet in request.sheets:
            call.check_cancelled()
            writer.add(sheets.sheet_of(sheet))
    return pb.WriteSheetsResponse(file=file.getvalue())
