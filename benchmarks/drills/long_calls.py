"""Measures the latency of one photo while several long documents are being extracted."""

import statistics
import time
from collections.abc import Callable
from contextlib import ExitStack
from subprocess import DEVNULL

from inkdigits.client import Client, Credentials, Picture
from inkdigits.client.channel import open_channel
from inkdigits.client.local_server import local_server
from inkdigits.v1 import recognizer_pb2 as pb
from tests.support.network import RECOGNIZER
from tests.support.photos import Scene, encode_image, render_photo


def measure_long_calls(document_count: int = 4, photo_count: int = 9) -> dict[str, object]:
    """Time `photo_count` photos on an idle server, and then beside `document_count` documents."""
    page = render_photo("3068\n52", Scene((1600, 1200), 90, 6))
    picture = encode_image(page)
    document = encode_image(page, "PDF", save_all=True, append_images=[page] * 199).content
    request = pb.ExtractRequest(picture=document).SerializeToString()

    def time_call(method: Callable[[Picture], object]) -> float:
        start_time = time.perf_counter()
        method(picture)
        return round(time.perf_counter() - start_time, 2)

    with ExitStack() as stack:
        server = stack.enter_context(local_server(log=DEVNULL))
        client = stack.enter_context(Client(server.address))
        channel = stack.enter_context(open_channel(server.address, Credentials(), retry=False))
        idle_seconds = statistics.median(time_call(client.read) for _ in range(photo_count))
        page_seconds = statistics.median(time_call(client.extract) for _ in range(3))
        extract = channel.unary_unary(f"{RECOGNIZER}/Extract")
        extractions = [extract.future(request) for _ in range(document_count)]
        time.sleep(5)
        busy_seconds = sorted(time_call(client.read) for _ in range(photo_count))
        running_count = sum(extraction.cancel() for extraction in extractions)
    return {
        "idle, median seconds": idle_seconds,
        "extracting one page, median seconds": page_seconds,
        "beside the documents, seconds": busy_seconds,
        "documents still running": running_count,
    }
