"""The two bounded request queues, and dynamic batching, which never waits for a batch to fill.

Small calls share one thread, on which a `Batcher` runs all pending calls as one batch. Large calls,
such as photos, run on other threads under a `Scheduler`, so that they cannot block the small ones.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor

from google.protobuf.message import Message

from inkdigits.rpc import cpu
from inkdigits.rpc.scheduler import Scheduler
from inkdigits.types.calls import CancellationCheck, never_cancel
from inkdigits.types.errors import OverloadError

MAX_BATCH_SIZE = 32
LARGE_SLOTS = 3
"""The number of large calls that run at once."""
LARGE_THREADS = 16
"""The number that may have started. Each one that is paused keeps its current page in memory."""
MAX_LARGE_BYTES = 512 * 2**20
"""The maximum total size of the requests of all queued and running large calls."""
INLINE_THRESHOLD = 48
"""After this many consecutive calls found the queue empty, calls run on the event loop."""

type Reply = asyncio.Future[bytes]


class Call[Request]:
    """A request, and the reply that its caller is waiting for."""

    __slots__ = ("arrival_time", "reply", "request", "yield_slot")

    def __init__(self, request: Request, reply: Reply) -> None:
        self.request, self.reply, self.arrival_time = request, reply, time.perf_counter()
        self.yield_slot: CancellationCheck = never_cancel

    def check_cancelled(self) -> None:
        """Raise `CancelledError` if the deadline has passed or the client has disconnected.

        A large call may first block here while shorter ones run.
        """
        self.yield_slot()
        if self.reply.cancelled():
            raise CancelledError

    def set_outcome(self, outcome: bytes | Exception) -> None:
        if self.reply.cancelled():
            return
        if isinstance(outcome, Exception):
            self.reply.set_exception(outcome)
        else:
            self.reply.set_result(outcome)


type BatchHandler[Request] = Callable[[Sequence[Call[Request]]], list[bytes | Exception]]
"""Returns a serialised response or an exception for each call in a batch."""


class RequestQueues:
    """Not thread-safe: use it only from the event loop that created it."""

    def __init__(self, capacity: int) -> None:
        self.capacity, self.loop = capacity, asyncio.get_running_loop()
        self.small_thread = ThreadPoolExecutor(1, "small")
        self.small_call_count = self.large_call_count = self._large_bytes = 0
        self._large_threads = ThreadPoolExecutor(LARGE_THREADS, "large", cpu.unpin_thread)
        self._scheduler = Scheduler(LARGE_SLOTS)
        self._large_call_ended = asyncio.Event()

    def submit_large[Request](
        self, handler: BatchHandler[Request], request: Request, size: int
    ) -> Reply:
        if 4 * self.large_call_count >= self.capacity or self._large_bytes + size > MAX_LARGE_BYTES:
            raise OverloadError
        self.large_call_count += 1
        self._large_bytes += size
        call = Call(request, self.loop.create_future())

        def run_call() -> None:
            with self._scheduler.hold_slot(call.reply.cancelled) as call.yield_slot:
                outcome = b"" if call.reply.cancelled() else _run_handler(handler, [call])[0]
            self.loop.call_soon_threadsafe(finish_call, outcome)

        def finish_call(outcome: bytes | Exception) -> None:
            self.large_call_count -= 1
            self._large_bytes -= size
            self._large_call_ended.set()
            call.set_outcome(outcome)

        call.reply.add_done_callback(lambda _: self._scheduler.notify_waiters())
        self._large_threads.submit(run_call)
        return call.reply

    def wrap_large_method(
        self, method: Callable[[Call[bytes]], Message]
    ) -> Callable[[bytes], Reply]:
        """Return a unary handler that submits each call of `method` to the large-call queue."""

        def handle_calls(calls: Sequence[Call[bytes]]) -> list[bytes | Exception]:
            return [method(call).SerializeToString() for call in calls]

        return lambda data: self.submit_large(handle_calls, data, len(data))

    async def wait_for_large_capacity(self, size: int) -> None:
        """Wait until the large-call queue is nearly empty and has room for `size` bytes.

        Streams apply this backpressure, which leaves the rest of the queue to unary calls.
        """
        while (
            self.large_call_count >= min(2 * LARGE_SLOTS, self.capacity / 4)
            or self._large_bytes + size > MAX_LARGE_BYTES
        ):
            self._large_call_ended.clear()
            await self._large_call_ended.wait()

    def close(self) -> None:
        for executor in (self.small_thread, self._large_threads):
            executor.shutdown(cancel_futures=True)


class Batcher[Request]:
    """Runs the pending small calls of one method or model as one batch."""

    def __init__(self, queues: RequestQueues, handler: BatchHandler[Request]) -> None:
        self._queues, self._handler = queues, handler
        self._pending: deque[Call[Request]] = deque()
        self._is_busy, self._uncontended_count = False, 0

    def submit(self, request: Request, can_run_inline: bool) -> Reply:
        """Queue `request`. Set `can_run_inline` only if it takes at most about a millisecond."""
        queues = self._queues
        if queues.small_call_count >= queues.capacity:
            raise OverloadError
        call = Call(request, queues.loop.create_future())
        self._uncontended_count = (
            self._uncontended_count + 1 if can_run_inline and not queues.small_call_count else 0
        )
        # Running a lone client's calls inline saves two thread switches, but hides concurrent
        # calls. So two in every INLINE_THRESHOLD still use the thread, to detect contention.
        if (
            self._uncontended_count > INLINE_THRESHOLD
            and self._uncontended_count % INLINE_THRESHOLD > 1
        ):
            call.set_outcome(_run_handler(self._handler, [call])[0])
            return call.reply
        queues.small_call_count += 1
        self._pending.append(call)
        if not self._is_busy:
            self._is_busy = True
            queues.small_thread.submit(self._run_batch)
        return call.reply

    def _run_batch(self) -> None:
        """Dequeue on the small-call thread, to include calls that arrived while it woke up."""
        dequeued = [self._pending.popleft() for _ in range(min(len(self._pending), MAX_BATCH_SIZE))]
        calls = [call for call in dequeued if not call.reply.cancelled()]
        outcomes = _run_handler(self._handler, calls) if calls else []
        self._queues.loop.call_soon_threadsafe(self._finish_batch, len(dequeued), calls, outcomes)

    def _finish_batch(
        self, dequeued_count: int, calls: list[Call[Request]], outcomes: list[bytes | Exception]
    ) -> None:
        self._queues.small_call_count -= dequeued_count
        for call, outcome in zip(calls, outcomes, strict=True):
            call.set_outcome(outcome)
        self._is_busy = bool(self._pending)
        if self._is_busy:
            self._queues.small_thread.submit(self._run_batch)


def _run_handler[Request](
    handler: BatchHandler[Request], calls: Sequence[Call[Request]]
) -> list[bytes | Exception]:
    try:
        return handler(calls)
    except Exception as error:
        # Retry a failed batch one call at a time, so that only the bad request fails.
        return [error] if len(calls) == 1 else [_run_handler(handler, [call])[0] for call in calls]
