"""VGG: Simonyan & Zisserman 2015, "Very deep convolutional networks for large-scale image
recognition". Nothing but stacks of 3x3 convolutions, with a pooling after each stack.

Scaled: VGG-16's first three stacks, at three eighths of their width, and one hidden dense layer.
"""

import keras
from keras import layers

from inkdigits_training.architecture import Architecture, Schedule, Tensor
from inkdigits_training.layers import digit_logits, rectified_convolution

STACKS = ((2, 24), (2, 48), (3, 96))  # convolutions, filters


class Vgg(Architecture):
    summary = "Stacks of 3x3 convolutions"
    weight_decay = 0.05
    pen = Schedule(18_000, 64)
    views = ("conv1_1", "conv1_2", "conv2_2", "conv3_3")

    def build(self, image: Tensor) -> keras.Model:
        x = image
        for stack, (depth, filters) in enumerate(STACKS, 1):
            for index in range(1, depth + 1):
                x = rectified_convolution(filters, 3, f"conv{stack}_{index}")(x)
            x = layers.MaxPooling2D(2)(x)  # 14x14x24, 7x7x48, 3x3x96
        x = layers.Dense(128, activation="relu")(layers.Flatten()(x))
        return keras.Model(image, digit_logits(layers.Dropout(0.3)(x)))
