"""CapsNet at full size: Sabour, Frosst & Hinton 2017, "Dynamic routing between capsules"."""

from functools import reduce

import keras
import numpy as np
from keras import layers, ops

from inkdigits.types.arrays import Floats
from inkdigits_training.architecture import (
    ONE_IMAGE,
    Architecture,
    Graph,
    Map,
    Schedule,
    Shape,
    Tensor,
    presence,
)
from inkdigits_training.backends import backend
from inkdigits_training.layers import LOGIT_SCALE, length, margin_loss

PRIMARY, PRIMARY_SIZE = 1152, 8
DIGITS, DIGIT_SIZE = 10, 16
ROUNDS = 3
RECONSTRUCTION_WEIGHT = 0.0005


def squash(vectors: Tensor, axis: int = -1) -> Tensor:
    norm = length(vectors, axis)
    return vectors * (norm / (1 + norm * norm))


def transposed(matrices: Tensor) -> Tensor:
    return ops.transpose(matrices, (0, 2, 1))


def primary_capsules(features: Tensor) -> Tensor:
    """[N, 6, 6, 256] to [N, 8, 1152]. The long axis goes last, so that every step vectorises."""
    capsules = transposed(ops.reshape(features, (-1, PRIMARY, PRIMARY_SIZE)))
    return ops.cast(squash(ops.cast(capsules, "float32"), axis=1), features.dtype)


def route(weighted_sum: Map, agreement: Map, logits: Tensor) -> tuple[Tensor, list[Tensor]]:
    """Routing by agreement. Returns the digit capsules, [10, N, 16], and each round's couplings."""
    rounds = []
    for round_ in range(1, ROUNDS + 1):
        # A softmax over the digits, spelled out since the library's would transpose twice.
        odds = ops.exp(logits)
        rounds.append(odds / ops.sum(odds, 0, keepdims=True))  # [10, N, 1, 1152]
        digits = squash(ops.cast(weighted_sum(rounds[-1]), "float32"))
        if round_ < ROUNDS:
            # Routing is inference, not learning: gradients flow through the last round only.
            logits += ops.stop_gradient(agreement(ops.cast(digits, logits.dtype)))
    return digits, rounds


class DigitCapsules(layers.Layer):
    """Routes a batch without storing the predictions W u, which are 184,320 numbers an image.

    The weighted sum of c (W u) is W (c u), and the agreement (W u) . v is u . (W' v).
    """

    def build(self, _: object) -> None:
        shape = (DIGITS, PRIMARY_SIZE * PRIMARY, DIGIT_SIZE)
        self.transforms = self.add_weight(shape, keras.initializers.RandomNormal(stddev=0.05))

    def compute_output_shape(self, shape: Shape) -> tuple[Shape, Shape]:
        return (shape[0], DIGITS, DIGIT_SIZE), (shape[0], ROUNDS, PRIMARY, DIGITS)

    def call(self, features: Tensor) -> tuple[Tensor, Tensor]:
        primary, transforms = primary_capsules(features), self.transforms.value

        def weighted_sum(couplings: Tensor) -> Tensor:
            return (
                ops.reshape(couplings * primary, (DIGITS, -1, PRIMARY_SIZE * PRIMARY)) @ transforms
            )

        def agreement(digits: Tensor) -> Tensor:
            wanted = digits @ transposed(transforms)
            wanted = ops.reshape(wanted, (DIGITS, -1, PRIMARY_SIZE, PRIMARY))
            return ops.sum(wanted * primary, 2, keepdims=True)

        undecided = ops.zeros((DIGITS, ops.shape(features)[0], 1, PRIMARY), features.dtype)
        digits, rounds = route(weighted_sum, agreement, undecided)
        couplings = ops.transpose(ops.concatenate(rounds, 2), (1, 2, 3, 0))  # [N, round, 1152, 10]
        return ops.transpose(digits, (1, 0, 2)), couplings


class CapsNet(Architecture):
    summary = "Capsules that route by agreement"
    paper_inputs = 40_000
    pen = Schedule(6_000)
    parallelism = (1, 1)
    views = ("conv1",)

    def build(self, image: Tensor) -> keras.Model:
        conv1 = layers.Conv2D(256, 9, activation="relu")(image)  # [N, 20, 20, 256]
        primary = backend.HeavyConv2D(256, 9, strides=2)(conv1)  # [N, 6, 6, 32 capsules of 8]
        capsules, couplings = DigitCapsules()(primary)
        self.decoder = keras.Sequential(
            [
                keras.Input((DIGITS, DIGIT_SIZE)),
                layers.Flatten(),
                layers.Dense(512, activation="relu"),
                layers.Dense(1024, activation="relu"),
                layers.Dense(784, activation="sigmoid"),
                layers.Reshape((28, 28, 1), dtype="float32"),
            ]
        )
        self.helpers.append(self.decoder)
        self.insides = keras.Model(
            image, {"conv1": conv1, "capsules": capsules, "couplings": couplings}
        )
        return keras.Model(image, capsules)

    def logits(self, images: Tensor) -> Tensor:
        return LOGIT_SCALE * length(self.network(images))[..., 0]

    def loss(self, images: Tensor, labels: Tensor, training: bool) -> Tensor:
        capsules = self.network(images, training=training)
        present = presence(labels)
        redrawn = self.decoder(capsules * present[..., None])
        error = ops.sum(ops.square(redrawn - images), (1, 2, 3))
        margin = margin_loss(length(capsules)[..., 0], present)
        return ops.mean(margin + RECONSTRUCTION_WEIGHT * error)

    def streamlined(self, images: Floats) -> tuple[Map, Shape]:
        """For one image, whose predictions W u fit in the cache, and without the idle filters."""
        kernel1, bias1, kernel2, bias2, transforms = self.network.get_weights()
        activity = np.sqrt(np.mean(np.square(self.insides(images[:200])["conv1"]), (0, 1, 2)))
        influence = (activity * np.linalg.norm(kernel2.reshape(81, 256, 256), axis=(0, 2))) ** 2
        ranked = np.argsort(-influence)
        needed = np.searchsorted(np.cumsum(influence[ranked]), (1 - 1e-4) * influence.sum()) + 1
        kept = ranked[: -(-needed // 16) * 16]  # whole vector registers
        columns = transforms.reshape(DIGITS, PRIMARY_SIZE, PRIMARY, DIGIT_SIZE).transpose(
            1, 0, 3, 2
        )

        def logits(image: Tensor) -> Tensor:
            conv1 = ops.relu(ops.conv(image, kernel1[..., kept]) + bias1[kept])
            primary = primary_capsules(ops.conv(conv1, kernel2[:, :, kept], 2) + bias2)
            parts = zip(ops.split(primary, PRIMARY_SIZE, 1), columns, strict=True)
            predictions = reduce(ops.add, (u * w for u, w in parts))  # [10, 16, 1152]
            digits, _ = route(
                lambda couplings: couplings[:, 0] @ transposed(predictions),
                lambda digits: (digits @ predictions)[:, None],
                ops.zeros((DIGITS, 1, 1, PRIMARY)),
            )
            return LOGIT_SCALE * ops.reshape(length(digits), (1, DIGITS))

        return logits, ONE_IMAGE

    def inner_graphs(self) -> dict[str, Graph]:
        return {
            "views": Graph(self.insides),
            "decoder": Graph(
                lambda capsules: {"reconstruction": self.decoder(capsules)},
                (None, DIGITS, DIGIT_SIZE),
                "capsules",
            ),
        }
