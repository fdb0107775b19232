"""`inkdigits serve`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from inkdigits.cli import options as opt
from inkdigits.engines import EngineName
from inkdigits.system.addresses import DEFAULT_HOST, DEFAULT_PORT, format_address, parse_host

if TYPE_CHECKING:
    from inkdigits.rpc.settings import Settings


def serve(
    host: Annotated[
        str, Option(help="A non-loopback host needs TLS and a token, or --insecure.")
    ] = DEFAULT_HOST,
    port: Annotated[int, Option(min=0, max=65535, help="0 picks a free port.")] = DEFAULT_PORT,
    workers: Annotated[
        int, Option(min=1, help="Processes; one for each core is best under load.")
    ] = 1,
    threads: Annotated[
        int | None,
        Option(min=1, help="Engine threads in each worker. [default: 2, if there are cores]"),
    ] = None,
    queue: Annotated[int, Option(min=1, help="The queue capacity of each worker.")] = 256,
    models: opt.ModelsFolder = None,
    engine: opt.Engine = EngineName.OPENVINO,
    tls_cert: opt.TlsCert = None,
    tls_key: opt.TlsKey = None,
    client_ca: Annotated[
        Path | None, Option(exists=True, help="Require client certificates from this authority.")
    ] = None,
    token_file: opt.TokenFile = None,
    insecure: Annotated[
        bool, Option("--insecure", help="Allow a non-loopback host without TLS.")
    ] = False,
    http_port: Annotated[
        int | None, Option(min=0, max=65535, help="Also serve HTTP and JSON; 0 picks a free port.")
    ] = None,
    http_origin: Annotated[
        list[str] | None, Option(metavar="URL", help="Allow browser calls from this origin.")
    ] = None,
    http_host: Annotated[
        list[str] | None, Option(metavar="NAME", help="Also accept this Host header.")
    ] = None,
    metrics_port: Annotated[
        int | None, Option(min=1, max=65535, help="Serve Prometheus metrics.")
    ] = None,
    log_calls: Annotated[
        bool, Option("--log-calls", help="Log each call's status and time.")
    ] = False,
) -> None:
    """Run the server, without a window."""
    from inkdigits.rpc import server
    from inkdigits.rpc.settings import Settings

    settings = Settings(
        host=host,
        port=port,
        workers=workers,
        threads=threads,
        queue=queue,
        models=models,
        engine=engine,
        tls_certificate=tls_cert,
        tls_key=tls_key,
        client_ca=client_ca,
        token=opt.token_from(token_file),
        insecure=insecure,
        http_port=http_port,
        http_origins=tuple(origin.lower().removesuffix("/") for origin in http_origin or ()),
        http_hosts=tuple(parse_host(name).lower() for name in http_host or ()),
        metrics_port=metrics_port,
        log_calls=log_calls,
    )
    server.serve(settings, _print_addresses)


def _print_addresses(settings: Settings) -> None:
    print(f"inkdigits is ready on {format_address(settings.host, settings.port)}", flush=True)
    if settings.http_port:
        scheme = "https" if settings.tls_key else "http"
        print(
            f"HTTP is on {scheme}://{format_address(settings.host, settings.http_port)}", flush=True
        )
