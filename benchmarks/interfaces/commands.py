"""The command line, each as a whole process."""

import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.interfaces.workload import Row, Workload, time_action
from inkdigits.client.local_server import LocalServer, local_server
from inkdigits.models import catalog
from inkdigits.system import places

INKDIGITS = Path(sys.executable).with_name("inkdigits")
SCRIPT = Path(__file__).parents[1] / "peers" / "tensorflow_reader.py"


def run_command(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True, capture_output=True)


def time_commands(work: Workload, server: LocalServer) -> Iterator[Row]:
    row, read = partial(Row, "Command"), partial(run_command, INKDIGITS, "read")
    yield row("--help", time_action(partial(run_command, INKDIGITS), ["--help"]))
    yield row("read a number", time_action(read, work.files["number.json"]))
    yield row("read a photo", time_action(read, work.files["photo.jpg"]))
    model = catalog.versions(places.SHIPPED_MODELS / catalog.DEFAULT_MODEL)[0].folder
    script = partial(run_command, sys.executable, SCRIPT, model)
    yield Row("TensorFlow script", "classify a photo", time_action(script, work.files["photo.jpg"]))
    yield row("read a batch", time_action(read, work.files["batch.jsonl"]))
    yield row(
        "read --server, a batch",
        time_action(partial(read, "--server", server.address), work.files["batch.jsonl"]),
    )
    extract = partial(run_command, INKDIGITS, "extract", "--form", places.EXAMPLE_FORM)
    yield row("extract", time_action(lambda copies: extract(*copies), work.copies))
    yield row(
        "evaluate", time_action(partial(run_command, INKDIGITS, "evaluate"), work.files["set.npz"])
    )
    yield row("models", time_action(partial(run_command, INKDIGITS), ["models"]))
    yield row("serve, until ready", [sorted(_time_server_start() for _ in range(3))[1]])


def _time_server_start() -> float:
    start_time = time.perf_counter()
    with local_server(log=subprocess.DEVNULL):
        return time.perf_counter() - start_time
