"""HTTP and JSON, on a real server."""

import gzip
import http.client
import io
import json
import select
import shutil
import signal
import socket
import subprocess
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import numpy as np
import openpyxl
import psutil
import pytest
import requests
from hypothesis import given
from hypothesis import strategies as st

from inkdigits.client import Client
from inkdigits.client.local_server import local_server
from inkdigits.rpc.server import serve_in_background
from inkdigits.rpc.settings import Settings
from inkdigits.system.places import EXAMPLE_FORM
from inkdigits.types import limits
from tests.support.commands import parse_json_lines, run_inkdigits
from tests.support.environments import run_in
from tests.support.network import find_free_port, scrape_metrics, wait_until
from tests.support.photos import Scene, encode_image, render_photo
from tests.support.samples import MNIST_IMAGES, MNIST_LABELS, SHIPPED

PAGE = render_photo("3068", Scene((400, 300)))
PHOTO = encode_image(PAGE).content
GZIPPED, DEFLATED = gzip.compress(PHOTO), zlib.compress(PHOTO)
SEVEN = {"strokes": [[[0, 0], [60, 0], [20, 100]]]}
ALLOWED_ORIGIN = "https://allowed.test"


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1,localhost")


@pytest.fixture(scope="module")
def url():
    with local_server(
        "--http-port", 0, "--http-origin", ALLOWED_ORIGIN, "--http-host", "ink.test"
    ) as server:
        yield server.http_url


def make_pdf(pages):
    return encode_image(PAGE, "PDF", save_all=True, append_images=[PAGE] * (pages - 1)).content


def test_there_is_no_http_port_by_default():
    with local_server() as server:
        sockets = psutil.Process(server.process.pid).net_connections()
    assert len([entry for entry in sockets if entry.status == psutil.CONN_LISTEN]) == 1


def test_read_returns_what_the_command_prints(url, tmp_path):
    (tmp_path / "photo.jpg").write_bytes(PHOTO)
    (printed,) = parse_json_lines(run_inkdigits("read", "--json", tmp_path / "photo.jpg"))
    response = requests.post(f"{url}/v1/read", files={"file": ("photo.jpg", PHOTO)}).json()
    assert (response["text"], response["source"]) == ("3068", "photo.jpg")
    assert response.keys() == printed.keys() | {"usage"}
    assert [response[key] for key in ("status", "pages", "ignored")] == ["ok", printed["pages"], []]
    assert response["numbers"][0]["box"] == pytest.approx(printed["numbers"][0]["box"])


def test_a_body_can_be_the_file_and_options_go_in_the_query_or_the_form(url):
    read = f"{url}/v1/read"
    assert requests.post(read, PHOTO).json()["text"] == "3068"
    drawn = requests.post(f"{read}?model=cnn&model=ink&min_confidence=1", json=SEVEN).json()
    assert (drawn["text"], drawn["status"], drawn["others"][0]["model"]) == ("7", "unsure", "ink")
    formed = requests.post(f"{read}?model=cnn", {"turn": "180"}, files={"file": PHOTO}).json()
    assert (formed["model"], formed["pages"][0]["turn"]) == ("cnn", 180)


@pytest.mark.parametrize(
    ("path", "request_", "status", "cause"),
    [
        ("read", {}, 400, "one `file`"),
        ("read", {"files": {"file": b"junk"}}, 400, "no picture"),
        ("read", {"files": {"image": PHOTO}}, 400, "named `file`"),
        ("read", {"files": {"file": (None, "photo.jpg")}}, 400, "file=@"),
        ("read", {"json": {"lines": []}}, 400, '"strokes"'),
        ("read", {"data": b"x", "headers": {"Content-Type": "multipart/form-data"}}, 400, "bound"),
        ("read", {"data": b"x", "headers": {"Content-Encoding": "gzip"}}, 400, "gzip"),
        ("read", {"data": GZIPPED[:-9], "headers": {"Content-Encoding": "gzip"}}, 400, "gzip"),
        ("read", {"data": DEFLATED[:-9], "headers": {"Content-Encoding": "deflate"}}, 400, "trunc"),
        ("read", {"data": PHOTO, "headers": {"Content-Encoding": "br"}}, 415, "gzip, deflate"),
        ("read?modle=cnn", {"data": PHOTO}, 400, "modle"),
        ("read?turn=45", {"data": PHOTO}, 400, "turn is 45"),
        ("read?first_page=9999999999", {"data": PHOTO}, 400, "first_page"),
        ("read?model=nope", {"data": PHOTO}, 404, "no model is named 'nope'"),
        ("extract", {"files": {"file": PHOTO, "form": ("blank.jpg", PHOTO)}}, 400, "fields.csv"),
    ],
)
def test_a_bad_request_gets_an_error_that_names_its_cause(url, path, request_, status, cause):
    response = requests.post(f"{url}/v1/{path}", **request_)
    assert response.status_code == status
    assert cause in response.json()["error"]


