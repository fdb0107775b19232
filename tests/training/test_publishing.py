"""What `train` lets into a store, and what it keeps out."""

import json

import numpy as np
import pytest

from inkdigits.models.store import ModelStore
from inkdigits.reading.reader import Reader
from inkdigits.types.errors import BadInputError
from inkdigits_training import adaptation, comparison
from inkdigits_training.checkpoint import Checkpoint, History, Plan
from inkdigits_training.studies import outcomes, page
from tests.support.commands import parse_json_lines, run_inkdigits
from tests.support.samples import EXAMPLES


def test_a_clearly_worse_model_is_published_only_by_force(data, tmp_path, monkeypatch):
    monkeypatch.setenv("INKDIGITS_HOME", str(tmp_path))
    command = ("train", "regression", "--recipe", "paper", "--steps", 3, "--data", data)
    command += ("--out", tmp_path / "models")
    refused = run_inkdigits(*command)
    assert refused.returncode == 1
    assert "by the new model" in refused.stderr
    assert "clearly worse" in refused.stderr.splitlines()[-1]
    assert ModelStore().get("regression").version.is_shipped

    assert run_inkdigits(*command, "--force").returncode == 0
    seven = json.dumps({"strokes": [[[0, 0], [60, 0], [20, 100]]]})
    assert (
        "(your regression, version 1)"
        in run_inkdigits("read", "-", "--model", "regression", input=seven).stdout
    )
    listed = {
        each["name"]: each["shipped"]
        for each in parse_json_lines(run_inkdigits("models", "--json"))
    }
    assert (listed["regression"], listed["cnn"]) == (False, True)


def write_drawing(path, label, strokes):
    path.write_text(json.dumps({"label": label, "strokes": [line.tolist() for line in strokes]}))


def test_a_mislabelled_drawing_alone_is_named_and_publishes_nothing(tmp_path):
    write_drawing(tmp_path / "typo.json", "2", EXAMPLES["3"].lines())
    store = tmp_path / "models"
    process = run_inkdigits("train", "--from", "ink", "--drawings", tmp_path, "--out", store)
    assert process.returncode == 1
    assert "typo.json: it is labelled '2', but clearly reads '3'" in process.stderr
    assert not store.exists()


def test_a_contradicted_label_is_learnt_only_from_three_different_drawings(tmp_path):
    def load_labels():
        return sorted(sample.label for sample in adaptation.load_samples(tmp_path))

    write_drawing(tmp_path / "number.json", "35", EXAMPLES["38"].lines())
    for index in range(3):
        write_drawing(tmp_path / f"copy{index}.json", "2", EXAMPLES["3"].lines())
    assert load_labels() == ["3"]

    for aspect in (0.85, 1.15):
        strokes = [line * (aspect, 1) for line in EXAMPLES["3"].lines()]
        write_drawing(tmp_path / f"{aspect}.json", "2", strokes)
    assert load_labels() == ["2"] * 5 + ["3"]


@pytest.mark.parametrize("stage", ["recogniser", "detector"])
def test_a_stage_trains_on_from_the_shipped_one_and_is_served(data, tmp_path, stage):
    flags = ("--steps", 2, "--batch-size", 2, "--learning-rate", 1e-6, "--data", data)
    process = run_inkdigits(
        "train", "--from", stage, *flags, "--out", tmp_path, "--runs", tmp_path / ".runs"
    )
    assert process.returncode == 0, process.stderr
    store = ModelStore(tmp_path)
    assert getattr(store, stage)().version.folder == tmp_path / stage / "1"
    assert stage not in store.names
    assert Reader(store).read(EXAMPLES["-4.5"]).readings[0].text == "-4.5"


def test_three_points_lost_on_one_digit_are_a_regression_and_noise_is_not():
    def build_report(is_wrong):
        return {
            "digits": comparison.ErrorMask(is_wrong, 5000),
            "3s": comparison.ErrorMask(is_wrong[:500], 500),
        }

    rng = np.random.default_rng(0)
    old, noisy = (rng.random(5000) < 0.01 for _ in range(2))
    assert comparison.find_regressions(build_report(noisy), build_report(old)) == []
    assert comparison.find_regressions(
        build_report(old | (np.arange(5000) < 15)), build_report(old)
    ) == ["3s"]


def test_a_newer_or_truncated_checkpoint_is_refused_by_name(tmp_path):
    plan, path = Plan("cnn", "pen", 6, 8, 1e-3, 1, ""), tmp_path / "checkpoint.npz"
    Checkpoint(History(format=2, plan=plan), [np.ones(999, np.float32)], []).save(path)
    with pytest.raises(BadInputError, match="format 2, which a later release wrote"):
        Checkpoint.load(path)
    content = path.read_bytes()
    for length in (0, 3, 200, len(content) - 9):
        path.write_bytes(content[:length])
        with pytest.raises(BadInputError, match=r"checkpoint\.npz is damaged"):
            Checkpoint.load(path)


def test_a_report_replaces_neither_newer_records_nor_a_foreign_page(tmp_path):
    (tmp_path / "trials.json").write_text('{"cnn/a": {"history": {"format": 2}}}')
    with pytest.raises(BadInputError, match="later release"):
        outcomes.load_outcomes(tmp_path / "trials.json")
    (tmp_path / "index.html").write_text("my home page")
    with pytest.raises(BadInputError, match="no report of ours"):
        page.check_destination(tmp_path)
