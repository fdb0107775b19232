"""Labelled sets: IDX, NumPy, stroke files, and pictures labelled by CSV or by directory."""

import os
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Final

import cv2
import numpy as np

from inkdigits.formats.idx import read_idx
from inkdigits.formats.items import Item, label_text
from inkdigits.formats.sources import files_in, items_in
from inkdigits.system.tables import records_in
from inkdigits.types.arrays import Bytes
from inkdigits.types.csv_tables import require_unicode
from inkdigits.types.errors import BadInputError
from inkdigits.types.inputs import Ink, Picture, Pixels

FILE_COLUMNS = ("file", "filename", "file name", "image", "path")
UNICODE_FORMS: Final = ("NFC", "NFD")


def labelled_items(path: Path) -> Iterator[Item]:
    """Yield the items of the set at `path`. Each has a label, or else an error as its ink."""
    if path.is_dir():
        index_files = [*_find_label_files(path), *sorted(path.glob("t10k-images*"))]
        if not index_files:
            return _load_directory(path)
        path = index_files[0]
    if "idx3" in path.name:
        labels = re.sub("images(.)idx3", r"labels\1idx1", path.name)
        return _iterate_arrays(path, read_idx(path), read_idx(path.with_name(labels)))
    if path.suffix == ".npz":
        return _iterate_arrays(path, *_load_npz(path))
    if path.suffix.lower() == ".csv":
        return _load_csv(path)
    return (_label_by_directory(item, path, path) for item in items_in(path))


def _find_label_files(directory: Path) -> list[Path]:
    return [file for file in directory.iterdir() if file.name.lower() == "labels.csv"]


def _load_directory(root: Path) -> Iterator[Item]:
    """Label the files under `root` by the nearest labels.csv, or else by their directory's name."""
    loaded_files: set[Path] = set()
    find_label_files = cache(_find_label_files)
    for file in files_in([root]):
        directories = [root / parent for parent in file.relative_to(root).parents]
        label_file = next(
            (found for directory in directories for found in find_label_files(directory)), None
        )
        if not label_file:
            yield from (_label_by_directory(item, file, root) for item in items_in(file))
        elif label_file not in loaded_files:
            loaded_files.add(label_file)
            yield from _load_csv(label_file)


def _label_by_directory(item: Item, file: Path, root: Path) -> Item:
    if item.label is not None or isinstance(item.ink, BadInputError):
        return item
    if root.is_dir() and (file.parent != root or root.name.isdecimal()):
        return item._replace(label=file.parent.name)
    advice = 'give it a "label", a row in labels.csv, or a directory named by its label'
    return Item(item.source, BadInputError(f"it has no label: {advice}"))


def _load_npz(path: Path) -> tuple[Bytes, Bytes]:
    try:
        with np.load(path) as arrays:
            return arrays["images"], arrays["labels"]
    except Exception as error:  # Zip, zlib and NumPy raise all kinds on damaged files.
        raise BadInputError(f"{path} needs arrays named images and labels: {error}") from error


def _iterate_arrays(path: Path, images: Bytes, labels: Bytes) -> Iterator[Item]:
    are_pictures = images.ndim == 3 and images.dtype == np.uint8 and images.size
    if not are_pictures or labels.shape != images.shape[:1]:
        actual = f"{images.dtype} {images.shape} and {labels.shape}"
        raise BadInputError(f"{path} needs N pictures of bytes and N labels, but has {actual}")
    for number, (image, label) in enumerate(zip(images, labels.tolist(), strict=True), 1):
        ink: Ink = Pixels(image / 255) if image.shape == (28, 28) else _encode_png(image)
        yield Item(f"{path}:{number}", ink, label_text(label))


def _encode_png(image: Bytes) -> Picture:
    return Picture(cv2.imencode(".png", image)[1].tobytes())


def _load_csv(path: Path) -> Iterator[Item]:
    if not (rows := records_in(path.read_bytes(), str(path), "label|numbers")):
        raise BadInputError(f"{path} needs rows under a header with the columns `file` and `label`")
    records = [record for _, record in rows]
    columns = list(records[0])
    if not (file_column := next((name for name in FILE_COLUMNS if name in columns), None)):
        raise BadInputError(f"{path} has no `file` column, only {', '.join(columns)}")
    has_page_labels = "label" not in columns
    # A data frame writes a column of whole numbers as 7.0. A person would not write all of them so.
    are_floats = len(records) > 1 and all(
        re.fullmatch(r"\d\.0|", record.get("label", "?")) for record in records
    )
    for record in records:
        label = record.get("numbers" if has_page_labels else "label", "")
        label = label.removesuffix(".0") if are_floats else label
        file = _resolve_file(path.parent, record.get(file_column, ""))
        try:
            require_unicode(record.get(file_column, ""))
            require_unicode(label)
        except ValueError as error:
            yield Item(str(file), BadInputError(f"its row in {path.name}: {error}"))
            continue
        if not (label or has_page_labels) or "\0" in str(file):
            yield Item(str(file), BadInputError(f"its row in {path.name} has no file or no label"))
        else:
            yield from (
                item._replace(label=label, is_page=has_page_labels) for item in items_in(file)
            )


def _resolve_file(directory: Path, cell: str) -> Path:
    """Return the file that `cell` names, with backslashes or in either Unicode normal form."""
    name = PureWindowsPath(cell).as_posix()
    candidates = [
        directory / name,
        *(directory / unicodedata.normalize(form, name) for form in UNICODE_FORMS),
    ]
    return next(filter(os.path.exists, candidates), candidates[0])
