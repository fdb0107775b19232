"""Plots a load test's throughput, latency and memory over time."""

import math
from collections.abc import Sequence

from matplotlib.figure import Figure

from inkdigits.loadtest.report import IntervalSummary


def plot_timeline(timeline: Sequence[IntervalSummary], title: str) -> Figure:
    figure = Figure((9, 7), dpi=110, layout="constrained")
    figure.suptitle(title, parse_math=False, wrap=True)
    calls, latency, memory = figure.subplots(3, sharex=True)
    times = [interval.start_seconds for interval in timeline]
    length = times[1] if len(times) > 1 else 1
    calls.plot(
        times, [interval.answered_per_second for interval in timeline], ".-", label="answered"
    )
    calls.plot(
        times,
        [sum(interval.errors.values()) / length for interval in timeline],
        ".-",
        label="errors",
    )
    for name in ("p50", "p95", "p99"):
        seconds = [interval.latency_seconds.get(name, math.nan) for interval in timeline]
        latency.plot(times, [1e3 * value for value in seconds], ".-", label=name)
    resident = [interval.resident_bytes / 1e6 or math.nan for interval in timeline]
    memory.plot(times, resident, ".-", label="largest worker")
    for axes, unit in (
        (calls, "calls a second"),
        (latency, "latency, ms"),
        (memory, "resident, MB"),
    ):
        axes.set(ylabel=unit, ylim=(0, 1.1 * axes.get_ylim()[1]))
        axes.grid(alpha=0.3)
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    memory.set_xlabel("seconds")
    return figure
