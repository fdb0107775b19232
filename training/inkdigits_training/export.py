"""Turns trained weights into a SavedModel, with the graphs that let people look inside it."""

import tempfile
from pathlib import Path

import keras
import ml_dtypes
import numpy as np
import tensorflow as tf
from scipy.optimize import minimize_scalar

from inkdigits.engines.engine import EXTRA
from inkdigits.engines.openvino_runtime import get_core, ov
from inkdigits.types.arrays import Floats
from inkdigits.types.errors import BrokenModelError, SetupError
from inkdigits_training.architecture import Architecture, Graph
from inkdigits_training.data.examples import Examples
from inkdigits_training.trainer import predictor


def compact(weights: list[Floats]) -> list[Floats]:
    """Round kernels to bfloat16, as training mostly saw them. They then compress to half."""
    return [
        each.astype(ml_dtypes.bfloat16).astype(np.float32) if each.ndim > 1 else each
        for each in weights
    ]


def fit_temperature(model: Architecture, examples: Examples) -> float:
    """The divisor of the logits under which the right digits are likeliest (Guo et al. 2017)."""
    digits = examples[np.flatnonzero(examples.labels < 10)]
    logits = predictor(model)(digits.images)[:, :10]

    def surprise(temperature: float) -> float:
        losses = tf.nn.sparse_softmax_cross_entropy_with_logits(digits.labels, logits / temperature)
        return float(np.mean(losses))

    return round(float(minimize_scalar(surprise, bounds=(0.2, 5), method="bounded").x), 3)


def write_saved_model(model: Architecture, temperature: float, folder: Path) -> None:
    serving = Graph(lambda image: model.serve(model.logits(image), temperature), model.input_shape)
    _save(serving, model.network.weights, folder)
    (folder / EXTRA).mkdir()
    for name, graph in model.inner_graphs().items():
        save_graph(converted(graph, model), folder / EXTRA / f"{name}.xml", in_float16=True)


def save_graph(graph: ov.Model, path: Path, in_float16: bool) -> None:
    try:
        ov.save_model(graph, path, in_float16)
        get_core().read_model(path)  # Only a graph that reads back may be published.
    except RuntimeError as error:
        raise SetupError(f"cannot write {path}; is the disk full?") from error


def converted(graph: Graph, model: Architecture) -> ov.Model:
    with tempfile.TemporaryDirectory() as scratch:
        _save(graph, model.weights, Path(scratch))
        return readable(Path(scratch))


def readable(saved_model: Path) -> ov.Model:
    try:
        return get_core().read_model(saved_model)
    except RuntimeError as error:
        raise BrokenModelError.caused_by(error, "the exported network") from error


def read_weights(folder: Path) -> list[Floats]:
    """The network's weights out of one of our SavedModels, so that training can go on from it.

    Loading the model would start TensorFlow's threads, whose number is not decided yet.
    """
    saved = tf.train.load_checkpoint(str(folder / "variables" / "variables"))
    count = sum(name.startswith("weights/") for name in saved.get_variable_to_shape_map())
    return [saved.get_tensor(f"weights/{n}/.ATTRIBUTES/VARIABLE_VALUE") for n in range(count)]


def _save(graph: Graph, weights: list[keras.Variable], folder: Path) -> None:
    # A bare module, since Keras's own export would store every weight twice.
    module = tf.Module()
    module.weights = [weight.value for weight in weights]
    signature = [tf.TensorSpec(graph.shape, tf.float32, name=graph.input)]
    function = tf.function(lambda tensor: graph.function(tensor), signature, autograph=False)
    try:
        tf.saved_model.save(module, str(folder), signatures={"serving_default": function})
    except tf.errors.OpError as error:
        raise SetupError(f"cannot write the model: {error.message}") from error
