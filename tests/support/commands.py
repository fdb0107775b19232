"""Runs the real command."""

import json
import subprocess
import sys

COMMAND = [sys.executable, "-m", "inkdigits"]


def run_inkdigits(*arguments, under=(), **options):
    # `under` is a wrapper that sets limits: with `preexec_fn`, gRPC would wake in the fork.
    command = [*under, *COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, timeout=600, **{"text": True} | options)


def parse_json_lines(process):
    return [json.loads(line) for line in process.stdout.splitlines()]
