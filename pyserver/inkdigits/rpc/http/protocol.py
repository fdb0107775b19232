"""Uvicorn's HTTP/1.1 protocol with a timeout for request headers, which uvicorn does not have.

It uses the h11 parser, because httptools discards the body of any request with an Upgrade header,
such as the `Upgrade: h2c` that `curl --http2` and Java's `HttpClient` send.
"""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol

from inkdigits.types import limits


class HeaderTimeoutProtocol(H11Protocol):
    """Closes a connection that has sent no complete request headers within the timeout."""

    _header_timer: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_header_timer()

    def on_response_complete(self) -> None:
        self._header_timer.cancel()
        self._start_header_timer()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._header_timer.cancel()
        super().connection_lost(exc)

    def _start_header_timer(self) -> None:
        self._header_timer = self.loop.call_later(limits.HEADER_SECONDS, self._close_if_idle)

    def _close_if_idle(self) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self.transport.close()

    def _unsupported_upgrade_warning(self) -> None:
        """Log nothing: RFC 9110 lets a server ignore an Upgrade header."""
