"""Buffers each request body within the size limits, and cancels a route whose client disconnects.

Starlette's `RequestBodyLimitMiddleware` answers in plain text, where the API has JSON, and limits
neither the decompressed size nor the total of concurrent requests.
"""

import asyncio
import io
from collections.abc import AsyncIterator

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from inkdigits.rpc.http.content_encoding import get_decoder
from inkdigits.rpc.http.errors import build_error_response
from inkdigits.rpc.interceptor import CallInterceptor
from inkdigits.rpc.queues import MAX_LARGE_BYTES
from inkdigits.types import limits
from inkdigits.types.errors import BadInputError, InkDigitsError, LimitError, OverloadError

BODY_TIMEOUT_SECONDS = 30
"""The longest pause in an upload. After it the request fails, which frees its buffer."""
CHUNK_BYTES = 256 * 1024
MAX_CONCURRENT_DECODES = 2


class BodyMiddleware:
    def __init__(self, app: ASGIApp, interceptor: CallInterceptor) -> None:
        self._app, self._interceptor = app, interceptor
        self._buffered_bytes = 0
        self._decode_semaphore = asyncio.Semaphore(MAX_CONCURRENT_DECODES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, body, reserved_bytes = Headers(scope=scope), io.BytesIO(), 0

        def reserve_bytes(size: int) -> None:
            nonlocal reserved_bytes
            self._buffered_bytes += size - reserved_bytes
            reserved_bytes = size
            _check_body_size(size)
            if self._buffered_bytes > MAX_LARGE_BYTES:
                raise OverloadError

        try:
            _check_body_size(int(headers.get("content-length", 0)))
            decode = get_decoder(headers.get("content-encoding", ""))
            async for chunk in _receive_chunks(receive):
                reserve_bytes(reserved_bytes + body.write(chunk))
            if decode:
                async with self._decode_semaphore:
                    max_bytes = limits.MESSAGE_BYTES + 1
                    body = io.BytesIO(await asyncio.to_thread(decode, body.getvalue(), max_bytes))
                reserve_bytes(body.seek(0, io.SEEK_END))
        except (InkDigitsError, HTTPException) as error:
            self._interceptor.record_rejection("HTTP", error)
            await build_error_response(error)(scope, receive, send)
        else:
            await self._run_until_disconnect(scope, body, receive, send)
        finally:
            self._buffered_bytes -= reserved_bytes

    async def _run_until_disconnect(
        self, scope: Scope, body: io.BytesIO, receive: Receive, send: Send
    ) -> None:
        """Run the route on `body`, and cancel it if the client disconnects, as gRPC does."""
        body.seek(0)

        async def replay_body() -> Message:
            await asyncio.sleep(0)  # Let other requests run while a large upload is parsed.
            chunk = body.read(CHUNK_BYTES)
            if not (has_more := len(chunk) == CHUNK_BYTES):
                body.truncate(0)  # The route has its own copy.
            return {"type": "http.request", "body": chunk, "more_body": has_more}

        route_task = asyncio.ensure_future(self._app(scope, replay_body, send))
        disconnect_task = asyncio.ensure_future(receive())
        try:
            await asyncio.wait([route_task, disconnect_task], return_when=asyncio.FIRST_COMPLETED)
            if route_task.done():
                route_task.result()
        finally:
            route_task.cancel()
            disconnect_task.cancel()


async def _receive_chunks(receive: Receive) -> AsyncIterator[bytes]:
    while True:
        try:
            async with asyncio.timeout(BODY_TIMEOUT_SECONDS):
                message = await receive()
        except TimeoutError:
            raise HTTPException(408, f"the upload stalled for {BODY_TIMEOUT_SECONDS} s") from None
        if message["type"] == "http.disconnect":
            raise BadInputError("the client disconnected during the upload")
        yield message.get("body", b"")
        if not message.get("more_body"):
            return


def _check_body_size(size: int) -> None:
    if size > limits.MESSAGE_BYTES:
        raise HTTPException(413, str(LimitError("bytes", limits.MESSAGE_BYTES)))
