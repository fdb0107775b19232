"""Converts exceptions to HTTP responses: JSON objects whose `error` names the cause."""

from typing import TypedDict

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from grpc import StatusCode
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from inkdigits.rpc.status import get_status

_STATUSES = {
    StatusCode.INVALID_ARGUMENT: 400,
    StatusCode.UNAUTHENTICATED: 401,
    StatusCode.NOT_FOUND: 404,
    StatusCode.RESOURCE_EXHAUSTED: 429,
    StatusCode.FAILED_PRECONDITION: 503,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}


class Failure(TypedDict):
    error: str


def build_error_response(error: Exception, body: object = None) -> JSONResponse:
    headers = None
    if isinstance(error, HTTPException):
        status, message, headers = error.status_code, error.detail, error.headers
    elif isinstance(error, RequestValidationError | ValidationError):
        first_error = error.errors()[0]
        status, message = (
            400,
            f"{'.'.join(map(str, first_error['loc']))[:200]}: {first_error['msg']}",
        )
    else:
        code, message = get_status(error)
        status = _STATUSES.get(code, 500)
    return JSONResponse(body or Failure(error=message), status, headers or _HEADERS.get(status))
