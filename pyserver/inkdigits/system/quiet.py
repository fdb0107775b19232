"""Suppresses a library's output on stderr, unless an exception is raised."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

STDERR = 2


@contextmanager
def suppress_stderr() -> Iterator[None]:
    """Capture file descriptor 2: TensorFlow's C++ logs on import, before reading any setting."""
    sys.stderr.flush()
    with tempfile.TemporaryFile() as captured, os.fdopen(os.dup(STDERR), "wb") as stderr:
        os.dup2(captured.fileno(), STDERR)
        try:
            yield
        except BaseException:
            captured.seek(0)
            stderr.write(captured.read())
            raise
        finally:
            sys.stderr.flush()
            os.dup2(stderr.fileno(), STDERR)
