"""Prints the images a second of one architecture: by our trainer, or by Keras's `fit`.

`fit` gets the same network and loss, with every default: float32 and stock layers.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

import inkdigits_training  # noqa: F401

USES_TRAINER = sys.argv[1] == "ours"
if not USES_TRAINER:
    del os.environ["TF_ENABLE_ONEDNN_OPTS"]

import keras  # noqa: E402
import numpy as np  # noqa: E402

from inkdigits_training import architectures, trainer  # noqa: E402
from inkdigits_training.backends import backend  # noqa: E402
from inkdigits_training.checkpoint import Plan  # noqa: E402
from inkdigits_training.data.examples import Examples, shuffled_epochs  # noqa: E402
from tests.support.samples import MNIST_IMAGES, MNIST_LABELS  # noqa: E402

BATCH, WARM_UP, SECONDS = 50, 3, 3
DIGITS = Examples(MNIST_IMAGES[..., None], MNIST_LABELS.astype(np.int64))[np.arange(50_000) % 3000]


class MeasurementCompleteError(Exception):
    pass


def stop_when_measured(step: int, times: list[float]) -> None:
    if step >= WARM_UP:
        times.append(time.perf_counter())
        if times[-1] - times[0] > SECONDS:
            raise MeasurementCompleteError


def train_with_trainer(name: str, times: list[float]) -> None:
    batches = shuffled_epochs(DIGITS, BATCH, 0)
    with tempfile.TemporaryDirectory() as directory:
        trainer.Trainer(Plan(name, "paper", 10**8, BATCH, 1e-3, 0, "")).run(
            lambda step: stop_when_measured(step, times) or batches(step),
            DIGITS[:1],
            Path(directory, "run"),
        )


def train_with_fit(name: str, times: list[float]) -> None:
    architecture = trainer.build(name)

    class Model(keras.Model):
        def call(self, images):
            return images

        def compute_loss(self, x, y, y_pred, sample_weight=None, training=True):
            return architecture.loss(x, y, training)

    model = Model()
    model.parts = [architecture.network, *architecture.helpers]
    model.compile("adam")
    clock = keras.callbacks.LambdaCallback(
        on_train_batch_begin=lambda step, logs: stop_when_measured(
            WARM_UP if times else step, times
        )
    )
    model.fit(DIGITS.images, DIGITS.labels, BATCH, epochs=1000, verbose=0, callbacks=[clock])


name, step_times = sys.argv[2], []
if USES_TRAINER:
    backend.use_threads(os.cpu_count(), *architectures.find(name).parallelism)
else:
    backend.BatchNorm, backend.HeavyConv2D = keras.layers.BatchNormalization, keras.layers.Conv2D
try:
    (train_with_trainer if USES_TRAINER else train_with_fit)(name, step_times)
except MeasurementCompleteError:
    print(BATCH * (len(step_times) - 1) / (step_times[-1] - step_times[0]))
