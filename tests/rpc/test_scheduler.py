"""The scheduler's policy, on a fake clock that the test advances."""

import queue
import threading
from types import SimpleNamespace

import pytest

from inkdigits.rpc.scheduler import TIME_SLICE_SECONDS, Scheduler
from tests.support.network import wait_until


class SteppedCall:
    """A call on its own thread that performs one cancellation check for each `step()`."""

    def __init__(self, scheduler):
        self.is_running = self.is_cancelled = self.is_finished = False
        self._scheduler, self._commands = scheduler, queue.SimpleQueue()
        task_count = len(scheduler._tasks)
        threading.Thread(target=self._run, daemon=True).start()
        wait_until(lambda: len(scheduler._tasks) > task_count, "the call to be queued")

    def _run(self):
        with self._scheduler.hold_slot(lambda: self.is_cancelled) as yield_slot:
            self.is_running = True
            while not self.is_cancelled and (acknowledge := self._commands.get()):
                self.is_running = False
                acknowledge()
                yield_slot()
                self.is_running = True
        self.is_finished = True

    def step(self):
        self._commands.put((has_started := threading.Event()).set)
        assert has_started.wait(10)

    def finish(self):
        self._commands.put(None)
        wait_until(lambda: self.is_finished, "the call to finish")

    def wait_until_running(self):
        wait_until(lambda: self.is_running, "the call to get a slot", 10)


@pytest.fixture
def clock():
    return SimpleNamespace(seconds=0)


@pytest.fixture
def scheduler(clock):
    return Scheduler(slot_count=2, clock=lambda: clock.seconds)


def test_a_long_call_yields_to_a_new_call_and_then_resumes(scheduler, clock):
    _, long_call = SteppedCall(scheduler), SteppedCall(scheduler)
    clock.seconds += 2 * TIME_SLICE_SECONDS
    new_call = SteppedCall(scheduler)
    long_call.step()
    new_call.wait_until_running()
    assert not long_call.is_running
    new_call.finish()
    long_call.wait_until_running()


def test_a_long_call_pauses_beside_a_new_call_until_that_has_caught_up(clock):
    scheduler = Scheduler(slot_count=3, clock=lambda: clock.seconds)
    _, long_call = SteppedCall(scheduler), SteppedCall(scheduler)
    clock.seconds += 10 * TIME_SLICE_SECONDS
    new_call = SteppedCall(scheduler)
    long_call.step()
    wait_until(lambda: scheduler._free_slots == 1, "the long call to pause")
    assert not long_call.is_running
    clock.seconds += 5 * TIME_SLICE_SECONDS
    new_call.step()
    long_call.wait_until_running()


def test_the_oldest_call_and_calls_within_their_time_slice_do_not_yield(scheduler, clock):
    oldest_call = SteppedCall(scheduler)
    clock.seconds += 100 * TIME_SLICE_SECONDS
    short_call, new_call = SteppedCall(scheduler), SteppedCall(scheduler)
    clock.seconds += TIME_SLICE_SECONDS / 2
    for call in (oldest_call, short_call):
        call.step()
        call.wait_until_running()
    assert not new_call.is_running


def test_a_paused_call_that_becomes_the_oldest_runs_before_new_calls(scheduler, clock):
    oldest_call, long_call = SteppedCall(scheduler), SteppedCall(scheduler)
    clock.seconds += 2 * TIME_SLICE_SECONDS
    first_new_call, second_new_call = SteppedCall(scheduler), SteppedCall(scheduler)
    long_call.step()
    first_new_call.wait_until_running()
    oldest_call.finish()
    long_call.wait_until_running()
    assert not second_new_call.is_running


def test_a_cancelled_call_stops_waiting_without_taking_a_slot(scheduler):
    _, running_call, cancelled_call, last_call = (SteppedCall(scheduler) for _ in range(4))
    cancelled_call.is_cancelled = True
    scheduler.notify_waiters()
    wait_until(lambda: cancelled_call.is_finished, "the cancelled call to return")
    assert not last_call.is_running
    running_call.finish()
    last_call.wait_until_running()
