"""Hot-reloads new versions of a model under load."""

import shutil
import tempfile
from pathlib import Path
from subprocess import DEVNULL

from benchmarks.drills.traffic import generate_traffic, get_resident_megabytes
from inkdigits.client import Client
from inkdigits.client.local_server import local_server
from inkdigits.models import catalog
from inkdigits.system import places
from tests.support.network import wait_until


def run_reloads(count: int = 50) -> dict[str, object]:
    """Copy new versions of `cnn` in, and record the memory after each is served."""
    source, memory = catalog.versions(places.SHIPPED_MODELS / "cnn")[0], []
    with (
        tempfile.TemporaryDirectory() as models,
        local_server("--models", models, log=DEVNULL) as server,
        Client(server.address) as client,
        generate_traffic(server.address, "cnn", callers=2) as outcomes,
    ):
        for number in range(source.number + 1, source.number + 1 + count):
            shutil.copytree(source.folder, Path(models, "cnn", str(number)))
            wait_until(
                lambda n=number: (
                    ("cnn", n) in [(model.name, model.version) for model in client.list_models()]
                ),
                f"version {number}",
            )
            shutil.rmtree(Path(models, "cnn", str(number - 1)), ignore_errors=True)
            memory.append(get_resident_megabytes(server.process.pid))
    return {"calls": dict(outcomes), "resident MB after each": memory}
