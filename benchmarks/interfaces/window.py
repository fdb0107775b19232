"""The real window, on a virtual screen with software rendering."""

import os
import statistics
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.interfaces.workload import Row, Workload, time_action
from inkdigits.client.local_server import LocalServer
from inkdigits.types.inputs import Drawing
from inkdigits.window import build
from inkdigits.window.bridge import Window, driven_window
from tests.support.display import run_virtual_display

CANVAS = np.array([640, 400])


def time_window(work: Workload, server: LocalServer) -> Iterator[Row]:
    row = partial(Row, "Window")
    build.build_client()
    with run_virtual_display() as os.environ["DISPLAY"]:
        start_time = time.perf_counter()
        with driven_window(server.address) as opened:
            opened.view()
            yield row("open, until the first answer", [time.perf_counter() - start_time])
            repaints, answers = zip(
                *(_time_drawing(opened, number) for number in work.numbers), strict=True
            )
            yield row(
                "repaint while drawing, median", [statistics.median(times) for times in repaints]
            )
            yield row(
                "repaint while drawing, 99th", [np.percentile(times, 99) for times in repaints]
            )
            yield row("answer the last stroke", list(answers))
            yield row(
                "a dropped photo", time_action(partial(_drop_file, opened), work.files["photo.jpg"])
            )


def _time_drawing(opened: Window, drawing: Drawing) -> tuple[list[float], float]:
    """Return the repaint time after each stroke of `drawing`, and the time to its result."""
    points = np.concatenate(drawing.lines())
    scale = min(CANVAS / np.ptp(points, axis=0))
    strokes = [((line - points.min(0)) * scale + 20).tolist() for line in drawing.lines()]
    repaints = []
    for _ in range(max(3, 200 // len(strokes))):
        opened.choose("Clear")
        for stroke in strokes:
            opened.drag([stroke])
            repaints.append(opened.repaint_seconds())
    opened.view()

    def redo_last_stroke(_: object) -> None:
        opened.choose("Undo")
        opened.choose("Redo")
        opened.view()

    return repaints, time_action(redo_last_stroke, [None])[0]


def _drop_file(opened: Window, file: Path) -> None:
    opened.choose("Clear")
    opened.drop(file)
    while not opened.view().boxes:
        pass
