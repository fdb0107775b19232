"""A SavedModel's int8 copy, and the checksum that detects a stale or corrupt one."""

import hashlib
from pathlib import Path

from inkdigits.engines.engine import EXTRA

GRAPH = f"{EXTRA}/int8.xml"
WEIGHTS = f"{EXTRA}/int8.bin"
CHECKSUM = f"{EXTRA}/int8.sha256"


def write_checksum(directory: Path) -> None:
    (directory / CHECKSUM).write_text(_compute_digest(directory) + "\n", "ascii")


def has_valid_checksum(directory: Path) -> bool:
    try:
        return (directory / CHECKSUM).read_bytes().strip() == _compute_digest(directory).encode()
    except FileNotFoundError:
        return False


def _compute_digest(directory: Path) -> str:
    source = [directory / "saved_model.pb", *sorted(directory.glob("variables/variables.*"))]
    digest = hashlib.sha256()
    for path in [*source, directory / GRAPH, directory / WEIGHTS]:
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()
