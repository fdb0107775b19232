"""The benchmark inputs, each in a typical size and in ten times that, and the timing loop."""

import json
import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from inkdigits.system.places import EXAMPLE_FORM
from inkdigits.types.inputs import Drawing, Picture
from tests.support.photos import Scene, encode_image, render_photo
from tests.support.samples import MNIST_IMAGES, MNIST_LABELS, make_drawing


class Row(NamedTuple):
    interface: str
    feature: str
    seconds: list[float]
    """For the usual input, and then for the large one if there is one."""


@dataclass
class Workload:
    numbers: list[Drawing]
    """Of 3 and 30 digits."""
    photos: list[Picture]
    """Of 1.2 and 12 megapixels."""
    batches: list[list[Drawing]]
    """Of 100 and 1,000 digits."""
    copies: list[list[Path]]
    """Of the example form, 1 and 10."""
    files: dict[str, list[Path]]


def create_workload(directory: Path, seed: int) -> Workload:
    rng = np.random.default_rng(seed)

    def sample_digits(count: int) -> str:
        return "".join(map(str, rng.integers(10, size=count)))

    numbers = [
        make_drawing(sample_digits(3), seed),
        make_drawing("\n".join(sample_digits(10) for _ in range(3)), seed),
    ]
    scenes = Scene((1265, 950), 50, 3, shadow="soft"), Scene((4000, 3000), 150, 9, shadow="soft")
    photos = [
        encode_image(render_photo(sample_digits(8), scene, seed), quality=90) for scene in scenes
    ]
    many = [make_drawing(sample_digits(1), seed + index) for index in range(1000)]
    batches = [many[:100], many]
    contents = {
        "number.json": [_encode_drawings([number]) for number in numbers],
        "photo.jpg": [picture.content for picture in photos],
        "batch.jsonl": [_encode_drawings(batch) for batch in batches],
    }
    files = {
        name: [directory / f"{size}-{name}" for size in (1, 10)] for name in [*contents, "set.npz"]
    }
    for name, variants in contents.items():
        for path, content in zip(files[name], variants, strict=True):
            path.write_bytes(content)
    for path, count in zip(files["set.npz"], (1_000, 10_000), strict=True):
        rows = rng.integers(len(MNIST_LABELS), size=count)
        images = (MNIST_IMAGES[rows] * 255).round().astype(np.uint8)
        np.savez(path, images=images, labels=MNIST_LABELS[rows])
    copies = [[EXAMPLE_FORM / "copies" / "1.jpg"] * count for count in (1, 10)]
    return Workload(numbers, photos, batches, copies, files)


def time_action[Input](action: Callable[[Input], object], inputs: Iterable[Input]) -> list[float]:
    """Return the median time of `action` on each input, over at least 3 runs and 0.5 s."""
    medians = []
    for argument in inputs:
        action(argument)
        times: list[float] = []
        while len(times) < 3 or sum(times) < 0.5:
            start_time = time.perf_counter()
            action(argument)
            times.append(time.perf_counter() - start_time)
        medians.append(statistics.median(times))
    return medians


def _encode_drawings(drawings: list[Drawing]) -> bytes:
    records = ({"strokes": [line.round(1).tolist() for line in ink.lines()]} for ink in drawings)
    return "\n".join(map(json.dumps, records)).encode()
