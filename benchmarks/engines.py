"""OpenVINO against TensorFlow behind the same server: start-up, the four-model call, memory."""

import statistics
import subprocess
import time

import typer

from inkdigits.cli.tables import print_table
from inkdigits.client import Client, Options
from inkdigits.client.local_server import local_server
from inkdigits.engines import EngineName
from inkdigits.models.catalog import PAPER_MODELS
from tests.support.samples import make_drawing

FIGURES = ("ready after, s", "four-model round trip, ms", "resident, MB")


def measure_engine(engine: EngineName, calls: int) -> tuple[float, float, float]:
    drawings = [make_drawing(str(seed % 10), seed) for seed in range(calls)]
    start_time = time.perf_counter()
    with local_server("--engine", engine, log=subprocess.DEVNULL) as server:
        ready, round_trips = time.perf_counter() - start_time, []
        with Client(server.address) as client:
            for ink in drawings:
                start_time = time.perf_counter()
                usage = client.read(ink, Options(PAPER_MODELS)).usage
                round_trips.append(time.perf_counter() - start_time)
    return ready, 1e3 * statistics.median(round_trips), usage.resident_bytes / 1e6


def main(calls: int = 300, rounds: int = 3) -> None:
    runs = [[measure_engine(engine, calls) for engine in EngineName] for _ in range(rounds)]
    ours, reference = (
        [*map(statistics.median, zip(*results, strict=True))] for results in zip(*runs, strict=True)
    )
    rows = zip(FIGURES, ours, reference, strict=True)
    print_table(
        ("", *EngineName, "ratio"),
        ([name, f"{a:.2f}", f"{b:.2f}", f"{b / a:.1f}"] for name, a, b in rows),
    )


if __name__ == "__main__":
    typer.run(main)
