"""The options that reach a running server, declared once for every command that can."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from inkdigits.cli import options as opt

if TYPE_CHECKING:
    from inkdigits.client import Client, Credentials


@dataclass(frozen=True)
class Remote:
    server: Annotated[str | None, Option(metavar="HOST:PORT", help="Use this running server.")] = (
        None
    )
    tls: Annotated[bool, Option("--tls", help="Use TLS, trusting the system's authorities.")] = (
        False
    )
    tls_ca: Annotated[
        Path | None, Option(exists=True, help="Use TLS, trusting this authority.")
    ] = None
    tls_cert: opt.TlsCert = None
    tls_key: opt.TlsKey = None
    token_file: opt.TokenFile = None
    plaintext_token: Annotated[
        bool,
        Option("--plaintext-token", help="Send the token without TLS: a service mesh encrypts it."),
    ] = False

    def credentials(self) -> Credentials:
        from inkdigits.client import Credentials

        token = opt.token_from(self.token_file)
        return Credentials(
            self.tls, self.tls_ca, self.tls_cert, self.tls_key, token, self.plaintext_token
        )

    def client(self) -> Client:
        from inkdigits.client import Client

        return Client(str(self.server), self.credentials())


def with_remote_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the fields of `Remote` in place of the command's `remote` parameter."""
    command_parameters = inspect.signature(command).parameters
    remote_parameters = inspect.signature(Remote).parameters

    @functools.wraps(command)
    def run(**values: object) -> None:
        fields = {name: values.pop(name) for name in remote_parameters}
        command(remote=Remote(**fields), **values)  # type: ignore[arg-type]

    parameters = [
        parameter
        for name, parameter in (command_parameters | remote_parameters).items()
        if name != "remote"
    ]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
