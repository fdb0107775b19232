"""Prints human-readable tables on stdout."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table


def print_table(header: Sequence[str], rows: Iterable[Iterable[object]], title: str = "") -> None:
    first, *others = header
    columns = (Column(first), *(Column(name, justify="right") for name in others))
    table = Table(*columns, title=title, title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False)
    for row in rows:
        table.add_row(*map(str, row))
    console = Console(markup=False, highlight=False)
    if not console.is_terminal:
        console.width = 200  # Otherwise Rich truncates cells to 80 columns.
    console.print(table)


def megabytes(count: float) -> str:
    return f"{count / 1e6:.1f} MB"


def milliseconds(seconds: float, decimals: int = 2) -> str:
    return f"{seconds * 1e3:.{decimals}f} ms"
