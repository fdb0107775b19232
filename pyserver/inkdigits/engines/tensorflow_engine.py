"""The reference engine: the SavedModel, run by the library that wrote it."""

import os
from contextlib import suppress
from pathlib import Path

import cv2

from inkdigits.engines.engine import get_image_shape
from inkdigits.system.extras import require_extra
from inkdigits.types.arrays import Floats

_AVX_512 = 13  # OpenCV's CPU feature ID.

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")
# Without AVX-512, oneDNN convolves a batch of one with a plain loop, and a call takes seconds.
if not cv2.checkHardwareSupport(_AVX_512):
    os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"
with require_extra("train", "the TensorFlow engine"):
    import tensorflow as tf

BATCH_SIZES = tuple(range(32, 0, -1))


class TensorFlowEngine:
    def __init__(self, threads: int) -> None:
        with suppress(RuntimeError):  # A program that already uses TensorFlow keeps its setting.
            tf.config.threading.set_intra_op_parallelism_threads(threads)

    def load_classifier(self, directory: Path) -> TensorFlowClassifier:
        return TensorFlowClassifier(directory)

    def load_convolutional(self, directory: Path) -> TensorFlowNetwork:
        return TensorFlowNetwork(directory)


class TensorFlowNetwork:
    precision = "float32"

    def __init__(self, directory: Path) -> None:
        self._saved = tf.saved_model.load(str(directory))  # It owns the variables.
        self._signature = self._saved.signatures["serving_default"]
        self._inputs = self._signature.structured_input_signature[1]

    def __call__(self, images: Floats) -> dict[str, Floats]:
        ((name, spec),) = self._inputs.items()
        batch = tf.constant(images.astype(spec.dtype.as_numpy_dtype, copy=False))
        return {name: output.numpy() for name, output in self._signature(**{name: batch}).items()}


class TensorFlowClassifier(TensorFlowNetwork):
    def __init__(self, directory: Path) -> None:
        super().__init__(directory)
        shapes = [spec.shape.as_list() for spec in self._inputs.values()]
        self._shape = get_image_shape(shapes)
        self.batch_sizes = (shapes[0][0],) if shapes[0][0] else BATCH_SIZES

    def __call__(self, images: Floats) -> dict[str, Floats]:
        return super().__call__(images.reshape(-1, *self._shape))
