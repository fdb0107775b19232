import numpy as np
import pytest
from grpc import StatusCode

from inkdigits.client import CallError, Drawing, Options, Pixels
from inkdigits.models.store import ModelStore
from inkdigits.reading.reader import Reader
from inkdigits.types.errors import BrokenModelError
from tests.support.samples import EXAMPLES, MNIST_IMAGES, MNIST_LABELS, SHIPPED


@pytest.mark.parametrize("model", SHIPPED)
def test_any_model_explains_the_digit_that_it_reads(client, model):
    explanation = client.explain(EXAMPLES["38"], model, position=1)
    read = client.read(EXAMPLES["38"], Options([model], include_glyphs=True))
    assert (explanation.glyph * 255).round().astype(np.uint8).tobytes() == read.glyphs[1]
    expected = read.readings[0].characters[1].probabilities
    np.testing.assert_allclose(explanation.probabilities, expected, atol=0.02)
    assert explanation.importance.max() > 0
    assert not explanation.importance[explanation.glyph == 0].any()
    assert bool(explanation.features) == (model != "mlp")
    sides = [maps.shape[1] for maps in explanation.features.values()]
    assert sides == sorted(sides, reverse=True)


@pytest.mark.parametrize("model", ["ink", "cnn", "capsnet"])
def test_erasing_the_ink_that_mattered_hurts_more_than_erasing_the_rest(reader, model):
    falls = []
    for image in MNIST_IMAGES[:20]:
        explanation = reader.explain(Pixels(image), model)
        glyph, inked = explanation.glyph, explanation.glyph > 0
        worth = explanation.importance / np.where(inked, glyph, 1)
        low, high = np.quantile(worth[inked], (0.3, 0.7))
        erased = np.array([glyph * (worth < high), glyph * (worth > low)])
        answer = reader.store.get(model).classify(erased)
        falls.append(1 - answer.probabilities[:, explanation.probabilities.argmax()])
    most, least = np.mean(falls, 0)
    assert most > 3 * least


def test_regressions_weights_are_its_own(client):
    explanation = client.explain(EXAMPLES["3"], "regression")
    assert explanation.weights.shape == (10, 28, 28)
    evidence = explanation.weights * explanation.glyph
    np.testing.assert_allclose(explanation.features["evidence"], evidence, atol=1e-3)
    assert (
        explanation.weights[0, 12:16, 12:16].mean()
        < 0
        < explanation.weights[1, 12:16, 13:15].mean()
    )


def test_zfnets_projections_reach_further_with_depth(client):
    projections = client.explain(EXAMPLES["3"], "zfnet").projections
    assert list(projections) == [f"conv{layer}" for layer in range(1, 6)]
    areas = [np.count_nonzero(maps, (1, 2)).max() for maps in projections.values()]
    assert 0 < areas[0] <= 25 < areas[1] < areas[4]


def test_capsnet_routes_towards_the_digit_and_redraws_it(client):
    for image, label in zip(MNIST_IMAGES[:5], MNIST_LABELS, strict=False):
        capsules = client.explain(Pixels(image), "capsnet").capsules
        couplings = np.array(list(capsules.couplings.values()))
        assert couplings.shape == (3, 10, 36, 32)
        np.testing.assert_allclose(couplings.sum(1), 1, atol=1e-4)
        assert capsules.lengths.argmax() == couplings[2].mean((1, 2)).argmax() == label
        assert np.corrcoef(capsules.reconstruction.ravel(), image.ravel())[0, 1] > 0.5
    for offsets in 0.25 * np.eye(16):
        moved = client.explain(Pixels(image), "capsnet", 0, offsets.tolist()).capsules
        np.testing.assert_array_equal(moved.pose, capsules.pose)
        assert np.abs(moved.reconstruction - capsules.reconstruction).max() > 0.05


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ((Drawing([]),), StatusCode.INVALID_ARGUMENT, "the ink has 0"),
        ((EXAMPLES["38"], "", 2), StatusCode.INVALID_ARGUMENT, "position 2"),
        ((EXAMPLES["38"], "", -1), StatusCode.INVALID_ARGUMENT, "position -1"),
        ((EXAMPLES["3"], "capsnet", 0, [0.1]), StatusCode.INVALID_ARGUMENT, "16 numbers"),
        ((EXAMPLES["3"], "capsnet", 0, [np.nan] * 16), StatusCode.INVALID_ARGUMENT, "16 numbers"),
        ((EXAMPLES["3"], "nope"), StatusCode.NOT_FOUND, "'nope'"),
    ],
)
def test_a_bad_request_names_its_cause(client, arguments, code, cause):
    with pytest.raises(CallError, match=cause) as raised:
        client.explain(*arguments)
    assert raised.value.code == code


def test_damaged_views_are_an_error_and_missing_ones_are_left_out(copy_model, tmp_path):
    views = copy_model("lenet5", "mine/1") / "assets.extra/views.xml"
    views.write_text("damaged")
    reader = Reader(ModelStore(tmp_path))
    with pytest.raises(BrokenModelError, match=r"views\.xml"):
        reader.explain(EXAMPLES["3"], "mine")
    views.unlink()
    assert reader.explain(EXAMPLES["3"], "mine").features == {}
