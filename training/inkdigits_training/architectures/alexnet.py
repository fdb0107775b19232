"""AlexNet: Krizhevsky, Sutskever & Hinton 2012, "ImageNet classification with deep
convolutional neural networks".

Scaled: the first layer is 7x7 at stride 2 (11x11 at 4 there), the convolutions have about a
quarter of the filters, the dense layers 256 units (4,096), and dropout is 0.25 (0.5).
"""

from typing import ClassVar

import keras
import numpy as np
from keras import layers, ops

from inkdigits_training.architecture import Architecture, Schedule, Tensor
from inkdigits_training.layers import digit_logits, rectified_convolution

POOL_SIZE, POOL_STRIDE = 3, 2


class LocalResponseNorm(layers.Layer):
    """Damps each response by the energy of the five maps around it (section 3.3).

    The paper's alpha of 1e-4 suits pixels up to 255, and would do nothing to ours.
    """

    def call(self, x: Tensor) -> Tensor:
        maps = np.arange(x.shape[-1])
        neighbours = ops.cast(0.1 * (abs(maps[:, None] - maps) <= 2), x.dtype)
        root = ops.rsqrt(2 + ops.matmul(x * x, neighbours))
        return x * root * ops.sqrt(root)  # to the power -0.75


def overlapping_pool(x: Tensor) -> Tensor:
    return layers.MaxPooling2D(POOL_SIZE, POOL_STRIDE, padding="same")(x)


class AlexNet(Architecture):
    summary = "The ImageNet winner of 2012, small"
    weight_decay = 0.05
    pen = Schedule(30_000, 64)
    views = ("conv1", "conv2", "conv3", "conv4", "conv5")
    first_size: ClassVar[int] = 7
    first_strides: ClassVar[tuple[int, int]] = (2, 1)
    """Of the first two convolutions."""

    def build(self, image: Tensor) -> keras.Model:
        x = rectified_convolution(32, self.first_size, "conv1", self.first_strides[0])(image)
        x = overlapping_pool(LocalResponseNorm()(x))
        x = rectified_convolution(64, 5, "conv2", self.first_strides[1])(x)  # [N, 7, 7, 64]
        x = overlapping_pool(LocalResponseNorm()(x))  # [N, 4, 4, 64]
        x = rectified_convolution(96, 3, "conv3")(x)
        x = rectified_convolution(96, 3, "conv4")(x)
        x = rectified_convolution(64, 3, "conv5")(x)
        x = layers.Flatten()(overlapping_pool(x))  # [N, 256]
        for _ in range(2):
            x = layers.Dropout(0.25)(layers.Dense(256, activation="relu")(x))
        return keras.Model(image, digit_logits(x))
