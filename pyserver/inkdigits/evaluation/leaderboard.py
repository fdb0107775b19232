"""Compares the classifiers: the accuracy on their cards, and their latency on this machine."""

import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from inkdigits.types.inputs import Drawing, Ink, Options
from inkdigits.types.results import ModelInfo, Result

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SETS = {"mnist_test": "MNIST test", "pendigits_test": "pen", "mouse_digits": "mouse"}
SEVEN = Drawing([[(0, 0), (9, 0), (3, 14)]])
TIMED_CALL_COUNT = 51


@dataclass
class Entry:
    model: ModelInfo
    recognition_seconds: float | None
    """The median for one digit. None if the model is not loaded."""


def measured(models: Sequence[ModelInfo], read: Callable[[Ink, Options], Result]) -> list[Entry]:
    """Return an entry for each model. Only loaded ones are timed, so that a server loads none."""

    def measure_latency(name: str) -> float:
        results = (read(SEVEN, Options([name])) for _ in range(TIMED_CALL_COUNT))
        return statistics.median(result.readings[0].recognition_seconds for result in results)

    return [Entry(model, measure_latency(model.name) if model.loaded else None) for model in models]


def in_words(accuracy: Mapping[str, float]) -> str:
    """Format a card's `accuracy` on each set as one sentence."""
    names = {
        "held_out": "held-out data",
        "mnist_test": "MNIST's test set",
        "pendigits_test": "pen digits",
        "mouse_digits": "mouse digits",
        "development_drawn": "held-out drawn lines",
        "development_photographed": "held-out photographed lines",
        "development_lone": "held-out lone digits",
    }
    return "Right on " + ", ".join(
        f"{score:.2%} of {names.get(name, name.replace('_', ' '))}"
        for name, score in accuracy.items()
    )


def ranked(entries: Sequence[Entry]) -> list[Entry]:
    """Return `entries` by descending accuracy on pen and mouse digits, and then on MNIST."""

    def get_sort_key(entry: Entry) -> tuple[float, float]:
        mnist, *real_ink = (entry.model.accuracy.get(name, 0) for name in SETS)
        return sum(real_ink), mnist

    return sorted(entries, key=get_sort_key, reverse=True)


def figure_of(entries: Sequence[Entry]) -> Figure:
    """Plot each entry's error rate against its latency, on MNIST and on mouse digits."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter

    figure = Figure((11, 4.6), dpi=110, layout="constrained")
    for axes, name in zip(figure.subplots(1, 2), ("mnist_test", "mouse_digits"), strict=True):
        for index, entry in enumerate(ranked(entries)):
            if entry.recognition_seconds and name in entry.model.accuracy:
                error = 100 - 100 * entry.model.accuracy[name]
                style = {"marker": "osD"[index // 5 % 3], "color": f"C{index % 10}"}
                axes.loglog(
                    1e3 * entry.recognition_seconds, error, label=entry.model.name, ls="", **style
                )
        axes.set(xlabel="milliseconds for a digit", ylabel=f"{SETS[name]}, error in %")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(LogLocator(subs=(1, 2, 5)))
            axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}"))
            axis.set_minor_formatter(NullFormatter())
        axes.grid(alpha=0.3)
    figure.legend(
        *figure.axes[0].get_legend_handles_labels(), loc="outside right center", frameon=False
    )
    return figure
