"""Draws batches ahead in other processes, since a GPU learns faster than one core can draw."""

import multiprocessing
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager

from inkdigits_training.data.examples import Annotated, Batches, Examples

_inherited: list[Batches] = []


@contextmanager
def prefetched(batches: Batches, workers: int) -> Iterator[Batches]:
    """The same batches. Workers are forked, for a recipe's closures cannot be pickled."""
    if not workers:
        yield batches
        return
    ahead: dict[int, Future[Examples | Annotated]] = {}
    fork = multiprocessing.get_context("fork")
    with ProcessPoolExecutor(workers, fork, _inherit, (batches,)) as pool:
        pool.submit(int).result()  # Fork now, before JAX starts its threads.

        def batch(step: int) -> Examples | Annotated:
            for coming in range(step, step + 4 * workers):
                if coming not in ahead:
                    ahead[coming] = pool.submit(_draw, coming)
            return ahead.pop(step).result()

        yield batch


def _inherit(batches: Batches) -> None:
    _inherited.append(batches)


def _draw(step: int) -> Examples | Annotated:
    return _inherited[0](step)
