"""Helpers for calling servers on loopback."""

import shutil
import socket
import subprocess
import time
from collections import Counter
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import grpc
import numpy as np
from prometheus_client.parser import text_string_to_metric_families

from inkdigits.client import CallError, Credentials
from inkdigits.client.channel import open_channel
from inkdigits.third_party import open_inference_grpc_pb2 as pb

RECOGNIZER = "/inkdigits.v1.RecognizerService"
INFERENCE = "/inference.GRPCInferenceService"
HAPROXY_CONFIG = Path(__file__).parents[2] / "deploy" / "haproxy.cfg"


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, description, seconds=30):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(grpc.RpcError, CallError, ConnectionError):
            if result := condition():
                return result
        time.sleep(0.05)
    raise TimeoutError(f"waited {seconds} s for {description}")


def send_raw_call(address, path, request):
    with open_channel(address, Credentials(), retry=False) as channel:
        return channel.unary_unary(path)(request, 60)


def send_inference_call(address, method, request):
    return send_raw_call(address, f"{INFERENCE}/{method}", request.SerializeToString())


def build_infer_request(model, images):
    request = pb.ModelInferRequest(model_name=model)
    request.inputs.add(name="image", datatype="FP32", shape=[len(images), 28, 28, 1])
    request.raw_input_contents.append(np.asarray(images, "<f4").tobytes())
    return request


@contextmanager
def run_haproxy(first, second):
    """Run HAProxy with deploy/haproxy.cfg in front of two replicas, and yield its address."""
    address = f"127.0.0.1:{find_free_port()}"
    variables = {
        "INKDIGITS_LISTEN": address,
        "INKDIGITS_REPLICA_1": first,
        "INKDIGITS_REPLICA_2": second,
    }
    command = [shutil.which("haproxy"), "-q", "-db", "-f", HAPROXY_CONFIG]
    with subprocess.Popen(command, env=variables) as process:
        try:
            wait_until(lambda: send_raw_call(address, f"{RECOGNIZER}/ListModels", b""), "HAProxy")
            yield address
        finally:
            process.terminate()


def scrape_metrics(port):
    """Return each metric at `port`, summed over its labels."""
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", "/metrics")
    totals = Counter()
    for family in text_string_to_metric_families(connection.getresponse().read().decode()):
        for sample in family.samples:
            totals[sample.name] += sample.value
    return totals
