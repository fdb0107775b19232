"""Background traffic and process inspection for the drills."""

import threading
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psutil

from inkdigits.client import CallError, Client, Options
from tests.support.samples import EXAMPLES


@contextmanager
def generate_traffic(address: str, model: str = "ink", callers: int = 6) -> Iterator[Counter[str]]:
    """Call `model` from `callers` threads, and yield live counts of OK, WRONG and status codes."""
    outcomes: Counter[str] = Counter()
    stop, lock = threading.Event(), threading.Lock()

    def send_calls() -> None:
        with Client(address) as client:
            while not stop.is_set():
                try:
                    text = client.read(EXAMPLES["3"], Options([model])).readings[0].text
                    outcome = "OK" if text == "3" else "WRONG"
                except CallError as error:
                    outcome = error.code.name
                with lock:
                    outcomes[outcome] += 1

    with ThreadPoolExecutor(callers) as pool:
        futures = [pool.submit(send_calls) for _ in range(callers)]
        try:
            yield outcomes
        finally:
            stop.set()
        for future in futures:
            future.result()


def find_workers(pid: int) -> list[psutil.Process]:
    children = psutil.Process(pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


def get_resident_megabytes(pid: int) -> float:
    server = psutil.Process(pid)
    return round(
        sum(process.memory_info().rss for process in (server, *server.children())) / 1e6, 1
    )
