"""Runs the experiments of `inkdigits paper`, and writes its report."""

import os
import platform
from pathlib import Path

import msgspec
import numpy as np
import psutil

from inkdigits.engines import EngineName
from inkdigits.engines.openvino_runtime import get_core
from inkdigits.models.catalog import PAPER_MODELS
from inkdigits.models.store import ModelStore
from inkdigits.system import places
from inkdigits.system.files import replacing
from inkdigits.system.progress import console, track_progress
from inkdigits.system.quiet import suppress_stderr
from inkdigits.window import build
from inkdigits_training.data.checks import real_ink
from inkdigits_training.data.corpus import Sample, drawn, mnist
from inkdigits_training.studies import outcomes, page, replay, significance
from inkdigits_training.studies.budget import Budget
from inkdigits_training.studies.claims import (
    accuracy,
    clutter,
    data_efficiency,
    generalisation,
    pose,
    speed,
)
from inkdigits_training.studies.outcomes import Outcomes
from inkdigits_training.studies.replay import Replay
from inkdigits_training.studies.report import Report, Section


def run_quick_study(data: Path | None, output_directory: Path) -> None:
    ink = real_ink(data)
    replays = [
        replay.measure_replay(engine, ink["pen"], drawings=100, cold_starts=1)
        for engine in EngineName
    ]
    _write_report(
        outcomes.load_outcomes(outcomes.RECORDED),
        True,
        replays,
        _score_shipped_models(data, ink),
        output_directory,
    )


def run_full_study(data: Path | None, output_directory: Path, runs: Path, workers: int) -> None:
    with suppress_stderr():
        from inkdigits_training.backends import ON_TENSORFLOW
        from inkdigits_training.studies import runner, trials

    # Download and build everything first, so that a failure does not come after three hours.
    ink, budget = real_ink(data), Budget()
    for name in ("mnist", "fashion-mnist"):
        mnist(data, "t10k", name)
    if ON_TENSORFLOW:
        build.build_client()
    done = runner.run_trials(
        trials.generate_trials(budget),
        data,
        budget,
        runs,
        output_directory / "trials.json",
        workers,
    )
    if not ON_TENSORFLOW:
        console.print("Trained. For the report, run the same command without INKDIGITS_JAX")
        return
    replays = [
        _load_or_measure_replay(engine, ink["pen"], output_directory) for engine in EngineName
    ]
    _write_report(done, False, replays, _score_shipped_models(data, ink), output_directory)


def _load_or_measure_replay(
    engine: EngineName, digits: list[Sample], output_directory: Path
) -> Replay:
    path = output_directory / f"replay-{engine}.json"
    if not path.exists():
        measured = replay.measure_replay(engine, digits, drawings=500, cold_starts=3)
        with replacing(path) as file:
            file.write(msgspec.json.encode(measured))
    return msgspec.json.decode(path.read_bytes(), type=Replay)


def _score_shipped_models(data: Path | None, ink: dict[str, list[Sample]]) -> Section:
    store = ModelStore(places.SHIPPED_MODELS, threads=os.cpu_count() or 1)
    tests = {"MNIST test": mnist(data, "t10k")}
    tests |= {f"Digits by {device}": drawn(digits) for device, digits in ink.items()}
    scores: dict[str, significance.Scores] = {}
    for name, test in track_progress(list(tests.items()), "Shipped models"):
        outputs = {model: store.get(model).classify(test.images[..., 0]) for model in PAPER_MODELS}
        scores[name] = {
            model: np.equal(output.probabilities.argmax(1), test.labels).astype(float)
            for model, output in outputs.items()
        }
    return generalisation.build_shipped_section(scores)


def _describe_machine(replays: list[Replay]) -> str:
    processor = get_core().get_property("CPU", "FULL_DEVICE_NAME").strip()
    system = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    memory = psutil.virtual_memory().total / 2**30
    machine = f"{processor}, {os.cpu_count()} cores, {memory:.0f} GiB; {system}"
    if loads := [result.load_percent for result in replays if result.load_percent is not None]:
        machine += f". Other programs were using {max(loads):.0f}% of it just before the timing"
    return machine


def _write_report(
    trials: Outcomes,
    recorded: bool,
    replays: list[Replay],
    shipped: Section,
    output_directory: Path,
) -> None:
    table_2, first, *later = trained = [
        accuracy.build_table_2(trials),
        accuracy.evaluate_claim(trials),
        data_efficiency.evaluate_claim(trials, Budget()),
        pose.evaluate_claim(trials),
        clutter.evaluate_claim(trials, Budget()),
        generalisation.evaluate_claim(trials),
    ]
    for section in trained:
        section.recorded = recorded
    sections = [
        speed.build_table_1(replays),
        table_2,
        first,
        speed.evaluate_claim(replays),
        *later,
        shipped,
    ]
    machine = _describe_machine(replays)
    if gpus := {outcome.history.device for outcome in trials.values()} - {"cpu"}:
        machine += f". Some models were trained on {', '.join(sorted(gpus))}"
    page.write_report(Report(machine=machine, sections=sections), output_directory)
    for section in sections:
        if section.verdict:
            print(f"{section.title}: {section.verdict}{' (recorded)' * section.recorded}")
    console.print(f"Wrote {output_directory / 'index.html'}")
