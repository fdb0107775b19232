"""GoogLeNet: Szegedy et al. 2015, "Going deeper with convolutions".

Scaled: a stem of one convolution, and five inception modules (nine there) of about a third of
the width. Batch normalisation, which came a year later, lets it learn in minutes.
"""

import keras
from keras import layers

from inkdigits_training.architecture import Architecture, Schedule, Tensor, cross_entropy
from inkdigits_training.layers import digit_logits, normalised_convolution

AUXILIARY_WEIGHT = 0.3


def unit(x: Tensor, filters: int, size: int) -> Tensor:
    return layers.ReLU()(normalised_convolution(x, filters, size))


def inception(x: Tensor, width: int, name: str) -> Tensor:
    """Four branches side by side, in the proportions of the paper's module 3a."""
    eighth = width // 8
    branches = [
        unit(x, 2 * eighth, 1),
        unit(unit(x, 3 * eighth, 1), 4 * eighth, 3),
        unit(unit(x, eighth, 1), eighth, 5),
        unit(layers.MaxPooling2D(3, 1, padding="same")(x), eighth, 1),
    ]
    return layers.Concatenate(name=name)(branches)


def auxiliary_classifier(tap: Tensor) -> keras.Model:
    """Judges a middle layer, so that the gradient has a short way to the early ones."""
    maps = keras.Input(tap.shape[1:])
    x = unit(layers.AveragePooling2D(3, 2)(maps), 32, 1)
    x = layers.Dense(128, activation="relu")(layers.Flatten()(x))
    return keras.Model(maps, digit_logits(layers.Dropout(0.5)(x)))


class GoogLeNet(Architecture):
    summary = "Several filter sizes side by side"
    learning_rate = 3e-3
    weight_decay = 0.05
    pen = Schedule(12_000, 64)
    views = ("stem", "inception3a", "inception4a", "inception4b", "inception5a")

    def build(self, image: Tensor) -> keras.Model:
        x = layers.ReLU(name="stem")(normalised_convolution(image, 32, 5, stride=2))
        x = inception(x, 64, "inception3a")  # [N, 14, 14, 64]
        x = layers.MaxPooling2D(3, 2, padding="same")(x)
        early = inception(x, 128, "inception4a")  # [N, 7, 7, 128]
        late = inception(early, 128, "inception4b")
        x = layers.MaxPooling2D(3, 2, padding="same")(late)
        x = inception(inception(x, 192, "inception5a"), 192, "inception5b")  # [N, 4, 4, 192]
        logits = digit_logits(layers.Dropout(0.4)(layers.GlobalAveragePooling2D()(x)))

        self.helpers += [auxiliary_classifier(tap) for tap in (early, late)]
        opinions = [judge(tap) for judge, tap in zip(self.helpers, (early, late), strict=True)]
        self.with_auxiliaries = keras.Model(image, [logits, *opinions])
        return keras.Model(image, logits)

    def loss(self, images: Tensor, labels: Tensor, training: bool) -> Tensor:
        outputs = self.with_auxiliaries(images, training=training)
        main, *auxiliary = (cross_entropy(labels, logits) for logits in outputs)
        return main + AUXILIARY_WEIGHT * sum(auxiliary)
