"""SE-ResNet: Hu, Shen & Sun 2018, "Squeeze-and-excitation networks". Each block looks at the
whole picture to decide how loud each of its maps should be.

Scaled: four basic blocks, and a reduction of 8 (16 there), since the blocks are narrow.
"""

import keras
from keras import layers

from inkdigits_training.architecture import Architecture, Schedule, Tensor
from inkdigits_training.layers import digit_logits, normalised_convolution

BLOCKS = ((32, 1), (64, 2), (64, 1), (112, 2))  # filters, stride
REDUCTION = 8


def squeeze_and_excite(x: Tensor, name: str) -> Tensor:
    maps = x.shape[-1]
    squeezed = layers.GlobalAveragePooling2D(keepdims=True)(x)  # [N, 1, 1, maps]
    hidden = layers.Conv2D(maps // REDUCTION, 1, activation="relu")(squeezed)
    return x * layers.Conv2D(maps, 1, activation="sigmoid", name=name)(hidden)


def block(x: Tensor, filters: int, stride: int, name: str) -> Tensor:
    shortcut = x if stride == 1 else normalised_convolution(x, filters, 1, stride)
    x = layers.ReLU()(normalised_convolution(x, filters, 3, stride))
    x = squeeze_and_excite(normalised_convolution(x, filters, 3), f"{name}_gates")
    return layers.ReLU(name=name)(x + shortcut)


class SeNet(Architecture):
    summary = "Weighs its own feature maps"
    learning_rate = 3e-3
    weight_decay = 0.05
    pen = Schedule(18_000, 64)
    views = ("stem", "block1", "block2", "block3", "block4")

    def build(self, image: Tensor) -> keras.Model:
        x = layers.ReLU(name="stem")(normalised_convolution(image, 32, 5, stride=2))
        for index, (filters, stride) in enumerate(BLOCKS, 1):  # 14x14x32 down to 4x4x112
            x = block(x, filters, stride, f"block{index}")
        return keras.Model(image, digit_logits(layers.GlobalAveragePooling2D()(x)))
