"""Drives a server with h2load, which costs the two cores far less than a Python client."""

import re
import struct
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
import urllib3

from inkdigits.client import Credentials
from inkdigits.client.channel import open_channel
from inkdigits.types.arrays import Doubles


class Load(NamedTuple):
    path: str
    messages: list[bytes]
    """More than one makes each request a stream."""
    connections: int
    streams_per_connection: int


class Measurement(NamedTuple):
    per_second: float
    p99_seconds: float


def measure(address: str, load: Load, seconds: float) -> Measurement:
    body = b"".join(struct.pack(">BI", 0, len(message)) + message for message in load.messages)
    flags = [
        f"--clients={load.connections}",
        f"--max-concurrent-streams={load.streams_per_connection}",
    ]
    flags += ["--header=content-type: application/grpc", "--header=te: trailers"]
    report, microseconds = _run_h2load(f"http://{address}{load.path}", body, flags, seconds)
    reply_bytes = _get_reply_size(address, load)  # This also detects a dead server.
    if not (body_bytes := re.search(r"\((\d+)\) data", report)):
        raise RuntimeError(f"h2load failed: {report}")
    # A gRPC error is an HTTP success with no body, so only the bytes say how many were answered.
    finished = len(microseconds) * len(load.messages)
    answered = min(finished, int(body_bytes[1]) / reply_bytes)
    return Measurement(answered / seconds, float(np.percentile(microseconds, 99)) / 1e6)


def measure_uploads(url: str, file: bytes, connections: int, seconds: float) -> float:
    """Return how many multipart uploads are answered a second, over HTTP/1.1."""
    body, content_type = urllib3.encode_multipart_formdata({"file": ("picture", file)})
    flags = ["--h1", f"--clients={connections}", f"--header=content-type: {content_type}"]
    report, microseconds = _run_h2load(url, body, flags, seconds)
    if " 0 4xx, 0 5xx" not in report:
        raise RuntimeError(f"h2load was refused: {report}")
    return len(microseconds) / seconds


def _run_h2load(url: str, body: bytes, flags: list[str], seconds: float) -> tuple[str, Doubles]:
    """Return h2load's report, and the microseconds that each request took."""
    with tempfile.TemporaryDirectory() as directory:
        data, log = Path(directory, "body"), Path(directory, "log")
        data.write_bytes(body)
        timing = ["--warm-up-time=500ms", f"--duration={round(1000 * seconds)}ms"]
        command = ["h2load", f"--data={data}", f"--log-file={log}", *flags, *timing, url]
        report = subprocess.check_output(command, text=True, timeout=seconds + 60)
        return report, np.loadtxt(log, usecols=2, ndmin=1)


def _get_reply_size(address: str, load: Load) -> int:
    with open_channel(address, Credentials()) as channel:
        return 5 + len(next(iter(channel.stream_stream(load.path)(iter(load.messages[:1])))))
