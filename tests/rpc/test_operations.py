import json
import queue
import shutil
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from grpc import StatusCode

from benchmarks.drills.bad_requests import run_bad_requests
from benchmarks.drills.kills import run_kills
from benchmarks.drills.overload import run_overload
from benchmarks.drills.reloads import run_reloads
from benchmarks.drills.soak import run_soak
from inkdigits.client import CallError, Client
from inkdigits.client.local_server import local_server
from inkdigits.reading.reader import Reader
from inkdigits.rpc.queues import LARGE_SLOTS
from inkdigits.rpc.server import serve_in_background
from inkdigits.rpc.settings import Settings
from inkdigits.types.errors import BadInputError
from tests.support.commands import run_inkdigits
from tests.support.network import find_free_port, scrape_metrics, wait_until
from tests.support.samples import EXAMPLES


def has_exited(process):
    return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE


def refuses_connections(address):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(address.split(":")[1]))) != 0


@pytest.mark.parametrize("workers", [1, 2])
def test_a_second_server_cannot_share_the_port(workers):
    with local_server("--workers", workers) as first:
        second = run_inkdigits("serve", "--port", first.address.split(":")[1], "--workers", workers)
    assert second.returncode == 1
    assert f"cannot listen on {first.address}: Address already in use" in second.stderr


@pytest.mark.parametrize("workers", [1, 2])
def test_sigterm_closes_the_port_and_drains_active_calls(workers):
    inks = queue.SimpleQueue()
    with local_server("--workers", workers) as server, Client(server.address) as client:
        inks.put(EXAMPLES["3"])
        stream = client.read_stream(iter(inks.get, None))
        next(stream)
        server.process.terminate()
        wait_until(lambda: refuses_connections(server.address), "the port to close")
        inks.put(EXAMPLES["38"])
        inks.put(None)
        assert [result.readings[0].text for result in stream] == ["38"]
        assert server.process.wait(30) == 0


def test_workers_die_with_their_parent():
    with local_server("--workers", 2) as server:
        children = psutil.Process(server.process.pid).children()
        server.process.kill()
    assert len(children) >= 2
    wait_until(lambda: all(map(has_exited, children)), "the workers to exit")


def test_metrics_add_up_across_workers_and_logs_contain_no_ink(tmp_path):
    port = find_free_port()

    def read_drawing(_):
        with Client(server.address) as client:  # a connection of its own, to either worker
            return client.read(EXAMPLES["2027"])

    with (
        (tmp_path / "log").open("w") as log,
        local_server("--workers", 2, "--metrics-port", port, "--log-calls", log=log) as server,
    ):
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(read_drawing, range(40)))
        values = scrape_metrics(port)
    for name in ("calls_total", "call_seconds_count", "readings_total"):
        assert values[f"inkdigits_{name}"] == 40
    records = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    calls = [record for record in records if record["message"] == "call"]
    assert len({record["process"] for record in calls}) == 2
    fields = {"levelname", "process", "message", "timestamp", "method", "code", "seconds"}
    assert [set(record) for record in calls] == [fields] * 40


def test_calls_that_expire_in_the_queue_are_never_read(monkeypatch):
    batch_sizes, release = [], threading.Event()

    def read_batch_when_released(_reader, inks, *_):
        batch_sizes.append(len(inks))
        assert release.wait(30)
        return [BadInputError("not read")] * len(inks)

    monkeypatch.setattr(Reader, "read_batch", read_batch_when_released)
    with (
        serve_in_background(Settings(port=0)) as address,
        Client(address) as client,
        Client(address, timeout_seconds=0.2) as short_timeout_client,
        ThreadPoolExecutor(LARGE_SLOTS) as pool,
    ):
        calls = [pool.submit(client.read_batch, [EXAMPLES["3"]]) for _ in range(LARGE_SLOTS)]
        wait_until(lambda: len(batch_sizes) == LARGE_SLOTS, "every slot to be taken")
        with pytest.raises(CallError) as raised:
            short_timeout_client.read_batch([EXAMPLES["3"]] * 2)
        assert raised.value.code == StatusCode.DEADLINE_EXCEEDED
        time.sleep(0.5)  # The server's own deadline timer fires a little after the client's.
        release.set()
        assert all(call.result() for call in calls)
        client.read_batch([EXAMPLES["3"]] * 3)
    assert batch_sizes == [1] * LARGE_SLOTS + [3]


def test_killing_a_worker_and_a_replica_fails_no_call():
    if not shutil.which("haproxy"):
        pytest.skip("needs haproxy")
    assert [set(outcomes) for outcomes in run_kills(calls_between=300).values()] == [{"OK"}, {"OK"}]


def test_new_versions_fail_no_call():
    assert set(run_reloads(count=2)["calls"]) == {"OK"}


def test_overload_is_refused_and_the_rest_is_answered():
    report = run_overload(seconds=2, queue=16)
    assert set(report["errors"]) == {"RESOURCE_EXHAUSTED"}
    assert report["answered"] > 0


def test_mixed_calls_all_succeed():
    assert run_soak(calls=3000)["calls"] == {"OK": 3000}


def test_fuzzed_requests_never_cause_an_internal_error():
    report = run_bad_requests(count=2000)
    assert set(report["codes"]) == {"OK", "INVALID_ARGUMENT", "NOT_FOUND"}
    assert report["38 afterwards reads"] == "38"
