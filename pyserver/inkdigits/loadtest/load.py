"""Sends Read calls, at a fixed concurrency or a fixed rate, and records each one's outcome."""

import queue
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import grpc

from inkdigits.client import Client, Credentials
from inkdigits.client.channel import open_channel
from inkdigits.formats.sources import files_in, items_in
from inkdigits.system.progress import progress
from inkdigits.types.errors import BadInputError
from inkdigits.types.inputs import Options
from inkdigits.v1 import recognizer_pb2 as pb
from inkdigits.wire import readings as wire

READ = "/inkdigits.v1.RecognizerService/Read"
TIMEOUT_SECONDS = 30


class CallRecord(NamedTuple):
    scheduled_time: float
    """The time at which the call was due to be sent. Times are in seconds since the test began."""
    end_time: float
    code: str
    resident_bytes: int


def serialize_requests(paths: Sequence[Path], options: Options) -> list[bytes]:
    """Return a serialised ReadRequest for each input in `paths`, to keep that out of the test."""
    requests = []
    for item in (item for file in files_in(paths) for item in items_in(file)):
        if isinstance(item.ink, BadInputError):
            raise BadInputError(f"{item.source}: {item.ink}")
        request = pb.ReadRequest(
            ink=wire.ink_message(item.ink), options=wire.options_message(options)
        )
        requests.append(request.SerializeToString())
    if not requests:
        raise BadInputError("there are no pictures or stroke files to send")
    return requests


class LoadGenerator:
    """Sends calls to the server under test. It does not retry, which would hide errors."""

    def __init__(self, address: str, credentials: Credentials, connections: int) -> None:
        with Client(address, credentials) as client:
            client.list_models()  # Fails with a clear message if the server is unusable.
        self._metadata = credentials.metadata(address)
        self._channels = [
            open_channel(address, credentials, retry=False) for _ in range(connections)
        ]
        self._methods: list[grpc.UnaryUnaryMultiCallable[bytes, bytes]] = [
            channel.unary_unary(READ) for channel in self._channels
        ]
        self._finished_calls: queue.SimpleQueue[CallRecord] = queue.SimpleQueue()
        for channel in self._channels:
            grpc.channel_ready_future(channel).result(TIMEOUT_SECONDS)

    def run_at_concurrency(
        self, requests: Sequence[bytes], concurrency: int, seconds: float
    ) -> list[CallRecord]:
        start, calls, sent = time.perf_counter(), list[CallRecord](), 0
        with progress() as bar:
            task = bar.add_task("Seconds", total=seconds)
            while (now := time.perf_counter() - start) < seconds:
                while sent - len(calls) < concurrency:
                    self._send_request(requests, sent, start, now)
                    sent += 1
                calls.append(self._finished_calls.get())
                bar.update(task, completed=calls[-1].end_time)
        return calls + [self._finished_calls.get() for _ in range(sent - len(calls))]

    def run_at_rate(
        self, requests: Sequence[bytes], rate: float, seconds: float
    ) -> list[CallRecord]:
        """Send `rate` calls a second, timed from their schedule to avoid coordinated omission."""
        start, count = time.perf_counter(), max(1, round(rate * seconds))
        with progress() as bar:
            for index in bar.track(range(count), description="Calls"):
                if (delay := start + index / rate - time.perf_counter()) > 0:
                    time.sleep(delay)
                self._send_request(requests, index, start, index / rate)
        return [self._finished_calls.get() for _ in range(count)]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for channel in self._channels:
            channel.close()

    def _send_request(
        self, requests: Sequence[bytes], index: int, start: float, scheduled_time: float
    ) -> None:
        def record_call(call: Any) -> None:
            end_time, code = time.perf_counter() - start, call.code()
            reply = pb.ReadResponse.FromString(call.result() if code == grpc.StatusCode.OK else b"")
            self._finished_calls.put(
                CallRecord(scheduled_time, end_time, code.name, reply.usage.resident_bytes)
            )

        method = self._methods[index % len(self._methods)]
        request = requests[index % len(requests)]
        method.future(request, TIMEOUT_SECONDS, self._metadata).add_done_callback(record_call)
