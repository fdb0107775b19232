"""The shipped models on the check sets, against the figures in docs/results.md.

A floor lies three standard errors under its figure. Another CPU rounds int8 differently and a new
model errs on other samples, and neither should fail a test unless it is really worse.
"""

import math
from functools import cache

import pytest

from benchmarks.doodles import unsure_share
from tests.support.commands import parse_json_lines, run_inkdigits

FIGURES = {
    "train/mnist": (0.9971, 0.9938, 0.9987),
    "check/mouse_digits": (0.9887, 0.9691, 0.9942),
    "check/pendigits_test": (0.9937, 0.9906, 0.9951),
    "check/unipen_digits": (0.9596, 0.9483, 0.9766),
    "check/usps_train": (0.9949, 0.9918, 0.9976),
    "check/crohme_numbers": (0.9705, 0.9269, 0.9910),
    "check/unipen_numbers": (0.8844, 0.7067, 0.9874),
    "check/unipen_fields": (0.7812, 0.6150, 0.9459),
    "check/cheques": (0.8475, 0.3500, 0.9786),
    "check/photos": (1.0000, 0.7000, 1.0000),
    "check/more_photos": (0.8158, 0.3947, 1.0000),
    "check/cases/drawn.jsonl": (0.9615, 0.9231, 0.9792),
    "check/cases/pictures": (0.9118, 0.6176, 1.0000),
}
"""The share that is right, the share that is `ok`, and the share of those that is right."""
DOCUMENTS = {"recall": 0.934, "precision": 0.897, "numbers_ok": 0.725, "precision_when_ok": 0.970}
FORMS = {"filled right": 0.962, "empty right": 0.992, "not flagged": 0.924}
LETTERS, DOODLES = 0.984, 0.971
FLAGS = {"cheques": ["--digits-only"], "cases": ["--exact"]} | {
    name: ["--ignore-spaces"] for name in ("unipen", "photos")
}
DEEP = ("cnn", "resnet", "capsnet")


def floor(figure, count):
    # Two more errors and two more hits keep the margin from vanishing at 100% (Agresti and Coull).
    smoothed = (figure * count + 2) / (count + 4)
    return figure - 3 * math.sqrt(smoothed * (1 - smoothed) / count)


@pytest.fixture(scope="module")
def scores(data):
    @cache
    def evaluate(name, models="ink"):
        (path,) = data.glob(f"{name}*") if not (data / name).exists() else [data / name]
        flags = [flag for part, each in FLAGS.items() if part in name for flag in each]
        return {
            each["model"]: each
            for each in parse_json_lines(
                run_inkdigits("evaluate", "--json", "--model", models, *flags, path)
            )
        }

    return evaluate


@pytest.mark.parametrize("name", FIGURES)
def test_accuracy_and_trust(scores, name):
    score, (accuracy, ok, right_when_ok) = scores(name)["ink"], FIGURES[name]
    assert score["accuracy"] >= floor(accuracy, score["count"])
    assert score["ok"] >= floor(ok, score["count"])
    assert score["accuracy_when_ok"] >= floor(right_when_ok, ok * score["count"])


def test_documents(scores):
    score = scores("check/documents")["ink"]
    for measure, figure in DOCUMENTS.items():
        assert score[measure] >= floor(figure, score["numbers"]), measure


def test_forms(data):
    (metrics,) = parse_json_lines(run_inkdigits("evaluate", "--json", data / "check/forms"))
    figures = {f"{group} right": metrics[group]["accuracy"] for group in ("filled", "empty")}
    figures["not flagged"] = 1 - metrics["fields"]["unsure"]
    for measure, figure in FORMS.items():
        assert figures[measure] >= floor(figure, 250), measure  # There are that many empty fields.


def test_the_papers_deep_models_read_the_recognisers_glyphs(scores):
    for model, score in scores("check/mouse_digits", ",".join(DEEP)).items():
        assert score["accuracy"] >= floor(0.985, score["count"]), model


def test_non_digits_are_unsure(scores, reader, data):
    letters, (doodles, count) = scores("check/crohme_nondigits")["ink"], unsure_share(reader, data)
    assert letters["non_digits_unsure"] >= floor(LETTERS, letters["non_digits"])
    assert doodles >= floor(DOODLES, count)
