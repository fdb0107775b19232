"""Builds each RPC's request and parses its response, independently of the transport."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

import grpc
from google.protobuf.message import Message

from inkdigits.types import limits
from inkdigits.types.errors import BadInputError, InkDigitsError, call_or_error
from inkdigits.types.explanations import Explanation
from inkdigits.types.inputs import Ink, Options, Picture, Source, as_ink, as_picture
from inkdigits.types.results import ModelInfo, Preview, Result
from inkdigits.types.sheets import Form, Proposal, Sheet
from inkdigits.v1 import recognizer_pb2 as pb
from inkdigits.wire import readings as wire
from inkdigits.wire.explanations import explanation_of
from inkdigits.wire.sheets import form_message, sheet_message, sheet_of

TOO_LARGE_MESSAGE = f"a server takes up to {limits.MESSAGE_BYTES:,} bytes; read this in process"
_CODES = {code.value[0]: code for code in grpc.StatusCode}

Answer = TypeVar("Answer")
Converted = TypeVar("Converted")


class CallError(InkDigitsError):
    def __init__(self, code: grpc.StatusCode, message: str) -> None:
        super().__init__(message)
        self.code = code


class Call[Answer](NamedTuple):
    method: str
    request: Message | None
    """None if the result is known without an RPC."""
    answer: Callable[[Any], Answer]
    """Converts the response to the result."""

    def then(self, convert: Callable[[Answer], Converted]) -> Call[Converted]:
        return Call(self.method, self.request, lambda reply: convert(self.answer(reply)))


def read(ink: Source, options: Options) -> Call[Result]:
    request = pb.ReadRequest(
        ink=wire.ink_message(as_ink(ink)), options=wire.options_message(options)
    )
    return Call("Read", request, lambda reply: wire.result_of(reply.result, reply.usage))


def read_batch(inks: Sequence[Source], options: Options) -> Call[list[Result | CallError]]:
    messages = [call_or_error(_encode_within_limit, ink) for ink in inks]
    request = pb.ReadBatchRequest(
        inks=[message for message in messages if isinstance(message, pb.Ink)],
        options=wire.options_message(options),
    )

    def parse_response(reply: pb.ReadBatchResponse) -> list[Result | CallError]:
        outcomes = (_decode_outcome(outcome, reply.usage) for outcome in reply.outcomes)
        return [
            next(outcomes) if isinstance(message, pb.Ink) else _to_call_error(message)
            for message in messages
        ]

    return Call("ReadBatch", request, parse_response)


class StreamCodec:
    """Encodes the requests and decodes the responses of one ReadStream call."""

    def __init__(self, options: Options) -> None:
        self._options = wire.options_message(options)
        self._local_errors: deque[CallError | None] = deque()

    def build_request(self, ink: Source) -> pb.ReadStreamRequest:
        """Return the request for `ink`, or an empty one as a placeholder if `ink` is invalid."""
        message = call_or_error(_encode_within_limit, ink)
        if isinstance(message, BadInputError):
            self._local_errors.append(_to_call_error(message))
            return pb.ReadStreamRequest()
        self._local_errors.append(None)
        return pb.ReadStreamRequest(ink=message, options=self._options)

    def parse_response(self, reply: pb.ReadStreamResponse) -> Result | CallError:
        return self._local_errors.popleft() or _decode_outcome(reply.outcome, reply.usage)


def explain(
    ink: Source, model: str, position: int, pose_offsets: Sequence[float]
) -> Call[Explanation]:
    request = pb.ExplainRequest(
        ink=wire.ink_message(as_ink(ink)), model=model, position=position, pose_offsets=pose_offsets
    )
    return Call("Explain", request, explanation_of)


def extract(source: Source, form: Form | None, options: Options) -> Call[list[Sheet]]:
    picture = as_picture(source)
    if not _is_within_limit(picture):
        return Call("Extract", None, lambda _: [Sheet(options.first_page, error=TOO_LARGE_MESSAGE)])
    request = pb.ExtractRequest(
        picture=picture.content, form=form_message(form), options=wire.options_message(options)
    )
    return Call("Extract", request, lambda reply: [*map(sheet_of, reply.sheets)])


def propose_fields(blank: Source, page: int) -> Call[Proposal]:
    def parse_response(response: pb.ProposeFieldsResponse) -> Proposal:
        preview = Preview(response.preview.jpeg, response.preview.scale)
        boxes = [*map(wire.box_of, response.boxes)]
        return Proposal(preview, boxes, list(response.names), list(response.kinds))

    request = pb.ProposeFieldsRequest(blank=as_picture(blank).content, page=page)
    return Call("ProposeFields", request, parse_response)


def write_sheets(
    sheets: Sequence[Sheet], form: Form | None, as_csv: bool, decimal_mark: str
) -> Call[bytes]:
    request = pb.WriteSheetsRequest(
        sheets=map(sheet_message, sheets),
        form=form_message(form),
        csv=as_csv,
        decimal_mark=decimal_mark,
    )
    return Call("WriteSheets", request, lambda reply: bytes(reply.file))


def list_models() -> Call[list[ModelInfo]]:
    return Call(
        "ListModels", pb.ListModelsRequest(), lambda reply: [*map(wire.model_of, reply.models)]
    )


def get_model_digest() -> Call[str]:
    return Call("ListModels", pb.ListModelsRequest(), lambda reply: str(reply.model_digest))


def _encode_within_limit(source: Source) -> pb.Ink:
    if not _is_within_limit(ink := as_ink(source)):
        raise BadInputError(TOO_LARGE_MESSAGE)
    return wire.ink_message(ink)


def _is_within_limit(ink: Ink) -> bool:
    """Return whether `ink` and the rest of a request fit the message size limit."""
    return not isinstance(ink, Picture) or len(ink.content) <= limits.MESSAGE_BYTES - 2**16


def _to_call_error(error: BadInputError) -> CallError:
    return CallError(grpc.StatusCode.INVALID_ARGUMENT, str(error))


def _decode_outcome(outcome: pb.Outcome, usage: pb.Usage) -> Result | CallError:
    if outcome.HasField("error"):
        return CallError(_CODES[outcome.error.code], outcome.error.message)
    return wire.result_of(outcome.result, usage)
