"""A virtual screen, a server and a job store that a benchmark has to itself."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from inkdigits.client.local_server import local_server
from tests.support.display import run_virtual_display


def run_xdotool(*arguments: object) -> str:
    return subprocess.check_output(["xdotool", *map(str, arguments)], text=True, timeout=60)


@contextmanager
def open_desktop() -> Iterator[tuple[str, Path]]:
    """Yield the server's address, and an empty directory in which file choosers start."""
    with tempfile.TemporaryDirectory() as home, run_virtual_display() as os.environ["DISPLAY"]:
        os.environ["INKDIGITS_HOME"] = f"{home}/.inkdigits"
        os.environ["JAVA_OPTS"] = f"-Duser.home={home}"
        with local_server() as server:
            yield server.address, Path(home)
