"""Gathers what can be seen inside a model as it reads one glyph."""

import math
from collections.abc import Sequence

import numpy as np

from inkdigits.models.model import Model
from inkdigits.reading.occlusion import importance
from inkdigits.types.arrays import Floats
from inkdigits.types.errors import BadInputError
from inkdigits.types.explanations import Capsules, Explanation

MAPS_IN_A_LAYER = 32
POSE_SIZE = 16
LARGEST_OFFSET = 1


def explain(model: Model, glyph: Floats, pose_offsets: Sequence[float]) -> Explanation:
    offsets = np.array(pose_offsets if len(pose_offsets) else [0] * POSE_SIZE, np.float64)
    if offsets.shape != (POSE_SIZE,) or not (abs(offsets) <= LARGEST_OFFSET).all():
        raise BadInputError(f"pose_offsets must be {POSE_SIZE} numbers from -1 to 1, or none")
    explanation = Explanation(model.name, glyph, *importance(model, glyph))
    image = glyph[None, ..., None]
    views = model.insides.run("views", image)
    if "capsules" in views:
        capsules, couplings = views.pop("capsules")[0], views.pop("couplings")[0]
        explanation.capsules = _capsules(model, capsules, couplings, offsets.astype(np.float32))
    if "evidence" in views:  # ink times weights, so a page full of ink gives the weights
        explanation.weights = _pictures(model.insides.run("views", np.ones_like(image))["evidence"])
    layers = [name for name in model.card.views or views if name in views]
    explanation.features = {name: _strongest(_pictures(views[name])) for name in layers}
    projected = model.insides.run("deconvnet", image)
    explanation.projections = {name: projected[name][..., 0] for name in sorted(projected)}
    return explanation


def _pictures(layer: Floats) -> Floats:
    """[1, H, W, C] to [C, H, W]."""
    return np.asarray(layer[0].transpose(2, 0, 1))


def _strongest(maps: Floats) -> Floats:
    energy = np.square(maps).sum((1, 2))
    return maps[np.sort(np.argsort(-energy)[:MAPS_IN_A_LAYER])]


def _capsules(model: Model, capsules: Floats, couplings: Floats, offsets: Floats) -> Capsules:
    lengths = np.linalg.norm(capsules, axis=1)
    winner, primary = lengths.argmax(), couplings.shape[1]
    masked = np.zeros_like(capsules)
    masked[winner] = capsules[winner] + offsets
    redrawn = model.insides.run("decoder", masked[None])
    # For CapsNet, a row for each of 36 places and a column for each of 32 kinds of capsule.
    width = max(each for each in range(1, math.isqrt(primary) + 1) if primary % each == 0)
    return Capsules(
        lengths,
        capsules[winner],
        {f"round {n}": each.T.reshape(10, -1, width) for n, each in enumerate(couplings, 1)},
        redrawn["reconstruction"][0, ..., 0] if redrawn else None,
    )
