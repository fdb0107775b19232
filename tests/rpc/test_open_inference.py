import os
import platform
import re
import subprocess
import sys
from ctypes.util import find_library

import grpc
import numpy as np
import pytest

from inkdigits.system import places
from inkdigits.third_party import open_inference_grpc_pb2 as pb
from inkdigits.window import conda
from tests.support.environments import run_in
from tests.support.network import build_infer_request, send_inference_call
from tests.support.samples import MNIST_IMAGES

EXAMPLES = places.SHIPPED / "examples"


def call_infer(server, request):
    return pb.ModelInferResponse.FromString(send_inference_call(server, "ModelInfer", request))


@pytest.mark.parametrize("count", [1, 2000])
def test_a_request_that_names_no_outputs_gets_all_of_them(server, reader, count):
    response = call_infer(server, build_infer_request("ink", MNIST_IMAGES[:count]))
    assert [(output.name, output.shape) for output in response.outputs] == [
        ("probabilities", [count, 10]),
        ("kinds", [count, 3]),
    ]
    expected = reader.store.get("ink").classify(MNIST_IMAGES[:count]).probabilities
    np.testing.assert_allclose(
        np.frombuffer(response.raw_output_contents[0], "<f4"), expected.ravel()
    )
    costs = {name: value.int64_param for name, value in response.parameters.items()}
    assert 0 < costs["recognition_ns"] < costs["total_ns"]
    assert costs["resident_bytes"] > 0


def test_typed_contents_the_request_id_and_named_outputs_are_honoured(server):
    request = build_infer_request("ink", MNIST_IMAGES[:1])
    request.ClearField("raw_input_contents")
    request.inputs[0].contents.fp32_contents.extend(MNIST_IMAGES[0].ravel().tolist())
    request.id = "mine"
    request.outputs.add(name="kinds")
    response = call_infer(server, request)
    assert (response.id, response.outputs[0].shape) == ("mine", [1, 3])
    assert np.frombuffer(response.raw_output_contents[0], "<f4")[0] > 0.9


@pytest.mark.parametrize(("factor", "cause"), [(255, "0 to 255"), (-1, "-1 to"), (np.nan, "NaN")])
def test_pixels_out_of_range_are_refused(server, factor, cause):
    with pytest.raises(grpc.RpcError, match=cause) as raised:
        call_infer(server, build_infer_request("cnn", MNIST_IMAGES[:2] * factor))
    assert raised.value.code() == grpc.StatusCode.INVALID_ARGUMENT


def test_tritons_classification_parameter_is_refused(server):
    request = build_infer_request("cnn", MNIST_IMAGES[:1])
    request.outputs.add(name="probabilities").parameters["classification"].int64_param = 3
    with pytest.raises(grpc.RpcError, match="`classification` parameter is not supported"):
        call_infer(server, request)


def test_tritonclient_works_over_grpc(server):
    output = run_in(
        "tritonclient", "python", EXAMPLES / "triton_client.py", server, capture_output=True
    )
    assert output.stdout.splitlines() == [
        "ready: True",
        "input: [28, 28, 1]",
        "digit: 1",
        "parameters: recognition_ns resident_bytes resident_change_bytes total_ns",
    ]


def test_perf_analyzer_measures_throughput(server):
    if (sys.platform, platform.machine()) != ("linux", "x86_64") or not find_library("b64"):
        pytest.skip("perf_analyzer needs x86-64 Linux and libb64")
    flags = f"-m cnn -i grpc -u {server} -b 2 --input-data zero -p 300 -s 999".split()
    output = run_in("perf_analyzer", "perf_analyzer", *flags, capture_output=True).stdout
    assert float(re.search(r"throughput: ([\d.]+) infer/sec", output)[1]) > 0


def test_the_grpcurl_example_needs_no_proto_file(server):
    path = f"{conda.install_tool('grpcurl') / 'bin'}{os.pathsep}{os.environ['PATH']}"
    output = subprocess.check_output(
        ["sh", EXAMPLES / "grpcurl.sh", server], env={"PATH": path}, text=True
    )
    for expected in ('"SERVING"', "rpc ModelInfer", '"text": "7"'):
        assert expected in output
