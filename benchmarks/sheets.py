"""`extract` beside RapidOCR on labelled forms and tables: accuracy and CPU time on one thread.

RapidOCR has no notion of a form or a table, and its time is that of reading the page alone. Its
words are assigned to the field boxes that `extract` located, or clustered into a grid.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

import cv2
import numpy as np
import typer

from benchmarks.peers import rapidocr_reader
from benchmarks.peers.rapidocr_reader import LINE_WIDTH, RapidOcrReader, Word, decode_image
from benchmarks.timing import measure_calls
from inkdigits.cli.tables import milliseconds, print_table
from inkdigits.evaluation import sheet_labels, sheet_scoring
from inkdigits.evaluation.sheet_scoring import CellComparison
from inkdigits.extraction.extractor import Extractor
from inkdigits.types.arrays import Bytes
from inkdigits.types.box import Box
from inkdigits.types.sheets import Form, Sheet

SETS = ("forms", "more_forms", "tables", "more_tables")


def compare_on_forms(
    extractor: Extractor, peer: RapidOcrReader, directories: Sequence[Path], limit: int | None
) -> list[str]:
    """Return the times, and the accuracy on filled fields, the peer's by both methods."""
    comparisons: list[list[CellComparison]] = [[], [], []]
    total_seconds, copy_count = np.zeros(2), 0
    for directory in directories:
        labels = sheet_labels.load_form_labels(directory)
        files = _select_files(list(labels), limit)
        copies, words, seconds = _measure_files(extractor, peer, files, Form.load(directory))
        total_seconds += seconds * len(files)
        copy_count += len(files)
        for file, (sheet,), page_words in zip(files, copies, words, strict=True):
            image = decode_image(file.read_bytes())
            variants = (
                sheet,
                _fill_fields(sheet, partial(_join_words, page_words)),
                _fill_fields(sheet, partial(_read_crop, peer, image, sheet.turn)),
            )
            for results, variant in zip(comparisons, variants, strict=True):
                results += sheet_scoring.compare_fields(labels[file], [variant])
    ours, page, crops = (sheet_scoring.compute_form_metrics(run)["filled"] for run in comparisons)
    return [
        f"{ours['count']:,}",
        *_format_times(*total_seconds / copy_count),
        f"{ours['accuracy']:.1%}",
        f"{page['accuracy']:.1%}, on our crops {crops['accuracy']:.1%}",
    ]


def compare_on_tables(
    extractor: Extractor, peer: RapidOcrReader, directory: Path, limit: int | None
) -> list[str]:
    """Return the times, and each reader's accuracy on numbers and on print."""
    grids = sheet_labels.load_table_labels(directory)
    files = _select_files(list(grids), limit)
    pages, words, seconds = _measure_files(extractor, peer, files, None)
    peer_pages = [[Sheet(0, tables=[rapidocr_reader.cluster_words(page)])] for page in words]
    accuracies = []
    for sheets in (pages, peer_pages):
        comparisons = map(sheet_scoring.compare_tables, map(grids.get, files), sheets, strict=True)
        metrics = sheet_scoring.compute_table_metrics([*chain(*comparisons)])
        groups = (group for group in ("numbers", "print") if group in metrics)
        accuracies.append(", ".join(f"{name} {metrics[name]['accuracy']:.1%}" for name in groups))
    return [f"{metrics['numbers']['count']:,}", *_format_times(*seconds), *accuracies]


def _select_files(files: list[Path], limit: int | None) -> list[Path]:
    """Return at most `limit` evenly spaced files. PDFs are omitted: RapidOCR cannot open them."""
    images = [file for file in files if file.suffix.lower() != ".pdf"]
    return images[:: -(-len(images) // limit) if limit else 1]


def _measure_files(
    extractor: Extractor, peer: RapidOcrReader, files: Sequence[Path], form: Form | None
) -> tuple[list[list[Sheet]], list[list[Word]], np.ndarray]:
    """Return our sheets, the peer's words, and both readers' mean CPU seconds."""
    contents = [file.read_bytes() for file in files]
    sheets, seconds = measure_calls(lambda content: extractor.extract(content, form), contents)
    words, peer_seconds = measure_calls(
        lambda content: peer.read_words(decode_image(content)), contents
    )
    return sheets, words, np.array([seconds, peer_seconds])


def _fill_fields(sheet: Sheet, read_box: Callable[[Box], str]) -> Sheet:
    texts = {name: read_box(cell.box) for name, cell in sheet.fields.items()}
    return Sheet(0, fields={name: rapidocr_reader.build_cell(text) for name, text in texts.items()})


def _join_words(words: Sequence[Word], box: Box) -> str:
    centres = ((*word.corners.mean(0), word.text) for word in words)
    inside = (
        (x, text) for x, y, text in centres if box.left < x < box.right and box.top < y < box.bottom
    )
    return " ".join(text for _, text in sorted(inside))


def _read_crop(peer: RapidOcrReader, image: Bytes, turn: int, box: Box) -> str:
    left, top, right, bottom = (max(round(edge), 0) for edge in box)
    crop = np.ascontiguousarray(np.rot90(image[top:bottom, left:right], -turn // 90))
    return peer.read_number(crop) if crop.size else ""


def _format_times(seconds: float, peer_seconds: float) -> list[str]:
    return [
        milliseconds(seconds, 0),
        milliseconds(peer_seconds, 0),
        f"{peer_seconds / seconds:.1f}",
    ]


def main(
    data: Path,
    split: str = "check",
    only: list[str] | None = None,
    limit: int | None = None,
    line_width: int = LINE_WIDTH,
) -> None:
    """Measure the sets of DATA/SPLIT, or those named by --only.

    --limit bounds the pages of each set of tables, and the copies of each form.
    """
    cv2.setNumThreads(1)
    extractor, peer, rows = Extractor(), RapidOcrReader(line_width), []
    for name in only or SETS:
        if forms := sheet_labels.find_labelled_forms(data / split / name):
            rows.append([name, *compare_on_forms(extractor, peer, forms, limit)])
        elif (data / split / name).is_dir():
            rows.append([name, *compare_on_tables(extractor, peer, data / split / name, limit)])
    print_table(("set", "numbers", "CPU time", "RapidOCR", "ratio", "accuracy", "RapidOCR"), rows)


if __name__ == "__main__":
    typer.run(main)
