"""Wraps every call with authentication, status code mapping and metrics.

Handlers take and return bytes, because gRPC would report a request that it cannot parse as
INTERNAL. They are wrapped directly, because a `grpc.aio.ServerInterceptor` costs more per call
than a small model does.
"""

import hmac
import time
from collections.abc import AsyncIterator, Awaitable, Callable

import grpc
from grpc import StatusCode

from inkdigits.client.calls import CallError
from inkdigits.rpc.monitor import Monitor
from inkdigits.rpc.status import get_status
from inkdigits.types.errors import InkDigitsError, UnauthenticatedError

type Context = grpc.aio.ServicerContext[bytes, bytes]
type MethodHandler = grpc.RpcMethodHandler[bytes, bytes]
type UnaryHandler = Callable[[bytes], Awaitable[bytes]]
type StreamWriter = Callable[[bytes], Awaitable[None]]
type StreamHandler = Callable[[AsyncIterator[bytes], StreamWriter], Awaitable[None]]


class CallInterceptor:
    def __init__(self, token: str, monitor: Monitor) -> None:
        self._token = token.encode()
        self._monitor = monitor
        self.active_call_count = 0

    def wrap_methods(self, methods: dict[str, UnaryHandler]) -> dict[str, MethodHandler]:
        return {name: self._wrap_unary(name, handler) for name, handler in methods.items()}

    def wrap_stream(self, method: str, handler: StreamHandler) -> MethodHandler:
        return grpc.stream_stream_rpc_method_handler(
            self._wrap_handler(method, lambda requests, context: handler(requests, context.write))
        )

    async def run_call[Reply](self, method: str, handler: Callable[[], Awaitable[Reply]]) -> Reply:
        """Await `handler`, and record its status and latency. Any exception becomes a CallError."""
        start_time, code = time.perf_counter(), StatusCode.CANCELLED
        self.active_call_count += 1
        try:
            reply = await handler()
            code = StatusCode.OK
            return reply
        except Exception as error:
            code, message = get_status(error)
            raise CallError(code, message) from None
        finally:
            self.active_call_count -= 1
            self._monitor.record_call(method, code, time.perf_counter() - start_time)

    def record_rejection(self, method: str, error: Exception) -> None:
        """Record a request that was rejected before it reached a handler."""
        has_status = isinstance(error, InkDigitsError)
        code = get_status(error)[0] if has_status else StatusCode.INVALID_ARGUMENT
        self._monitor.record_call(method, code, 0)

    def check_token(self, authorization: str) -> None:
        """Raise `UnauthenticatedError` unless the header `authorization` has the bearer token."""
        scheme, _, token = authorization.partition(" ")
        is_valid = hmac.compare_digest(token.lstrip(" ").encode(), self._token)
        if self._token and not (is_valid and scheme.lower() == "bearer"):
            raise UnauthenticatedError

    def _wrap_unary(self, method: str, handler: UnaryHandler) -> MethodHandler:
        return grpc.unary_unary_rpc_method_handler(
            self._wrap_handler(method, lambda request, _: handler(request))
        )

    def _wrap_handler[Request, Reply](
        self, method: str, handler: Callable[[Request, Context], Awaitable[Reply]]
    ) -> Callable[[Request, Context], Awaitable[Reply]]:
        async def handle_call(request: Request, context: Context) -> Reply:
            def authenticate_and_handle() -> Awaitable[Reply]:
                if self._token:
                    metadata = dict(context.invocation_metadata() or ())
                    self.check_token(str(metadata.get("authorization", "")))
                return handler(request, context)

            try:
                return await self.run_call(method, authenticate_and_handle)
            except CallError as error:
                code, message = error.code, str(error)
            return await context.abort(code, message)

        return handle_call
