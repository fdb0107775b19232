"""`inkdigits paper`. TensorFlow is imported only when the command runs."""

import os
from pathlib import Path
from typing import Annotated

from typer import Option

from inkdigits.system import places
from inkdigits.system.extras import require_extra
from inkdigits_training.command import Data, Runs


def paper(
    data: Data = None,
    out: Annotated[
        Path, Option(file_okay=False, help="Write index.html and figures.json here.")
    ] = Path("paper-report"),
    quick: Annotated[
        bool, Option("--quick", help="Time the shipped models, and show the recorded training.")
    ] = False,
    runs: Runs = None,
    workers: Annotated[
        int | None,
        Option(min=1, help="Parallel runs, of 2 GB each. [default: one per core, up to 8]"),
    ] = None,
) -> None:
    """Reproduce Palvanov & Cho's evaluation and test its claims. Run it again to resume."""
    with require_extra("train", "the paper's evaluation"):
        from inkdigits_training.studies import page, study

    page.check_destination(out)
    if quick:
        study.run_quick_study(data, out)
    else:
        workers = workers or min(os.cpu_count() or 1, 8)
        study.run_full_study(data, out, runs or places.get_runs_directory(), workers)
