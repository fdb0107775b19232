"""Runs a server: in the foreground, or on a background thread of this process."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace

from inkdigits.models import catalog
from inkdigits.rpc import processes
from inkdigits.rpc.monitor import configure_json_logging, serve_metrics
from inkdigits.rpc.settings import Settings
from inkdigits.system.addresses import format_address, open_listening_socket


def serve(settings: Settings, on_ready: Callable[[Settings], None]) -> None:
    """Serve until SIGTERM or Ctrl-C. Once every worker is warm, `on_ready` gets the ports."""
    configure_json_logging()
    catalog.roots(settings.models)  # Fail here, once, rather than in every worker.
    settings = replace(settings, port=_check_port(settings.host, settings.port))
    if settings.http_port is not None:
        settings = replace(settings, http_port=_check_port(settings.host, settings.http_port))
    run = processes.supervise_workers if settings.workers > 1 else processes.run_until_signalled
    with serve_metrics(settings):
        run(settings, lambda _: on_ready(settings))


@contextmanager
def serve_in_background(settings: Settings) -> Iterator[str]:
    """Yield the address of a one-worker server on a thread, which cannot outlive this process."""
    from inkdigits.rpc.worker import run_worker

    bound_port: Future[int] = Future()
    loop, stop_event = processes.new_event_loop(), asyncio.Event()

    def run_event_loop() -> None:
        try:
            loop.run_until_complete(run_worker(settings, bound_port.set_result, stop_event))
        except Exception as error:
            bound_port.set_exception(error)

    thread = threading.Thread(target=run_event_loop, name="server", daemon=True)
    thread.start()
    try:
        yield format_address(settings.host, bound_port.result())
    finally:
        loop.call_soon_threadsafe(stop_event.set)
        thread.join()
        loop.close()


def _check_port(host: str, port: int) -> int:
    """Return `port`, or a free port for 0. Workers set SO_REUSEPORT, and so miss a conflict."""
    with open_listening_socket(host, port) as probe:
        return int(probe.getsockname()[1])
