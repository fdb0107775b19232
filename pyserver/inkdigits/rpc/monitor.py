"""Logs and metrics. They contain names, codes, counts and times, and never ink or results."""

import logging
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from grpc import StatusCode
from pythonjsonlogger.json import JsonFormatter

from inkdigits.rpc.settings import Settings
from inkdigits.system.memory import get_resident_bytes
from inkdigits.types import limits
from inkdigits.types.errors import SetupError

if TYPE_CHECKING:
    from inkdigits.models.store import ModelStore
    from inkdigits.rpc.queues import RequestQueues

log = logging.getLogger(__name__)

LATENCY_BUCKETS = (
    0.0001,
    0.00025,
    0.0005,
    0.001,
    0.0025,
    0.005,
    0.01,
    0.025,
    0.05,
    0.1,
    0.25,
    1,
    5,
)


def configure_json_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter(["levelname", "process", "message"], timestamp=True))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("inkdigits").setLevel(logging.INFO)


@contextmanager
def serve_metrics(settings: Settings) -> Iterator[None]:
    """Serve the sum of all workers' metrics, which each writes to a shared temporary directory."""
    if settings.metrics_port is None:
        yield
        return
    with tempfile.TemporaryDirectory(prefix="inkdigits-metrics-") as directory:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = directory  # The library reads it on import.
        from prometheus_client import CollectorRegistry, multiprocess, start_http_server

        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)
        try:
            metrics_server, _ = start_http_server(settings.metrics_port, settings.host, registry)
        except OSError as error:
            raise SetupError(
                f"cannot serve metrics on port {settings.metrics_port}: {error}"
            ) from error
        # A socket timeout, or a connection that sends nothing would keep its thread forever.
        handler_class: Any = metrics_server.RequestHandlerClass
        handler_class.timeout = limits.HEADER_SECONDS
        # The default handler prints a traceback, which would corrupt the JSON log.
        metrics_server.handle_error = _log_metrics_error  # type: ignore[method-assign]
        try:
            yield
        finally:
            metrics_server.shutdown()


def _log_metrics_error(request: object, client_address: object) -> None:
    log.warning("a metrics request failed: %r", sys.exception())


def remove_worker_metrics(settings: Settings, pid: int) -> None:
    """Drop a dead worker's gauges. Its counts stay in the totals."""
    if settings.metrics_port is not None:
        from prometheus_client import multiprocess

        multiprocess.mark_process_dead(pid)


class Monitor:
    def __init__(self, settings: Settings) -> None:
        self._log_calls = settings.log_calls
        self._has_metrics = settings.metrics_port is not None
        if self._has_metrics:
            from prometheus_client import Counter, Gauge, Histogram

            self._calls = Counter("inkdigits_calls", "Finished calls", ["method", "code"])
            self._latency = Histogram(
                "inkdigits_call_seconds", "Time in the server", ["method"], buckets=LATENCY_BUCKETS
            )
            self._readings = Counter(
                "inkdigits_readings", "Results of a model", ["model", "status"]
            )
            self._recognition = Counter(
                "inkdigits_recognition_seconds", "Time in a model", ["model"]
            )
            self._resident = Gauge(
                "inkdigits_resident_bytes",
                "Resident memory of all live workers",
                multiprocess_mode="livesum",
            )
            self._queued = Gauge(
                "inkdigits_queue_depth",
                "Queued and running calls",
                ["lane"],
                multiprocess_mode="livesum",
            )
            self._versions = Gauge(
                "inkdigits_model_version",
                "The version being served, or 0 if the model was removed",
                ["model"],
                multiprocess_mode="livemax",
            )
            self._served: set[str] = set()

    def record_call(self, method: str, code: StatusCode, seconds: float) -> None:
        if self._has_metrics:
            self._calls.labels(method, code.name).inc()
            self._latency.labels(method).observe(seconds)
        if self._log_calls:
            log.info("call", extra={"method": method, "code": code.name, "seconds": seconds})

    def record_reading(self, model: str, status: str, seconds: float) -> None:
        if self._has_metrics:
            self._readings.labels(model, status).inc()
            self._recognition.labels(model).inc(seconds)

    def sample_gauges(self, store: ModelStore, queues: RequestQueues) -> None:
        if not self._has_metrics:
            return
        self._resident.set(get_resident_bytes())
        self._queued.labels("small").set(queues.small_call_count)
        self._queued.labels("large").set(queues.large_call_count)
        versions = store.served_versions()
        self._served.update(versions)
        for name in self._served:
            self._versions.labels(name).set(versions.get(name, 0))
