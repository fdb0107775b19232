"""Times the shipped models as the paper did: from a JVM front end, one drawing at a time."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import msgspec
import numpy as np
import psutil
from numpy.random import Generator

from inkdigits.client import Client, Drawing
from inkdigits.client.local_server import local_server
from inkdigits.engines import EngineName
from inkdigits.engines.engine import EXTRA
from inkdigits.evaluation.leaderboard import SEVEN
from inkdigits.models import catalog
from inkdigits.models.catalog import PAPER_MODELS
from inkdigits.system import places
from inkdigits.system.progress import console, track_progress
from inkdigits.window.bridge import Timing, Window, driven_window
from inkdigits.window.launch import has_display
from inkdigits_training.data.augment import unit
from inkdigits_training.data.corpus import Sample
from inkdigits_training.data.shapes import Strokes

CANVAS_SIZE = np.array([660, 420])
WARM_UP_DRAWINGS = 20
NOTICE = "inkdigits paper is timing the models. This window closes by itself"


class ModelCost(msgspec.Struct):
    precision: str
    recognition_seconds: list[float]
    round_trip_seconds: list[float]
    cold_seconds: float
    load_bytes: int
    disk_bytes: int
    saved_model_bytes: int


class Replay(msgspec.Struct):
    engine: EngineName
    drawings: int
    on_screen: bool
    resident_bytes: int
    heap_bytes: int
    models: dict[str, ModelCost]
    load_percent: float | None = None
    """The CPU load from other programs just before the measurement."""


def measure_replay(
    engine: EngineName, digits: list[Sample], drawings: int, cold_starts: int
) -> Replay:
    rng = np.random.default_rng(0)
    sampled_drawings = [
        _place_randomly(digits[index].strokes, rng)
        for index in rng.choice(len(digits), WARM_UP_DRAWINGS + drawings)
    ]
    # Serve only the shipped models, so that no user model shadows them or takes memory.
    flags = ["--engine", engine, "--models", str(places.SHIPPED_MODELS)]
    load = psutil.cpu_percent(1)
    if has_display():
        console.print("A window will open and draw automatically. It takes no keyboard input")
    with (
        tempfile.TemporaryFile("w") as log,
        local_server(*flags, log=log) as server,
        Client(server.address) as client,
        driven_window(server.address, notice=NOTICE) as window,
    ):
        timings = _replay_drawings(window, sampled_drawings, rng, f"Replaying on {engine}")
        usage, heap = client.read(Drawing(sampled_drawings[0])).usage, window.heap_bytes()
        listed = {model.name: model for model in client.list_models()}
    assert usage
    costs = {
        model: ModelCost(
            listed[model].precision,
            [timing.recognition_seconds for timing in timings[model][WARM_UP_DRAWINGS:]],
            [timing.round_trip_seconds for timing in timings[model][WARM_UP_DRAWINGS:]],
            statistics.median(_time_cold_start(model, flags) for _ in range(cold_starts)),
            listed[model].load_bytes,
            listed[model].disk_bytes,
            _get_saved_model_bytes(model),
        )
        for model in track_progress(PAPER_MODELS, f"Cold starts on {engine}")
    }
    return Replay(engine, drawings, has_display(), usage.resident_bytes, heap, costs, load)


def _place_randomly(strokes: Strokes, rng: Generator) -> Strokes:
    size = rng.uniform(50, CANVAS_SIZE.min())
    centre = rng.uniform(size / 2, CANVAS_SIZE - size / 2)
    return [line * size + centre for line in unit(strokes)]


def _replay_drawings(
    window: Window, drawings: list[Strokes], rng: Generator, description: str
) -> dict[str, list[Timing]]:
    timings = defaultdict(list)
    for strokes in track_progress(drawings, description):
        window.choose("Clear")
        window.drag([line.tolist() for line in strokes])
        window.view()  # The window's own call must end before ours are timed.
        for model in rng.permutation(PAPER_MODELS).tolist():
            timings[model].append(window.time(model))
    return timings


def _time_cold_start(model: str, flags: list[str]) -> float:
    drawing = json.dumps({"strokes": SEVEN.strokes})
    command = [sys.executable, "-P", "-m", "inkdigits", "read", "-", "--model", model, *flags]
    start_time = time.perf_counter()
    subprocess.run(command, input=drawing, text=True, capture_output=True, check=True)
    return time.perf_counter() - start_time


def _get_saved_model_bytes(model: str) -> int:
    version = catalog.versions(places.SHIPPED_MODELS / model)[0]
    return sum(size for path, size, _ in version.files if EXTRA not in Path(path).parts)
