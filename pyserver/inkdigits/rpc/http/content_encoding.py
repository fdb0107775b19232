"""Decompresses a request body. Starlette compresses responses, but does not decode requests."""

import gzip
import io
import zlib
from collections.abc import Callable

from starlette.exceptions import HTTPException

from inkdigits.types.errors import BadInputError

type Decoder = Callable[[bytes, int], bytes]
"""Takes a body and `max_bytes`, and returns at most that many of its decompressed bytes."""


def get_decoder(content_encoding: str) -> Decoder | None:
    """Return the decoder for a Content-Encoding header, or None if the body is not encoded."""
    match content_encoding.lower():
        case "" | "identity":
            return None
        case "gzip" | "x-gzip":
            return _decode_gzip
        case "deflate":
            return _decode_deflate
    raise HTTPException(415, "Content-Encoding must be gzip, deflate or identity")


def _decode_gzip(body: bytes, max_bytes: int) -> bytes:
    try:
        return gzip.GzipFile(fileobj=io.BytesIO(body)).read(max_bytes)
    except (OSError, EOFError, zlib.error) as error:
        raise BadInputError(f"the body is not valid gzip: {error}") from error


def _decode_deflate(body: bytes, max_bytes: int) -> bytes:
    decompressor = zlib.decompressobj()
    try:
        decoded = decompressor.decompress(body, max_bytes)
    except zlib.error as error:
        raise BadInputError(f"the body is not valid deflate: {error}") from error
    if len(decoded) < max_bytes and (not decompressor.eof or decompressor.unused_data):
        raise BadInputError("the body is not valid deflate: it is truncated or has trailing data")
    return decoded
