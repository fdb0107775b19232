"""Significance tests that turn scores into verdicts. Every claim uses the same rule and level."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from scipy import stats

from inkdigits.models.catalog import PAPER_MODELS
from inkdigits.types.arrays import Doubles
from inkdigits_training.studies.outcomes import Outcomes
from inkdigits_training.studies.report import Criterion, Panel, Series, Table, Verdict

SIGNIFICANCE_LEVEL = 0.05
VERDICT_RULE = (
    "A model leads if it beats each of the others at p < 0.05, and does not if one of them beats "
    "it. A claim holds only if all of its parts do, and fails if any one does."
)

Scores = Mapping[str, Doubles]
"""Maps a model name to its score for each input or seed. Higher is better."""


def run_sign_test(first: Doubles, second: Doubles) -> float:
    """Return the p-value of a paired sign test. On binary scores it is McNemar's exact test."""
    wins, losses = int(np.sum(first > second)), int(np.sum(first < second))
    return float(stats.binomtest(wins, wins + losses).pvalue) if wins + losses else 1.0


def run_welch_test(first: Doubles, second: Doubles) -> float:
    return float(np.nan_to_num(stats.ttest_ind(first, second, equal_var=False).pvalue, nan=1))


def compute_interval(correctness: Doubles) -> tuple[float, float]:
    """Return the 95% Wilson confidence interval of the mean of binary `correctness`."""
    low, high = stats.binomtest(int(correctness.sum()), len(correctness)).proportion_ci(
        method="wilson"
    )
    return float(low), float(high)


def check_capsnet_leads(
    condition: str,
    scores: Scores,
    test: Callable[[Doubles, Doubles], float] = run_sign_test,
    format_score: Callable[[Doubles], str] = lambda scores: f"{scores.mean():.2%}",
) -> Criterion:
    """Return whether CapsNet's `scores` are significantly above every other model's by `test`."""
    capsnet_scores = scores["capsnet"]
    other_models = sorted(scores.keys() - {"capsnet"}, key=lambda name: -scores[name].mean())
    significant = [
        name for name in other_models if test(capsnet_scores, scores[name]) < SIGNIFICANCE_LEVEL
    ]
    better = [name for name in significant if scores[name].mean() > capsnet_scores.mean()]
    tied = [name for name in other_models if name not in significant]
    verdict = Verdict.FAILS if better else Verdict.INCONCLUSIVE if tied else Verdict.HOLDS
    competitor = (better or tied or other_models)[0]
    p_value = test(capsnet_scores, scores[competitor])
    p_text = "p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}"
    figures = ", ".join(f"{name} {format_score(scores[name])}" for name in ("capsnet", competitor))
    return Criterion(verdict, f"{condition}: {figures} ({p_text})")


def get_scores(outcomes: Outcomes, experiment: str, *tests: str) -> Scores:
    """Return each model's per-image correctness in `experiment`, averaged over `tests`."""
    return {
        model: np.mean(
            [outcomes[f"{model}/{experiment}"].get_correctness(test) for test in tests], 0
        )
        for model in PAPER_MODELS
    }


def build_accuracy_table(caption: str, sets: Mapping[str, Scores]) -> Table:
    models = list(next(iter(sets.values())))
    columns = {"Set": "", "Images": "{:,}"} | dict.fromkeys(models, "{:.2%}")
    return Table(
        caption,
        columns,
        [
            [name, len(scores[models[0]]), *(float(scores[model].mean()) for model in models)]
            for name, scores in sets.items()
        ],
    )


def build_accuracy_panel(label: str, amounts: Sequence[float], scores: Sequence[Scores]) -> Panel:
    series = []
    for model in PAPER_MODELS:
        model_scores = [scores_by_model[model] for scores_by_model in scores]
        low, high = (100 * np.array([*map(compute_interval, model_scores)])).T.tolist()
        accuracy = [100 * float(correctness.mean()) for correctness in model_scores]
        series.append(Series(model, list(amounts), accuracy, low, high))
    return Panel(label, "accuracy, %", series)
