"""Writes the results of `read` as CSV."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from inkdigits.formats.csv_rows import CsvRowWriter
from inkdigits.formats.result_files import NOT_READ, ResultFile
from inkdigits.formats.sources import format_path
from inkdigits.types.errors import InkDigitsError
from inkdigits.types.results import Number, Result

READING_COLUMNS = ("source", "model", "text", "confidence", "status", "error")
NUMBER_COLUMNS = (
    "numbers",
    "number_confidences",
    "number_statuses",
    "number_pages",
    "number_boxes",
)

Outcome = Result | InkDigitsError


class ReadingFile(ResultFile[tuple[str, Outcome]]):
    """The destination of `read --csv`. It takes each input's source and outcome, in input order."""

    def __init__(
        self, path: Path, inputs: Sequence[Path], overwrite: bool, first_page: int
    ) -> None:
        super().__init__(path, inputs, overwrite)
        self._sources, self._first_page = [format_path(path) for path in inputs], first_page
        self._started_sources: set[str] = set()
        self._last_source = ""

    def _create_writer(self, file: BinaryIO) -> _ReadingWriter:
        return _ReadingWriter(file)

    def _record(self, result: tuple[str, Outcome]) -> None:
        source, outcome = result
        self._last_source = source
        self._started_sources |= {source, source.rpartition(":")[0]}  # as in `drawings.jsonl:7`
        if isinstance(outcome, Result):
            for reading in outcome.readings:
                for index in range(max(1, len(outcome.pages))):
                    page_number = self._first_page + index + 1
                    self._output.record_result(source, f"page {page_number}, {reading.model}")

    def _list_unread(self) -> Iterator[tuple[str, Outcome]]:
        if self._last_source not in self._sources:
            source, _, number = self._last_source.rpartition(":")
            yield source, InkDigitsError(f"any drawings after number {number} were {NOT_READ}")
        for source in self._sources:
            if source not in self._started_sources:
                yield source, InkDigitsError(f"it was {NOT_READ}")


class _ReadingWriter:
    """Writes a row for each model's reading. Its numbers are in the last columns, a line each."""

    def __init__(self, file: BinaryIO) -> None:
        self._rows = CsvRowWriter(file)
        self._rows.write_rows([[*READING_COLUMNS, *NUMBER_COLUMNS]])

    def add(self, result: tuple[str, Outcome]) -> None:
        source, outcome = result
        if isinstance(outcome, InkDigitsError):
            rows = [[source, "", "", "0", "error", str(outcome), *_format_numbers([])]]
        else:
            rows = [
                [
                    *(source, reading.model, reading.text, f"{reading.confidence:.4f}"),
                    *(reading.status, "", *_format_numbers(reading.numbers)),
                ]
                for reading in outcome.readings
            ]
        self._rows.write_rows(rows)

    def close(self) -> None:
        pass


def _format_numbers(numbers: list[Number]) -> list[str]:
    """Return the cells of `NUMBER_COLUMNS`."""
    rows = [
        (
            number.text,
            f"{number.confidence:.4f}",
            number.status,
            str(number.page),
            " ".join(f"{edge:.6g}" for edge in number.box),
        )
        for number in numbers
    ]
    return ["\n".join(row[index] for row in rows) for index in range(len(NUMBER_COLUMNS))]
