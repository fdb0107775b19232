"""The two engines that run a SavedModel. Each is imported only when it is selected."""

from enum import StrEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from inkdigits.engines.engine import Engine


class EngineName(StrEnum):
    OPENVINO = "openvino"
    TENSORFLOW = "tensorflow"


def start_engine(name: EngineName, threads: int) -> Engine:
    if name == EngineName.TENSORFLOW:
        from inkdigits.engines.tensorflow_engine import TensorFlowEngine

        return TensorFlowEngine(threads)
    from inkdigits.engines.openvino_engine import OpenVinoEngine

    return OpenVinoEngine(threads)
