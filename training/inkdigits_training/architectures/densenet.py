"""DenseNet-BC: Huang, Liu, van der Maaten & Weinberger 2017, "Densely connected convolutional
networks". Within a block, each layer reads the outputs of all the layers before it.

Scaled: three blocks of two, four and five layers (16 each for CIFAR), after a stem of stride 2.
"""

import keras
from keras import layers

from inkdigits_training.architecture import Architecture, Schedule, Tensor
from inkdigits_training.layers import convolution, digit_logits, normalised

BLOCKS = (2, 4, 5)
GROWTH = 24


def composite(x: Tensor, filters: int, size: int) -> Tensor:
    return convolution(layers.ReLU()(normalised(x)), filters, size)


def dense_block(x: Tensor, depth: int, name: str) -> Tensor:
    for index in range(1, depth + 1):
        grown = composite(composite(x, 4 * GROWTH, 1), GROWTH, 3)
        x = layers.Concatenate(name=f"{name}_layer{index}")([x, grown])
    return x


def transition(x: Tensor, name: str) -> Tensor:
    """Halves both the number of maps and their size."""
    return layers.AveragePooling2D(2, padding="same", name=name)(composite(x, x.shape[-1] // 2, 1))


class DenseNet(Architecture):
    summary = "Each layer sees all before it"
    learning_rate = 3e-3
    weight_decay = 0.05
    pen = Schedule(10_000, 64)
    views = ("block1_layer2", "transition1", "block2_layer4", "transition2", "block3_layer5")

    def build(self, image: Tensor) -> keras.Model:
        x = convolution(image, 2 * GROWTH, 5, stride=2)  # [N, 14, 14, 48]
        for block, depth in enumerate(BLOCKS, 1):
            x = dense_block(x, depth, f"block{block}")  # 14x14x96, 7x7x144, 4x4x192
            if block < len(BLOCKS):
                x = transition(x, f"transition{block}")
        x = layers.GlobalAveragePooling2D()(layers.ReLU()(normalised(x)))
        return keras.Model(image, digit_logits(x))
