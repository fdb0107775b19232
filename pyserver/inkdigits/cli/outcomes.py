"""Reads a stream of items in batches, on several readers at once, keeping their order."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from inkdigits.cli.readers import Job, Readers
from inkdigits.formats.items import Item
from inkdigits.formats.reports import Outcome
from inkdigits.formats.stacks import split_page_range
from inkdigits.pictures.decode import count_pages
from inkdigits.system.progress import GrowingProgressBar
from inkdigits.types.errors import BadInputError, InkDigitsError
from inkdigits.types.inputs import Drawing, Ink, Options, Picture
from inkdigits.types.results import Reading, Result, Status

MAX_BATCH_ITEMS = 64
MAX_BATCH_BYTES = 2**20
PAGES_PER_PART = 8
"""A longer document is read in parts, which show progress, share the cores, and never time out."""


class Batch(NamedTuple):
    items: list[tuple[int, Item]]
    """Each with its index among all the items."""
    options: Options
    pages: int = 0
    """How many pages this part of a long document has."""

    @property
    def inks(self) -> list[Ink]:
        return [item.ink for _, item in self.items if not isinstance(item.ink, InkDigitsError)]


def outcomes(
    items: Iterable[Item],
    readers: Readers,
    options: Options,
    pages: GrowingProgressBar | None = None,
) -> Iterator[tuple[Item, Outcome]]:
    """Yield each item with its result or its error.

    `pages` follows the progress within long documents.
    """
    parts = _read_batches(_split_batches(items, options, pages), readers, pages)
    for _, group in groupby(parts, lambda part: part[0]):
        item_parts = iter(group)
        _, item, outcome, is_whole = next(item_parts)
        following = [] if is_whole else [part[2] for part in item_parts]
        yield (
            item,
            reduce(
                lambda first, second: _merge_outcomes(first, second, options), following, outcome
            ),
        )


def _read_batches(
    batches: Iterable[Batch], readers: Readers, pages: GrowingProgressBar | None
) -> Iterator[tuple[int, Item, Outcome, bool]]:
    jobs = ((batch, Job("read_batch", (batch.inks, batch.options))) for batch in batches)
    for batch, results in readers.in_order(jobs):
        remaining = iter(results)
        if pages and batch.pages:
            pages.advance(batch.pages)
        for index, item in batch.items:
            outcome = item.ink if isinstance(item.ink, InkDigitsError) else next(remaining)
            yield index, item, outcome, not batch.pages


def _split_batches(
    items: Iterable[Item], options: Options, pages: GrowingProgressBar | None
) -> Iterator[Batch]:
    batch: list[tuple[int, Item]] = []
    total_size = 0
    for index, item in enumerate(items):
        size, parts = _estimate_size(item), _split_document(item, options)
        if batch and (
            parts or len(batch) == MAX_BATCH_ITEMS or total_size + size > MAX_BATCH_BYTES
        ):
            yield Batch(batch, options)
            batch, total_size = [], 0
        if parts:
            if pages:
                pages.expect(sum(part.page_count for part in parts))
            yield from (Batch([(index, item)], part, part.page_count) for part in parts)
        else:
            batch.append((index, item))
            total_size += size
    if batch:
        yield Batch(batch, options)


def _estimate_size(item: Item) -> int:
    if isinstance(item.ink, Picture):  # A picture is slow to read, so only tiny ones are batched.
        return MAX_BATCH_BYTES if len(item.ink.content) > 8192 else MAX_BATCH_BYTES // 8
    return sum(line.nbytes for line in item.ink.lines()) if isinstance(item.ink, Drawing) else 0


def _split_document(item: Item, options: Options) -> list[Options]:
    """Return the options that read a long document part by part, or none for anything else."""
    if not isinstance(item.ink, Picture) or options.expected_digits:
        return []
    try:
        count = count_pages(item.ink.content, options.first_page, options.page_count)
    except BadInputError:
        return []
    return split_page_range(options, count, PAGES_PER_PART) if count > PAGES_PER_PART else []


def _merge_outcomes(first: Outcome, second: Outcome, options: Options) -> Outcome:
    """Return the outcome of two consecutive parts of a document, as if it had been read whole."""
    if not isinstance(first, Result) or not isinstance(second, Result):
        return second if isinstance(first, Result) else first
    for reading, following in zip(first.readings, second.readings, strict=True):
        _extend_reading(reading, following, options.threshold)
    first.preprocessing_seconds += second.preprocessing_seconds
    first.glyphs += second.glyphs
    first.pages += second.pages
    return first


def _extend_reading(reading: Reading, following: Reading, threshold: float) -> None:
    if following.numbers:
        reading.confidence = following.confidence * (reading.confidence if reading.numbers else 1)
        reading.status = Status.OK if reading.confidence >= threshold else Status.UNSURE
        reading.text = f"{reading.text}\n{following.text}".lstrip()
    elif reading.status == Status.EMPTY:
        reading.status = following.status
    reading.characters += following.characters
    reading.numbers += following.numbers
    reading.ignored += following.ignored
    reading.recognition_seconds += following.recognition_seconds
