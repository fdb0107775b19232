"""Cooperative cancellation of long-running work."""

from collections.abc import Callable

CancellationCheck = Callable[[], None]
"""Called between processing steps. It raises if the call was cancelled.

A server may also block in it to run shorter calls first, so never call it while holding a lock.
"""


def never_cancel() -> None:
    """Do nothing: an in-process call cannot be cancelled."""
