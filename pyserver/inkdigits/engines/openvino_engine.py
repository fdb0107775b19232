"""The default engine. OpenVINO reads a SavedModel by itself, so TensorFlow is never imported."""

import math
import threading
from pathlib import Path

import numpy as np

from inkdigits.engines import quantised
from inkdigits.engines.engine import get_image_shape
from inkdigits.engines.openvino_runtime import create_request, get_core, get_output_names, ov
from inkdigits.types.arrays import Floats

BATCH_SIZES = (4, 1)
"""A graph is compiled for each. With a dynamic batch dimension, each new size would stall a call to
compile its kernels, and each change of size would cost as much as running a small model."""
DENSE_BATCH_SIZES = (16, 8, 4, 1)
DENSE_WEIGHT_COUNT = 1_000_000
"""From this many fully connected weights, reading them dominates a run, so larger batches are
cheaper per image. For other models, the extra graphs would only cost memory and load time."""


class OpenVinoEngine:
    def __init__(self, threads: int) -> None:
        self._threads = threads
        # Start the CPU plugin now, or its memory would count towards the first model's.
        image = ov.opset13.parameter([1, 28, 28], np.float32)
        OpenVinoNetwork(ov.Model([ov.opset13.relu(image)], [image]), "float32", threads)

    def load_classifier(self, directory: Path) -> OpenVinoNetwork:
        return OpenVinoNetwork(*_read_graph(directory), self._threads)

    def load_convolutional(self, directory: Path) -> OpenVinoConvolutional:
        return OpenVinoConvolutional(*_read_graph(directory), self._threads)


def find_graph(directory: Path) -> Path:
    """Return the SavedModel's int8 copy if its checksum is valid, or else `directory` itself."""
    return directory / quantised.GRAPH if quantised.has_valid_checksum(directory) else directory


def _read_graph(directory: Path) -> tuple[ov.Model, str]:
    path = find_graph(directory)
    return get_core().read_model(path), "float32" if path == directory else "int8"


def select_batch_sizes(graph: ov.Model) -> tuple[int, ...]:
    """Return the batch sizes to compile a classifier's `graph` for, largest first."""
    if (batch_dimension := graph.input().partial_shape[0]).is_static:
        return (batch_dimension.get_length(),)
    products = (node for node in graph.get_ops() if node.get_type_name() == "MatMul")
    weight_shapes = (node.input(1).get_partial_shape() for node in products)
    weight_count = sum(math.prod(shape.to_shape()) for shape in weight_shapes if shape.is_static)
    return DENSE_BATCH_SIZES if weight_count >= DENSE_WEIGHT_COUNT else BATCH_SIZES


class OpenVinoConvolutional:
    def __init__(self, graph: ov.Model, precision: str, threads: int) -> None:
        self.precision = precision
        self._names = get_output_names(graph)
        self._lock = threading.Lock()
        graph.reshape(ov.PartialShape([1, *list(graph.input().partial_shape)[1:]]))
        self._request = create_request(graph, threads)

    def __call__(self, images: Floats) -> dict[str, Floats]:
        with self._lock:
            outputs = self._request.infer(images, share_inputs=True)
            return dict(zip(self._names, outputs.values(), strict=True))


class OpenVinoNetwork:
    def __init__(self, graph: ov.Model, precision: str, threads: int) -> None:
        shapes = [
            [size.get_length() if size.is_static else None for size in graph_input.partial_shape]
            for graph_input in graph.inputs
        ]
        shape = get_image_shape(shapes)
        self.precision = precision
        self.batch_sizes = select_batch_sizes(graph)
        self._names = get_output_names(graph)
        self._lock = threading.Lock()
        self._requests: dict[int, tuple[ov.InferRequest, Floats]] = {}
        for size in self.batch_sizes:
            graph.reshape([size, *shape])
            request = create_request(graph, threads)
            self._requests[size] = request, request.get_input_tensor().data.reshape(size, 28, 28)

    def __call__(self, images: Floats) -> dict[str, Floats]:
        request, buffer = self._requests[len(images)]
        with self._lock:
            buffer[...] = images  # This skips the checks and copies of `infer(images)`
            return dict(zip(self._names, request.infer().values(), strict=True))
