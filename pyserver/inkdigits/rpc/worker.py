"""One worker: its gRPC and HTTP servers on an event loop, with its own copy of the models."""

import asyncio
import gc
import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from inkdigits.extraction.extractor import Extractor
from inkdigits.models.store import ModelStore
from inkdigits.rpc import open_inference, recognizer
from inkdigits.rpc.extraction import Extraction
from inkdigits.rpc.interceptor import CallInterceptor, UnaryHandler
from inkdigits.rpc.monitor import Monitor
from inkdigits.rpc.queues import RequestQueues
from inkdigits.rpc.settings import Settings
from inkdigits.system.addresses import format_address
from inkdigits.system.memory import release_free_memory
from inkdigits.types import limits
from inkdigits.types.errors import SetupError

if TYPE_CHECKING:
    from inkdigits.rpc.http.server import HttpServer

log = logging.getLogger(__name__)

FLUSH_SECONDS = 1.0
"""The time allowed for the last responses to be sent before connections are closed."""


async def run_worker(
    settings: Settings, on_ready: Callable[[int], None], stop_event: asyncio.Event
) -> None:
    """Warm up, pass the port to `on_ready`, serve until `stop_event`, and drain active calls."""
    store = ModelStore(settings.models, settings.engine, settings.engine_threads)
    reader, monitor = Extractor(store), Monitor(settings)
    reader.warm_up()
    queues = RequestQueues(settings.queue)
    interceptor = CallInterceptor(settings.token, monitor)
    recognizer_service = recognizer.Recognizer(reader, queues, monitor, settings)
    recognizer_methods = recognizer_service.methods | Extraction(reader, queues).methods
    inference_methods = open_inference.OpenInference(store, queues, monitor).methods
    stream = {"ReadStream": interceptor.wrap_stream("ReadStream", recognizer_service.read_stream)}
    services = {
        recognizer.SERVICE: interceptor.wrap_methods(recognizer_methods) | stream,
        open_inference.SERVICE: interceptor.wrap_methods(inference_methods),
    }
    server = grpc.aio.server(
        handlers=[grpc.method_handlers_generic_handler(*service) for service in services.items()],
        options=[
            ("grpc.max_receive_message_length", limits.MESSAGE_BYTES),
            ("grpc.enable_channelz", 0),  # Unused per-call bookkeeping.
            # Clients then reconnect, which rebalances them over new workers and replicas.
            ("grpc.max_connection_age_ms", round(1000 * settings.connection_seconds)),
            ("grpc.server_handshake_timeout_ms", round(1000 * limits.HEADER_SECONDS)),
            # Our clients send keepalive pings to detect dead connections.
            ("grpc.keepalive_permit_without_calls", 1),
            ("grpc.http2.min_ping_interval_without_data_ms", 5000),
            # On by default, which would let a second server bind the same port silently.
            ("grpc.so_reuseport", settings.workers > 1),
        ],
    )
    health_service = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(health_service, server)
    reflection.enable_server_reflection(
        [*services, health.SERVICE_NAME, reflection.SERVICE_NAME], server
    )
    for name in services:
        await health_service.set(name, health_pb2.HealthCheckResponse.SERVING)
    port = _bind_port(server, settings)
    await server.start()
    http_server = _start_http_server(settings, interceptor, recognizer_methods | inference_methods)
    gc.freeze()  # Full collections would otherwise walk every imported object, mid-call.
    monitor.sample_gauges(store, queues)
    on_ready(port)

    maintenance_task = asyncio.create_task(
        _run_maintenance(store, queues, monitor, settings.reload_seconds)
    )
    await stop_event.wait()
    log.info("draining")
    maintenance_task.cancel()
    await health_service.enter_graceful_shutdown()
    http_drain_task = asyncio.create_task(
        http_server.drain(FLUSH_SECONDS) if http_server else asyncio.sleep(0)
    )
    grpc_stop_task = asyncio.create_task(server.stop(settings.drain_seconds))
    while not grpc_stop_task.done():
        was_idle = not interceptor.active_call_count
        await asyncio.wait([grpc_stop_task], timeout=FLUSH_SECONDS)
        if was_idle and not interceptor.active_call_count:
            # Only health watch streams remain, and those never end.
            await server.stop(0)
    await http_drain_task
    queues.close()


def _start_http_server(
    settings: Settings, interceptor: CallInterceptor, methods: dict[str, UnaryHandler]
) -> HttpServer | None:
    if settings.http_port is None:
        return None
    from inkdigits.rpc.http.gateway import Gateway
    from inkdigits.rpc.http.server import HttpServer

    return HttpServer(settings, interceptor, Gateway(interceptor, methods))


def _bind_port(server: grpc.aio.Server, settings: Settings) -> int:
    bind_address = format_address(settings.host, settings.port)
    try:
        if not (settings.tls_key and settings.tls_certificate):
            return server.add_insecure_port(bind_address)
        credentials = grpc.ssl_server_credentials(
            [(settings.tls_key.read_bytes(), settings.tls_certificate.read_bytes())],
            settings.client_ca.read_bytes() if settings.client_ca else None,
            require_client_auth=bool(settings.client_ca),
        )
        return server.add_secure_port(bind_address, credentials)
    except RuntimeError as error:
        cause = (
            "the TLS certificate or key is not usable" if settings.tls_key else "the port is in use"
        )
        raise SetupError(f"cannot listen on {bind_address}: {cause}") from error


async def _run_maintenance(
    store: ModelStore, queues: RequestQueues, monitor: Monitor, interval: float
) -> None:
    while True:
        await asyncio.sleep(interval)
        await asyncio.to_thread(release_free_memory)
        monitor.sample_gauges(store, queues)
        try:
            await asyncio.to_thread(store.refresh)
        except OSError as error:
            log.warning("cannot scan the models: %s", error)
