"""Stroke files: `{"strokes": [[[x, y], ...], ...]}`, alone, in a list, or one to a line."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO

from inkdigits.formats.items import Item, label_text
from inkdigits.types import limits
from inkdigits.types.errors import BadInputError, LimitError, NewerFormatError
from inkdigits.types.inputs import Drawing

JSON_LINES_SUFFIXES = (".jsonl", ".jsonl.gz", ".ndjson", ".ndjson.gz")
SUFFIXES = (".json", ".json.gz", *JSON_LINES_SUFFIXES)
FORMAT_VERSION = 1
_GZIP_MAGIC = b"\x1f\x8b"


def looks_like_strokes(content: bytes) -> bool:
    start = content[:64].decode(json.detect_encoding(content), "ignore").lstrip()
    return content.startswith(_GZIP_MAGIC) or start.startswith(("{", "["))


def drawings_in(file: BinaryIO, source: str) -> Iterator[Item]:
    try:
        has_items = False
        for item in _parse_drawings(_open_text(file), source):
            has_items = True
            yield item
        if not has_items:
            yield Item(source, BadInputError("the file holds no drawing"))
    except (OSError, EOFError, zlib.error) as error:
        yield Item(source, BadInputError(f"the file is damaged: {error}"))
    except LimitError as error:
        yield Item(source, error)


def _open_text(file: BinaryIO) -> io.TextIOWrapper:
    is_gzip = file.read(2) == _GZIP_MAGIC
    file.seek(0)
    stream = gzip.GzipFile(fileobj=file) if is_gzip else file
    encoding = json.detect_encoding(stream.read(4))
    stream.seek(0)
    return io.TextIOWrapper(stream, encoding, errors="replace")


def _parse_drawings(text: io.TextIOWrapper, source: str) -> Iterator[Item]:
    is_list = text.read(64).lstrip().startswith("[")
    text.seek(0)
    if is_list or not source.lower().endswith(JSON_LINES_SUFFIXES):
        document_text = _check_size(text.read(limits.MESSAGE_BYTES + 1))
        try:
            document = json.loads(document_text)
        except (ValueError, RecursionError) as error:
            if getattr(error, "msg", "") != "Extra data":  # which is one drawing to a line
                yield Item(source, BadInputError(f"this is not valid JSON: {error}"))
                return
            text.seek(0)
        else:
            if isinstance(document, list):
                yield from (
                    _parse_record(record, f"{source}:{n}") for n, record in enumerate(document, 1)
                )
            else:
                yield _parse_record(document, source)
            return
    for number, line in enumerate(iter(partial(text.readline, limits.MESSAGE_BYTES + 1), ""), 1):
        # Files that were joined together can have a byte order mark on any line.
        if content := _check_size(line).strip().lstrip("\ufeff"):
            try:
                yield _parse_record(json.loads(content), f"{source}:{number}")
            except (ValueError, RecursionError) as error:
                yield Item(f"{source}:{number}", BadInputError(f"this is not valid JSON: {error}"))


def _check_size(text: str) -> str:
    if len(text) > limits.MESSAGE_BYTES:
        raise LimitError("bytes in one JSON document", limits.MESSAGE_BYTES)
    return text


def _parse_record(record: object, source: str) -> Item:
    if not isinstance(record, dict) or not isinstance(record.get("strokes"), list):
        return Item(source, BadInputError('a drawing is an object with a list named "strokes"'))
    if (version := record.get("inkdigits_format", FORMAT_VERSION)) != FORMAT_VERSION:
        return Item(source, NewerFormatError("the drawing", version))
    label = None if record.get("label") is None else label_text(record["label"])
    # Other keys belong to other programs, unless the window saved this.
    pen_width = record.get("pen_width") if "inkdigits_format" in record else 0
    try:
        lines = Drawing(record["strokes"]).lines()
    except BadInputError as error:
        return Item(source, error, label)
    return Item(
        source, Drawing(lines, pen_width if isinstance(pen_width, int | float) else 0), label
    )
