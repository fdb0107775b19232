"""Atomic writes: each either completes or leaves the existing file untouched."""

import errno
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from inkdigits.types.errors import SetupError


def check_writable(path: Path) -> None:
    """Raise SetupError if `path` cannot be written. Call it before the work that it is for."""
    try:
        target = path.resolve()
        nearest = next(other for other in (path, target, *target.parents) if other.exists())
        if nearest in (path, target) and nearest.is_dir():
            raise IsADirectoryError(errno.EISDIR, "it is a directory")
        if nearest not in (path, target) and not nearest.is_dir():
            raise NotADirectoryError(errno.ENOTDIR, f"{nearest} is not a directory")
        # The mode is respected even for root, whom the system would allow to write.
        if not (nearest.stat().st_mode & 0o222 and os.access(nearest, os.W_OK)):
            raise PermissionError(errno.EACCES, f"{nearest} is read-only")
    except OSError as error:
        raise SetupError(f"cannot write {path}: {error.strerror}") from error


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Yield a temporary file that replaces `path` once it is complete and on disk.

    The file keeps its mode, a link stays a link, and a pipe or a device is written directly.
    """
    check_writable(path)
    if path.exists() and not path.is_file():
        with path.open("wb") as stream:
            yield stream
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.draft")
    try:
        with draft.open("wb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        rename_over(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def rename_over(source: Path, target: Path) -> None:
    """Move `source` to `target`. A target with other hard links is rewritten, to keep them."""
    if target.exists() and target.stat().st_nlink > 1:
        # Appending the growth first means that a full disk fails before any old byte changes.
        content, size = source.read_bytes(), target.stat().st_size
        try:
            with target.open("ab") as file:
                file.write(content[size:])
        except OSError:
            os.truncate(target, size)
            raise
        with target.open("rb+") as file:
            file.write(content)
            file.truncate()
        source.unlink()
    else:
        source.replace(target)


@contextmanager
def replacing_folder(path: Path) -> Iterator[Path]:
    """Yield a hidden directory that becomes `path`, which must be new, once it is complete."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    draft.mkdir(parents=True)
    try:
        yield draft
        for written in filter(Path.is_file, draft.rglob("*")):
            with written.open("rb+") as file:
                os.fsync(file.fileno())
        draft.rename(path)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
