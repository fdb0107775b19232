"""The `inkdigits` command. Subcommands import lazily, which keeps startup fast."""

import os
import sys
from importlib.metadata import entry_points
from typing import Annotated

import typer

from inkdigits import __version__
from inkdigits.cli import bench, draw, evaluate, extract, make_form, models, read, review, serve
from inkdigits.types.errors import InkDigitsError


def main() -> None:
    # We do no heavy linear algebra in NumPy, and its idle threads would spin beside the engine's.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Keep subprocesses from importing a file in the working directory instead of a library.
    os.environ["PYTHONSAFEPATH"] = "1"
    app = typer.Typer(
        help="Reads handwritten numbers.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_declare_global_options)
    for command in (
        draw.draw,
        serve.serve,
        read.read,
        extract.extract,
        make_form.make_form,
        review.review,
        review.forget,
        models.models,
        evaluate.evaluate,
        bench.bench,
    ):
        app.command()(command)
    for entry in entry_points(group="inkdigits.commands"):
        app.command(entry.name)(entry.load())
    try:
        app(prog_name="inkdigits")
    except (InkDigitsError, OSError) as error:
        from inkdigits.system.progress import escape_unprintable

        sys.exit(f"inkdigits: {escape_unprintable(str(error))}")


def _print_version(is_requested: bool) -> None:
    if is_requested:
        print(f"inkdigits {__version__}")
        raise typer.Exit


def _declare_global_options(
    _version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    pass
