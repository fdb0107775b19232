"""Reports a missing optional dependency together with the way to install it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from inkdigits.system.quiet import suppress_stderr
from inkdigits.types.errors import SetupError

TENSORFLOW_MAX_PYTHON = (3, 14)
"""The newest Python for which TensorFlow, and therefore the [train] extra, has a build."""


@contextmanager
def require_extra(extra: str, feature: str) -> Iterator[None]:
    """Convert a `ModuleNotFoundError` into a `SetupError` saying that `feature` needs `extra`."""
    try:
        with suppress_stderr():
            yield
    except ModuleNotFoundError as error:
        problem = f"{feature} needs {error.name}, which comes with the [{extra}] extra"
        if sys.version_info[:2] > TENSORFLOW_MAX_PYTHON:
            supported = ".".join(map(str, TENSORFLOW_MAX_PYTHON))
            raise SetupError(
                f"{problem}. That needs Python {supported}, because TensorFlow has no build for "
                f"a later one: run `make install` in a clone, and use its .venv/bin/inkdigits"
            ) from error
        raise SetupError(
            f'{problem}: run `"{sys.executable}" -m pip install "inkdigits[{extra}]"`'
        ) from error
