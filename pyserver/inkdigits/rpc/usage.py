"""Measures the time and memory that a call uses."""

import math
import time

from inkdigits.system.memory import get_resident_bytes
from inkdigits.types.results import Usage

CACHE_SECONDS = 0.002
"""How long a memory measurement is reused. Taking one costs as much as running a small model."""


class UsageMeter:
    def __init__(self) -> None:
        self._resident_bytes, self._measurement_time = 0, -math.inf

    def get_resident_bytes(self) -> int:
        if (now := time.perf_counter()) - self._measurement_time > CACHE_SECONDS:
            self._resident_bytes, self._measurement_time = get_resident_bytes(), now
        return self._resident_bytes

    def measure_usage(self, arrival_time: float, bytes_before: int) -> Usage:
        """Return the usage since `arrival_time`, when the resident size was `bytes_before`."""
        bytes_now = self.get_resident_bytes()
        return Usage(time.perf_counter() - arrival_time, bytes_now, bytes_now - bytes_before)
