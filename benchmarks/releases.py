"""This checkout's server against an earlier commit's: the same requests, in the same run."""

import os
import statistics
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import typer

from benchmarks import servers
from benchmarks.h2load import Load, measure
from inkdigits.cli.tables import print_table
from inkdigits.client.local_server import local_server
from inkdigits.system import places
from inkdigits.v1 import recognizer_pb2 as pb
from inkdigits.wire import readings as wire
from tests.support.network import RECOGNIZER
from tests.support.samples import make_drawing

NUMBERS = ("40725", "91836", "57204", "68319")
"""h2load sends one request over and over, so each is a load of its own."""


@contextmanager
def serve_checkout(checkout: Path) -> Iterator[str]:
    packages = os.pathsep.join(str(checkout / root) for root in ("pyserver", "training"))
    with (
        patch.dict(os.environ, PYTHONPATH=packages),
        local_server("--workers", 2, log=subprocess.DEVNULL) as server,
    ):
        yield server.address


def build_loads() -> list[tuple[str, Load]]:
    requests = (
        pb.ReadRequest(ink=wire.ink_message(make_drawing(text, int(text)))) for text in NUMBERS
    )
    drawn = [
        Load(f"{RECOGNIZER}/Read", [request.SerializeToString()], 8, 4) for request in requests
    ]
    tensors = [(" ".join(cell), load) for cell, load in servers.loads(is_ours=True).items()]
    return [("five-digit drawings, 32 in flight", load) for load in drawn] + tensors


def main(commit: str = "54ea4dc", seconds: float = 1, rounds: int = 3) -> None:
    """Each figure is the median over the rounds, which alternate between the two servers."""
    rates: dict[str, dict[Path, list[float]]] = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as directory:
        archive = subprocess.check_output(["git", "archive", commit], cwd=places.SHIPPED)
        subprocess.run(["tar", "-x", "-C", directory], input=archive, check=True)
        # This hides today's entry points, which name commands that the old code lacks.
        (metadata := Path(directory, "pyserver", "inkdigits-0.dist-info")).mkdir()
        (metadata / "METADATA").write_text("Name: inkdigits\nVersion: 0\n")
        with (
            serve_checkout(places.SHIPPED) as current_address,
            serve_checkout(Path(directory)) as baseline_address,
        ):
            for name, load in build_loads() * rounds:
                for checkout, address in (
                    (places.SHIPPED, current_address),
                    (Path(directory), baseline_address),
                ):
                    rates[name][checkout].append(measure(address, load, seconds).per_second)
    medians = {name: [*map(statistics.median, both.values())] for name, both in rates.items()}
    rows = [
        [name, f"{current / baseline:.2f}", f"{current:,.0f}", f"{baseline:,.0f}"]
        for name, (current, baseline) in medians.items()
    ]
    print_table(("load", "ratio", "now", commit), rows, "Answered calls a second")


if __name__ == "__main__":
    typer.run(main)
