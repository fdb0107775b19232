"""Csaba Kavai's dense network (github.com/kavai77/handwriting): 784-300-10, all sigmoid.

Nothing is scaled. Each output is its own logistic regression, the cost has an L2 penalty, and
conjugate gradient minimises it over all 60,000 images at once: SciPy's, in place of `fmincg`.
"""

import keras
import numpy as np
from keras import layers, ops
from scipy.optimize import minimize

from inkdigits.types.arrays import Doubles
from inkdigits_training.architecture import Architecture, Schedule, Tensor
from inkdigits_training.backends import backend
from inkdigits_training.checkpoint import Plan
from inkdigits_training.data.examples import Annotated, Examples
from inkdigits_training.optimisers import Loss, Optimiser

INPUTS = 60_000
PENALTY = 1.0
ITERATIONS = 25
"""In one step. The search restarts at each, which is what lets a run resume."""


class ConjugateGradient(Optimiser):
    def step(self, batch: Examples | Annotated) -> float:
        images, labels = ops.convert_to_tensor(batch.images), ops.convert_to_tensor(batch.labels)
        evaluate = backend.compiled(self.loss_and_gradients, self.learned)

        def cost_and_slope(weights: Doubles) -> tuple[float, Doubles]:
            self._place(weights)
            cost, gradients = evaluate(images, labels)
            return float(cost), np.concatenate([np.ravel(each) for each in gradients], dtype=float)

        start = np.concatenate([np.ravel(each) for each in self.learned], dtype=float)
        found = minimize(
            cost_and_slope, start, jac=True, method="CG", options={"maxiter": ITERATIONS}
        )
        self._place(found.x)
        return float(found.fun)

    def _place(self, weights: Doubles) -> None:
        ends = np.cumsum([np.prod(variable.shape) for variable in self.learned])
        for variable, part in zip(self.learned, np.split(weights, ends[:-1]), strict=True):
            variable.assign(part.reshape(variable.shape))


class Mlp(Architecture):
    summary = "One hidden layer, on MNIST alone"
    paper_inputs = INPUTS
    paper = pen = Schedule(steps=16, batch_size=INPUTS)
    worth_quantising = False

    def build(self, image: Tensor) -> keras.Model:
        # In float32 throughout: a line search cannot compare costs that are rounded to bfloat16.
        pixels = layers.Flatten(dtype="float32")(image)  # [N, 784]
        hidden = layers.Dense(300, activation="sigmoid", dtype="float32", name="hidden")(pixels)
        return keras.Model(image, layers.Dense(10, dtype="float32", name="output")(hidden))

    def loss(self, images: Tensor, labels: Tensor, training: bool) -> Tensor:
        costs = ops.binary_crossentropy(ops.one_hot(labels, 10), self.network(images), True)
        kernels = (self.network.get_layer(name).kernel for name in ("hidden", "output"))
        penalty = PENALTY / (2 * INPUTS) * sum(ops.sum(ops.square(each)) for each in kernels)
        return ops.mean(ops.sum(costs, 1)) + penalty

    def optimiser(self, loss: Loss, plan: Plan) -> Optimiser:
        return ConjugateGradient(loss, self.weights)
