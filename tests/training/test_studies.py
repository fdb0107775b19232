import json
import os
import re

import numpy as np
import pytest

from inkdigits.models.catalog import PAPER_MODELS
from inkdigits.system import places
from inkdigits_training.data.examples import Examples
from inkdigits_training.studies import outcomes, runner, significance, stimuli, trials
from inkdigits_training.studies.budget import Budget
from inkdigits_training.studies.report import Criterion, Section, Verdict
from tests.support.commands import run_inkdigits
from tests.support.samples import MNIST_IMAGES, MNIST_LABELS

DIGITS = Examples(MNIST_IMAGES[:100, ..., None], MNIST_LABELS[:100].astype(np.int64))


def make_scores(error_indices):
    return np.isin(np.arange(100), error_indices, invert=True).astype(float)


def test_the_statistics_give_the_textbook_values():
    # 1 against 9 discordant pairs: 2 (1 + 10) / 1024.
    assert significance.run_sign_test(make_scores([0]), make_scores(range(1, 10))) == pytest.approx(
        22 / 1024
    )
    assert significance.compute_interval(make_scores(range(19))) == pytest.approx(
        (0.7222, 0.8749), abs=1e-4
    )


@pytest.mark.parametrize(
    ("capsnet", "cnn", "verdict"),
    [(0, 10, Verdict.HOLDS), (0, 2, Verdict.INCONCLUSIVE), (10, 0, Verdict.FAILS)],
)
def test_a_lead_must_be_significant_and_over_every_other_model(capsnet, cnn, verdict):
    errors = {"regression": 50, "cnn": cnn, "capsnet": capsnet}
    part = significance.check_capsnet_leads(
        "", {name: make_scores(range(n)) for name, n in errors.items()}
    )
    assert part.verdict == verdict
    assert (
        Section(title="", method="", parts=[Criterion(Verdict.HOLDS, ""), part]).verdict == verdict
    )


def test_stimuli_are_rotated_overlapped_and_crowded():
    rotated = stimuli.transform_pose(DIGITS, "rotation", 90).images
    np.testing.assert_allclose(rotated[0], np.rot90(DIGITS.images[0], -1), atol=1e-6)
    np.testing.assert_allclose(rotated[1], np.rot90(DIGITS.images[1]), atol=1e-6)
    pairs = stimuli.make_overlapping_pairs(DIGITS, 200, np.random.default_rng(0))
    assert (pairs.labels[:, 0] != pairs.labels[:, 1]).all()
    assert (pairs.images.max(), pairs.images.mean() > 1.5 * DIGITS.images.mean()) == (1, True)
    crowd = stimuli.add_neighbours(DIGITS, 20, use_copies=True).images
    np.testing.assert_array_equal(crowd[:, :, 8:20], DIGITS.images[:, :, 8:20])
    assert (crowd[:, :, 20:] >= DIGITS.images[:, :, :8]).all()


def test_trials_learn_are_scored_and_are_not_run_twice(data, tmp_path):
    budget = Budget(200, 200, 200, ((100, 1),), test_images=500, changed_images=100)
    selected = [trial for trial in trials.generate_trials(budget) if trial.model == "regression"]
    selected = [trial for trial in selected if trial.experiment in ("paper", "overlap")]
    done = runner.run_trials(selected, data, budget, tmp_path / "runs", tmp_path / "trials.json", 2)
    paper = done["regression/paper"]
    assert paper.get_correctness("mnist").mean() > 0.8 > paper.get_correctness("rotation 60").mean()
    assert done["regression/overlap"].get_correctness("pairs").mean() > 3 / 45
    again = runner.run_trials(
        selected, None, budget, tmp_path / "unused", tmp_path / "trials.json", 2
    )
    assert again == done
    assert not (tmp_path / "unused").exists()


def test_the_recorded_run_is_complete_and_gave_the_models_equal_budgets():
    recorded = outcomes.load_outcomes(outcomes.RECORDED)
    assert set(recorded) == {trial.name for trial in trials.generate_trials(Budget())}
    for experiment in {name.split("/")[1] for name in recorded}:
        runs = [recorded[f"{model}/{experiment}"].history for model in PAPER_MODELS]
        assert len({(run.step, run.plan.steps, run.plan.batch_size) for run in runs}) == 1


def test_the_quick_report_measures_through_java_and_marks_what_is_recorded(data, tmp_path):
    headless = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    process = run_inkdigits("paper", "--quick", "--data", data, "--out", tmp_path, env=headless)
    assert process.returncode == 0, process.stderr
    sections = json.loads((tmp_path / "figures.json").read_text())["sections"]
    assert [section["title"][:7] for section in sections if not section.get("recorded")] == [
        "Table 1", "Claim 2", "The shi",
    ]  # fmt: skip
    times = sections[0]["tables"][0]["rows"]
    assert [row[0] for row in times] == [*PAPER_MODELS] * 2
    assert all(0 < row[2] <= row[3] <= row[4] and row[2] < row[5] for row in times)
    published = json.loads((places.SHIPPED / "docs/paper/figures.json").read_text())["sections"]
    for actual, expected in zip(sections, published, strict=True):
        assert not actual.get("recorded") or actual.get("parts") == expected.get("parts")
    page = (tmp_path / "index.html").read_text()
    assert (page.count("Verdict:"), page.count("<img")) == (6, 5)
    assert re.search(r"Measured on .+ cores, .+ Other programs were using \d+%", page)
    assert not re.search(r'(src|href)="(?!data:|#)', page)