def test_a_body_past_the_limit_is_refused_before_it_is_sent_or_decompressed(url):
    connection = http.client.HTTPConnection(url.removeprefix("http://"), timeout=10)
    connection.request("POST", "/v1/read", headers={"Content-Length": limits.MESSAGE_BYTES + 1})
    assert connection.getresponse().status == 413
    compressed = gzip.compress(bytes(2 * limits.MESSAGE_BYTES), 1)
    response = requests.post(f"{url}/v1/read", compressed, headers={"Content-Encoding": "gzip"})
    assert response.status_code == 413


@pytest.mark.parametrize(
    ("encoding", "body"),
    [
        ("gzip", GZIPPED),
        ("GZIP", GZIPPED),
        ("x-gzip", GZIPPED),
        ("gzip", gzip.compress(PHOTO[:1000]) + gzip.compress(PHOTO[1000:])),
        ("Deflate", DEFLATED),
    ],
    ids=["gzip", "upper case", "legacy name", "two members", "deflate"],
)
def test_a_compressed_body_is_decoded_whole(url, encoding, body):
    response = requests.post(f"{url}/v1/read", body, headers={"Content-Encoding": encoding})
    assert response.json()["text"] == "3068"


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_a_request_that_offers_an_http2_upgrade_keeps_its_body(url):
    command = ["curl", "--silent", "--http2", "--data-binary", "@-", f"{url}/v1/read"]
    assert json.loads(subprocess.check_output(command, input=PHOTO))["text"] == "3068"


def test_a_wrong_method_gets_the_allowed_methods(url):
    for method, path, allowed in (("GET", "/v1/read", "POST"), ("POST", "/v1/models", "GET, HEAD")):
        response = requests.request(method, url + path)
        assert (response.status_code, response.headers["Allow"]) == (405, allowed)


def test_more_than_a_thousand_files_are_accepted_up_to_the_limit(url):
    files = [("file", (f"{index}.jpg", b"junk")) for index in range(limits.UPLOADED_FILES + 1)]
    sheets = requests.post(f"{url}/v1/extract", files=files[:1001]).json()["sheets"]
    assert [sheet["source"] for sheet in sheets] == [name for _, (name, _) in files[:1001]]
    response = requests.post(f"{url}/v1/extract", files=files)
    assert response.status_code == 400
    assert str(limits.UPLOADED_FILES) in response.json()["error"]


def test_connections_without_complete_headers_are_closed(monkeypatch):
    monkeypatch.setattr(limits, "HEADER_SECONDS", 0.5)
    http_port, request_line = find_free_port(), b"GET /health HTTP/1.1\r\nHost: localhost\r\n"

    def read_until_closed(port, data):
        with socket.create_connection(("127.0.0.1", port), timeout=4) as connection:
            connection.sendall(data)
            return connection.makefile("rb").read()

    with serve_in_background(Settings(port=0, http_port=http_port)) as grpc_address:
        assert read_until_closed(http_port, b"") == b""
        assert read_until_closed(http_port, request_line) == b""
        responses = read_until_closed(http_port, request_line + b"\r\n" + request_line)
        assert responses.count(b"200 OK") == 1
        read_until_closed(int(grpc_address.rpartition(":")[2]), b"")

        def send_slowly():
            time.sleep(1)
            yield json.dumps(SEVEN).encode()

        assert requests.post(f"http://127.0.0.1:{http_port}/v1/read", send_slowly()).ok


