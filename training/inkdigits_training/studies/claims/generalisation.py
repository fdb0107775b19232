"""Claim 6: the ranking holds on other data."""

from collections.abc import Mapping

from inkdigits_training.data import checks
from inkdigits_training.studies import significance
from inkdigits_training.studies.outcomes import Outcomes
from inkdigits_training.studies.report import Section


def evaluate_claim(outcomes: Outcomes) -> Section:
    sets = {"Fashion-MNIST": significance.get_scores(outcomes, "fashion", "fashion")}
    for device in checks.SETS:
        if device in outcomes["capsnet/paper"].marks:
            sets[f"Digits by {device}"] = significance.get_scores(outcomes, "paper", device)
    steps = outcomes["capsnet/fashion"].history.step
    return Section(
        title="Claim 6. The ranking holds on harder data, and on real pen and mouse input",
        method=f"The paper ranks CapsNet first. Fashion-MNIST: {steps:,} iterations on 50,000 "
        "images. Pen and mouse: Table 2's models, which know MNIST alone, on strokes drawn by the "
        "server's rasteriser. McNemar's test.",
        parts=[significance.check_capsnet_leads(name, scores) for name, scores in sets.items()],
        tables=[significance.build_accuracy_table("Accuracy", sets)],
    )


def build_shipped_section(sets: Mapping[str, significance.Scores]) -> Section:
    return Section(
        title="The shipped models, for comparison",
        method="The same four networks after the `pen` recipe, which adds pen data and "
        "augmentation, on the fast engine. They had unequal budgets, so they decide no claim.",
        tables=[significance.build_accuracy_table("Accuracy", sets)],
    )
