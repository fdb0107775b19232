"""The graphs in a model's `assets.extra/` that show its inner layers. They load on first use."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING

from inkdigits.engines.engine import EXTRA
from inkdigits.types.arrays import Floats
from inkdigits.types.errors import BrokenModelError

if TYPE_CHECKING:
    from inkdigits.engines.openvino_runtime import ov


class Insides:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / EXTRA
        self._graphs: dict[str, tuple[ov.InferRequest, list[str]]] = {}
        self._lock = threading.Lock()

    def run(self, name: str, batch: Floats) -> dict[str, Floats]:
        """The named graph's outputs for a batch of one; none if the model has no such graph."""
        # OpenVINO runs these under either engine, and the other should not pay for it until then.
        from inkdigits.engines.openvino_runtime import create_request, get_core, get_output_names

        path = self._folder / f"{name}.xml"
        with self._lock:
            if name not in self._graphs:
                if not path.exists():
                    return {}
                try:
                    graph = get_core().read_model(path)
                    graph.reshape(list(batch.shape))
                    self._graphs[name] = create_request(graph, threads=1), get_output_names(graph)
                except RuntimeError as error:
                    raise BrokenModelError.caused_by(error, str(path)) from error
            request, names = self._graphs[name]
            return dict(zip(names, request.infer(batch).values(), strict=True))
