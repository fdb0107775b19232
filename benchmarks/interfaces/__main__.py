import subprocess
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.interfaces import calls, commands, training, window
from benchmarks.interfaces.workload import create_workload
from inkdigits.cli.tables import milliseconds, print_table
from inkdigits.client.local_server import local_server

PARTS = {
    "python": calls.time_python,
    "grpc": calls.time_grpc,
    "http": calls.time_http,
    "commands": commands.time_commands,
    "window": window.time_window,
}


def main(
    parts: Annotated[list[str] | None, typer.Argument()] = None,
    seed: int = 0,
    train: list[str] | None = None,
    rounds: int = 1,
) -> None:
    """Parts: python, grpc, http, commands, window, training. All of them by default."""
    selected = parts or [*PARTS, "training"]
    with (
        tempfile.TemporaryDirectory() as directory,
        local_server("--http-port", 0, log=subprocess.DEVNULL) as server,
    ):
        work = create_workload(Path(directory), seed)
        rows = [row for name in PARTS if name in selected for row in PARTS[name](work, server)]
    if rows:
        print_table(
            ("interface", "feature", "usual", "ten times"),
            ([row.interface, row.feature, *map(milliseconds, row.seconds)] for row in rows),
        )
    usual = {row.feature: row.seconds[0] for row in rows}
    if "commands" in selected:
        ratio = usual["classify a photo"] / usual["read a photo"]
        print(f"`read` on one photo is {ratio:.1f} times as fast as the TensorFlow script")
    if "training" in selected:
        training.compare_training(train, rounds)


typer.run(main)
