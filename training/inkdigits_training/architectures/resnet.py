"""A 34-layer residual network of bottleneck blocks (Palvanov & Cho 2018, section 3.3).

One stem and 11 blocks of three convolutions make 34. As in He et al. 2016, the three
projections on the shortcuts do not count towards the depth.
"""

import keras
from keras import layers

from inkdigits_training.architecture import Architecture, Schedule, Tensor
from inkdigits_training.layers import digit_logits, normalised_convolution

STAGES = ((3, 16), (4, 32), (4, 64))  # blocks, width
EXPANSION = 4


def bottleneck(x: Tensor, width: int, stride: int, name: str) -> Tensor:
    channels = width * EXPANSION
    shortcut = x if x.shape[-1] == channels else normalised_convolution(x, channels, 1, stride)
    x = layers.ReLU()(normalised_convolution(x, width, 1))
    x = layers.ReLU()(normalised_convolution(x, width, 3, stride))
    # A gain of zero starts each block as the identity, which suits a short schedule.
    x = normalised_convolution(x, channels, 1, gain="zeros")
    return layers.ReLU(name=name)(x + shortcut)


class ResNet(Architecture):
    summary = "34 layers deep, with shortcuts"
    learning_rate = 3e-3
    weight_decay = 0.02
    pen = Schedule(6_000)
    views = ("stem", "stage1_block3", "stage2_block4", "stage3_block4")

    def build(self, image: Tensor) -> keras.Model:
        x = layers.ReLU(name="stem")(normalised_convolution(image, 16, 3))  # [N, 28, 28, 16]
        for stage, (blocks, width) in enumerate(STAGES, 1):  # 28x28x64, 14x14x128, 7x7x256
            for block in range(1, blocks + 1):
                stride = 2 if stage > 1 and block == 1 else 1
                x = bottleneck(x, width, stride, f"stage{stage}_block{block}")
        x = layers.GlobalAveragePooling2D()(x)  # [N, 256]
        return keras.Model(image, digit_logits(x))
