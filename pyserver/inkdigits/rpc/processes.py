"""Spawns worker processes, restarts those that die or hang, and stops them with their parent."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from inkdigits.rpc import cpu
from inkdigits.rpc.monitor import configure_json_logging, remove_worker_metrics
from inkdigits.rpc.settings import Settings
from inkdigits.types.errors import InkDigitsError, SetupError

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

__all__ = ["new_event_loop", "run_until_signalled", "supervise_workers"]

log = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)
RESTART_DELAY_SECONDS = 0.2
HEARTBEAT_SECONDS = 1.0
MAX_MISSED_HEARTBEATS = 8
"""A worker that misses more consecutive heartbeats is suspended or stuck, and is restarted."""


def run_until_signalled(
    settings: Settings, on_ready: Callable[[int], None], index: int = 0
) -> None:
    cpu.configure_worker(index, settings.workers, settings.engine_threads)
    from inkdigits.rpc.worker import run_worker  # The supervisor must not import the engines.

    stop_event = asyncio.Event()
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        loop = runner.get_loop()
        for signal_number in STOP_SIGNALS:
            signal.signal(signal_number, lambda *_: loop.call_soon_threadsafe(stop_event.set))
        runner.run(run_worker(settings, on_ready, stop_event))


@dataclass
class Worker:
    process: BaseProcess
    heartbeat: Connection
    """Receives a startup error message, or else an empty string for each heartbeat."""
    missed_heartbeats: int = 0

    def has_hung(self) -> bool:
        # Count checks instead of seconds, because the whole machine may have been suspended.
        self.missed_heartbeats += 1
        with suppress(EOFError, OSError):
            while self.heartbeat.poll():
                self.heartbeat.recv()
                self.missed_heartbeats = 0
        return self.missed_heartbeats > MAX_MISSED_HEARTBEATS


def supervise_workers(settings: Settings, on_ready: Callable[[int], None]) -> None:
    if sys.platform != "linux":
        raise SetupError("--workers above 1 needs Linux, which alone load-balances a shared port")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    workers: dict[int, Worker] = {}
    try:
        for index in range(settings.workers):
            workers[index] = _start_worker(settings, index)
        for worker in workers.values():
            _wait_until_ready(worker.heartbeat)
        on_ready(settings.port)
        while True:
            wait([worker.process.sentinel for worker in workers.values()], HEARTBEAT_SECONDS)
            for index, worker in workers.items():
                if worker.has_hung() or not worker.process.is_alive():
                    _reap_worker(worker, settings)
                    workers[index] = _start_worker(settings, index)
                    try:
                        _wait_until_ready(workers[index].heartbeat)
                    except SetupError as error:
                        log.error(str(error))
    except KeyboardInterrupt:
        pass
    finally:
        for worker in workers.values():
            worker.process.terminate()
        for worker in workers.values():
            worker.process.join(settings.drain_seconds + 5)
            worker.process.kill()


def _reap_worker(worker: Worker, settings: Settings) -> None:
    process = worker.process
    event = "worker hung" if process.is_alive() else "worker died"
    process.kill()
    process.join()
    worker.heartbeat.close()
    log.error(event, extra={"pid": process.pid, "exit_code": process.exitcode})
    remove_worker_metrics(settings, process.pid or 0)
    time.sleep(RESTART_DELAY_SECONDS)


def _start_worker(settings: Settings, index: int) -> Worker:
    context = multiprocessing.get_context("spawn")  # gRPC does not survive a fork.
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_run_worker_process, args=(settings, index, sender))
    process.start()
    sender.close()
    return Worker(process, receiver)


def _wait_until_ready(pipe: Connection) -> None:
    try:
        error_message = pipe.recv()
    except EOFError:
        error_message = "a worker died while starting"
    if error_message:
        raise SetupError(error_message)


def _run_worker_process(settings: Settings, index: int, pipe: Connection) -> None:
    configure_json_logging()
    threading.Thread(target=_stop_with_parent, daemon=True).start()

    def send_heartbeat(_port: int = 0) -> None:
        with suppress(OSError):  # The parent has exited; `_stop_with_parent` handles that.
            pipe.send("")
        asyncio.get_running_loop().call_later(HEARTBEAT_SECONDS, send_heartbeat)

    try:
        run_until_signalled(settings, send_heartbeat, index)
    except InkDigitsError as error:
        pipe.send(str(error))


def _stop_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
