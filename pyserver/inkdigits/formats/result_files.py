"""The life cycle that every result file shares: opened late, and finished even after a failure."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO, Protocol, Self

from inkdigits.formats.output_files import OutputFile
from inkdigits.system.interrupts import defer_interrupts
from inkdigits.system.progress import console, escape_unprintable
from inkdigits.types.errors import BadInputError

NOT_READ = "not read, because the run stopped early"


class Writer[Result](Protocol):
    def add(self, result: Result, /) -> None: ...

    def close(self) -> None: ...


class ResultFile[Result](ABC):
    """A context manager that checks its path at once, and creates no file before the first result.

    If the block fails or is interrupted, the finished results are kept, followed by an error row
    for whatever was not read. If writing itself fails, the partial file is removed.
    """

    def __init__(self, path: Path, inputs: Iterable[Path], overwrite: bool) -> None:
        self._output = OutputFile(path, inputs, overwrite)
        self._writer: Writer[Result] | None = None
        self._is_broken = False

    def add(self, result: Result) -> None:
        with defer_interrupts():
            self._is_broken = True
            self._writer = self._writer or self._create_writer(self._output.open())
            self._writer.add(result)
            self._record(result)
            self._is_broken = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        with defer_interrupts():
            if self._is_broken or not self._writer:
                self._output.discard()
                return
            try:
                for placeholder in self._list_unread() if error else ():
                    self._writer.add(placeholder)
                self._writer.close()
                self._output.commit(is_complete=not error)
            except BadInputError as conflict:
                if not error:
                    raise
                console.print(escape_unprintable(str(conflict)))
            except OSError:
                self._output.discard()
                raise

    @abstractmethod
    def _create_writer(self, file: BinaryIO) -> Writer[Result]: ...

    @abstractmethod
    def _record(self, result: Result) -> None:
        """Tell `_output` what `result` holds."""

    @abstractmethod
    def _list_unread(self) -> Iterable[Result]:
        """Return an error result for each input, or range of pages, that was never added."""
