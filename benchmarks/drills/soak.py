"""A long run of every kind of call."""

import queue
import time
from collections import Counter
from subprocess import DEVNULL

import numpy as np

from benchmarks.drills.traffic import get_resident_megabytes
from inkdigits.client import Credentials, Picture, Pixels
from inkdigits.client.channel import open_channel
from inkdigits.client.local_server import local_server
from inkdigits.models.catalog import CORE_MODELS
from inkdigits.system.progress import progress
from inkdigits.types.inputs import Ink
from inkdigits.v1 import recognizer_pb2 as pb
from inkdigits.wire import readings as wire
from tests.support.network import INFERENCE, RECOGNIZER, build_infer_request
from tests.support.photos import Scene, encode_image, render_photo
from tests.support.samples import MNIST_IMAGES, make_drawing

IN_FLIGHT = 32


def run_soak(calls: int = 1_000_000) -> dict[str, object]:
    """Count the errors, and record memory after each tenth. The first tenth is the warm-up."""
    mix, outcomes, memory = _build_request_mix(), Counter[str](), []
    status_codes: queue.SimpleQueue[str] = queue.SimpleQueue()
    with (
        local_server(log=DEVNULL) as server,
        open_channel(server.address, Credentials(), retry=False) as channel,
    ):
        methods = {path: channel.unary_unary(path) for path, _ in mix}
        started = time.perf_counter()
        with progress() as bar:
            for index in bar.track(range(calls + IN_FLIGHT), description="Calls"):
                if index >= IN_FLIGHT:
                    outcomes[status_codes.get()] += 1
                    if (index - IN_FLIGHT + 1) % (calls // 10) == 0:
                        memory.append(get_resident_megabytes(server.process.pid))
                if index < calls:
                    path, request = mix[index % len(mix)]
                    methods[path].future(request).add_done_callback(
                        lambda call: status_codes.put(call.code().name)
                    )
    return {
        "calls": dict(outcomes),
        "seconds": round(time.perf_counter() - started),
        "resident MB after each tenth": memory,
        "growth after the first": f"{max(memory) / memory[0] - 1:.1%}",
    }


def _build_request_mix() -> list[tuple[str, bytes]]:
    def build_read(ink: Ink, *models: str) -> tuple[str, bytes]:
        request = pb.ReadRequest(ink=wire.ink_message(ink), options=pb.ReadOptions(models=models))
        return f"{RECOGNIZER}/Read", request.SerializeToString()

    def build_infer(model: str, images: np.ndarray) -> tuple[str, bytes]:
        return f"{INFERENCE}/ModelInfer", build_infer_request(model, images).SerializeToString()

    pictures: list[Picture] = [
        encode_image(render_photo("38", Scene((320, 240)), seed)) for seed in range(2)
    ]
    batch = pb.ReadBatchRequest(
        inks=[wire.ink_message(Pixels(image)) for image in MNIST_IMAGES[:8]]
    )
    mix = [
        *(build_read(make_drawing(str(seed % 10), seed)) for seed in range(150)),
        *(build_read(make_drawing(str(7 * seed), seed), *CORE_MODELS) for seed in range(10)),
        *(build_read(Pixels(image), "cnn") for image in MNIST_IMAGES[:300]),
        *(build_infer("regression", image[None]) for image in MNIST_IMAGES[:500]),
        *(build_infer(model, MNIST_IMAGES[:size]) for model in CORE_MODELS for size in (1, 2, 9)),
        *map(build_read, pictures),
        *[(f"{RECOGNIZER}/ReadBatch", batch.SerializeToString())] * 3,
        *[(f"{RECOGNIZER}/ListModels", b"")] * 20,
    ]
    return [mix[index] for index in np.random.default_rng(0).permutation(len(mix))]
