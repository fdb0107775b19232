"""`inkdigits train` and `calibrate`. Their heavy parts load only once the command runs."""

import os
import shlex
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from inkdigits.system import places
from inkdigits.system.extras import require_extra

Data = Annotated[
    Path | None,
    Option(exists=True, file_okay=False, help="Holds train/. What it lacks is downloaded."),
]
Runs = Annotated[Path | None, Option(help="Keep checkpoints and curves here.")]


class RecipeName(StrEnum):
    PAPER = "paper"
    PEN = "pen"


def train(
    model: Annotated[
        str | None,
        Argument(help="A listed model, `recogniser`, `detector`, or a .keras or .py file."),
    ] = None,
    recipe: Annotated[
        RecipeName, Option(help="paper: MNIST alone. pen: with pen data and augmentation.")
    ] = RecipeName.PEN,
    start: Annotated[
        str | None,
        Option("--from", help="Start from a stored model, or the latest `paper` or `pen` run."),
    ] = None,
    drawings: Annotated[
        Path | None,
        Option(exists=True, help="Adapt the --from model to these labelled drawings."),
    ] = None,
    data: Data = None,
    out: Annotated[Path | None, Option(help="Write here instead of the per-user store.")] = None,
    name: Annotated[str | None, Option(help="The name to serve it under.")] = None,
    runs: Runs = None,
    steps: Annotated[int | None, Option(min=1, help="Instead of the recipe's.")] = None,
    batch_size: Annotated[int | None, Option(min=1, help="Instead of the recipe's.")] = None,
    learning_rate: Annotated[float | None, Option(min=0, help="Instead of the recipe's.")] = None,
    seed: Annotated[int, Option(min=0)] = 0,
    threads: Annotated[int | None, Option(min=1, help="All cores by default.")] = None,
    force: Annotated[
        bool,
        Option("--force", help="Publish it even if it is clearly worse than the model it shadows."),
    ] = False,
) -> None:
    """Train a model and export it as a new version. Run it again to resume."""
    with require_extra("train", "training"):
        from inkdigits_training import job

    job.train(
        job.Options(
            architecture=model,
            recipe=recipe,
            start=start,
            drawings=drawings,
            data=data,
            out=out,
            name=name,
            runs=runs or places.get_runs_directory(),
            steps=steps,
            batch_size=batch_size,
            learning_rate=learning_rate,
            seed=seed,
            threads=threads or os.cpu_count() or 1,
            force=force,
            command=_command_line(),
        )
    )


def calibrate(
    data: Data = None,
    models: Annotated[
        Path | None, Option(help="Look here instead of in the per-user store.")
    ] = None,
) -> None:
    """Fit the confidence of the served recogniser on held-out writers, and write it to its card."""
    with require_extra("train", "calibration"):
        from inkdigits.evaluation.leaderboard import in_words
        from inkdigits.models.store import ModelStore
        from inkdigits_training import calibration

    store = ModelStore(models)
    version = store.recogniser().version
    card = calibration.calibrate(version, store.detector(), data)
    print(in_words(card.accuracy))
    print(f"Wrote the weights to the card in {version.folder}")


def _command_line() -> str:
    """As typed, less the user's folders: a card travels with its model."""
    words = [part for word in sys.argv[1:] for part in word.split("=", 1)]
    folders = ("--data", "--out", "--runs", "--drawings")
    pairs = zip(["", *words], words, strict=False)
    shown = ("DIR" if flag in folders else Path(word).name for flag, word in pairs)
    return shlex.join(["inkdigits", *shown])
