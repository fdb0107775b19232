"""Runs the Java client as a child process that cannot outlive this one."""

import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from inkdigits.client import Credentials
from inkdigits.window import build


def has_display() -> bool:
    # Swing supports only X11, also under Wayland.
    return sys.platform in ("darwin", "win32") or bool(os.environ.get("DISPLAY"))


@contextmanager
def run_window(
    server: str,
    credentials: Credentials = Credentials(),
    bridge_token: str = "",
    notice: str = "",
    environment: Mapping[str, str] | None = None,
) -> Iterator[subprocess.Popen[str]]:
    credentials.metadata(server)  # Raises if the token would be sent unencrypted.
    script = build.build_client() / "bin" / f"inkdigits-window{build.SCRIPT_SUFFIX}"
    files = {"ca": credentials.ca, "cert": credentials.certificate, "key": credentials.key}
    command = [str(script), f"--server={server}", "--exit-with-stdin"]
    command += [f"--tls-{name}={file}" for name, file in files.items() if file]
    command += (
        ["--tls"] * credentials.tls
        + ["--plaintext-token"] * credentials.plaintext_token
        + ["--bridge"] * bool(bridge_token)
        + [f"--unattended={notice}"] * bool(notice)
    )
    secrets = {"INKDIGITS_TOKEN": credentials.token, "INKDIGITS_BRIDGE_TOKEN": bridge_token}
    # The pipe closes however this process ends, even by SIGKILL, and the window goes with it.
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE if bridge_token else None,
        env=build.get_java_environment() | secrets | dict(environment or {}),
        text=True,
    ) as process:
        yield process
