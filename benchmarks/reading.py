"""`read` beside RapidOCR: accuracy and CPU time on one thread, image decoding included."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import typer

from benchmarks.peers.rapidocr_reader import LINE_WIDTH, RapidOcrReader, decode_image
from benchmarks.timing import measure_calls
from inkdigits.cli.tables import milliseconds, print_table
from inkdigits.evaluation.matching import MatchRule, count_page_numbers
from inkdigits.formats.items import Item
from inkdigits.formats.labelled import labelled_items
from inkdigits.reading.reader import Reader
from inkdigits.types.inputs import Drawing, Ink
from tests.support.photos import Scene, encode_image, render_photo
from tests.support.samples import make_drawing

PAGE_SETS = ("photos", "more_photos", "documents")
"""RapidOCR detects text only in these. On a single line it is faster and better without."""
SETS = (
    *("clinic_cells", "copied_numbers", "weather_cells", "cheques"),
    *("crohme_numbers", "unipen_numbers", "unipen_fields", *PAGE_SETS),
)


def compare_readers(
    reader: Reader, peer: RapidOcrReader, name: str, items: Sequence[Item]
) -> list[str]:
    """Return the table row for the set called `name`."""

    def read_with_peer(content: bytes) -> str:
        if name in PAGE_SETS:
            return " ".join(word.text for word in peer.read_words(decode_image(content)))
        return peer.read_number(decode_image(content))

    files = [
        _render_png(item.ink) if isinstance(item.ink, Drawing) else item.picture().content
        for item in items
    ]
    texts, seconds = _measure_reader(reader, [item.ink for item in items])
    peer_texts, peer_seconds = measure_calls(read_with_peer, files)
    return [
        f"{name} ({len(items):,})",
        *map(milliseconds, (seconds, peer_seconds)),
        f"{peer_seconds / seconds:.1f}",
        _format_accuracy(name, items, texts),
        _format_accuracy(name, items, peer_texts),
    ]


def measure_scaling(reader: Reader, digit_count: int) -> list[str]:
    """Return the time per digit on a drawn and on a photographed page of `digit_count` digits."""
    digits = np.random.default_rng(digit_count).integers(0, 10, (digit_count // 25, 25))
    text = "\n".join("".join(map(str, row)) for row in digits)
    page = encode_image(render_photo(text, Scene((1500, max(400, int(2.9 * digit_count))), 38, 3)))
    times = (_measure_reader(reader, [ink] * 3)[1] for ink in (make_drawing(text), page))
    return [milliseconds(seconds / digit_count) for seconds in times]


def _measure_reader(reader: Reader, inks: Sequence[Ink]) -> tuple[list[str], float]:
    return measure_calls(lambda ink: reader.read(ink).readings[0].text, inks)


def _render_png(ink: Drawing) -> bytes:
    """Return `ink` as one line of text at RapidOCR's input height. This is not timed."""
    points = np.concatenate(ink.lines())
    scale = 36 / max(np.ptp(points[:, 1]), 1e-9)
    lines = [
        ((np.vstack([line, line[-1]]) - points.min(0)) * scale + 6) * 16 for line in ink.lines()
    ]
    image = np.full((48, int(np.ptp(points[:, 0]) * scale) + 12), 255, np.uint8)
    cv2.polylines(image, [line.astype(np.int32) for line in lines], False, 0, 2, cv2.LINE_AA, 4)
    return cv2.imencode(".png", image)[1].tobytes()


def _format_accuracy(name: str, items: Sequence[Item], texts: Sequence[str]) -> str:
    """Return the accuracy, or for pages the recall and precision of their numbers.

    Spaces and newlines are ignored in every set, since RapidOCR does not report rows.
    """
    pairs = [(item.label or "", text) for item, text in zip(items, texts, strict=True)]
    if items[0].is_page:
        multisets = (map(count_page_numbers, pair) for pair in pairs)
        counts = [[(a & b).total(), a.total(), b.total()] for a, b in multisets]
        correct_count, labelled_count, predicted_count = np.sum(counts, 0)
        return f"{correct_count / labelled_count:.1%}, {correct_count / predicted_count:.1%}"
    rule = MatchRule.DIGITS if name == "cheques" else MatchRule.EXACT
    if name.endswith("_cells") or name == "copied_numbers":
        rule = MatchRule.CELL
    matches = [rule.is_match(*("".join(text.split()) for text in pair)) for pair in pairs]
    return f"{np.mean(matches):.1%}"


def main(
    data: Path,
    split: str = "check",
    only: list[str] | None = None,
    limit: int | None = None,
    line_width: int = LINE_WIDTH,
) -> None:
    """Measure the sets of DATA/SPLIT, or those named by --only, on at most --limit inputs each."""
    cv2.setNumThreads(1)
    reader, peer, rows = Reader(), RapidOcrReader(line_width), []
    for name in only or SETS:
        for path in (data / split).glob(f"{name}*"):
            # RapidOCR cannot open a PDF.
            items = [item for item in labelled_items(path) if not item.source.endswith(".pdf")]
            stride = -(-len(items) // limit) if limit else 1
            rows.append(compare_readers(reader, peer, name, items[::stride]))
    header = ("set", "CPU time", "RapidOCR", "ratio", "accuracy", "RapidOCR")
    print_table(header, rows)
    if not only:
        rows = [[count, *measure_scaling(reader, count)] for count in (50, 500, 2000)]
        print_table(("digits on a page", "drawn, per digit", "photo, per digit"), rows)


if __name__ == "__main__":
    typer.run(main)
