"""The interface of an inference engine, which loads a SavedModel and runs `serving_default`."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from inkdigits.types.arrays import Floats

EXTRA = "assets.extra"
"""The directory that a SavedModel reserves for other programs' files."""


class Network(Protocol):
    precision: str

    def __call__(self, images: Floats) -> dict[str, Floats]:
        """Return each output by name. It is safe to call from several threads."""


class GlyphNetwork(Network, Protocol):
    """A network that takes [N, 28, 28]."""

    batch_sizes: tuple[int, ...]
    """The supported batch sizes, largest first."""


class Engine(Protocol):
    def load_classifier(self, directory: Path) -> GlyphNetwork: ...

    def load_convolutional(self, directory: Path) -> Network:
        """Load a network that takes [1, height, width, channels], of any height and width."""


def get_image_shape(inputs: Sequence[Sequence[int | None]]) -> tuple[int, ...]:
    """Return the shape of one image, given the shapes of all of a classifier's `inputs`."""
    if len(inputs) != 1:
        raise ValueError(f"it has {len(inputs)} inputs; a classifier has one")
    shape = tuple(28 if size is None else size for size in inputs[0][1:])
    if math.prod(shape) != 28 * 28:
        raise ValueError(
            f"its input has shape {list(inputs[0])}, which is not a batch of 28x28 images"
        )
    return shape
