"""Time slicing for large calls, so that a long document cannot starve a single photo.

Each call has its own thread, but only `slot_count` of them run at once. At every cancellation
check, a call pauses if another has run for much less time (least attained service).
The oldest call never pauses, so every call eventually completes under any load.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from inkdigits.types.calls import CancellationCheck

TIME_SLICE_SECONDS = 1.0
"""The minimum time that a call runs before it pauses. Shorter calls stay in FIFO order."""


@dataclass(eq=False)
class _Task:
    is_cancelled: Callable[[], bool]
    service_seconds: float = 0
    """The time that it has held a slot, up to `slot_start_time`."""
    slot_start_time: float | None = None
    """None while it is waiting."""


class Scheduler:
    def __init__(self, slot_count: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._free_slots, self._clock = slot_count, clock
        self._tasks: list[_Task] = []  # In arrival order.
        self._condition = threading.Condition()

    @contextmanager
    def hold_slot(self, is_cancelled: Callable[[], bool]) -> Iterator[CancellationCheck]:
        """Block until a slot is free, and yield a function that gives it up when that is due.

        A cancelled call stops waiting at the next `notify_waiters`, and continues without a slot.
        """
        task = _Task(is_cancelled)
        with self._condition:
            self._tasks.append(task)
            self._acquire_slot(task)
        try:
            yield partial(self._yield_slot_if_due, task)
        finally:
            with self._condition:
                self._tasks.remove(task)
                self._release_slot(task)

    def notify_waiters(self) -> None:
        with self._condition:
            self._condition.notify_all()

    def _yield_slot_if_due(self, task: _Task) -> None:
        with self._condition:
            if not self._is_eligible(task):
                self._release_slot(task)
                self._acquire_slot(task)
            elif self._free_slots and self._select_next_task():
                self._condition.notify_all()  # A paused task has become eligible again.

    def _is_eligible(self, task: _Task) -> bool:
        if task is self._tasks[0]:
            return True
        # The factor keeps the number of switches logarithmic in a call's length.
        threshold = 2 * min(map(self._get_service_seconds, self._tasks)) + TIME_SLICE_SECONDS
        return self._get_service_seconds(task) <= threshold

    def _select_next_task(self) -> _Task | None:
        waiting = [task for task in self._tasks if task.slot_start_time is None]
        if waiting and waiting[0] is self._tasks[0]:
            return waiting[0]
        task = min(waiting, key=lambda task: task.service_seconds, default=None)
        return task if task and self._is_eligible(task) else None

    def _acquire_slot(self, task: _Task) -> None:
        while not task.is_cancelled():
            if self._free_slots and self._select_next_task() is task:
                self._free_slots -= 1
                task.slot_start_time = self._clock()
                self._condition.notify_all()  # Another slot may be free for the next task.
                return
            self._condition.wait()

    def _release_slot(self, task: _Task) -> None:
        if task.slot_start_time is not None:
            task.service_seconds, task.slot_start_time = self._get_service_seconds(task), None
            self._free_slots += 1
        self._condition.notify_all()

    def _get_service_seconds(self, task: _Task) -> float:
        start_time = task.slot_start_time
        return task.service_seconds + (0 if start_time is None else self._clock() - start_time)
