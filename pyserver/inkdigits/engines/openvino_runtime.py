"""The only module that imports OpenVINO, so that its telemetry never starts."""

import sys
from functools import cache

# OpenVINO and NNCF report usage on import unless this module is missing.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino as ov  # noqa: E402

__all__ = ["cpu_has_bfloat16", "create_request", "get_core", "get_output_names", "ov"]

KERNEL_CACHE_ENTRIES = 500
"""OpenVINO compiles kernels for each input shape and by default keeps 5,000 of each type per model,
which takes hundreds of MB. A shape that was evicted costs about 3 ms to compile again."""


@cache
def get_core() -> ov.Core:
    runtime = ov.Core()
    # Mapped weights would change, or crash the process, if their file were overwritten.
    runtime.set_property({"ENABLE_MMAP": False})
    return runtime


def get_compile_properties(threads: int) -> dict[str, object]:
    return {
        # OpenVINO would choose bfloat16, whose accuracy has not been validated for these models.
        "INFERENCE_PRECISION_HINT": "f32",
        "INFERENCE_NUM_THREADS": threads,
        "NUM_STREAMS": 1,
        "ENABLE_CPU_PINNING": False,
        "CPU_RUNTIME_CACHE_CAPACITY": str(KERNEL_CACHE_ENTRIES),
    }


def create_request(graph: ov.Model, threads: int) -> ov.InferRequest:
    properties = get_compile_properties(threads)
    return get_core().compile_model(graph, "CPU", properties).create_infer_request()


def get_output_names(graph: ov.Model) -> list[str]:
    """Return each output's name in the signature. Its other names are those of operations."""
    return [
        min(output.names, key=lambda name: (":" in name, len(name)), default="")
        for output in graph.outputs
    ]


def cpu_has_bfloat16() -> bool:
    return "BF16" in get_core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
