"""Progress over a list of files."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.progress import Progress


def track_files(files: Sequence[Path], bars: Progress, description: str) -> Iterator[Path]:
    """Yield `files`. `Progress.track` would leave a thread to join if an error abandoned it."""
    task = bars.add_task(description, total=len(files))
    for file in files:
        yield file
        bars.advance(task)
