"""The same calls as `Client`'s, for asyncio."""

from collections.abc import AsyncIterable, AsyncIterator, Iterable, Sequence
from typing import Any, Self

from inkdigits.client import calls
from inkdigits.client.calls import Answer, Call, CallError
from inkdigits.client.channel import Credentials, open_async_channel, translate_rpc_errors
from inkdigits.system.addresses import DEFAULT_ADDRESS
from inkdigits.types.explanations import Explanation
from inkdigits.types.inputs import Options, Source
from inkdigits.types.results import ModelInfo, Result
from inkdigits.types.sheets import Form, Sheet
from inkdigits.v1.recognizer_pb2_grpc import RecognizerServiceStub


class AsyncClient:
    """Construct it inside its event loop. Cancelling a call also stops the server's work on it."""

    def __init__(
        self,
        address: str = DEFAULT_ADDRESS,
        credentials: Credentials = Credentials(),
        timeout_seconds: float = 120,
    ) -> None:
        self._address, self._timeout = address, timeout_seconds
        self._metadata = credentials.metadata(address)
        self._channel = open_async_channel(address, credentials)
        self._stub: Any = RecognizerServiceStub(self._channel)

    async def read(self, ink: Source, options: Options = Options()) -> Result:
        return await self._send_call(calls.read(ink, options))

    async def read_batch(
        self, inks: Sequence[Source], options: Options = Options()
    ) -> list[Result | CallError]:
        return await self._send_call(calls.read_batch(inks, options))

    async def read_stream(
        self, inks: Iterable[Source] | AsyncIterable[Source], options: Options = Options()
    ) -> AsyncIterator[Result | CallError]:
        stream = calls.StreamCodec(options)
        requests = (
            (stream.build_request(ink) async for ink in inks)
            if isinstance(inks, AsyncIterable)
            else (stream.build_request(ink) for ink in inks)
        )
        replies = self._stub.ReadStream(requests, metadata=self._metadata)
        try:
            with translate_rpc_errors(self._address):
                async for reply in replies:
                    yield stream.parse_response(reply)
        finally:
            replies.cancel()

    async def explain(
        self, ink: Source, model: str = "", position: int = 0, pose_offsets: Sequence[float] = ()
    ) -> Explanation:
        return await self._send_call(calls.explain(ink, model, position, pose_offsets))

    async def extract(
        self, picture: Source, form: Form | None = None, options: Options = Options()
    ) -> list[Sheet]:
        return await self._send_call(calls.extract(picture, form, options))

    async def list_models(self) -> list[ModelInfo]:
        return await self._send_call(calls.list_models())

    async def close(self) -> None:
        await self._channel.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _send_call(self, call: Call[Answer]) -> Answer:
        if call.request is None:
            return call.answer(None)
        with translate_rpc_errors(self._address):
            send = getattr(self._stub, call.method)
            reply = await send(call.request, timeout=self._timeout, metadata=self._metadata)
        return call.answer(reply)
