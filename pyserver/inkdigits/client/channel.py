"""Opens gRPC channels, with TLS, keepalive and a retry policy."""

import json
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import grpc

from inkdigits.client.calls import CallError
from inkdigits.system.addresses import is_loopback, parse_host
from inkdigits.types import limits
from inkdigits.types.errors import SetupError

KEEPALIVE_MILLISECONDS = 10_000
_RETRY_POLICY = {
    "maxAttempts": 5,
    "initialBackoff": "0.05s",
    "maxBackoff": "2s",
    "backoffMultiplier": 3,
    # A proxy whose server dies in mid-call resets the stream, which arrives as CANCELLED.
    "retryableStatusCodes": ["UNAVAILABLE", "CANCELLED"],
}


@dataclass(frozen=True)
class Credentials:
    tls: bool = False
    """Trust the system's certificate authorities. Any of the files below implies TLS too."""
    ca: Path | None = None
    certificate: Path | None = None
    key: Path | None = None
    token: str = field(default="", repr=False)
    plaintext_token: bool = False
    """Send the token without TLS even beyond loopback, where a service mesh encrypts the
    traffic."""

    def __post_init__(self) -> None:
        if bool(self.certificate) != bool(self.key):
            raise SetupError("a client certificate and its key go together")

    @property
    def uses_tls(self) -> bool:
        return bool(self.tls or self.ca or self.certificate)

    def metadata(self, address: str) -> tuple[tuple[str, str], ...]:
        if self.token and not (
            self.uses_tls or self.plaintext_token or is_loopback(parse_host(address))
        ):
            raise SetupError(
                f"the token would travel to {address} in the clear; use TLS, or --plaintext-token "
                "if a service mesh encrypts it"
            )
        return (("authorization", f"Bearer {self.token}"),) if self.token else ()


def open_channel(address: str, credentials: Credentials, retry: bool = True) -> grpc.Channel:
    options = _build_channel_options(address, retry)
    if credentials.uses_tls:
        return grpc.secure_channel(address, _build_tls_credentials(credentials), options)
    return grpc.insecure_channel(address, options)


def open_async_channel(
    address: str, credentials: Credentials, retry: bool = True
) -> grpc.aio.Channel:
    options = _build_channel_options(address, retry)
    if credentials.uses_tls:
        return grpc.aio.secure_channel(address, _build_tls_credentials(credentials), options)
    return grpc.aio.insecure_channel(address, options)


@contextmanager
def translate_rpc_errors(address: str) -> Iterator[None]:
    try:
        yield
    except grpc.RpcError as error:
        message = error.details() or error.code().name
        if error.code() == grpc.StatusCode.UNAVAILABLE:
            message = f"cannot reach a server at {address}: {message}"
        raise CallError(error.code(), message) from None


def _build_channel_options(address: str, retry: bool) -> list[tuple[str, object]]:
    options: list[tuple[str, object]] = [
        ("grpc.max_receive_message_length", -1),
        # gRPC would send even a call to localhost through $http_proxy.
        ("grpc.enable_http_proxy", not is_loopback(parse_host(address))),
        # A connection belongs to one worker, so each channel gets its own.
        ("grpc.use_local_subchannel_pool", 1),
        ("grpc.initial_reconnect_backoff_ms", 100),
        ("grpc.max_reconnect_backoff_ms", 2000),
        # Without pings, a half-open connection would be used until TCP timed out.
        ("grpc.keepalive_time_ms", KEEPALIVE_MILLISECONDS),
        ("grpc.keepalive_timeout_ms", KEEPALIVE_MILLISECONDS),
        ("grpc.http2.ping_timeout_ms", KEEPALIVE_MILLISECONDS),
        ("grpc.keepalive_permit_without_calls", 1),
        ("grpc.http2.max_pings_without_data", 0),
    ]
    if retry:
        config = {"methodConfig": [{"name": [{}], "retryPolicy": _RETRY_POLICY}]}
        # By default, calls over 256 KiB are not kept for a retry.
        options += [("grpc.service_config", json.dumps(config))]
        options += [("grpc.per_rpc_retry_buffer_size", limits.MESSAGE_BYTES)]
    return options


def _build_tls_credentials(credentials: Credentials) -> grpc.ChannelCredentials:
    files = (credentials.ca, credentials.key, credentials.certificate)
    ca, key, certificate = (file.read_bytes() if file else None for file in files)
    return grpc.ssl_channel_credentials(ca or _load_system_authorities(), key, certificate)


def _load_system_authorities() -> bytes:
    """Return the system's CA certificates as PEM. By default, gRPC trusts its bundled list."""
    context = ssl.create_default_context()
    if (
        directory := ssl.get_default_verify_paths().capath
    ):  # OpenSSL would only load these on demand.
        for file in Path(directory).glob("*.[0-9]"):
            with suppress(OSError):
                context.load_verify_locations(file)
    return "".join(map(ssl.DER_cert_to_PEM_cert, context.get_ca_certs(binary_form=True))).encode()
