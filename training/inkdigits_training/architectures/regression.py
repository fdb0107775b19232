"""Multinomial logistic regression (Palvanov & Cho 2018, section 3.1)."""

import keras
from keras import layers, ops

from inkdigits_training.architecture import Architecture, Graph, Tensor


class Regression(Architecture):
    summary = "One weight for each pixel and digit"
    learning_rate = 3e-3
    worth_quantising = False

    def build(self, image: Tensor) -> keras.Model:
        pixels = layers.Flatten()(image)  # [N, 784]
        return keras.Model(image, layers.Dense(10, dtype="float32", name="logits")(pixels))

    def inner_graphs(self) -> dict[str, Graph]:
        def views(image: Tensor) -> dict[str, Tensor]:
            weights = ops.reshape(self.network.get_layer("logits").kernel, (1, 28, 28, 10))
            # Multiplied by the image so that the graph has an input; all ones gives the weights.
            return {"evidence": image * weights}  # [N, 28, 28, 10]

        return {"views": Graph(views)}
