"""Progress bars and status messages. They go to stderr, which leaves stdout for results."""

import sys
from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)


def progress(transient: bool = False) -> Progress:
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # On a terminal, results are printed above the bar. Otherwise stdout is not redirected.
    return Progress(
        *columns,
        console=console,
        transient=transient,
        disable=transient and not console.is_terminal,
        redirect_stdout=sys.stdout.isatty() and console.is_terminal,
    )


class GrowingProgressBar:
    """A progress bar whose total grows as work is discovered. It is hidden until `expect`."""

    def __init__(self, bars: Progress, description: str) -> None:
        self._bars, self._total = bars, 0
        self._task = bars.add_task(description, visible=False)

    def expect(self, count: int) -> None:
        self._total += count
        self._bars.update(self._task, total=self._total, visible=True)

    def advance(self, count: int) -> None:
        self._bars.advance(self._task, count)


def track_progress[Step](steps: Sequence[Step], description: str) -> Iterator[Step]:
    if len(steps) < 2:
        yield from steps
        return
    with progress() as bar:
        yield from bar.track(steps, description=description)


def escape_unprintable(text: str) -> str:
    """Return `text`, escaped if it has characters that a terminal could take as commands."""
    return text if text.isprintable() else ascii(text)
