"""Claim 4: capsules cope better with changed pose."""

import numpy as np

from inkdigits_training.studies import significance
from inkdigits_training.studies.outcomes import ROTATION_DEGREES, Outcomes
from inkdigits_training.studies.report import Panel, Plot, Section, Series
from inkdigits_training.studies.stimuli import POSES

UNITS = {"rotation": "degrees", "shear": "slope", "scale": "factor", "shift": "pixels each way"}
SHOWN_DIGIT = 2


def evaluate_claim(outcomes: Outcomes) -> Section:
    pooled, panels = {}, []
    for pose, (_, amounts) in POSES.items():
        tests = [f"{pose} {amount}" for amount in amounts]
        pooled[pose.capitalize()] = significance.get_scores(outcomes, "paper", *tests)
        scores_by_amount = [significance.get_scores(outcomes, "paper", test) for test in tests]
        panels.append(
            significance.build_accuracy_panel(f"{pose}, {UNITS[pose]}", amounts, scores_by_amount)
        )
    return Section(
        title="Claim 4. Capsules cope better with changed pose",
        method="Table 2's models, which saw no augmentation, on test digits changed by four "
        "amounts. Each digit's share of right answers is paired between models in a sign test.",
        parts=[significance.check_capsnet_leads(pose, scores) for pose, scores in pooled.items()],
        tables=[significance.build_accuracy_table("Mean accuracy over the four amounts", pooled)],
        plots=[
            Plot("pose", "Bands are 95% intervals.", panels),
            _build_capsule_plot(np.array(outcomes["capsnet/paper"].turning_capsules)),
        ],
    )


def _build_capsule_plot(capsules: np.ndarray) -> Plot:
    angles = list(map(float, ROTATION_DEGREES))
    vector = [Series("", angles, component.tolist()) for component in capsules[SHOWN_DIGIT].T]
    upright = capsules[:, [angles.index(0)]]
    lengths = np.linalg.norm(capsules, axis=2)
    cosines = np.sum(capsules * upright, 2) / lengths / np.linalg.norm(upright, axis=2)
    deviations = np.degrees(np.arccos(np.clip(cosines, -1, 1)))

    def build_digit_panel(label: str, values: np.ndarray) -> Panel:
        series = [Series(str(digit), angles, row.tolist()) for digit, row in enumerate(values)]
        return Panel("rotation, degrees", label, series)

    return Plot(
        "capsule",
        "How the right digit's capsule moves as the first test image of each digit turns.",
        [
            Panel("rotation, degrees", f"the 16 numbers of a {SHOWN_DIGIT}'s capsule", vector),
            build_digit_panel("degrees from the upright vector", deviations),
            build_digit_panel("length", lengths),
        ],
    )
