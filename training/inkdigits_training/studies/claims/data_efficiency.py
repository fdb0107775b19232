"""Claim 3: CapsNet needs less data."""

import numpy as np

from inkdigits.models.catalog import PAPER_MODELS
from inkdigits_training.studies import significance
from inkdigits_training.studies.budget import Budget
from inkdigits_training.studies.outcomes import Outcomes
from inkdigits_training.studies.report import Cell, Panel, Plot, Section, Series, Table

MAX_TESTED_SIZE = 1_000


def evaluate_claim(outcomes: Outcomes, budget: Budget) -> Section:
    by_size = {size: _get_seed_accuracies(outcomes, size, seeds) for size, seeds in budget.seeds}
    series = []
    for model in PAPER_MODELS:
        errors = [100 - 100 * scores[model] for scores in by_size.values()]
        mean, low, high = (
            [float(statistic(values)) for values in errors] for statistic in (np.mean, min, max)
        )
        series.append(Series(model, list(by_size), mean, low, high))
    rows: list[list[Cell]] = [
        [size, seeds, *(float(by_size[size][model].mean()) for model in PAPER_MODELS)]
        for size, seeds in budget.seeds
    ]
    columns = {"Inputs": "{:,}", "Seeds": "{}"} | dict.fromkeys(PAPER_MODELS, "{:.2%}")
    panel = Panel("training inputs", "test error, %", series, log_x=True, log_y=True)
    return Section(
        title="Claim 3. CapsNet needs less data",
        method=f"{budget.curve_steps:,} iterations on a random subset of MNIST. A seed decides the "
        f"subset and the first weights. Sizes up to {MAX_TESTED_SIZE:,} are judged, "
        "by Welch's test.",
        parts=[
            significance.check_capsnet_leads(
                f"{size:,} inputs", scores, significance.run_welch_test
            )
            for size, scores in by_size.items()
            if size <= MAX_TESTED_SIZE
        ],
        tables=[Table("Mean test accuracy", columns, rows)],
        plots=[Plot("learning-curves", "A band runs from the best seed to the worst.", [panel])],
    )


def _get_seed_accuracies(outcomes: Outcomes, size: int, seeds: int) -> significance.Scores:
    runs = [
        significance.get_scores(outcomes, f"inputs {size} seed {n}", "mnist") for n in range(seeds)
    ]
    return {model: np.array([run[model].mean() for run in runs]) for model in PAPER_MODELS}
