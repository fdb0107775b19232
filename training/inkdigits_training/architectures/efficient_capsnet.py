"""Efficient-CapsNet: Mazzia, Salvetti & Chiaberge 2021, "Efficient-CapsNet: capsule network with
self-attention routing".

It keeps its size of 161,000 parameters. The decoder, a regulariser eight times that size, is
left out.
"""

import math

import keras
from keras import layers, ops

from inkdigits_training.architecture import Architecture, Graph, Schedule, Shape, Tensor, presence
from inkdigits_training.layers import LOGIT_SCALE, length, margin_loss, normalised

CONVOLUTIONS = ((32, 5, 1), (64, 3, 1), (64, 3, 1), (128, 3, 2))  # filters, size, stride
PRIMARY, PRIMARY_SIZE = 16, 8
DIGITS, DIGIT_SIZE = 10, 16


def squash(vectors: Tensor) -> Tensor:
    """The paper's own, which is steeper near zero than Sabour's."""
    norm = length(vectors)
    return vectors * ((1 - ops.exp(-norm)) / norm)


class SelfAttentionRouting(layers.Layer):
    """One pass: a capsule leans to the digit where its prediction is most like the others'."""

    def build(self, _: object) -> None:
        shape = (DIGITS, PRIMARY, PRIMARY_SIZE, DIGIT_SIZE)
        self.transforms = self.add_weight(shape, keras.initializers.RandomNormal(stddev=0.1))
        self.priors = self.add_weight((DIGITS, PRIMARY, 1), "zeros", name="bias")

    def compute_output_shape(self, shape: Shape) -> tuple[Shape, Shape]:
        return (shape[0], DIGITS, DIGIT_SIZE), (shape[0], DIGITS, PRIMARY, 1)

    def call(self, features: Tensor) -> tuple[Tensor, Tensor]:
        primary = squash(ops.reshape(features, (-1, PRIMARY, PRIMARY_SIZE)))
        predictions = ops.einsum("nik,jikd->njid", primary, self.transforms)  # [N, 10, 16, 16]
        # Each row of the attention matrix U U', summed.
        agreement = ops.sum(predictions * ops.sum(predictions, 2, keepdims=True), 3, keepdims=True)
        couplings = ops.softmax(agreement / math.sqrt(PRIMARY_SIZE), axis=1)  # over the digits
        return squash(ops.sum((couplings + self.priors) * predictions, 2)), couplings


class EfficientCapsNet(Architecture):
    summary = "Capsules that route by attention"
    learning_rate = 2e-3
    weight_decay = 0.02
    pen = Schedule(12_000, 64)
    views = ("conv1", "conv2", "conv3", "conv4")

    def build(self, image: Tensor) -> keras.Model:
        x, maps = image, {}
        for index, (filters, size, stride) in enumerate(CONVOLUTIONS, 1):  # down to 9x9x128
            x = normalised(layers.Conv2D(filters, size, stride, use_bias=False)(x))
            x = maps[f"conv{index}"] = layers.ReLU()(x)
        x = layers.DepthwiseConv2D(9, dtype="float32", name="primary")(x)  # [N, 1, 1, 16 x 8]
        capsules, couplings = SelfAttentionRouting(dtype="float32", name="routing")(x)
        by_round = ops.transpose(couplings, (0, 3, 2, 1))  # [N, 1, 16, 10], as CapsNet gives them
        self.insides = keras.Model(image, maps | {"capsules": capsules, "couplings": by_round})
        return keras.Model(image, capsules)

    def logits(self, images: Tensor) -> Tensor:
        return LOGIT_SCALE * length(self.network(images))[..., 0]

    def loss(self, images: Tensor, labels: Tensor, training: bool) -> Tensor:
        lengths = length(self.network(images, training=training))[..., 0]
        return ops.mean(margin_loss(lengths, presence(labels)))

    def inner_graphs(self) -> dict[str, Graph]:
        return {"views": Graph(self.insides)}
