"""Labelled glyphs, and the streams of them that a recipe trains on."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from inkdigits.types.arrays import Floats, Ints


@dataclass(frozen=True)
class Examples:
    images: Floats
    """[N, 28, 28, 1], ink 1 on 0."""
    labels: Ints

    def __len__(self) -> int:
        return len(self.labels)

    def __getitem__(self, rows: slice | Ints) -> Examples:
        return Examples(self.images[rows], self.labels[rows])


@dataclass(frozen=True)
class Annotated:
    """Lines or pages, with several labels for each."""

    images: Floats
    labels: dict[str, Any]

    def __len__(self) -> int:
        return len(self.images)

    def __getitem__(self, rows: slice | Ints) -> Annotated:
        return Annotated(
            self.images[rows], {name: each[rows] for name, each in self.labels.items()}
        )


Batches = Callable[[int], Examples | Annotated]
"""The batch of a given step. It depends on nothing else, so a resumed run sees the same data."""


def shuffled_epochs(examples: Examples, batch_size: int, seed: int) -> Batches:
    per_epoch = max(1, len(examples) // batch_size)

    @lru_cache(1)
    def order(epoch: int) -> Ints:
        return np.random.default_rng([seed, epoch]).permutation(len(examples))

    def batch(step: int) -> Examples:
        epoch, index = divmod(step, per_epoch)
        return examples[order(epoch)[index * batch_size : (index + 1) * batch_size]]

    return batch


def echoed(fresh: Callable[[int], Annotated], times: int, lag: int = 100) -> Batches:
    """Use each example this often, `lag` steps apart, where making one costs as much as learning
    it.

    This is data echoing (Choi et al. 2019). A batch is `times` of the fresh ones.
    """
    kept: dict[int, Annotated] = {}

    def batch(step: int) -> Annotated:
        numbers = [step + lag * echo for echo in range(times)]
        parts = [
            kept[number] if number in kept else kept.setdefault(number, fresh(number))
            for number in numbers
        ]
        del kept[step]
        labels = {
            name: np.concatenate([part.labels[name] for part in parts]) for name in parts[0].labels
        }
        return Annotated(np.concatenate([part.images for part in parts]), labels)

    return batch


def joined(*parts: Examples) -> Examples:
    images = np.concatenate([part.images for part in parts])
    return Examples(images, np.concatenate([part.labels for part in parts]))