def test_a_photo_is_answered_while_four_long_extractions_run():
    port, body = find_free_port(), make_pdf(1000)
    headers = f"POST /v1/extract HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}"
    with local_server("--http-port", 0, "--metrics-port", port) as server, ExitStack() as stack:
        address = ("127.0.0.1", server.http_url.rpartition(":")[2])
        connections = [stack.enter_context(socket.create_connection(address)) for _ in range(4)]
        for connection in connections:
            connection.sendall(f"{headers}\r\n\r\n".encode() + body)
        wait_until(
            lambda: scrape_metrics(port)["inkdigits_queue_depth"] == 4, "the calls to be queued"
        )
        assert requests.post(f"{server.http_url}/v1/read", PHOTO).json()["text"] == "3068"
        assert select.select(connections, [], [], 0)[0] == []


def test_extract_gives_json_csv_or_a_workbook(url):
    copy = EXAMPLE_FORM / "copies" / "1.jpg"
    files = [("form", (path.name, path.read_bytes())) for path in EXAMPLE_FORM.glob("*.*")]
    files += [("file", ("1.jpg", copy.read_bytes())), ("file", ("junk.jpg", b"junk"))]
    good, bad = requests.post(f"{url}/v1/extract", files=files).json()["sheets"]
    (printed,) = parse_json_lines(run_inkdigits("extract", "--json", "--form", EXAMPLE_FORM, copy))
    texts = [cell["text"] for cell in printed["fields"].values()]
    assert [cell["text"] for cell in good["fields"].values()] == texts
    assert (bad["source"], bad["status"]) == ("junk.jpg", "error")
    table = requests.post(f"{url}/v1/extract?format=csv", files=files).content.decode("utf-8-sig")
    assert table.splitlines()[1].startswith(f"1.jpg,1,{good['status']},{texts[0]},")
    workbook = requests.post(f"{url}/v1/extract?format=xlsx", files=files).content
    assert openpyxl.load_workbook(io.BytesIO(workbook)).active["A2"].value == "1.jpg"


def test_models_health_and_openapi_routes_respond(url):
    assert [model["name"] for model in requests.get(f"{url}/v1/models").json()["models"]] == SHIPPED
    assert requests.get(f"{url}/health").status_code == 200
    schema = requests.get(f"{url}/openapi.json").json()
    assert {"/v1/read", "/v1/extract", "/v2/models/{name}/infer"} < schema["paths"].keys()
    response = requests.post(f"{url}/v1/read", PHOTO).json()
    assert response.keys() <= schema["components"]["schemas"]["ResultObject"]["properties"].keys()


def test_infer_accepts_and_returns_json_tensors(url):
    image = {"name": "image", "shape": [2, 28, 28, 1], "datatype": "FP32"}
    request = {"id": "mine", "inputs": [image | {"data": MNIST_IMAGES[:2].tolist()}]}
    response = requests.post(f"{url}/v2/models/cnn/versions/1/infer", json=request).json()
    (output,) = response["outputs"]
    assert (response["id"], output["shape"]) == ("mine", [2, 10])
    assert np.reshape(output["data"], (2, 10)).argmax(1).tolist() == MNIST_LABELS[:2].tolist()
    assert requests.get(f"{url}/v2/models/cnn").json()["inputs"][0]["shape"] == [-1, 28, 28, 1]
    assert requests.get(f"{url}/v2/models/nope/ready").status_code == 404


VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=5) | st.sampled_from(["image", "FP32"]),
    lambda inner: st.lists(inner, max_size=4),
)
TENSORS = st.fixed_dictionaries(
    {"name": st.just("image")}, optional=dict.fromkeys(("shape", "datatype", "data"), VALUES)
)


@given(tensor=TENSORS, digits=st.integers(), turn=st.integers())
def test_no_generated_request_causes_an_internal_error(url, tensor, digits, turn):
    with requests.Session() as session:
        session.trust_env = False
        infer = session.post(f"{url}/v2/models/cnn/infer", json={"inputs": [tensor]})
        read = session.post(f"{url}/v1/read?digits={digits}&first_page={turn}", json=SEVEN)
    assert infer.status_code == 400
    assert read.status_code in (200, 400)


