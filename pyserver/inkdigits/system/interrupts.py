"""Makes SIGTERM act as Ctrl-C does, and keeps both out of short critical sections."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType


@contextmanager
def interrupt_on_sigterm() -> Iterator[None]:
    """Raise SystemExit on SIGTERM, so that `with` blocks unwind as they do on Ctrl-C."""

    def raise_exit(number: int, _frame: FrameType | None) -> None:
        raise SystemExit(128 + number)

    with _handle_signals(raise_exit, signal.SIGTERM):
        yield


@contextmanager
def defer_interrupts() -> Iterator[None]:
    """Deliver SIGINT and SIGTERM only after the block, so that no row is left half written."""
    received: list[int] = []
    try:
        with _handle_signals(
            lambda number, _frame: received.append(number), signal.SIGINT, signal.SIGTERM
        ):
            yield
    finally:
        if received:
            signal.raise_signal(received[0])


@contextmanager
def _handle_signals(
    handler: Callable[[int, FrameType | None], None], *numbers: int
) -> Iterator[None]:
    # Python runs handlers in the main thread alone, so no other thread is interrupted.
    is_main_thread = threading.current_thread() is threading.main_thread()
    previous = {number: signal.signal(number, handler) for number in numbers if is_main_thread}
    try:
        yield
    finally:
        for number, previous_handler in previous.items():
            signal.signal(number, previous_handler)
