"""Each architecture from the source papers keeps the idea that defines it."""

from functools import cache, partial

import keras
import numpy as np
import pytest
import tensorflow as tf
from keras import layers

from inkdigits_training import trainer
from inkdigits_training.architectures import alexnet, efficient_capsnet, mlp, zfnet
from inkdigits_training.checkpoint import Plan
from inkdigits_training.data.examples import Examples
from tests.support.samples import MNIST_IMAGES, MNIST_LABELS

DIGITS = Examples(MNIST_IMAGES[:200, ..., None], MNIST_LABELS[:200].astype(np.int64))
IMAGES, LABELS = DIGITS.images[:3], DIGITS.labels[:3]


@cache
def built(name):
    keras.utils.set_random_seed(0)
    return trainer.build(name)


def layers_of(name, kind):
    return [layer for layer in built(name).network.layers if isinstance(layer, kind)]


def outputs(name, *layer_names, images=IMAGES):
    network = built(name).network
    wanted = [network.get_layer(each).output for each in layer_names]
    return [each.numpy() for each in keras.tree.flatten(keras.Model(network.input, wanted)(images))]


@pytest.mark.parametrize("name", ["alexnet", "zfnet", "vgg", "googlenet", "densenet", "senet"])
def test_the_imagenet_winners_are_scaled_to_about_one_and_a_half_megabytes(name):
    assert 1.2e6 < 4 * built(name).network.count_params() < 1.6e6


def test_mlp_minimises_a_regularised_logistic_cost_by_conjugate_gradient():
    model = built("mlp")
    first, first_bias, second, second_bias = model.network.get_weights()
    assert (first.shape, second.shape, model.paper.batch_size) == ((784, 300), (300, 10), 60_000)
    hidden = 1 / (1 + np.exp(-(IMAGES.reshape(3, 784) @ first + first_bias)))
    said, truth = 1 / (1 + np.exp(-(hidden @ second + second_bias))), np.eye(10)[LABELS]
    cost = -np.mean(np.sum(truth * np.log(said) + (1 - truth) * np.log(1 - said), 1))
    cost += mlp.PENALTY / 120_000 * (np.sum(first**2) + np.sum(second**2))
    assert float(model.loss(IMAGES, LABELS, False)) == pytest.approx(cost, rel=1e-5)

    plan = Plan("mlp", "paper", 1, 200, 0, 0, "")
    optimiser = model.optimiser(partial(model.loss, training=True), plan)
    assert isinstance(optimiser, mlp.ConjugateGradient)
    optimiser.step(DIGITS)
    assert np.mean(np.argmax(model.logits(DIGITS.images), 1) == DIGITS.labels) > 0.95


def test_lenet5_squashes_averages_and_measures_the_distance_to_prototypes():
    first, subsampled, units = outputs("lenet5", "C1", "S2", "F6", images=100 * IMAGES)
    assert 1.7 < first.max() <= 1.7159
    means = first.reshape(3, 14, 2, 14, 2, 6).mean((2, 4))
    np.testing.assert_allclose(subsampled, 1.7159 * np.tanh(means * 2 / 3), atol=1e-5)
    output = built("lenet5").network.layers[-1]
    assert not output.weights
    assert np.argmax(output(output.centres), 1).tolist() == list(range(10))
    distances = np.square(units[:, None] - output.centres).sum(-1)
    assert np.array_equal(np.argsort(-output(units)), np.argsort(distances))


def test_alexnet_normalises_responses_overlaps_its_pools_and_drops_out():
    maps = np.random.default_rng(0).random((1, 2, 2, 16), np.float32) * 5
    expected = tf.nn.local_response_normalization(maps, 2, bias=2, alpha=0.1, beta=0.75)
    np.testing.assert_allclose(alexnet.LocalResponseNorm()(maps), expected, rtol=1e-4)
    assert len(layers_of("alexnet", alexnet.LocalResponseNorm)) == 2
    pools = layers_of("alexnet", layers.MaxPooling2D)
    assert [(each.pool_size[0], each.strides[0]) for each in pools] == [(3, 2)] * 3
    activations = [each.activation for each in layers_of("alexnet", layers.Conv2D)]
    assert activations == [keras.activations.relu] * 5
    network = built("alexnet").network
    assert not np.allclose(network(IMAGES, training=True), network(IMAGES, training=True))


