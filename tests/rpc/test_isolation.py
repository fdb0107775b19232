"""No client, worker or connection can block the others."""

import select
import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace

import grpc
import numpy as np
import psutil
import pytest
from grpc import StatusCode
from PIL import Image

from benchmarks.drills.traffic import find_workers
from inkdigits.client import CallError, Client, Credentials, Drawing, Options, channel
from inkdigits.client.local_server import local_server
from inkdigits.rpc.monitor import serve_metrics
from inkdigits.rpc.queues import LARGE_SLOTS
from inkdigits.rpc.server import serve_in_background
from inkdigits.rpc.settings import Settings
from inkdigits.types import limits
from tests.support.network import find_free_port, send_raw_call, wait_until
from tests.support.photos import Scene, encode_image, render_photo
from tests.support.samples import EXAMPLES

SMALL_PHOTO = encode_image(render_photo("38", Scene((400, 300))))


def get_cpu_seconds(process):
    return sum(psutil.Process(process.pid).cpu_times()[:2])


def test_work_stops_when_its_deadline_passes():
    page = render_photo("3068", Scene((400, 300)))
    document = encode_image(page, "PDF", save_all=True, append_images=[page] * 599)
    with local_server() as server, Client(server.address, timeout_seconds=1) as client:
        with ThreadPoolExecutor(LARGE_SLOTS) as pool:
            calls = [pool.submit(client.read, document) for _ in range(LARGE_SLOTS)]
        assert {call.exception().code for call in calls} == {StatusCode.DEADLINE_EXCEEDED}

        def is_idle():
            before = get_cpu_seconds(server.process)
            time.sleep(0.5)
            return get_cpu_seconds(server.process) - before < 0.1

        assert wait_until(is_idle, "the work to stop", 10)


def test_a_stream_of_photos_gets_backpressure_instead_of_errors():
    with local_server("--queue", 8) as server, Client(server.address) as client:
        results = list(client.read_stream([SMALL_PHOTO] * 40))
    assert [result.readings[0].text for result in results] == ["38"] * 40


def test_huge_pictures_in_small_files_are_decoded_one_at_a_time():
    picture = encode_image(Image.new("RGBA", (12_000, 10_000), "white"), "PNG", compress_level=1)
    with local_server() as server, Client(server.address) as client, ThreadPoolExecutor(3) as pool:
        statuses = [result.readings[0].status for result in pool.map(client.read, [picture] * 3)]
        with open(f"/proc/{server.process.pid}/status") as status:  # noqa: PTH123
            (peak_kilobytes,) = (int(line.split()[1]) for line in status if "VmHWM" in line)
    assert statuses == ["empty"] * 3
    assert peak_kilobytes < 1_200_000


def test_thousands_of_strokes_are_answered_or_refused_and_never_ok(client):
    rng = np.random.default_rng(0)
    pile = rng.uniform(0, 100, (9999, 3, 2))
    row = pile + np.arange(9999)[:, None, None] * (100, 0)
    assert {client.read(Drawing(strokes)).readings[0].status for strokes in (pile, row)} == {
        "unsure"
    }
    with pytest.raises(CallError, match="pen travel"):
        client.read(Drawing([np.resize([[0, 0], [1e3, 1]], (500_000, 2)), *[[(0, 0), (0, 1)]] * 2]))


def test_a_health_watch_does_not_block_a_shutdown():
    with local_server() as server, channel.open_channel(server.address, Credentials()) as opened:
        watch = opened.unary_stream("/grpc.health.v1.Health/Watch")(b"")
        assert next(watch) == b"\x08\x01"
        server.process.terminate()
        assert server.process.wait(Settings().drain_seconds / 2) == 0


