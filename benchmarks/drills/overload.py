"""Five times as many calls arrive as the server can answer."""

from subprocess import DEVNULL

import numpy as np

from inkdigits.client import Credentials, Options
from inkdigits.client.local_server import local_server
from inkdigits.loadtest import report
from inkdigits.loadtest.load import LoadGenerator
from inkdigits.models.catalog import CORE_MODELS
from inkdigits.v1 import recognizer_pb2 as pb
from inkdigits.wire import readings as wire
from tests.support.samples import EXAMPLES


def run_overload(seconds: float = 20, queue: int = 256) -> dict[str, object]:
    """Measure the capacity, offer five times that, and time the calls that are accepted."""
    # A costly call, so that the load tester itself can keep up.
    options = wire.options_message(Options(CORE_MODELS))
    requests = [
        pb.ReadRequest(ink=wire.ink_message(EXAMPLES["2027"]), options=options).SerializeToString()
    ]
    with (
        local_server("--queue", queue, log=DEVNULL) as server,
        LoadGenerator(server.address, Credentials(), 4) as generator,
    ):
        capacity = report.summarise_calls(
            generator.run_at_concurrency(requests, 16, 3)
        ).answered_per_second
        calls = generator.run_at_rate(requests, 5 * capacity, seconds)
    refusals = [call.end_time - call.scheduled_time for call in calls if call.code != "OK"]
    return {
        "capacity, calls a second": round(capacity),
        **vars(report.summarise_calls(calls)),
        "p99 of accepted calls over time": [
            round(interval.latency_seconds.get("p99", 0), 2)
            for interval in report.build_timeline(calls)
        ],
        "median seconds to a refusal": float(np.median(refusals)),
    }
