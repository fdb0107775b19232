"""Summarises a load test, overall and per interval. Only successful calls count as throughput."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from inkdigits.loadtest.load import CallRecord

PERCENTILES = {"p50": 50, "p95": 95, "p99": 99, "max": 100}
MAX_INTERVALS = 30


@dataclass
class IntervalSummary:
    start_seconds: float
    answered: int
    answered_per_second: float
    latency_seconds: dict[str, float]
    errors: dict[str, int]
    resident_bytes: int
    """The maximum that any one worker reported."""


def summarise_calls(calls: Sequence[CallRecord]) -> IntervalSummary:
    return _summarise_interval(calls, 0, max(call.end_time for call in calls))


def build_timeline(calls: Sequence[CallRecord]) -> list[IntervalSummary]:
    """Split the test into equal intervals, and summarise the calls that ended in each."""
    end = max(call.end_time for call in calls)
    count = min(MAX_INTERVALS, max(1, math.floor(end + 0.5)))
    intervals: list[list[CallRecord]] = [[] for _ in range(count)]
    for call in calls:
        intervals[min(count - 1, int(call.end_time / end * count))].append(call)
    return [
        _summarise_interval(interval, index * end / count, end / count)
        for index, interval in enumerate(intervals)
    ]


def _summarise_interval(
    calls: Sequence[CallRecord], start: float, seconds: float
) -> IntervalSummary:
    latencies = [call.end_time - call.scheduled_time for call in calls if call.code == "OK"]
    percentiles = np.percentile(latencies, list(PERCENTILES.values())).tolist() if latencies else []
    return IntervalSummary(
        start_seconds=start,
        answered=len(latencies),
        answered_per_second=len(latencies) / seconds,
        latency_seconds=dict(zip(PERCENTILES, percentiles, strict=False)),
        errors=dict(Counter(call.code for call in calls if call.code != "OK")),
        resident_bytes=max((call.resident_bytes for call in calls), default=0),
    )
