"""Runs the remaining trials, one single-threaded process each, which beats sharing the cores."""

import multiprocessing
import signal
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import TYPE_CHECKING

from inkdigits.system.progress import console, progress
from inkdigits.system.quiet import suppress_stderr
from inkdigits.types.errors import SetupError
from inkdigits_training.studies import outcomes
from inkdigits_training.studies.budget import Budget
from inkdigits_training.studies.outcomes import Outcome, Outcomes

if TYPE_CHECKING:  # A new process imports this file, and must load TensorFlow quietly.
    from inkdigits_training.studies.trials import Trial


def run_trials(
    trials: Iterable[Trial],
    data: Path | None,
    budget: Budget,
    runs: Path,
    path: Path,
    workers: int,
) -> Outcomes:
    """Run the `trials` that are not yet in the results file `path`, checkpointing to `runs`."""
    done, requested = outcomes.load_outcomes(path), list(trials)
    missing = [trial for trial in requested if trial.name not in done]
    threads = ThreadPoolExecutor(workers)
    try:
        jobs = {
            threads.submit(_run_in_subprocess, trial, data, budget, runs): trial.name
            for trial in missing
        }
        with progress() as bar:
            task = bar.add_task(
                "Trials", total=len(requested), completed=len(requested) - len(missing)
            )
            for job in as_completed(jobs):
                done[jobs[job]] = job.result()
                outcomes.save_outcomes(done, path)
                bar.console.print(f"Finished {jobs[job]}")
                bar.advance(task)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for process in multiprocessing.active_children():
            process.terminate()
    return done


def _run_in_subprocess(trial: Trial, data: Path | None, budget: Budget, runs: Path) -> Outcome:
    """Run `trial` in a new process, because TensorFlow never frees an earlier trial's graphs."""
    with ProcessPoolExecutor(
        1, multiprocessing.get_context("spawn"), _initialize_subprocess
    ) as process:
        try:
            return process.submit(trial.run, data, budget, runs).result()
        except BrokenProcessPool as error:
            advice = "if memory ran out, run it again with fewer --workers"
            raise SetupError(f"the process for {trial.name} was killed; {advice}") from error


def _initialize_subprocess() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent terminates it.
    with suppress_stderr():
        from inkdigits_training.backends import backend
    backend.use_threads(1)
    console.quiet = True
