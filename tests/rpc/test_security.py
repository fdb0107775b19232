from dataclasses import replace

import grpc
import psutil
import pytest
from grpc import StatusCode

from inkdigits.client import CallError, Client, Credentials
from inkdigits.client.local_server import local_server
from inkdigits.rpc.settings import Settings
from inkdigits.system.places import EXAMPLE_DRAWINGS
from inkdigits.types.errors import SetupError
from tests.support.commands import parse_json_lines, run_inkdigits
from tests.support.network import INFERENCE, send_raw_call
from tests.support.samples import EXAMPLES


def test_the_default_is_loopback_only():
    with local_server() as server:
        sockets = psutil.Process(server.process.pid).net_connections()
    listening = {entry.laddr.ip for entry in sockets if entry.status == psutil.CONN_LISTEN}
    assert listening in ({"127.0.0.1"}, {"::ffff:127.0.0.1"})


def test_other_hosts_need_authentication_or_the_insecure_flag(certificates):
    tls = {"tls_certificate": certificates / "server.pem", "tls_key": certificates / "server.key"}
    for incomplete in ({}, tls, {"token": "secret"}):
        with pytest.raises(SetupError, match="--insecure"):
            Settings(host="0.0.0.0", **incomplete)
    assert Settings(host="0.0.0.0", token="secret", **tls).token
    assert Settings(host="0.0.0.0", insecure=True).insecure


def test_a_token_never_leaves_the_machine_in_the_clear():
    with pytest.raises(SetupError, match="in the clear"):
        Credentials(token="secret").metadata("elsewhere.invalid:50051")
    assert Credentials(token="secret", plaintext_token=True).metadata("elsewhere.invalid:50051")


def test_mutual_tls_and_the_token_are_each_required(authenticated_server):
    address, full = authenticated_server
    with Client(address, full) as client:
        assert client.read(EXAMPLES["3"]).readings[0].text == "3"
    failing_credentials = {
        StatusCode.UNAUTHENTICATED: [replace(full, token=""), replace(full, token="guess")],
        StatusCode.UNAVAILABLE: [replace(full, certificate=None, key=None), Credentials()],
    }
    for code, attempts in failing_credentials.items():
        for credentials in attempts:
            with Client(address, credentials) as client, pytest.raises(CallError) as raised:
                list(client.read_stream([EXAMPLES["3"]]))
            assert raised.value.code == code


@pytest.mark.parametrize(
    "command",
    [["models"], ["bench", "--seconds", "0.3"], ["read", EXAMPLE_DRAWINGS]],
    ids=lambda each: each[0],
)
def test_our_commands_can_use_a_guarded_server(authenticated_server, monkeypatch, command):
    address, full = authenticated_server
    monkeypatch.setenv("INKDIGITS_TOKEN", full.token)
    flags = ("--tls-ca", full.ca, "--tls-cert", full.certificate, "--tls-key", full.key)
    finished = run_inkdigits(*command, "--json", "--server", address, *flags)
    assert finished.returncode == 0, finished.stderr
    assert parse_json_lines(finished)


def test_health_is_open_but_inference_is_not(tmp_path):
    (tmp_path / "token").write_text("secret\r\n")
    with local_server("--token-file", tmp_path / "token") as server:
        assert send_raw_call(server.address, "/grpc.health.v1.Health/Check", b"") == b"\x08\x01"
        with pytest.raises(grpc.RpcError, match="UNAUTHENTICATED"):
            send_raw_call(server.address, f"{INFERENCE}/ModelInfer", b"")
