"""A worker, and then a whole replica, is killed under load behind HAProxy."""

from collections import Counter
from subprocess import DEVNULL

import psutil

from benchmarks.drills.traffic import find_workers, generate_traffic
from inkdigits.client.local_server import local_server
from tests.support.network import run_haproxy, wait_until


def run_kills(calls_between: int = 3000) -> dict[str, object]:
    """Kill a worker and then a replica, and count what our client sees."""

    def wait_for_calls(*counts: Counter[str]) -> None:
        targets = [(counter, counter.total() + calls_between) for counter in counts]
        wait_until(
            lambda: all(counter.total() >= target for counter, target in targets),
            "calls",
            120,
        )

    with (
        local_server("--workers", 2, log=DEVNULL) as first,
        local_server(log=DEVNULL) as second,
        run_haproxy(first.address, second.address) as proxy_address,
        generate_traffic(proxy_address) as proxied,
    ):
        with generate_traffic(first.address) as direct:
            wait_for_calls(proxied, direct)
            worker = find_workers(first.process.pid)[0]
            worker.kill()
            wait_until(lambda: not worker.is_running(), "the worker to be reaped")
            wait_until(lambda: len(find_workers(first.process.pid)) == 2, "a new worker")
            wait_for_calls(proxied, direct)
        for process in (psutil.Process(first.process.pid), *find_workers(first.process.pid)):
            process.kill()
        wait_for_calls(proxied)
    return {"through HAProxy": dict(proxied), "straight to the replica": dict(direct)}
