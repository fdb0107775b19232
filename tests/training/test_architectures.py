import keras
import numpy as np
import pytest
import tensorflow as tf

from inkdigits_training import export, trainer
from inkdigits_training.architectures import capsnet
from inkdigits_training.backends import backend
from tests.support.samples import MNIST_IMAGES, SHIPPED

IMAGES = MNIST_IMAGES[:3, ..., None]


@pytest.fixture(scope="module")
def capsules():
    keras.utils.set_random_seed(0)
    model = trainer.build("capsnet")
    model.network.set_weights([3 * each for each in model.network.get_weights()])
    return model


def test_the_papers_sizes(capsules):
    assert trainer.build("regression").network.count_params() == 7850
    assert trainer.build("cnn").network.count_params() == 3_274_634
    # Sabour et al. give 6.8 million, and 8.2 million with the decoder.
    assert capsules.network.count_params() == 6_804_224
    assert capsules.decoder.count_params() == 1_411_344


def test_resnet_is_34_convolutions_deep():
    depths = {}

    def depth(tensor):
        if id(tensor) not in depths:
            operation, node, _ = tensor._keras_history
            before = map(depth, operation._inbound_nodes[node].input_tensors)
            depths[id(tensor)] = isinstance(operation, keras.layers.Conv2D) + max(before, default=0)
        return depths[id(tensor)]

    assert depth(trainer.build("resnet").network.output) == 34


def test_each_input_capsules_couplings_sum_to_one_in_each_round(capsules):
    couplings = capsules.insides(IMAGES)["couplings"].numpy()
    assert couplings.shape == (3, 3, 1152, 10)
    np.testing.assert_allclose(couplings.sum(-1), 1, atol=1e-5)
    assert couplings[:, 0].std() < 1e-6 < couplings[:, 1].std() < couplings[:, 2].std()


def test_routing_is_the_papers_procedure():
    features = np.random.default_rng(0).normal(0, 0.5, (2, 6, 6, 256)).astype(np.float32)
    layer = capsnet.DigitCapsules()
    routed, _ = layer(features)
    weights = layer.transforms.numpy().reshape(10, 8, 1152, 16)
    predictions = np.einsum("nik,jkid->nijd", capsnet.squash(features.reshape(2, 1152, 8)), weights)
    logits = np.zeros((2, 1152, 10), np.float32)
    for _ in range(3):
        digits = capsnet.squash(np.einsum("nij,nijd->njd", tf.nn.softmax(logits), predictions))
        logits += np.einsum("nijd,njd->nij", predictions, digits)
    np.testing.assert_allclose(routed, digits, atol=1e-5)


def test_the_streamlined_capsnet_is_the_same_network(capsules):
    logits, _ = capsules.streamlined(MNIST_IMAGES[:50, ..., None])
    np.testing.assert_allclose(logits(IMAGES[:1]), capsules.logits(IMAGES[:1]), atol=1e-3)


def test_a_blank_image_gives_no_nan_in_squash_or_length(capsules):
    with tf.GradientTape() as tape:
        loss = capsules.loss(tf.zeros((1, 28, 28, 1)), tf.constant([3]), training=True)
    gradients = tape.gradient(loss, capsules.weights)
    assert all(np.isfinite(each).all() for each in (loss, *gradients))


def test_the_heavy_convolution_has_the_usual_gradients():
    rng = np.random.default_rng(0)
    maps, slope = (rng.random(shape, np.float32) for shape in ((3, 20, 20, 4), (3, 6, 6, 5)))
    results = []
    for kind in (backend.HeavyConv2D, keras.layers.Conv2D):
        layer, watched = (
            kind(5, 9, 2, kernel_initializer=keras.initializers.HeNormal(0)),
            tf.Variable(maps),
        )
        with tf.GradientTape() as tape:
            output = layer(watched)
        results.append(
            [output, *tape.gradient(output, [watched, *layer.weights], tf.constant(slope))]
        )
    for ours, theirs in zip(*results, strict=True):
        np.testing.assert_allclose(ours, theirs, rtol=1e-4, atol=1e-5)


def test_the_fused_adam_takes_kerass_steps():
    results = []
    for kind in (backend.Adam, keras.optimizers.Adam):
        weights, optimiser = keras.Variable([1.0, -2.0]), kind(0.1, weight_decay=0.1)
        for gradient in ([0.5, 1e-6], [-0.1, 3.0], [0.2, 0.2]):
            optimiser.apply([tf.constant(gradient)], [weights])
        results.append([each.numpy() for each in (weights, *optimiser.variables)])
    for ours, theirs in zip(*results, strict=True):
        np.testing.assert_allclose(ours, theirs, rtol=1e-4)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_model_can_be_trained_on_from_where_it_is(reader, name):
    served = reader.store.get(name)
    model = trainer.build(name, export.read_weights(served.version.folder))
    logits = model.logits(IMAGES) / served.card.temperature
    expected = served.classify(IMAGES[..., 0]).probabilities
    np.testing.assert_allclose(model.answers(logits)["probabilities"], expected, atol=0.02)
