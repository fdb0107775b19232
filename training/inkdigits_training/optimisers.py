"""How a step changes the weights. Adam, unless an architecture brings its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, SupportsFloat

import keras
from keras import ops

from inkdigits_training.backends import backend
from inkdigits_training.checkpoint import Plan
from inkdigits_training.data.examples import Annotated, Examples

Loss = Callable[[Any, Any], Any]
"""From images and labels."""


class Optimiser(ABC):
    def __init__(self, loss: Loss, variables: list[keras.Variable]) -> None:
        self.learned = [variable for variable in variables if variable.trainable]
        self.state: list[keras.Variable] = []
        """Its own variables, which a resumed run needs back."""
        self._loss = loss
        self._others = [variable for variable in variables if not variable.trainable]

    @abstractmethod
    def step(self, batch: Examples | Annotated) -> SupportsFloat:
        """Learn from a batch, and return its loss."""

    def loss_and_gradients(self, images: Any, labels: Any) -> tuple[Any, list[Any]]:
        return backend.with_gradients(
            lambda: self._loss(images, labels), self.learned, self._others
        )


class Adam(Optimiser):
    """With decoupled weight decay, a short warm-up and a cosine decay to zero."""

    def __init__(
        self, loss: Loss, variables: list[keras.Variable], plan: Plan, weight_decay: float
    ) -> None:
        super().__init__(loss, variables)
        self._adam = self._update_rule(plan, weight_decay or None)
        self._adam.exclude_from_weight_decay(var_names=["bias", "gamma", "beta"])
        self._adam.build(self.learned)
        self.state = self._adam.variables
        self._descend = backend.compiled(self._apply_gradients, [*variables, *self.state])

    def step(self, batch: Examples | Annotated) -> SupportsFloat:
        loss: SupportsFloat = self._descend(batch.images, batch.labels)
        return loss

    def _update_rule(self, plan: Plan, weight_decay: float | None) -> keras.Optimizer:
        warm_up = plan.steps // 25
        rate = keras.optimizers.schedules.CosineDecay(
            0.0, plan.steps - warm_up, warmup_target=plan.learning_rate, warmup_steps=warm_up
        )
        return backend.Adam(rate, weight_decay=weight_decay)

    def _apply_gradients(self, images: Any, labels: Any) -> Any:
        loss, gradients = self.loss_and_gradients(images, labels)
        self._adam.apply(gradients, self.learned)
        return loss


class Muon(Adam):
    """Jordan et al.'s Muon for the inner convolutions, and Adam for the rest.

    The rate is held for a while, and then falls to zero in a straight line.
    """

    def _update_rule(self, plan: Plan, weight_decay: float | None) -> keras.Optimizer:
        return OrthogonalisedAdam(_Trapezoid(plan), weight_decay=weight_decay, global_clipnorm=2.0)


class _Trapezoid(keras.optimizers.schedules.LearningRateSchedule):
    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def __call__(self, step: Any) -> Any:
        step, steps = ops.cast(step, "float32"), self._plan.steps
        rising, falling = (step + 1) / min(100, 0.1 * steps), (steps - step) / (0.85 * steps)
        return self._plan.learning_rate * ops.minimum(1.0, ops.minimum(rising, falling))


class OrthogonalisedAdam(backend.Adam):
    MOMENTUM = 0.93

    def update_step(self, gradient: Any, variable: Any, rate: Any) -> None:
        shape = tuple(variable.shape)
        if len(shape) != 4 or shape[2] < 8:
            super().update_step(gradient, variable, rate)
            return
        momentum = self._momentums[self._get_variable_index(variable)]
        velocity = self.MOMENTUM * momentum + gradient
        self.assign(momentum, velocity)
        matrix = ops.reshape(gradient + self.MOMENTUM * velocity, (-1, shape[3]))
        # At this length a step is as large as one of Adam's, so the two can share a rate.
        length = 0.2 * max(matrix.shape) ** 0.5
        self.assign_sub(variable, rate * length * ops.reshape(_orthogonal(matrix), shape))


def _orthogonal(matrix: Any) -> Any:
    """Return the matrix with its singular values brought near 1, by Newton-Schulz iteration."""
    x = matrix / (ops.sqrt(ops.sum(matrix * matrix)) + 1e-12)
    for _ in range(5):
        gram = ops.matmul(ops.transpose(x), x)
        x = 3.4445 * x + ops.matmul(x, -4.775 * gram + 2.0315 * ops.matmul(gram, gram))
    return x
