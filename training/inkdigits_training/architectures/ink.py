"""Our own model: a small residual network that names a digit, and says whether it is one.

The second head tells one digit from a letter or doodle and from several characters. The reader
uses it to choose between segmentations, and to be unsure.
"""

import keras
from keras import layers, ops

from inkdigits.ink.kinds import Kind
from inkdigits_training.architecture import Architecture, Schedule, Tensor
from inkdigits_training.layers import normalised_convolution

DIGITS = 10
SMOOTHING = 0.01


def stage(x: Tensor, filters: int, name: str) -> Tensor:
    """Halve the size, then refine with one residual block."""
    x = layers.ReLU()(normalised_convolution(x, filters, 3, stride=2))
    residual = layers.ReLU()(normalised_convolution(x, filters, 3))
    return layers.ReLU(name=name)(x + normalised_convolution(residual, filters, 3))


class Ink(Architecture):
    summary = "Ours; it also knows what is no digit"
    learning_rate = 3e-3
    weight_decay = 0.05
    pen = Schedule(23_000, 128)
    knows_non_digits = True
    views = ("stem", "stage1", "stage2")

    def build(self, image: Tensor) -> keras.Model:
        x = layers.ReLU(name="stem")(normalised_convolution(image, 32, 5))  # [N, 28, 28, 32]
        x = stage(x, 64, "stage1")  # [N, 14, 14, 64]
        x = stage(x, 128, "stage2")  # [N, 7, 7, 128]
        x = layers.ReLU()(normalised_convolution(x, 256, 3, stride=2))  # [N, 4, 4, 256]
        x = layers.Dropout(0.1)(layers.GlobalAveragePooling2D()(x))  # [N, 256]
        return keras.Model(image, layers.Dense(DIGITS + len(Kind), dtype="float32")(x))

    def loss(self, images: Tensor, labels: Tensor, training: bool) -> Tensor:
        logits = self.network(images, training=training)
        kinds = ops.maximum(labels - (DIGITS - 1), 0)
        # Smoothing keeps the logits of hopeless examples from running away.
        digit_loss, kind_loss = (
            keras.losses.categorical_crossentropy(
                ops.one_hot(target, scores.shape[1]), scores, True, SMOOTHING
            )
            for target, scores in ((labels, logits[:, :DIGITS]), (kinds, logits[:, DIGITS:]))
        )
        return ops.mean(ops.where(labels < DIGITS, digit_loss, 0) + kind_loss)

    def answers(self, logits: Tensor) -> dict[str, Tensor]:
        return {
            "probabilities": ops.softmax(logits[:, :DIGITS]),
            "kinds": ops.softmax(logits[:, DIGITS:]),
        }
