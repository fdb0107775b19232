"""Starts `inkdigits serve` as a child process, on a free loopback port."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, NamedTuple

from inkdigits.types.errors import SetupError


class LocalServer(NamedTuple):
    address: str
    process: subprocess.Popen[str]
    http_url: str
    """Empty without --http-port."""


@contextmanager
def local_server(*flags: object, log: IO[str] | None = None) -> Iterator[LocalServer]:
    """Run `serve` with `flags`, and yield once it is ready. It logs to `log`, or else stderr."""
    # With -P, no file in the current directory can shadow a library.
    command = [sys.executable, "-P", "-m", "inkdigits", "serve", "--port", "0", *map(str, flags)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as process:
        try:
            address = _read_announced_address(process)
            yield LocalServer(
                address, process, _read_announced_address(process) if "--http-port" in flags else ""
            )
        finally:
            process.terminate()


def _read_announced_address(process: subprocess.Popen[str]) -> str:
    if not (line := process.stdout.readline() if process.stdout else ""):
        raise SetupError("the server did not start; its log says why")
    return line.split()[-1]
