"""Two convolutions and two dense layers (Palvanov & Cho 2018, section 3.2)."""

import keras
from keras import layers

from inkdigits_training.architecture import Architecture, Schedule, Tensor
from inkdigits_training.layers import digit_logits


class Cnn(Architecture):
    summary = "Two convolutions, two dense layers"
    pen = Schedule(15_000)
    views = ("conv1", "conv2")

    def build(self, image: Tensor) -> keras.Model:
        x = layers.Conv2D(32, 5, padding="same", activation="relu", name="conv1")(image)
        x = layers.MaxPooling2D(2)(x)  # [N, 14, 14, 32]
        x = layers.Conv2D(64, 5, padding="same", activation="relu", name="conv2")(x)
        x = layers.MaxPooling2D(2)(x)  # [N, 7, 7, 64]
        x = layers.Dense(1024, activation="relu")(layers.Flatten()(x))  # [N, 1024]
        x = layers.Dropout(0.5)(x)
        return keras.Model(image, digit_logits(x))
