"""Small calls, with and without 12-megapixel photos being read beside them."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from subprocess import DEVNULL

import numpy as np

from inkdigits.client import Client
from inkdigits.client.local_server import local_server
from tests.support.photos import Scene, encode_image, render_photo
from tests.support.samples import EXAMPLES


def run_photos(workers: int = 1, calls: int = 1500) -> dict[str, object]:
    """Time small calls alone, and then behind a stream of photos on the same connection."""
    large = encode_image(render_photo("2027", Scene((4000, 3000), 150, 9)), quality=92)
    stop, photo_seconds = threading.Event(), []

    def time_read(ink: object) -> float:
        started = time.perf_counter()
        client.read(ink)
        return time.perf_counter() - started

    def time_small_calls() -> list[float]:
        seconds = [time_read(EXAMPLES["3"]) for _ in range(calls)]
        return (1e3 * np.percentile(seconds, (50, 99))).round(1).tolist()

    def send_photos() -> None:
        while not stop.is_set():
            photo_seconds.append(time_read(large))

    with (
        local_server("--workers", workers, log=DEVNULL) as server,
        Client(server.address) as client,
        ThreadPoolExecutor(1) as pool,
    ):
        time_read(large)
        alone, sending = time_small_calls(), pool.submit(send_photos)
        beside = time_small_calls()
        stop.set()
        sending.result()
    return {
        "small calls alone, median and p99 ms": alone,
        "small calls beside photos": beside,
        "a photo, median ms": round(1e3 * float(np.median(photo_seconds))),
    }
