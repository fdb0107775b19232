"""Building blocks that several architectures share."""

import keras
from keras import layers, ops

from inkdigits_training.architecture import Tensor
from inkdigits_training.backends import backend

LOGIT_SCALE = 10
"""Capsule lengths are no distribution. Scaled, with the temperature fitted at export, they are."""


def normalised(x: Tensor, gain: str = "ones") -> Tensor:
    return backend.BatchNorm(momentum=0.98, gamma_initializer=gain)(x)


def convolution(x: Tensor, filters: int, size: int | tuple[int, int], stride: int = 1) -> Tensor:
    """Without a bias, for batch normalisation would cancel it."""
    return layers.Conv2D(
        filters, size, stride, padding="same", use_bias=False, kernel_initializer="he_normal"
    )(x)


def normalised_convolution(
    x: Tensor, filters: int, size: int | tuple[int, int], stride: int = 1, gain: str = "ones"
) -> Tensor:
    return normalised(convolution(x, filters, size, stride), gain)


def unit(x: Tensor, filters: int, size: int | tuple[int, int] = 3, stride: int = 1) -> Tensor:
    """Convolve, normalise and rectify."""
    return layers.ReLU()(normalised_convolution(x, filters, size, stride))


def unfolded(x: Tensor, rows: int, columns: int) -> Tensor:
    """Spread each place's channels over rows x columns places, which makes the map that much
    larger."""
    count, height, width, channels = ops.shape(x)
    channels //= rows * columns
    x = ops.reshape(x, (count * height, width, rows, columns * channels))
    return ops.reshape(
        ops.transpose(x, (0, 2, 1, 3)), (count, height * rows, width * columns, channels)
    )


def masked_mean(values: Tensor, mask: Tensor) -> Tensor:
    weights = ops.cast(mask, "float32")
    return ops.sum(values * weights) / (ops.sum(weights) + 1)


def rectified_convolution(filters: int, size: int, name: str, stride: int = 1) -> keras.Layer:
    return layers.Conv2D(
        filters, size, stride, "same", activation="relu", kernel_initializer="he_normal", name=name
    )


def digit_logits(x: Tensor) -> Tensor:
    return layers.Dense(10, dtype="float32")(x)


def length(vectors: Tensor, axis: int = -1) -> Tensor:
    """With Palvanov & Cho's 1e-6 under the root, whose slope at zero is infinite."""
    return ops.sqrt(ops.sum(vectors * vectors, axis, keepdims=True) + 1e-6)


def margin_loss(lengths: Tensor, present: Tensor) -> Tensor:
    """Sabour et al.'s loss on the lengths of the digit capsules."""
    too_short = ops.square(ops.relu(0.9 - lengths))
    too_long = ops.square(ops.relu(lengths - 0.1))
    return ops.sum(present * too_short + 0.5 * (1 - present) * too_long, -1)
