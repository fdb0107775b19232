"""The one writer of result files. It never replaces a file with one that holds less."""

import hashlib
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

import msgspec
from filelock import FileLock

from inkdigits.formats.destinations import check_not_input
from inkdigits.formats.sources import format_path
from inkdigits.system import places
from inkdigits.system.files import check_writable, rename_over, replacing
from inkdigits.types.errors import BadInputError, SetupError

_ADVICE = "name another file, delete it, or pass --overwrite"


class Manifest(msgspec.Struct):
    """What a result file held when it was written. It is kept in the per-user directory."""

    sha256: str
    results: dict[str, str]
    """A description of each result, by a key that depends on its input's content."""


class OutputFile:
    """Writes `NAME.partial.EXT` beside `path`, and renames it if that loses nothing.

    An existing file is replaced only if it is byte for byte what an earlier run wrote, and this run
    has a result for every page in it. Otherwise both files stay. A pipe or device is just written.
    """

    def __init__(self, path: Path, inputs: Iterable[Path], overwrite: bool = False) -> None:
        self._inputs = {format_path(input_path): input_path for input_path in inputs}
        check_writable(path)
        check_not_input(path, self._inputs.values())
        self.path, self._overwrite = path, overwrite
        self._is_stream = path.exists() and not path.is_file()
        self._target = path.resolve()
        key = hashlib.sha256(os.fsencode(self._target)).hexdigest()
        self._manifest_path = places.get_data_directory() / "outputs" / f"{key}.json"
        if not overwrite and not self._is_stream and self._load_existing_results() is None:
            raise BadInputError(
                f"{path} was edited or is not this command's own output, and would be replaced; "
                f"{_ADVICE}"
            )
        self._results: dict[str, str] = {}
        self._input_digests: dict[str, str] = {}
        self._draft = path
        self._file: BinaryIO | None = None

    def open(self) -> BinaryIO:
        if self._is_stream:
            self._file = self.path.open("wb")
            return self._file
        self._target.parent.mkdir(parents=True, exist_ok=True)
        self._draft = self._create_sibling("partial")
        if self._target.exists():
            shutil.copymode(self._target, self._draft)
        self._file = self._draft.open("wb")
        return self._file

    def record_result(self, source: str, detail: str) -> None:
        """Note that the file holds a result for `source`. `detail` says which: `page 3`."""
        if source not in self._input_digests:
            path = self._inputs.get(source)
            self._input_digests[source] = _hash_file(path) if path and path.is_file() else source
        self._results[f"{self._input_digests[source]} {detail}"] = f"{source}, {detail}"

    def commit(self, is_complete: bool) -> None:
        """Put the written file in place, or raise BadInputError saying where it is instead."""
        assert self._file
        with self._file:
            self._file.flush()
            if self._is_stream:
                return
            os.fsync(self._file.fileno())
        with self._lock():
            if not (conflict := self._find_conflict(is_complete)):
                manifest = Manifest(_hash_file(self._draft), self._results)
                rename_over(self._draft, self._target)
                self._save_manifest(manifest)
                return
        if not self._results:
            self.discard()
            raise BadInputError(f"nothing was read, so {self.path} is unchanged")
        kept = self._draft.replace(self._create_sibling("new")) if is_complete else self._draft
        raise BadInputError(
            f"{self.path} {conflict}, so it is unchanged and this run's results are in "
            f"{kept.name} beside it; to replace it, pass --overwrite"
        )

    def discard(self) -> None:
        if self._file:
            with suppress(OSError):  # Closing flushes, which fails again on a full disk.
                self._file.close()
            if not self._is_stream:
                self._draft.unlink(missing_ok=True)

    def _find_conflict(self, is_complete: bool) -> str:
        if self._overwrite and is_complete and self._results:
            return ""
        if (existing := self._load_existing_results()) is None:
            return "was edited or written by another program"
        lost = [description for key, description in existing.items() if key not in self._results]
        others = f", and {len(lost) - 1:,} more" * (len(lost) > 1)
        return f"has results that this run lacks ({lost[0]}{others})" if lost else ""

    def _load_existing_results(self) -> dict[str, str] | None:
        """Return the results in the file at `path`, or None if its content is not known."""
        if not self._target.exists() or not self._target.stat().st_size:
            return {}
        try:
            manifest = msgspec.json.decode(self._manifest_path.read_bytes(), type=Manifest)
        except OSError, msgspec.DecodeError:
            return None
        return manifest.results if manifest.sha256 == _hash_file(self._target) else None

    def _save_manifest(self, manifest: Manifest) -> None:
        # Without a manifest, the next run only refuses to replace the file.
        with suppress(OSError, SetupError), replacing(self._manifest_path) as file:
            file.write(msgspec.json.encode(manifest))

    @contextmanager
    def _lock(self) -> Iterator[None]:
        """Exclude other runs between the check and the rename."""
        with ExitStack() as stack:
            with suppress(OSError):  # With no manifests either, no run replaces another's file.
                self._manifest_path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                stack.enter_context(FileLock(self._manifest_path.with_name("lock")))
            yield

    def _create_sibling(self, label: str) -> Path:
        """Create `NAME.label.EXT`, or `NAME.label-2.EXT` and so on if that exists."""
        for number in count(1):
            numbered = label if number == 1 else f"{label}-{number}"
            path = self._target.with_stem(f"{self._target.stem}.{numbered}")
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                break
        return path


def _hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
