"""The inputs in files, directories and standard input, in order."""

import io
import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from itertools import islice
from pathlib import Path

from inkdigits.formats import stroke_files
from inkdigits.formats.items import Item
from inkdigits.system.progress import console, escape_unprintable
from inkdigits.types import limits
from inkdigits.types.errors import BadInputError, LimitError
from inkdigits.types.inputs import Ink, Picture

PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".webp", ".tif", ".tiff", ".gif", ".bmp"),
    *(".heic", ".heif", ".hif", ".avif", ".jp2", ".j2k", ".pbm", ".pgm", ".ppm", ".pnm", ".pdf"),
)
STDIN = Path("-")
MAX_NAMED_SKIPPED = 5
"""This many skipped files are named. The rest are counted."""


def files_in(paths: Iterable[Path]) -> list[Path]:
    """Return `paths`, with entry directory replaced by the sorted inputs anywhere under it."""
    files: list[Path] = []
    skipped: list[Path] = []
    for path in paths:
        for file in sorted(_walk_directory(path, set())) if os.path.isdir(path) else [path]:  # noqa: PTH112
            (files if file == path or _is_input(file) else skipped).append(file)
    if skipped:
        others = Counter(
            entry.suffix.lower() or "without a suffix" for entry in skipped[MAX_NAMED_SKIPPED:]
        )
        names = [
            *map(str, skipped[:MAX_NAMED_SKIPPED]),
            *(f"{count:,} more {kind}" for kind, count in others.most_common()),
        ]
        console.print(
            "Skipped, as neither pictures nor stroke files: "
            f"{', '.join(map(escape_unprintable, names))}"
        )
    return files


def format_path(path: Path) -> str:
    """Return `path` as valid Unicode. A byte that is not UTF-8 is escaped, as in `\\xe9`."""
    return str(path).encode(errors="surrogateescape").decode(errors="backslashreplace")


def items_in(file: Path) -> Iterator[Item]:
    """Yield the picture in `file`, entry of its drawings, or an item with the error."""
    source = format_path(file)
    try:
        if file.name.lower().endswith(stroke_files.SUFFIXES) and file.is_file():
            with file.open("rb") as strokes:
                yield from stroke_files.drawings_in(strokes, source)
            return
        with nullcontext(sys.stdin.buffer) if file == STDIN else file.open("rb") as stream:
            # `read(n)` allocates n bytes, however small the file is.
            size = os.fstat(stream.fileno()).st_size if file.is_file() else limits.FILE_BYTES
            content = stream.read(size + 1) if size <= limits.FILE_BYTES else None
    except OSError as error:
        yield Item(source, BadInputError(f"the file cannot be opened: {error.strerror}"))
        return
    except UnicodeEncodeError:
        yield Item(source, BadInputError("this system's encoding cannot represent the file's name"))
        return
    if content is None or len(content) > limits.FILE_BYTES:
        yield Item(source, LimitError("bytes", limits.FILE_BYTES))
    else:
        yield from _parse_items(content, source)


def only_ink_in(content: bytes) -> Ink:
    """Return the picture or the one drawing that a file holds."""
    first, *others = islice(_parse_items(content, ""), 2)
    if isinstance(first.ink, BadInputError):
        raise first.ink
    if others:
        raise BadInputError("the file holds several drawings; give them one at a time")
    return first.ink


def _parse_items(content: bytes, source: str) -> Iterator[Item]:
    if stroke_files.looks_like_strokes(content):
        yield from stroke_files.drawings_in(io.BytesIO(content), source)
    else:
        yield Item(source, Picture(content))


def _walk_directory(directory: Path, visited: set[Path]) -> Iterator[Path]:
    """Yield the visible files. Links are followed, unless their target is in `visited`."""
    visited.add(directory.resolve())
    try:
        entries = [entry for entry in directory.iterdir() if not entry.name.startswith(".")]
    except OSError:
        yield directory  # Reading it will report why it cannot be opened.
        return
    for path in sorted(entries, key=lambda entry: (entry.is_symlink(), entry)):
        if not path.is_dir():
            yield path
        elif path.resolve() not in visited:
            yield from _walk_directory(path, visited)


def _is_input(file: Path) -> bool:
    """Return whether a file's name, or else its first bytes, make it a picture or a drawing."""
    if not file.is_file():  # A pipe would block. A broken link is kept, to be reported.
        return file.is_dir() or not file.exists()
    if file.name.lower().endswith(PICTURE_SUFFIXES + stroke_files.SUFFIXES):
        return True
    from inkdigits.pictures import images

    try:
        with file.open("rb") as stream:
            start = stream.read(256)
    except OSError:
        return True
    is_drawing = stroke_files.looks_like_strokes(start) and b'"strokes"' in start
    return (
        is_drawing
        or start.startswith(b"%PDF-")
        or (images.has_signature(start) and not start.isascii())
    )
