"""Gives a SavedModel an int8 copy, if that copy reads as well."""

import io
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np

from inkdigits.engines import quantised
from inkdigits.engines.openvino_engine import OpenVinoConvolutional, OpenVinoNetwork
from inkdigits.engines.openvino_runtime import ov
from inkdigits.models.card import Task
from inkdigits.system.progress import console
from inkdigits.types.arrays import Floats, Ints
from inkdigits_training import comparison, export
from inkdigits_training.architecture import Architecture, Graph
from inkdigits_training.data.examples import Annotated, Examples
from inkdigits_training.recipes import Recipe

# After `openvino_runtime`, which turns its telemetry off.
import nncf  # isort: skip

AGREEMENT = 0.999
STAGE_LOSS = 0.02
"""Stages are marked by frames and cells, and most that flip are on a rim, and change no reading."""
SAMPLES = 640
PICTURES = 24
"""How many glyphs, or how many strips or pages, set the ranges of the int8 values."""


def add_int8_copy(model: Architecture, temperature: float, recipe: Recipe, folder: Path) -> None:
    nncf.disable_logging()
    images = recipe.calibration.images
    samples = images[: SAMPLES if isinstance(recipe.calibration, Examples) else PICTURES]
    logits, shape = model.streamlined(samples)
    batches = np.array_split(samples, len(samples) // (shape[0] or max(1, len(samples) // 20)))
    graph = export.converted(Graph(lambda x: model.serve(logits(x), temperature), shape), model)
    console.print("Making an int8 copy")
    with redirect_stdout(io.StringIO()):  # NNCF draws progress bars of its own.
        copy = nncf.quantize(
            graph,
            nncf.Dataset(batches),
            subset_size=len(batches),
            ignored_scope=nncf.Scope(names=_kept_in_float(graph, model.task)),
            # Seven-bit weights: without VNNI, a CPU sums products in 16 bits and would saturate.
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                overflow_fix=nncf.OverflowFix.ENABLE
            ),
        )
    is_as_good, finding = _verdict(copy.clone(), export.readable(folder), recipe.held_out)
    console.print(f"{finding}: {'kept' if is_as_good else 'dropped'}")
    if is_as_good:
        export.save_graph(copy, folder / quantised.GRAPH, in_float16=False)
        quantised.write_checksum(folder)


def _verdict(copy: ov.Model, exact: ov.Model, held_out: Examples | Annotated) -> tuple[bool, str]:
    if isinstance(held_out, Examples):
        agreement = float(
            np.mean(_digits(copy, held_out.images) == _digits(exact, held_out.images))
        )
        return (
            agreement >= AGREEMENT,
            f"int8 agrees with float32 on {agreement:.2%} of held-out digits",
        )
    ((name, new),), ((_, old),) = (_report(each, held_out).items() for each in (copy, exact))
    finding = (
        f"int8 gets {new.accuracy:.2%} of held-out {name} right, and float32 {old.accuracy:.2%}"
    )
    return new.accuracy >= old.accuracy - STAGE_LOSS, finding


def _report(graph: ov.Model, held_out: Annotated) -> comparison.Report:
    network = OpenVinoConvolutional(graph, "", threads=1)
    return comparison.of_stage(
        lambda image: {name: each[0] for name, each in network(image[None]).items()}, held_out
    )


def _kept_in_float(graph: ov.Model, task: Task) -> list[str]:
    """The first layer and what follows the convolutions, such as routing, suffer most from int8.

    Only a wide dense layer there is worth quantising, since its weights would not fit the cache.
    """
    nodes = graph.get_ordered_ops()
    layers = [index for index, node in enumerate(nodes) if node.get_type_name() == "Convolution"]
    if not layers:
        return []
    if task != "classification":  # Their first layers are much of the work, and their heads little.
        inner: set[str] = set()
        for node in reversed(nodes):
            if node.get_type_name() == "Convolution" or node.get_friendly_name() in inner:
                inner.update(each.get_node().get_friendly_name() for each in node.input_values())
                inner.add(node.get_friendly_name())
        return [name for node in nodes if (name := node.get_friendly_name()) not in inner]
    tail = [node for node in nodes[layers[-1] + 1 :] if not _is_wide_dense(node)]
    return [node.get_friendly_name() for node in (nodes[layers[0]], *tail)]


def _is_wide_dense(node: ov.Node) -> bool:
    if node.get_type_name() != "MatMul":
        return False
    weights = node.get_input_partial_shape(1)
    return bool(len(weights) == 2 and np.prod(weights.get_max_shape()) > 100_000)


def _digits(graph: ov.Model, images: Floats) -> Ints:
    network = OpenVinoNetwork(graph, "", threads=1)
    return np.concatenate(
        [network(each[None, ..., 0])["probabilities"].argmax(1) for each in images]
    )
