"""Calls this worker's gRPC handlers in process, so that HTTP shares their queues and metrics."""

import asyncio
from collections.abc import Callable, Mapping

from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from inkdigits.client.calls import Call
from inkdigits.rpc.interceptor import CallInterceptor, UnaryHandler
from inkdigits.v1 import recognizer_pb2 as pb

MAX_INLINE_BYTES = 32 * 1024
_METHODS = pb.DESCRIPTOR.services_by_name["RecognizerService"].methods_by_name


class Gateway:
    def __init__(self, interceptor: CallInterceptor, methods: Mapping[str, UnaryHandler]) -> None:
        self._interceptor, self._methods = interceptor, methods

    async def run_call[Result](self, call: Call[Result]) -> Result:
        """Send a call that `inkdigits.client.calls` built, and return its converted result."""
        if call.request is None:
            return call.answer(None)
        reply_type = GetMessageClass(_METHODS[call.method].output_type)
        reply = await self._invoke_handler(call.method, call.request)
        return await run_conversion(len(reply), lambda: call.answer(reply_type.FromString(reply)))

    async def send_request[Reply: Message](
        self, method: str, request: Message, reply_type: type[Reply]
    ) -> Reply:
        return reply_type.FromString(await self._invoke_handler(method, request))

    async def _invoke_handler(self, method: str, request: Message) -> bytes:
        handler, data = self._methods[method], request.SerializeToString()
        return await self._interceptor.run_call(method, lambda: handler(data))


async def run_conversion[Result](size: float, convert: Callable[[], Result]) -> Result:
    """Return `convert()`, on a thread if its input of `size` bytes would block the event loop."""
    return convert() if size < MAX_INLINE_BYTES else await asyncio.to_thread(convert)
