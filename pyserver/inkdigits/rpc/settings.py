"""The configuration of a server."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from inkdigits.engines import EngineName
from inkdigits.rpc.cpu import CORES
from inkdigits.system.addresses import DEFAULT_HOST, DEFAULT_PORT, is_loopback
from inkdigits.types.errors import SetupError


@dataclass(frozen=True)
class Settings:
    host: str = DEFAULT_HOST
    port: int = DEFAULT_PORT
    workers: int = 1
    threads: int | None = None
    models: Path | None = None
    engine: EngineName = EngineName.OPENVINO
    queue: int = 256
    """The capacity of each worker's small-call queue. The large-call queue's is a quarter of it."""
    tls_certificate: Path | None = None
    tls_key: Path | None = None
    client_ca: Path | None = None
    token: str = field(default="", repr=False)
    insecure: bool = False
    http_port: int | None = None
    http_origins: tuple[str, ...] = ()
    """The origins that may call from a browser, such as https://example.org."""
    http_hosts: tuple[str, ...] = ()
    """The accepted values of the Host header, in addition to loopback addresses."""
    metrics_port: int | None = None
    log_calls: bool = False
    reload_seconds: float = 1.0
    connection_seconds: float = 300.0
    """The maximum age of a connection. It is closed once its calls have ended."""
    drain_seconds: float = 20.0

    @property
    def engine_threads(self) -> int:
        """By default a worker's share of the cores, up to two, since the models are small."""
        return self.threads or max(1, min(2, len(CORES) // self.workers))

    def __post_init__(self) -> None:
        if bool(self.tls_certificate) != bool(self.tls_key):
            raise SetupError("--tls-cert and --tls-key go together")
        if self.client_ca and not self.tls_certificate:
            raise SetupError("--client-ca needs --tls-cert and --tls-key")
        if (self.http_origins or self.http_hosts) and self.http_port is None:
            raise SetupError("--http-origin and --http-host need --http-port")
        for origin in self.http_origins:
            if not re.fullmatch(r"[a-z-]+://[^/*\s]+", origin):
                raise SetupError(
                    f"--http-origin must be one origin, such as https://example.org, not {origin}"
                )
        is_authenticated = self.tls_certificate and (self.token or self.client_ca)
        if not (is_loopback(self.host) or is_authenticated or self.insecure):
            raise SetupError(
                f"listening on {self.host} needs TLS together with a token or --client-ca. "
                "If the network is protected by other means, pass --insecure"
            )
