"""Maps exceptions to gRPC status codes."""

import logging
from concurrent.futures import CancelledError

from google.protobuf.message import DecodeError
from grpc import StatusCode

from inkdigits.client.calls import CallError
from inkdigits.types import errors

log = logging.getLogger(__name__)

MAX_MESSAGE_BYTES = 1000
"""gRPC sends the message percent-encoded, at up to three times this size, in trailers that a
client limits to 8 KiB."""
_CODES = {
    errors.BadInputError: StatusCode.INVALID_ARGUMENT,
    DecodeError: StatusCode.INVALID_ARGUMENT,
    CancelledError: StatusCode.CANCELLED,
    errors.UnknownModelError: StatusCode.NOT_FOUND,
    errors.BrokenModelError: StatusCode.FAILED_PRECONDITION,
    errors.OverloadError: StatusCode.RESOURCE_EXHAUSTED,
    errors.UnauthenticatedError: StatusCode.UNAUTHENTICATED,
}


def get_status(error: BaseException) -> tuple[StatusCode, str]:
    if isinstance(error, CallError):
        return error.code, str(error)
    for error_type, code in _CODES.items():
        if isinstance(error, error_type):
            return code, _truncate_message(str(error))
    log.error("unexpected failure", exc_info=error)
    return StatusCode.INTERNAL, "the server failed unexpectedly; its log has the details"


def _truncate_message(message: str) -> str:
    return message.encode(errors="backslashreplace")[:MAX_MESSAGE_BYTES].decode(errors="ignore")
