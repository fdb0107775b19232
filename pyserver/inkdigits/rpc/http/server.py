"""Assembles the routes and middleware, and serves them on the worker's event loop."""

import asyncio
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.authentication import AuthenticationMiddleware

from inkdigits import __version__
from inkdigits.rpc.http import open_inference, recognizer
from inkdigits.rpc.http.access import AccessBackend
from inkdigits.rpc.http.body import BodyMiddleware
from inkdigits.rpc.http.errors import Failure, build_error_response
from inkdigits.rpc.http.gateway import Gateway
from inkdigits.rpc.http.protocol import HeaderTimeoutProtocol
from inkdigits.rpc.interceptor import CallInterceptor
from inkdigits.rpc.settings import Settings
from inkdigits.system.addresses import open_listening_socket
from inkdigits.types.errors import InkDigitsError


class HttpServer(uvicorn.Server):
    def __init__(self, settings: Settings, interceptor: CallInterceptor, gateway: Gateway) -> None:
        super().__init__(
            uvicorn.Config(
                _create_app(settings, interceptor, gateway),
                lifespan="off",
                http=HeaderTimeoutProtocol,
                ws="none",
                log_config=None,
                access_log=False,
                proxy_headers=False,
                server_header=False,
                timeout_graceful_shutdown=round(settings.drain_seconds),
                ssl_certfile=settings.tls_certificate,
                ssl_keyfile=settings.tls_key,
                ssl_ca_certs=settings.client_ca and str(settings.client_ca),
                ssl_cert_reqs=ssl.CERT_REQUIRED if settings.client_ca else ssl.CERT_NONE,
            )
        )
        self.config.load()
        port, is_shared = settings.http_port or 0, settings.workers > 1
        self._serve_task = asyncio.create_task(
            self.serve([open_listening_socket(settings.host, port, is_shared)])
        )

    async def drain(self, flush_seconds: float) -> None:
        """Close the port, and let the requests in progress finish."""
        self.should_exit = True
        while not self._serve_task.done():
            was_idle = not self.server_state.tasks
            await asyncio.wait([self._serve_task], timeout=flush_seconds)
            # An idle TLS connection would wait for a close_notify that its client never sends.
            self.force_exit = was_idle and not self.server_state.tasks

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # The worker handles signals, and stops both of its servers.


def _create_app(settings: Settings, interceptor: CallInterceptor, gateway: Gateway) -> FastAPI:
    app = FastAPI(
        title="inkdigits",
        summary="Reads handwritten numbers, tables and forms.",
        version=__version__,
        # These pages would load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        responses={"default": {"model": Failure, "description": "What went wrong"}},
    )
    app.include_router(recognizer.create_router(gateway))
    app.include_router(open_inference.create_router(gateway))

    @app.get("/health")
    @app.get("/v2/health/live")
    @app.get("/v2/health/ready")
    async def health() -> dict[str, bool]:
        """The port opens once the models are warm, and closes when the server starts to stop."""
        return {"live": True, "ready": True}

    async def handle_error(_: Request, error: Exception) -> Response:
        return build_error_response(error)

    for error_type in (InkDigitsError, HTTPException, RequestValidationError, ValidationError):
        app.add_exception_handler(error_type, handle_error)
    # The middleware that is added last runs first.
    app.add_middleware(BodyMiddleware, interceptor=interceptor)
    access = AccessBackend(settings, interceptor)
    app.add_middleware(AuthenticationMiddleware, backend=access, on_error=access.reject_request)
    if settings.http_origins:  # Before authentication, because a CORS preflight has no token.
        app.add_middleware(
            CORSMiddleware,
            allow_origins=settings.http_origins,
            allow_methods=["GET", "POST"],
            allow_headers=["*"],
            expose_headers=[open_inference.JSON_LENGTH_HEADER],
        )
    return app
