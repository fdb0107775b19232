"""Claim 5: CapsNet is better at overlapping and crowded digits."""

from inkdigits_training.studies import significance
from inkdigits_training.studies.budget import Budget
from inkdigits_training.studies.outcomes import Outcomes
from inkdigits_training.studies.report import Plot, Section
from inkdigits_training.studies.stimuli import CROWD_DISTANCES, OVERLAP_SHIFT

CROWDS = {"others": "Between other digits", "twins": "Between copies of itself"}


def evaluate_claim(outcomes: Outcomes, budget: Budget) -> Section:
    sets = {"Two overlapping digits": significance.get_scores(outcomes, "overlap", "pairs")}
    panels = []
    for crowd, name in CROWDS.items():
        tests = [f"{crowd} {distance}" for distance in CROWD_DISTANCES]
        sets[name] = significance.get_scores(outcomes, "paper", *tests)
        scores_by_distance = [significance.get_scores(outcomes, "paper", test) for test in tests]
        label = f"{name.lower()},\npixels from centre to centre"
        panels.append(significance.build_accuracy_panel(label, CROWD_DISTANCES, scores_by_distance))
    return Section(
        title="Claim 5. CapsNet is better at overlapping digits, and at crowded ones",
        method=f"Overlap: {budget.overlap_steps:,} iterations on pairs of different digits, each "
        f"shifted by up to {OVERLAP_SHIFT} pixels within 28x28; a model's two best answers must "
        "both be right. CapsNet's decoder redraws the pair as one picture. Crowding: Table 2's "
        "models name the middle one of three digits, whose neighbours reach into the picture.",
        parts=[significance.check_capsnet_leads(name, scores) for name, scores in sets.items()],
        tables=[
            significance.build_accuracy_table("Accuracy; for crowds, over four distances", sets)
        ],
        plots=[Plot("crowding", "Bands are 95% intervals.", panels)],
    )
