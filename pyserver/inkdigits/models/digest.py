"""A digest of everything that determines a result besides the input: the models and the code."""

import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from inkdigits.engines import EngineName
from inkdigits.models import catalog


def compute_model_digest(
    models_directory: Path | None = None, engine: EngineName = EngineName.OPENVINO
) -> str:
    """Return a digest that changes when any model file, source file or `engine` does.

    `models_directory` overlays the shipped models; None selects the per-user store.
    """
    files = (file for root in catalog.roots(models_directory) for file in root.rglob("[!.]*"))
    return hashlib.sha256(f"{engine} {_hash_source()} {_hash_metadata(files)}".encode()).hexdigest()


@cache
def _hash_source() -> str:
    return _hash_metadata(Path(__file__).parents[1].rglob("*.py"))


def _hash_metadata(paths: Iterable[Path]) -> str:
    """Hash each file's path, size and modification time, which is much faster than its content."""
    stats = ((path, path.stat()) for path in sorted(paths) if path.is_file())
    metadata = [(path, stat.st_size, stat.st_mtime_ns) for path, stat in stats]
    return hashlib.sha256(ascii(metadata).encode()).hexdigest()
