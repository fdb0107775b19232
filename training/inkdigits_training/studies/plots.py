"""Draws the report's plots."""

import io

import matplotlib as mpl
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter, StrMethodFormatter

from inkdigits_training.studies.report import Plot

COLOURS = {"regression": "#7f7f7f", "cnn": "#0072b2", "resnet": "#009e73", "capsnet": "#d55e00"}


def render_svg(plot: Plot) -> str:
    figure = Figure((2.4 + 2.6 * len(plot.panels), 3.4), layout="constrained")
    grid = figure.subplots(1, len(plot.panels), squeeze=False)[0]
    for axes, panel in zip(grid, plot.panels, strict=True):
        for series in panel.series:
            colour = COLOURS.get(series.name)
            axes.plot(series.x, series.y, ".-", label=series.name, color=colour, linewidth=1.3)
            if series.low:
                axes.fill_between(series.x, series.low, series.high, color=colour, alpha=0.2, lw=0)
        axes.set(xlabel=panel.x_label, ylabel=panel.y_label)
        axes.set(
            xscale="log" if panel.log_x else "linear", yscale="log" if panel.log_y else "linear"
        )
        if panel.log_y:
            axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
            axes.yaxis.set_minor_formatter(NullFormatter())
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(StrMethodFormatter("{x:,g}"))
        axes.grid(alpha=0.25)
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(*grid[-1].get_legend_handles_labels(), loc="outside right upper", frameon=False)
    text = io.StringIO()
    # Keep text as text, and omit the date and random IDs, for a small, reproducible file.
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": plot.name}):
        figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return text.getvalue()
