"""Training throughput, beside Keras's `fit`. Each side has a process, and both cores, to itself."""

import subprocess
import sys

import numpy as np

from inkdigits.cli.tables import print_table
from tests.support.samples import SHIPPED


def compare_training(models: list[str] | None, rounds: int) -> None:
    # mlp's conjugate gradient has no counterpart in `fit`.
    names = models or [name for name in SHIPPED if name != "mlp"]
    rates = {
        name: np.median(
            [(_measure_rate("ours", name), _measure_rate("fit", name)) for _ in range(rounds)], 0
        )
        for name in names
    }
    print_table(
        ("images a second, at batch 50", "ours", "Keras's fit", "ratio"),
        ([name, f"{a:,.0f}", f"{b:,.0f}", f"{a / b:.2f}"] for name, (a, b) in rates.items()),
    )


def _measure_rate(side: str, name: str) -> float:
    command = [sys.executable, "-m", "benchmarks.peers.keras_fit", side, name]
    return float(subprocess.run(command, check=True, capture_output=True).stdout)