def test_the_metrics_port_closes_a_connection_that_sends_nothing(monkeypatch):
    monkeypatch.setattr(limits, "HEADER_SECONDS", 0.2)
    monkeypatch.setenv("PROMETHEUS_MULTIPROC_DIR", "")  # So that it is restored afterwards.
    port = find_free_port()
    with (
        serve_metrics(Settings(metrics_port=port)),
        socket.create_connection(("127.0.0.1", port), timeout=5) as connection,
    ):
        assert connection.recv(1) == b""


def test_a_stopped_worker_is_replaced():
    with local_server("--workers", 2) as server:
        stopped, other = find_workers(server.process.pid)
        stopped.send_signal(signal.SIGSTOP)
        wait_until(lambda: not stopped.is_running(), "the worker to be killed")
        wait_until(lambda: len(find_workers(server.process.pid)) == 2, "a new worker")
        assert other.is_running()


def test_a_broken_ink_falls_back_to_the_shipped_version(tmp_path, copy_model):
    (copy_model("ink", "ink/2") / "saved_model.pb").write_text("junk")
    with local_server("--models", tmp_path) as server, Client(server.address) as client:
        readings = client.read(EXAMPLES["38"], Options(["ink", "cnn"])).readings
        assert [(reading.text, reading.shipped) for reading in readings] == [("38", True)] * 2
        assert "ink/2" in client.list_models()[0].problem
        assert send_raw_call(server.address, "/grpc.health.v1.Health/Check", b"") == b"\x08\x01"


@contextmanager
def run_tcp_proxy(address):
    """Proxy connections to `address`. Those removed from `peers` stall but stay open."""
    peers, accepted, done = {}, [], threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def forward_data():
            while not done.is_set():
                for ready in select.select([listener, *peers], [], [], 0.02)[0]:
                    if ready is listener:
                        downstream, _ = listener.accept()
                        upstream = socket.create_connection(
                            ("127.0.0.1", int(address.split(":")[1]))
                        )
                        peers.update({downstream: upstream, upstream: downstream})
                        accepted.append((downstream, upstream))
                        continue
                    with suppress(KeyError, OSError):
                        if data := ready.recv(65536):
                            peers[ready].sendall(data)
                        else:
                            peers.pop(ready).shutdown(socket.SHUT_WR)

        thread = threading.Thread(target=forward_data)
        thread.start()
        try:
            yield f"127.0.0.1:{listener.getsockname()[1]}", peers, accepted
        finally:
            done.set()
            thread.join()
            for connection in (end for pair in accepted for end in pair):
                connection.close()


def test_a_silently_dead_connection_is_replaced(server, monkeypatch):
    monkeypatch.setattr(channel, "KEEPALIVE_MILLISECONDS", 1000)
    with (
        run_tcp_proxy(server) as (address, peers, accepted),
        Client(address, timeout_seconds=30) as client,
    ):
        client.read(EXAMPLES["3"])
        peers.clear()
        assert client.read(EXAMPLES["38"]).readings[0].text == "38"
        assert len(accepted) == 2


def test_connections_are_recycled_without_failing_a_call():
    with (
        serve_in_background(Settings(port=0, connection_seconds=0.3)) as server,
        run_tcp_proxy(server) as (address, _, accepted),
        Client(address) as client,
    ):
        deadline = time.monotonic() + 30
        while len(accepted) < 3 and time.monotonic() < deadline:
            assert client.read(EXAMPLES["3"]).readings[0].text == "3"
        assert len(accepted) == 3


def test_tls_trusts_the_systems_authorities(authenticated_server, monkeypatch):
    address, credentials = authenticated_server
    system_ca_credentials = replace(credentials, ca=None)
    with (
        channel.open_channel(address, system_ca_credentials, retry=False) as opened,
        pytest.raises(grpc.RpcError),
    ):
        opened.unary_unary("/grpc.health.v1.Health/Check")(b"", 10)
    monkeypatch.setenv("SSL_CERT_FILE", str(credentials.ca))
    with Client(address, system_ca_credentials) as client:
        assert client.read(EXAMPLES["3"]).readings[0].text == "3"
