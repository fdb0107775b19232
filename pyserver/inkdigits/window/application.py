"""Starts the window together with the review service that it depends on."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from inkdigits.client import Client, Credentials
from inkdigits.v1.review_pb2 import JobSpec
from inkdigits.window import launch
from inkdigits.window.review_service import serve_review


@contextmanager
def open_window(
    server: str,
    credentials: Credentials = Credentials(),
    startup_job: JobSpec | None = None,
    bridge_token: str = "",
    notice: str = "",
) -> Iterator[subprocess.Popen[str]]:
    """Yield the window's process. With a `startup_job`, it opens on the review view."""
    with (
        Client(server, credentials) as client,
        serve_review(client, startup_job) as environment,
        launch.run_window(server, credentials, bridge_token, notice, environment) as process,
    ):
        yield process
