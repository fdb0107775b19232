"""Compares inkdigits with Triton and MLServer on the same SavedModels and requests, in one run."""

import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial

import grpc
import typer

from benchmarks.h2load import Load, Measurement, measure
from benchmarks.peers import servers
from inkdigits.cli.tables import print_table
from inkdigits.client.local_server import local_server
from inkdigits.system.progress import console
from inkdigits.types.inputs import Pixels
from inkdigits.v1 import recognizer_pb2 as pb
from inkdigits.wire import readings as wire
from tests.support.network import INFERENCE, RECOGNIZER, build_infer_request
from tests.support.samples import MNIST_IMAGES

SHAPES = {"one at a time": (1, 1, 1), "32 in flight": (1, 8, 4), "batches of 32": (32, 8, 1)}
"""Images in a call, connections, and calls in flight on each."""
STREAMED = "32 in flight, streamed"

Cell = tuple[str, str]
Starter = Callable[[], AbstractContextManager[str]]


@contextmanager
def run_inkdigits() -> Iterator[str]:
    with local_server("--workers", 2) as server:
        yield server.address


SERVERS: dict[str, list[Starter]] = {
    "inkdigits": [run_inkdigits],
    "Triton": [partial(servers.run_triton, threads) for threads in (1, 2)],
    "Triton, our engine": [partial(servers.run_triton, 0)],
    "MLServer": [partial(servers.run_mlserver, threads) for threads in (1, 2)],
}


def build_loads(is_ours: bool) -> dict[Cell, Load]:
    loads = {}
    for model, members in servers.SERVED.items():
        ink = wire.ink_message(Pixels(MNIST_IMAGES[0]))
        read = pb.ReadRequest(ink=ink, options=pb.ReadOptions(models=members)).SerializeToString()
        for shape, (images, connections, stream_count) in SHAPES.items():
            if model != "four" or (images == 1 and not is_ours):
                request = build_infer_request(model, MNIST_IMAGES[:images]).SerializeToString()
                loads[model, shape] = Load(
                    f"{INFERENCE}/ModelInfer", [request], connections, stream_count
                )
            elif images == 1:
                # The protocol has no call to several models; a peer gets one model of four.
                loads[model, shape] = Load(f"{RECOGNIZER}/Read", [read], connections, stream_count)
        if is_ours and model in ("cnn", "resnet"):
            loads[model, STREAMED] = Load(f"{RECOGNIZER}/ReadStream", [read] * 8, 4, 1)
    return loads


def measure_all(
    start: Starter, remaining_loads: dict[Cell, Load], seconds: float, attempts: int
) -> Iterator[tuple[Cell, Measurement]]:
    """Measure each load. Triton can crash when h2load disconnects, and is then restarted."""
    for _ in range(attempts):
        with start() as address, suppress(grpc.RpcError):
            for cell in list(remaining_loads):
                yield cell, measure(address, remaining_loads[cell], seconds)
                del remaining_loads[cell]
            return
    raise RuntimeError(f"the server failed under {next(iter(remaining_loads))}")


def main(seconds: float = 1, rounds: int = 3, model: str = "", peers: bool = True) -> None:
    """Each figure is the median over the rounds; a peer's is that of its best setting."""
    runs: dict[tuple[str, int, Cell], list[Measurement]] = defaultdict(list)
    names = list(SERVERS) if peers else ["inkdigits"]
    for _ in range(rounds):
        for name in names:
            for setting, start in enumerate(SERVERS[name]):
                console.print(f"Measuring {name}, setting {setting + 1}")
                remaining_loads = {
                    cell: load
                    for cell, load in build_loads(name == "inkdigits").items()
                    if model in ("", cell[0])
                }
                for cell, measured in measure_all(
                    start, remaining_loads, seconds, attempts=1 if name == "inkdigits" else 6
                ):
                    runs[name, setting, cell].append(measured)

    def get_best(name: str, cell: Cell) -> Measurement:
        if name != "inkdigits" and cell[1] == STREAMED:
            cell = (cell[0], "32 in flight")
        settings = (runs[name, setting, cell] for setting in range(len(SERVERS[name])))
        return max(
            Measurement(*map(statistics.median, zip(*rounds, strict=True))) for rounds in settings
        )

    rows = []
    for cell in (cell for cell in build_loads(is_ours=True) if model in ("", cell[0])):
        figures = [get_best(name, cell) for name in names]
        ratio = f"{figures[0].per_second / figures[1].per_second:.2f}" if peers else ""
        rows.append(
            [" ".join(cell), ratio, *(f"{rate:,.0f} ({p99 * 1e3:.1f})" for rate, p99 in figures)]
        )
    print_table(
        ("load", "ours / Triton", *names), rows, "Answered calls a second (99th percentile, ms)"
    )


if __name__ == "__main__":
    typer.run(main)