def test_zfnet_is_alexnet_with_a_finer_first_layer():
    coarse, fine = (layers_of(name, layers.Conv2D) for name in ("alexnet", "zfnet"))
    assert fine[0].kernel_size < coarse[0].kernel_size
    assert fine[0].strides < coarse[0].strides
    assert [each.kernel.shape for each in fine[1:]] == [each.kernel.shape for each in coarse[1:]]


@pytest.mark.parametrize("side", [4, 7, 28])
def test_the_deconvnets_steps_are_the_transposes_of_the_networks(side):
    rng = np.random.default_rng(side)
    below = tf.constant(rng.random((1, side, side, 32), np.float32))
    convolution = built("zfnet").network.get_layer("conv2")
    for forward, backward in (
        (alexnet.overlapping_pool, partial(zfnet.unpool, pooled_from=below)),
        (
            lambda x: tf.nn.conv2d(x, convolution.kernel, 2, "SAME"),
            partial(zfnet.deconvolve, layer=convolution, side=side),
        ),
    ):
        with tf.GradientTape() as tape:
            tape.watch(below)
            above = forward(below)
        signal = rng.random(above.shape, np.float32)
        expected = tape.gradient(above, below, tf.constant(signal))
        np.testing.assert_allclose(backward(signal), expected, atol=1e-4)


def test_vgg_is_stacks_of_three_by_three_convolutions():
    assert {each.kernel_size for each in layers_of("vgg", layers.Conv2D)} == {(3, 3)}
    kinds = layers_of("vgg", layers.Conv2D | layers.MaxPooling2D)
    assert "".join(type(each).__name__[0] for each in kinds) == "CCMCCMCCCM"


def test_googlenet_has_inception_modules_and_auxiliary_classifiers_in_training_alone():
    assert [len(each.input) for each in layers_of("googlenet", layers.Concatenate)] == [4] * 5
    assert {each.kernel_size[0] for each in layers_of("googlenet", layers.Conv2D)} == {1, 3, 5}
    model = built("googlenet")
    judges = [helper.layers[-1].kernel for helper in model.helpers]
    with tf.GradientTape(persistent=True) as tape:
        loss, served = model.loss(IMAGES, LABELS, True), model.logits(IMAGES)
    assert [np.any(each) for each in tape.gradient(loss, judges)] == [True, True]
    assert tape.gradient(served, judges) == [None, None]


def test_densenets_layers_keep_all_earlier_maps_and_its_transitions_halve_them():
    early, late, after = outputs("densenet", "block2_layer1", "block2_layer4", "transition2")
    np.testing.assert_array_equal(late[..., : early.shape[-1]], early)
    assert (late.shape[1:], after.shape[1:]) == ((7, 7, early.shape[-1] + 3 * 24), (4, 4, 72))


def test_senet_gates_each_map_by_the_whole_picture():
    corner = IMAGES.copy()
    corner[:, -3:, -3:] = 1
    gates, block = outputs("senet", "block1_gates", "block1")
    other_gates, other_block = outputs("senet", "block1_gates", "block1", images=corner)
    assert gates.shape == (3, 1, 1, 32)
    assert 0 < gates.min() < gates.max() < 1
    assert not np.array_equal(gates, other_gates)
    # The convolutions cannot reach this far, so only the gates can have brought the change.
    assert not np.array_equal(block[:, :7, :7], other_block[:, :7, :7])


def test_efficient_capsnet_routes_once_by_self_attention():
    network = built("efficient-capsnet").network
    assert 155_000 < network.count_params() < 165_000
    assert network.get_layer("primary").kernel.shape == (9, 9, 128, 1)
    features = np.random.default_rng(0).normal(0, 1, (2, 1, 1, 128)).astype(np.float32)
    routing = network.get_layer("routing")
    capsules, couplings = routing(features)
    primary = efficient_capsnet.squash(features.reshape(2, 16, 8))
    predictions = np.einsum("nik,jikd->njid", primary, routing.transforms)
    attention = np.einsum("njid,njld->njil", predictions, predictions) / np.sqrt(8)
    expected = tf.nn.softmax(attention.sum(-1), axis=1)
    np.testing.assert_allclose(couplings[..., 0], expected, atol=1e-6)
    summed = np.einsum("nji,njid->njd", expected, predictions)
    np.testing.assert_allclose(capsules, efficient_capsnet.squash(summed), atol=1e-5)