def test_tritonclient_works_over_http(url):
    program = """
import sys, numpy as np, tritonclient.http as triton
one = np.zeros((1, 28, 28, 1), np.float32)
one[0, 4:24, 13:15] = 1
with triton.InferenceServerClient(sys.argv[1]) as client:
    print(client.is_server_live(), client.is_model_ready("cnn"), client.is_model_ready("nope"))
    print(client.get_server_metadata()["name"], client.get_model_config("cnn")["input"][0]["dims"])
    for binary in (True, False):
        image = triton.InferInput("image", one.shape, "FP32").set_data_from_numpy(one, binary)
        outputs = [triton.InferRequestedOutput("probabilities", binary)]
        for more in ({}, {"outputs": outputs}, {"request_compression_algorithm": "deflate"}):
            print(client.infer("cnn", [image], **more).as_numpy("probabilities").argmax(), end="")
"""
    address = url.removeprefix("http://")
    output = run_in("tritonclient", "python", "-c", program, address, capture_output=True).stdout
    assert output.splitlines() == ["True True False", "inkdigits [28, 28, 1]", "111111"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "https://other.test"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": f"{ALLOWED_ORIGIN}.other.test"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Host": "other.test"}, 403),
        ({"Host": "127.0.0.1.other.test:80"}, 403),
        ({"Host": "other.test", "Origin": ALLOWED_ORIGIN}, 403),
        ({"Origin": ALLOWED_ORIGIN, "Sec-Fetch-Site": "cross-site"}, 200),
        ({"Host": "localhost:80"}, 200),
        ({"Host": "[::1]"}, 200),
        ({"Host": "Ink.test:443"}, 200),
    ],
)
def test_only_allowed_origins_and_hosts_may_call(url, headers, status):
    response = requests.post(f"{url}/v1/read", json=SEVEN, headers=headers)
    assert response.status_code == status
    assert response.headers.get("Access-Control-Allow-Origin") in (None, ALLOWED_ORIGIN)
    preflight_headers = headers | {"Access-Control-Request-Method": "POST"}
    if "Origin" in headers:
        is_allowed = requests.options(f"{url}/v1/read", headers=preflight_headers).ok
        assert is_allowed == (headers["Origin"] == ALLOWED_ORIGIN)


def test_http_requires_the_same_token_and_tls_as_grpc(authentication_flags, certificates):
    with local_server(*authentication_flags, "--http-port", 0) as server:
        read, ca = f"{server.http_url}/v1/read", certificates / "ca.pem"
        tls = {"verify": ca, "cert": (certificates / "client.pem", certificates / "client.key")}
        with pytest.raises(requests.ConnectionError):
            requests.post(read, PHOTO, verify=ca)
        assert requests.get(f"{server.http_url}/health", **tls).ok
        for token, status in (
            ("", 401),
            ("Bearer guess", 401),
            ("Basic secret", 401),
            ("Bearer SECRET", 401),
            ("Bearer secret", 200),
            ("bearer secret", 200),
        ):
            response = requests.post(read, json=SEVEN, headers={"Authorization": token}, **tls)
            assert response.status_code == status
        server.process.terminate()
        assert server.process.wait(12) == 0  # though `response` keeps its connection open


def test_http_shares_the_grpc_queue_and_metrics_and_cancels_on_disconnect():
    port, long = find_free_port(), make_pdf(600)
    with local_server("--http-port", 0, "--queue", 4, "--metrics-port", port) as server:
        read, address = f"{server.http_url}/v1/read", server.http_url.rpartition(":")[2]
        assert scrape_metrics(port)["inkdigits_model_version"] >= 7  # the core five and the stages
        with socket.create_connection(("127.0.0.1", address)) as connection:
            head = f"POST /v1/read HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(long)}"
            connection.sendall(f"{head}\r\n\r\n".encode() + long)
            wait_until(
                lambda: scrape_metrics(port)["inkdigits_queue_depth"] == 1, "the queue to fill"
            )
            assert requests.post(read, PHOTO).status_code == 429
            with Client(server.address) as client, pytest.raises(Exception, match="queue is full"):
                client.read(PHOTO)
        wait_until(
            lambda: scrape_metrics(port)["inkdigits_queue_depth"] == 0, "the work to stop", 10
        )
        assert requests.post(read, PHOTO).ok
        assert scrape_metrics(port)["inkdigits_calls_total"] == 4


def test_workers_share_the_port_and_finish_their_requests_when_stopped():
    with local_server("--http-port", 0, "--workers", 2) as server, ThreadPoolExecutor(1) as pool:
        reading = pool.submit(requests.post, f"{server.http_url}/v1/read", make_pdf(8))
        time.sleep(0.3)
        server.process.send_signal(signal.SIGTERM)
        assert json.loads(reading.result().content)["text"].split() == ["3068"] * 8
        assert server.process.wait(20) == 0
