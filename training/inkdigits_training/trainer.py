"""The training loop: seeded, and resumable from its last checkpoint."""

import time
from functools import partial
from pathlib import Path
from typing import SupportsFloat

import keras
import numpy as np

from inkdigits.system.progress import progress
from inkdigits.types.arrays import Floats
from inkdigits_training import architectures
from inkdigits_training.architecture import Architecture, Map, Tensor
from inkdigits_training.backends import backend
from inkdigits_training.checkpoint import Checkpoint, CurvePoint, History, Plan
from inkdigits_training.data.examples import Annotated, Batches, Examples

CURVE_POINTS = 20
CHECKPOINT_SECONDS = 20
CHUNK = 100


def build(name: str, weights: list[Floats] | None = None, policy: str = "float32") -> Architecture:
    keras.config.set_dtype_policy(policy)
    try:
        model = architectures.find(name)()
    finally:
        keras.config.set_dtype_policy("float32")
    if weights is not None:
        # A SavedModel holds the network alone, without a helper such as CapsNet's decoder.
        whole = len(weights) == len(model.weights)
        assign(model.weights if whole else model.network.weights, weights)
    return model


def assign(variables: list[keras.Variable], values: list[Floats]) -> None:
    for variable, value in zip(variables, values, strict=True):
        variable.assign(value)


def predictor(model: Architecture, function: Map | None = None) -> Map:
    """The model's logits, or another function of it, for any number of images."""
    run = backend.compiled(function or model.logits, model.weights)
    return lambda images: np.concatenate(
        [run(images[start : start + CHUNK]) for start in range(0, len(images), CHUNK)]
    )


class Trainer:
    def __init__(self, plan: Plan, first_weights: list[Floats] | None = None) -> None:
        keras.utils.set_random_seed(plan.seed)
        self.model = build(plan.architecture, first_weights, backend.training_policy())
        if plan.recipe == "adapt":
            # One person's drawings would skew the statistics that every other hand relies on.
            for layer in self.model.network.layers:
                layer.trainable = not isinstance(layer, keras.layers.BatchNormalization)
        self.history = History(plan=plan)
        self.optimiser = self.model.optimiser(partial(self.model.loss, training=True), plan)
        self._state = [*self.optimiser.state, *self.model.seeds]
        self._judge = backend.compiled(self._loss_and_marks, self.model.weights)

    def resume(self, checkpoint: Checkpoint) -> None:
        assign(self.model.weights, checkpoint.weights)
        assign(self._state, checkpoint.optimizer)
        self.history = checkpoint.history

    def checkpoint(self) -> Checkpoint:
        weights = [variable.numpy() for variable in self.model.weights]
        return Checkpoint(self.history, weights, [variable.numpy() for variable in self._state])

    def run(self, batches: Batches, validation: Examples | Annotated, path: Path) -> Checkpoint:
        history, plan = self.history, self.history.plan
        losses: list[SupportsFloat] = []
        saved_at = time.monotonic()
        with progress() as bar:
            task = bar.add_task(plan.model, total=plan.steps, completed=history.step)
            while history.step < plan.steps:
                wall, cpu = time.perf_counter(), time.process_time()
                losses.append(self.optimiser.step(batches(history.step)))
                history.seconds += time.perf_counter() - wall
                history.cpu_seconds += time.process_time() - cpu
                history.step += 1
                bar.advance(task)
                finished = history.step == plan.steps
                if finished or history.step % max(1, plan.steps // CURVE_POINTS) == 0:
                    point = self._validate(validation, float(np.mean(list(map(float, losses)))))
                    history.curve.append(point)
                    losses.clear()
                    bar.console.print(
                        f"step {point.step}: loss {point.training_loss:.4f}, "
                        f"held-out accuracy {point.validation_accuracy:.2%}, "
                        f"{history.seconds * (plan.steps / history.step - 1):.0f} s to go"
                    )
                if finished or time.monotonic() - saved_at > CHECKPOINT_SECONDS:
                    history.threads, history.device = backend.threads(), backend.device()
                    self.checkpoint().save(path)
                    saved_at = time.monotonic()
        return self.checkpoint()

    def _loss_and_marks(self, images: Tensor, labels: Tensor) -> tuple[Tensor, ...]:
        return self.model.loss(images, labels, training=False), *self.model.marks(images, labels)

    def _validate(self, examples: Examples | Annotated, training_loss: float) -> CurvePoint:
        totals, size = np.zeros(3), CHUNK if isinstance(examples, Examples) else 4
        for start in range(0, len(examples), size):
            batch = examples[start : start + size]
            loss, right, asked = map(float, self._judge(batch.images, batch.labels))
            totals += (loss * len(batch), right, asked)
        return CurvePoint(
            step=self.history.step,
            seconds=self.history.seconds,
            training_loss=training_loss,
            validation_loss=float(totals[0] / len(examples)),
            validation_accuracy=float(totals[1] / totals[2]),
        )
