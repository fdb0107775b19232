import asyncio
import threading

import pytest

from inkdigits.rpc.queues import LARGE_SLOTS, Batcher, RequestQueues
from inkdigits.types.errors import OverloadError


class RecordingHandler:
    """A batch handler that echoes requests, and blocks on "slow" ones until `release` is set."""

    def __init__(self):
        self.batches, self.release = [], threading.Event()

    def __call__(self, calls):
        names = [call.request for call in calls]
        self.batches.append(names)
        assert not any(name.startswith("slow") for name in names) or self.release.wait(20)
        if "poison" in names:
            raise ValueError("poison")
        return names

    async def wait_until_started(self):
        while not self.batches:
            await asyncio.sleep(0.001)


def with_queues(scenario):
    async def run_scenario():
        handler, queues = RecordingHandler(), RequestQueues(capacity=16)
        try:
            await scenario(queues, Batcher(queues, handler), handler)
        finally:
            handler.release.set()
            queues.close()

    return lambda: asyncio.run(run_scenario())


@with_queues
async def test_pending_calls_form_one_batch_and_overflow_is_rejected(queues, batcher, handler):
    replies = [batcher.submit("slow", False)]
    await handler.wait_until_started()
    names = [str(number) for number in range(15)]
    replies += [batcher.submit(name, False) for name in names]
    with pytest.raises(OverloadError):
        batcher.submit("refused", False)
    handler.release.set()
    assert await asyncio.gather(*replies) == ["slow", *names]
    assert handler.batches == [["slow"], names]


@with_queues
async def test_a_failing_call_does_not_fail_its_batch(queues, batcher, handler):
    busy = batcher.submit("slow", False)
    await handler.wait_until_started()
    replies = [batcher.submit(name, False) for name in ("a", "poison", "b")]
    handler.release.set()
    _, first, poisoned, last = await asyncio.gather(busy, *replies, return_exceptions=True)
    assert (first, type(poisoned), last) == ("a", ValueError, "b")


@with_queues
async def test_cancelled_calls_never_reach_the_handler(queues, batcher, handler):
    kept = [batcher.submit("slow", False)]
    await handler.wait_until_started()
    kept += [queues.submit_large(handler, "slow", 1) for _ in range(LARGE_SLOTS)]
    while len(handler.batches) <= LARGE_SLOTS:
        await asyncio.sleep(0.001)
    batcher.submit("small", False).cancel()
    queues.submit_large(handler, "large", 1).cancel()
    handler.release.set()
    await asyncio.gather(*kept)
    await asyncio.gather(batcher.submit("slow", False), queues.submit_large(handler, "slow", 1))
    assert {name for batch in handler.batches for name in batch} == {"slow"}


@with_queues
async def test_small_calls_run_while_the_large_queue_is_full(queues, batcher, handler):
    photos = [queues.submit_large(handler, "slow", 1) for _ in range(4)]
    with pytest.raises(OverloadError):
        queues.submit_large(handler, "slow", 1)
    assert await batcher.submit("digit", False) == "digit"
    assert not any(reply.done() for reply in photos)
