"""LeNet-5: LeCun, Bottou, Bengio & Haffner 1998, "Gradient-based learning applied to document
recognition".

It was made for these digits, so it keeps its size of 62,000 parameters. C3 sees all of S2's maps
rather than the paper's table of subsets, and the prototypes are our own drawing.
"""

import keras
import numpy as np
from keras import layers, ops

from inkdigits_training.architecture import Architecture, Schedule, Tensor

PROTOTYPES = """
..###.. ...#... .#####. ######. ....##. ####### ..####. ####### ..###.. .#####.
.##.##. ..##... ##...## .....## ...###. ##..... .##.... .....## .##.##. ##...##
##...## .###... .....## .....## ..####. ##..... ##..... .....## .##.##. ##...##
##...## ..##... .....## ....##. .##.##. ##..... ##..... ....##. .##.##. ##...##
##...## ..##... ....##. ..###.. ##..##. ######. ##.###. ....##. ..###.. ##...##
##...## ..##... ...##.. ....##. ##..##. .....## ###..## ...##.. ..###.. .######
##...## ..##... ..##... .....## ##..##. .....## ##...## ...##.. .##.##. .....##
##...## ..##... .##.... .....## ####### .....## ##...## ..##... ##...## .....##
##...## ..##... ##..... .....## ....##. .....## ##...## ..##... ##...## .....##
##...## ..##... ##..... .....## ....##. ##...## ##...## .##.... ##...## ....##.
.##.##. ..##... ##..... ##...## ....##. ##...## .##.##. .##.... ##...## ...##..
..###.. .#####. ####### .#####. ....##. .#####. ..###.. .##.... .#####. .###...
"""
DISTANCE_SCALE = 8
"""Prototypes lie up to 200 apart. As logits, such gaps would leave no gradient."""


def squashed(x: Tensor) -> Tensor:
    """The paper's sigmoid, which maps -1 and 1 to themselves."""
    return 1.7159 * ops.tanh(x * (2 / 3))


def subsampled(x: Tensor, name: str) -> Tensor:
    """The average of each 2x2 square, with a learned gain and bias for each map."""
    x = layers.AveragePooling2D(2)(x)
    return layers.DepthwiseConv2D(1, depthwise_initializer="ones", activation=squashed, name=name)(
        x
    )


class RadialBasis(layers.Layer):
    """Scores each digit by how near F6's 84 units are to that digit's fixed 12x7 picture."""

    def __init__(self) -> None:
        super().__init__(dtype="float32")
        rows = np.array(
            [[list(cell) for cell in line.split()] for line in PROTOTYPES.split("\n")[1:-1]]
        )
        self.centres = (
            np.where(rows == "#", 1, -1).swapaxes(0, 1).reshape(10, 84).astype(np.float32)
        )

    def call(self, units: Tensor) -> Tensor:
        return -ops.sum(ops.square(units[:, None] - self.centres), -1) / DISTANCE_SCALE


class LeNet5(Architecture):
    summary = "The network that read cheques in 1998"
    learning_rate = 2e-3
    weight_decay = 0.02
    pen = Schedule(30_000, 100)
    worth_quantising = False
    views = ("C1", "S2", "C3", "S4")

    def build(self, image: Tensor) -> keras.Model:
        x = layers.Conv2D(6, 5, padding="same", activation=squashed, name="C1")(image)
        x = subsampled(x, "S2")  # [N, 14, 14, 6]
        x = layers.Conv2D(16, 5, activation=squashed, name="C3")(x)
        x = subsampled(x, "S4")  # [N, 5, 5, 16]
        x = layers.Dense(120, activation=squashed, name="C5")(layers.Flatten()(x))
        x = layers.Dense(84, activation=squashed, name="F6")(x)
        return keras.Model(image, RadialBasis()(x))
