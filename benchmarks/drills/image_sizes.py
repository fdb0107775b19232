"""Sends images of thousands of different sizes, and records the server's memory."""

import io
import itertools
import time
from subprocess import DEVNULL

import numpy as np

from benchmarks.drills.traffic import get_resident_megabytes
from inkdigits.client import Client
from inkdigits.client.local_server import local_server
from inkdigits.system.progress import track_progress
from tests.support.photos import Scene, render_photo

SIDES = range(64, 384, 4)


def measure_image_sizes(size_count: int = 5000) -> dict[str, object]:
    """Read `size_count` images, each of a new size, and record memory after each tenth of them."""
    all_sizes = list(itertools.product(SIDES, SIDES))
    sizes = np.random.default_rng(0).permutation(all_sizes)[:size_count].tolist()
    image, memory = render_photo("38", Scene((320, 240))), []
    with local_server(log=DEVNULL) as server, Client(server.address) as client:
        for count, size in enumerate(track_progress(sizes, "Images"), 1):
            image.resize(size).save(file := io.BytesIO(), "JPEG")
            client.read(file.getvalue())
            if count % (size_count // 10) == 0:
                time.sleep(1.5)  # The worker releases free memory once a second.
                memory.append(get_resident_megabytes(server.process.pid))
    return {
        "resident MB after each tenth": memory,
        "growth after the first": f"{max(memory) / memory[0] - 1:.1%}",
    }
