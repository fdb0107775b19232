"""RecognizerService: converts requests for the `Reader`, and its results to responses."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from inkdigits.models.digest import compute_model_digest
from inkdigits.reading.reader import Reader, Request
from inkdigits.rpc.interceptor import StreamWriter, UnaryHandler
from inkdigits.rpc.monitor import Monitor
from inkdigits.rpc.queues import Batcher, Call, Reply, RequestQueues
from inkdigits.rpc.settings import Settings
from inkdigits.rpc.status import get_status
from inkdigits.rpc.usage import UsageMeter
from inkdigits.types import limits
from inkdigits.types.errors import LimitError, OverloadError
from inkdigits.types.inputs import MIN_CONFIDENCE, Options
from inkdigits.types.results import Result
from inkdigits.v1 import recognizer_pb2 as pb
from inkdigits.wire import readings as wire
from inkdigits.wire.explanations import explanation_message

SERVICE = pb.DESCRIPTOR.services_by_name["RecognizerService"].full_name
SMALL_BYTES = 16 * 1024
SMALL_STROKES = 24
STREAM_WINDOW = 32
"""The requests of a stream that are read ahead. Beyond that, gRPC's flow control applies."""

type ParsedRequest = tuple[pb.ReadRequest | pb.ReadStreamRequest, Options]


