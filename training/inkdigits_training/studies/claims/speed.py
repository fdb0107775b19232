"""Table 1, and claim 2: CapsNet is the fastest."""

import numpy as np

from inkdigits_training.studies import significance
from inkdigits_training.studies.replay import Replay
from inkdigits_training.studies.report import Cell, Section, Table

PERCENTILES = {"median": 50, "95th": 95, "99th": 99}
PAPER_SECONDS = {"resnet": "5–7 s", "capsnet": "1–2 s"}  # noqa: RUF001
PAPER_SIZE = {"capsnet": "49.4 MB"}


def build_table_1(replays: list[Replay]) -> Section:
    times: list[list[Cell]] = []
    memory: list[list[Cell]] = []
    for replay in replays:
        for model, cost in replay.models.items():
            both = cost.recognition_seconds, cost.round_trip_seconds
            spread = (
                (1e3 * np.percentile(both, list(PERCENTILES.values()), axis=1)).T.ravel().tolist()
            )
            engine = f"{replay.engine}, {cost.precision}"
            times.append([model, engine, *spread, cost.cold_seconds, PAPER_SECONDS.get(model, "")])
            sizes = cost.load_bytes, replay.resident_bytes, replay.heap_bytes, cost.disk_bytes
            megabytes = (size / 1e6 for size in (*sizes, cost.saved_model_bytes))
            memory.append([model, engine, *megabytes, PAPER_SIZE.get(model, "")])
    names = {"Model": "", "Engine": ""}
    spreads = {f"{scope} {name}": "{:.2f}" for scope in ("Model", "Trip") for name in PERCENTILES}
    sizes_shown = ("At load", "Whole server", "JVM heap", "Folder", "SavedModel")
    first = replays[0]
    where = "" if first.on_screen else ", without a display,"
    return Section(
        title="Table 1. Evaluation time and memory",
        method=f"Python starts the Java client{where} and "
        f"replays {first.drawings} real pen digits in it through Py4J, at random sizes and places, "
        "after a warm-up. The client sends each to the four shipped models in turn, and times the "
        "round trip. A cold start is a new process that reads one digit. Memory at load is the "
        "growth of the server's resident size, and the heap is measured after a collection. A "
        "model's directory also holds its int8 copy and the graphs for `explain`.",
        tables=[
            Table(
                "Milliseconds in the model alone, and for the round trip",
                names | spreads | {"Cold start, s": "{:.2f}", "Paper": ""},
                times,
            ),
            Table(
                "Megabytes", names | dict.fromkeys(sizes_shown, "{:.2f}") | {"Paper": ""}, memory
            ),
        ],
    )


def evaluate_claim(replays: list[Replay]) -> Section:
    return Section(
        title="Claim 2. CapsNet is the fastest to answer",
        method="Table 1's recognition times, paired by drawing, under a sign test.",
        parts=[
            significance.check_capsnet_leads(
                f"Median on {replay.engine}",
                {name: -np.array(cost.recognition_seconds) for name, cost in replay.models.items()},
                format_score=lambda scores: f"{-1e3 * np.median(scores):.2f} ms",
            )
            for replay in replays
        ],
    )
