"""Runs inside Triton's Python backend: one batch through one model, or through several."""

import json
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
import triton_python_backend_utils as triton


def load_onnx_runtime(path: str, threads: int) -> Callable[[np.ndarray], np.ndarray]:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Two instances share two cores, so a spinning thread only takes time from the other.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(path, options)
    return lambda images: session.run(None, {"image": images})[0]


def load_openvino(
    path: str, batch_sizes: list[int], properties: dict[str, Any]
) -> Callable[[np.ndarray], np.ndarray]:
    """Run the graph at `path` as our engine does, which Triton's Python is too old to import."""
    sys.modules["openvino_telemetry"] = None
    import openvino

    core = openvino.Core()
    graph = core.read_model(path)
    requests = {}
    for size in batch_sizes:
        graph.reshape([size, 28, 28, 1])
        request = core.compile_model(graph, "CPU", properties).create_infer_request()
        requests[size] = request, request.get_input_tensor().data

    def classify(images: np.ndarray) -> np.ndarray:
        chunks = []
        while len(images):
            size = next((size for size in requests if size <= len(images)), min(requests))
            request, input_buffer = requests[size]
            chunk, images = images[:size], images[size:]
            input_buffer[: len(chunk)] = chunk
            chunks.append(request.infer()["probabilities"][: len(chunk)])
        return np.concatenate(chunks)

    return classify


class TritonPythonModel:
    def initialize(self, arguments: dict[str, str]) -> None:
        settings = json.loads(
            json.loads(arguments["model_config"])["parameters"]["json"]["string_value"]
        )
        self._models = [
            load_onnx_runtime(path, settings["threads"])
            if settings["threads"]
            else load_openvino(path, settings["batch_sizes"][name], settings["openvino"])
            for name, path in settings["models"].items()
        ]

    def execute(self, requests: list[Any]) -> list[Any]:
        batches = [
            triton.get_input_tensor_by_name(request, "image").as_numpy() for request in requests
        ]
        images = np.concatenate(batches)
        scores = np.concatenate([model(images) for model in self._models], 1)
        parts = np.split(scores, np.cumsum([len(batch) for batch in batches[:-1]], dtype=int))
        return [triton.InferenceResponse([triton.Tensor("probabilities", part)]) for part in parts]