class Recognizer:
    def __init__(
        self, reader: Reader, queues: RequestQueues, monitor: Monitor, settings: Settings
    ) -> None:
        self._settings = settings
        self._reader, self._queues, self._monitor, self._meter = (
            reader,
            queues,
            monitor,
            UsageMeter(),
        )
        self._batcher = Batcher(queues, self._handle_reads)
        self.methods: dict[str, UnaryHandler] = {
            "Read": self._read,
            "ReadBatch": self._read_batch,
            "ListModels": self._list_models,
            "Explain": self._explain,
        }

    def _read(self, data: bytes) -> Reply:
        request = pb.ReadRequest.FromString(data)
        parsed = _parse_request(request)
        if self._is_small(parsed, len(data)):
            return self._batcher.submit(parsed, can_run_inline=request.ink.HasField("pixels"))
        return self._queues.submit_large(self._handle_reads, parsed, len(data))

    def _read_batch(self, data: bytes) -> Reply:
        request = pb.ReadBatchRequest.FromString(data)
        if len(request.inks) > limits.BATCH:
            raise LimitError("inputs in a batch", limits.BATCH)
        return self._queues.submit_large(self._handle_batch, request, len(data))

    def _explain(self, data: bytes) -> Reply:
        request = pb.ExplainRequest.FromString(data)
        return self._queues.submit_large(self._handle_explain, request, len(data))

    async def _list_models(self, _: bytes) -> bytes:
        models_directory, engine = self._settings.models, self._settings.engine
        digest = await asyncio.to_thread(compute_model_digest, models_directory, engine)
        return pb.ListModelsResponse(
            model_digest=digest,
            models=map(wire.model_message, self._reader.list_models()),
            engine=self._reader.store.engine_name,
            min_confidence=MIN_CONFIDENCE,
        ).SerializeToString()

    async def read_stream(self, requests: AsyncIterator[bytes], write: StreamWriter) -> None:
        replies: asyncio.Queue[Reply | Exception | None] = asyncio.Queue(STREAM_WINDOW)
        pending_replies: set[Reply] = set()

        async def submit_requests() -> None:
            async for data in requests:
                reply = await self._submit_streamed(data)
                if not isinstance(reply, Exception):
                    pending_replies.add(reply)
                await replies.put(reply)
            await replies.put(None)

        submit_task = asyncio.create_task(submit_requests())
        try:
            while (reply := await replies.get()) is not None:
                await write(await _await_stream_response(reply))
                pending_replies.difference_update([reply])
        finally:
            submit_task.cancel()
            for pending_reply in pending_replies:
                pending_reply.cancel()

    async def _submit_streamed(self, data: bytes) -> Reply | Exception:
        """Submit one stream request, waiting for capacity where a unary call would be rejected."""
        try:
            parsed = _parse_request(pb.ReadStreamRequest.FromString(data))
            if not self._is_small(parsed, len(data)):
                await self._queues.wait_for_large_capacity(len(data))
                return self._queues.submit_large(self._handle_reads, parsed, len(data))
            while True:
                try:
                    return self._batcher.submit(parsed, can_run_inline=False)
                except OverloadError:
                    await asyncio.sleep(0.005)
        except Exception as error:
            return error

    def _is_small(self, parsed: ParsedRequest, size: int) -> bool:
        ink, options = parsed[0].ink, parsed[1]
        # A picture's size in bytes says nothing about its size in pixels.
        is_short = size < SMALL_BYTES and len(ink.drawing.strokes) <= SMALL_STROKES
        return is_short and not ink.HasField("picture") and self._reader.is_warm(options)

    def _handle_reads(self, calls: Sequence[Call[ParsedRequest]]) -> list[bytes | Exception]:
        bytes_before = self._meter.get_resident_bytes()
        requests = [
            Request(wire.ink_of(call.request[0].ink), call.request[1], call.check_cancelled)
            for call in calls
        ]
        replies: list[bytes | Exception] = []
        for call, outcome in zip(calls, self._reader.read_all(requests), strict=True):
            if not isinstance(outcome, Result):
                replies.append(outcome)
                continue
            is_streamed = isinstance(call.request[0], pb.ReadStreamRequest)
            response = pb.ReadStreamResponse() if is_streamed else pb.ReadResponse()
            wire.fill_usage(
                response.usage, self._meter.measure_usage(call.arrival_time, bytes_before)
            )
            self._fill_result(
                response.result
                if isinstance(response, pb.ReadResponse)
                else response.outcome.result,
                outcome,
            )
            replies.append(response.SerializeToString())
        return replies

    def _handle_batch(self, calls: Sequence[Call[pb.ReadBatchRequest]]) -> list[bytes | Exception]:
        (call,), bytes_before, response = (
            calls,
            self._meter.get_resident_bytes(),
            pb.ReadBatchResponse(),
        )
        inks = [wire.ink_of(ink) for ink in call.request.inks if ink.WhichOneof("form")]
        options = wire.options_of(call.request.options)
        outcomes = iter(self._reader.read_batch(inks, options, call.check_cancelled))
        for ink in call.request.inks:
            outcome = next(outcomes) if ink.WhichOneof("form") else wire.NoInkError()
            if isinstance(outcome, Result):
                self._fill_result(response.outcomes.add().result, outcome)
            else:
                response.outcomes.append(_build_error_outcome(outcome))
        wire.fill_usage(response.usage, self._meter.measure_usage(call.arrival_time, bytes_before))
        return [response.SerializeToString()]

    def _handle_explain(self, calls: Sequence[Call[pb.ExplainRequest]]) -> list[bytes | Exception]:
        (call,), bytes_before = calls, self._meter.get_resident_bytes()
        request = call.request
        explanation = self._reader.explain(
            wire.ink_of(request.ink),
            request.model,
            request.position,
            request.pose_offsets,
            call.check_cancelled,
            wire.options_of(request.options),
        )
        response = explanation_message(explanation)
        wire.fill_usage(response.usage, self._meter.measure_usage(call.arrival_time, bytes_before))
        return [response.SerializeToString()]

    def _fill_result(self, message: pb.Result, result: Result) -> None:
        wire.fill_result(message, result)
        for reading in result.readings:
            self._monitor.record_reading(reading.model, reading.status, reading.recognition_seconds)


def _parse_request(request: pb.ReadRequest | pb.ReadStreamRequest) -> ParsedRequest:
    if not request.ink.WhichOneof("form"):  # Rejected here, so that it cannot fail a batch.
        raise wire.NoInkError
    return request, wire.options_of(request.options)


async def _await_stream_response(reply: Reply | Exception) -> bytes:
    try:
        if isinstance(reply, Exception):
            raise reply
        return await reply
    except Exception as error:
        return pb.ReadStreamResponse(outcome=_build_error_outcome(error)).SerializeToString()


def _build_error_outcome(error: Exception) -> pb.Outcome:
    code, message = get_status(error)
    return pb.Outcome(error=pb.Error(code=code.value[0], message=message))
