"""Table 2, Figures 4 and 5, and claim 1: CapsNet is the most accurate."""

from collections.abc import Callable
from itertools import combinations

import numpy as np

from inkdigits.models.catalog import PAPER_MODELS
from inkdigits_training.checkpoint import CurvePoint
from inkdigits_training.studies import significance
from inkdigits_training.studies.outcomes import Outcomes
from inkdigits_training.studies.report import (
    Cell,
    Criterion,
    Panel,
    Plot,
    Section,
    Series,
    Table,
    Verdict,
)

PAPER_MINUTES = {"regression": 2.5, "cnn": 21}
STABLE_FROM_STEP, STABLE_ACCURACY, TOLERANCE = 2_000, 0.994, 0.002


def build_table_2(outcomes: Outcomes) -> Section:
    scores = significance.get_scores(outcomes, "paper", "mnist")
    rows: list[list[Cell]] = []
    for model, correctness in scores.items():
        history = outcomes[f"{model}/paper"].history
        minutes = history.cpu_seconds / 60 if history.device == "cpu" else f"on {history.device}"
        inputs = history.plan.inputs.split()[0]
        accuracy = float(correctness.mean()), *significance.compute_interval(correctness)
        rows.append([model, *accuracy, inputs, history.step, minutes, PAPER_MINUTES.get(model, "")])
    columns = {"Model": "", **dict.fromkeys(("Accuracy", "95% from", "to"), "{:.2%}")}
    columns |= {"Inputs": "", "Iterations": "{:,}", "Training, min": "{:.1f}", "Paper, min": "{}"}
    pairs: list[list[Cell]] = [
        [
            f"{a} and {b}",
            int(np.sum(scores[a] > scores[b])),
            int(np.sum(scores[a] < scores[b])),
            significance.run_sign_test(scores[a], scores[b]),
        ]
        for a, b in combinations(PAPER_MODELS, 2)
    ]
    disagreements = {"Models": "", "Only the first is right": "{}", "Only the second": "{}"}
    return Section(
        title="Table 2. Accuracy, training time and number of inputs",
        method="The `paper` recipe: MNIST as it is, at batch 50. Accuracy is on the test set, with "
        "Wilson's interval. Time is the CPU time of one thread. The curves are on 4,000 digits "
        "held out of the training set.",
        tables=[
            Table("One run of each model", columns, rows),
            Table("McNemar's exact test", disagreements | {"p": "{:.2g}"}, pairs),
        ],
        plots=[
            Plot(
                "training",
                "Figures 4 and 5. CapsNet's loss is of another kind, so levels do not compare.",
                [
                    _build_curve_panel(
                        outcomes,
                        "held-out error, %",
                        lambda point: 100 - 100 * point.validation_accuracy,
                    ),
                    _build_curve_panel(
                        outcomes, "training loss", lambda point: point.training_loss
                    ),
                    _build_curve_panel(
                        outcomes, "held-out loss", lambda point: point.validation_loss
                    ),
                ],
            )
        ],
    )


def evaluate_claim(outcomes: Outcomes) -> Section:
    curve = outcomes["capsnet/paper"].history.curve
    late = [
        point.validation_accuracy
        for point in curve
        if point.step >= min(STABLE_FROM_STEP, curve[-1].step)
    ]
    is_stable = round(max(abs(accuracy - STABLE_ACCURACY) for accuracy in late), 6) <= TOLERANCE
    return Section(
        title="Claim 1. CapsNet is the most accurate, and stable near 99.4% after 2,000 iterations",
        method="Table 2's runs. Stable means within 0.2 points of 99.4% at every later check.",
        parts=[
            significance.check_capsnet_leads(
                "MNIST test", significance.get_scores(outcomes, "paper", "mnist")
            ),
            Criterion(
                Verdict.HOLDS if is_stable else Verdict.FAILS,
                f"From iteration 2,000 on, held out: {min(late):.2%} to {max(late):.2%}",
            ),
        ],
    )


def _build_curve_panel(
    outcomes: Outcomes, label: str, value: Callable[[CurvePoint], float]
) -> Panel:
    curves = {model: outcomes[f"{model}/paper"].history.curve for model in PAPER_MODELS}
    series = [
        Series(model, [point.step for point in curve], list(map(value, curve)))
        for model, curve in curves.items()
    ]
    return Panel("iteration", label, series, log_y=True)
