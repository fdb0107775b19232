"""A semaphore whose holders each take a different number of permits."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class WeightedSemaphore:
    def __init__(self, capacity: int) -> None:
        self._capacity = self._available = capacity
        self._condition = threading.Condition()

    @contextmanager
    def acquire(self, weight: int) -> Iterator[None]:
        """Block until `weight` permits are free, and hold them. `weight` is capped at capacity."""
        weight = min(weight, self._capacity)
        with self._condition:
            self._condition.wait_for(lambda: weight <= self._available)
            self._available -= weight
        try:
            yield
        finally:
            with self._condition:
                self._available += weight
                self._condition.notify_all()
