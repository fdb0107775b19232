from concurrent.futures import ThreadPoolExecutor

import grpc
import numpy as np
import pytest
from grpc import StatusCode

from inkdigits.client import CallError, Client, Drawing, Options, Picture, Pixels
from inkdigits.client.local_server import local_server
from inkdigits.models.catalog import CORE_MODELS
from inkdigits.reading.reader import Reader
from inkdigits.rpc.server import serve_in_background
from inkdigits.rpc.settings import Settings
from inkdigits.types import limits
from inkdigits.types.errors import BadInputError
from inkdigits.v1 import recognizer_pb2 as pb
from tests.support.network import RECOGNIZER, find_free_port, send_raw_call
from tests.support.photos import Scene, encode_image, render_photo
from tests.support.samples import EXAMPLES, MNIST_IMAGES, MNIST_LABELS, SHIPPED

NAN = Drawing([[(0, float("nan"))]])


def get_texts(outcomes):
    return [
        outcome.code if isinstance(outcome, CallError) else outcome.readings[0].text
        for outcome in outcomes
    ]


def test_one_call_reaches_every_model_and_reports_its_costs(client):
    result = client.read(EXAMPLES["3"], Options(all_models=True, include_glyphs=True))
    assert [(reading.model, reading.text) for reading in result.readings] == [
        (name, "3") for name in SHIPPED
    ]
    for reading in result.readings:
        assert sum(reading.characters[0].probabilities) == pytest.approx(1, abs=1e-4)
        assert reading.recognition_seconds > 0
        assert reading.disk_bytes > 0
    summed_seconds = result.preprocessing_seconds + sum(
        reading.recognition_seconds for reading in result.readings
    )
    assert 0 < result.preprocessing_seconds < summed_seconds < result.usage.total_seconds
    assert result.usage.resident_bytes > sum(reading.load_bytes for reading in result.readings) > 0
    assert [len(glyph) for glyph in result.glyphs] == [784]


@pytest.mark.parametrize(
    "ink",
    [
        EXAMPLES["-4.5"],
        Pixels(MNIST_IMAGES[0]),
        encode_image(render_photo("38", Scene((400, 300)))),
        Drawing([]),
    ],
    ids=["strokes", "pixels", "picture", "nothing"],
)
def test_the_client_gets_what_the_reader_does(client, reader, ink):
    remote, local = (source.read(ink).readings[0] for source in (client, reader))
    assert (remote.model, remote.text, remote.status) == ("ink", local.text, local.status)
    assert (remote.numbers, remote.ignored) == (local.numbers, local.ignored)
    assert remote.characters == local.characters


@pytest.mark.parametrize(
    ("ink", "models", "code", "cause"),
    [
        (NAN, [], StatusCode.INVALID_ARGUMENT, "NaN"),
        (Picture(b"junk"), [], StatusCode.INVALID_ARGUMENT, "no picture"),
        (EXAMPLES["3"], ["nope"], StatusCode.NOT_FOUND, "'nope'; there are: alexnet, caps"),
        (
            Picture(bytes(limits.MESSAGE_BYTES)),
            [],
            StatusCode.RESOURCE_EXHAUSTED,
            "larger than max",
        ),
    ],
    ids=["NaN", "picture", "model", "bytes"],
)
def test_errors_have_a_code_and_a_cause(client, ink, models, code, cause):
    with pytest.raises(CallError, match=cause) as raised:
        client.read(ink, Options(models))
    assert raised.value.code == code


@pytest.mark.parametrize("form", ["read_batch", "read_stream"])
def test_a_bad_input_among_many_fails_alone(client, form):
    inks = [EXAMPLES["38"], NAN, Drawing([]), *[EXAMPLES[digit] for digit in "23056"] * 30]
    outcomes = getattr(client, form)(inks, Options(["cnn"]))
    assert get_texts(outcomes) == ["38", StatusCode.INVALID_ARGUMENT, "", *"23056" * 30]


def test_2000_images_fit_in_a_call_and_too_many_are_refused(client):
    outcomes = client.read_batch([Pixels(image) for image in MNIST_IMAGES[:2000]], Options(["cnn"]))
    assert np.mean(np.array(get_texts(outcomes), int) == MNIST_LABELS[:2000]) > 0.99
    with pytest.raises(CallError, match="more inputs in a batch than the limit"):
        client.read_batch([Drawing([])] * (limits.BATCH + 1))


def test_calls_that_are_batched_together_each_get_their_own_answer(client, reader):
    inks = [*EXAMPLES.values(), *map(Pixels, MNIST_IMAGES[:86])] * 4
    options = [Options(CORE_MODELS[index % 3 :]) for index in range(len(inks))]
    with ThreadPoolExecutor(24) as pool:
        results = list(pool.map(client.read, inks, options))
    for result, alone in zip(results, map(reader.read, inks, options, strict=False), strict=True):
        assert [(r.model, r.text) for r in result.readings] == [
            (r.model, r.text) for r in alone.readings
        ]


def test_a_broken_model_is_reported_and_the_rest_are_served(tmp_path, copy_model):
    copy_model("regression", "mine/1")
    (copy_model("regression", "broken/1") / "saved_model.pb").write_text("junk")
    with local_server("--models", tmp_path) as server, Client(server.address) as client:
        listed = {model.name: model for model in client.list_models()}
        assert [name for name, model in listed.items() if model.problem] == ["broken"]
        assert (listed["mine"].loaded, listed["vgg"].loaded) == (True, False)
        assert client.read(EXAMPLES["3"], Options(["mine"])).readings[0].text == "3"
        with pytest.raises(CallError, match="'broken'") as raised:
            client.read(EXAMPLES["3"], Options(["broken"]))
        assert (raised.value.code, str(raised.value)) == (
            StatusCode.FAILED_PRECONDITION,
            listed["broken"].problem,
        )


def test_a_proxy_setting_does_not_capture_loopback(server, monkeypatch):
    for name in ("http_proxy", "https_proxy", "grpc_proxy"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{find_free_port()}")
    monkeypatch.delenv("no_proxy", raising=False)
    with Client(server) as client:
        assert client.read(EXAMPLES["3"]).readings[0].text == "3"


def test_a_request_with_no_ink_is_an_error_and_a_blank_drawing_is_empty(server, client):
    for request in (pb.ReadRequest(), pb.ReadRequest(ink=pb.Ink())):
        with pytest.raises(grpc.RpcError, match="there is no ink"):
            send_raw_call(server, f"{RECOGNIZER}/Read", request.SerializeToString())
    batch = pb.ReadBatchRequest(inks=[pb.Ink(), pb.Ink(drawing=pb.Drawing())]).SerializeToString()
    none, blank = pb.ReadBatchResponse.FromString(
        send_raw_call(server, f"{RECOGNIZER}/ReadBatch", batch)
    ).outcomes
    assert none.error.message.startswith("there is no ink")
    assert blank.result.readings[0].status == pb.STATUS_EMPTY
    assert client.read(Drawing([])).readings[0].status == "empty"


def test_an_error_message_of_multibyte_characters_keeps_its_status_code(monkeypatch):
    def raise_error(*_):
        raise BadInputError("x" + "\N{GRINNING FACE}" * 2000)

    with serve_in_background(Settings(port=0)) as address, Client(address) as client:
        monkeypatch.setattr(Reader, "read_all", raise_error)
        with pytest.raises(CallError) as raised:
            client.read(EXAMPLES["3"])
    assert raised.value.code == StatusCode.INVALID_ARGUMENT
    assert str(raised.value) == "x" + "\N{GRINNING FACE}" * 249
