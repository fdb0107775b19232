"""Runs jobs in parallel and in order: in worker processes, or over connections to a server."""

import multiprocessing
import os
import queue
import signal
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self

from inkdigits.engines import EngineName
from inkdigits.types.errors import SetupError

if TYPE_CHECKING:
    from inkdigits.cli.remote import Remote
    from inkdigits.client import Client
    from inkdigits.extraction.extractor import Extractor

CONNECTION_COUNT = 6
"""Each connection reaches one worker of one replica."""


class Job(NamedTuple):
    """A call of a method of the in-process reader or of the client."""

    method: Literal["read_batch", "extract", "get_model_digest"]
    arguments: tuple[object, ...]

    def run(self, reader: object) -> Any:
        return getattr(reader, self.method)(*self.arguments)


@cache
def local_reader(models: Path | None, engine: EngineName) -> Extractor:
    """Return this process's extractor, which is created on first use."""
    from inkdigits.extraction.extractor import Extractor
    from inkdigits.models.store import ModelStore

    return Extractor(ModelStore(models, engine))


class Readers(ABC):
    """A context manager over an executor. Leaving it abandons the jobs that are still running."""

    def __init__(self, worker_count: int) -> None:
        self._max_pending = 2 * worker_count
        self._resources = ExitStack()

    def in_order[Tag](self, jobs: Iterable[tuple[Tag, Job | None]]) -> Iterator[tuple[Tag, Any]]:
        """Yield each tag with its job's result, or with None if it has no job."""
        pending: deque[tuple[Tag, Future[Any] | None]] = deque()

        def pop_result() -> tuple[Tag, Any]:
            tag, future = pending.popleft()
            return tag, future and future.result()

        for tag, job in jobs:
            pending.append((tag, job and self._submit(job)))
            while pending and (
                len(pending) > self._max_pending or not pending[0][1] or pending[0][1].done()
            ):
                yield pop_result()
        while pending:
            yield pop_result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    @abstractmethod
    def get_model_digest(self) -> str:
        """Return a digest of the models and the code that answer, by which results are cached."""

    @abstractmethod
    def _submit(self, job: Job) -> Future[Any]: ...


class RemoteReaders(Readers):
    def __init__(self, remote: Remote) -> None:
        super().__init__(CONNECTION_COUNT)
        # A channel connects on its first call, and last in, first out keeps a small task on one.
        self._idle_clients: queue.LifoQueue[Client] = queue.LifoQueue()
        for _ in range(CONNECTION_COUNT):
            self._idle_clients.put(self._resources.enter_context(remote.client()))
        self._threads = ThreadPoolExecutor(CONNECTION_COUNT)
        self._resources.callback(self._threads.shutdown, wait=False, cancel_futures=True)

    def get_model_digest(self) -> str:
        return str(self._run_job(Job("get_model_digest", ())))

    def _submit(self, job: Job) -> Future[Any]:
        return self._threads.submit(self._run_job, job)

    def _run_job(self, job: Job) -> Any:
        client = self._idle_clients.get()
        try:
            return job.run(client)
        finally:
            self._idle_clients.put(client)


class LocalReaders(Readers):
    """The workers are processes, since much of reading is Python and holds the GIL."""

    def __init__(self, models: Path | None, engine: EngineName) -> None:
        self._worker_count = os.process_cpu_count() or 1
        super().__init__(self._worker_count)
        self._store_arguments = models, engine
        self._pool: ProcessPoolExecutor | None = None

    def in_order[Tag](self, jobs: Iterable[tuple[Tag, Job | None]]) -> Iterator[tuple[Tag, Any]]:
        remaining = iter(jobs)
        head = list(islice(remaining, 2))
        if len(head) < 2 or self._worker_count == 1:  # A worker would only add its start-up time.
            for tag, job in chain(head, remaining):
                yield tag, job and _run_job(job, *self._store_arguments)
            return
        try:
            yield from super().in_order(chain(head, remaining))
        except BrokenExecutor as error:
            raise SetupError("a worker process died, perhaps for lack of memory") from error

    def get_model_digest(self) -> str:
        from inkdigits.models.digest import compute_model_digest

        return compute_model_digest(*self._store_arguments)

    def _submit(self, job: Job) -> Future[Any]:
        if not self._pool:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._worker_count, context, _initialize_worker)
            self._resources.callback(self._pool.kill_workers)
        return self._pool.submit(_run_job, job, *self._store_arguments)


def _run_job(job: Job, models: Path | None, engine: EngineName) -> Any:
    return job.run(local_reader(models, engine))


def _initialize_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """Without this, a worker whose parent was killed would wait on its queue for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
