"""Starts Triton and MLServer on the shipped SavedModels, converted to ONNX."""

import hashlib
import json
import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from inkdigits.engines.openvino_engine import find_graph, select_batch_sizes
from inkdigits.engines.openvino_runtime import get_compile_properties, get_core
from inkdigits.models import catalog
from inkdigits.system import places
from inkdigits.third_party import open_inference_grpc_pb2 as pb
from tests.support import environments
from tests.support.network import find_free_port, send_inference_call, wait_until

PEERS_DIRECTORY = Path(__file__).parent
SERVED = {name: [name] for name in ("cnn", "resnet", "capsnet")} | {"four": [*catalog.PAPER_MODELS]}
TRITON_CONFIG = """
backend: "python"
max_batch_size: 64
input {{ name: "image" data_type: TYPE_FP32 dims: [28, 28, 1] }}
output {{ name: "probabilities" data_type: TYPE_FP32 dims: [{width}] }}
instance_group {{ count: 2 kind: KIND_CPU }}
dynamic_batching {{ }}
parameters {{ key: "json" value {{ string_value: {settings} }} }}
"""


@contextmanager
def run_triton(threads: int) -> Iterator[str]:
    """Start Triton with `threads` ONNX Runtime threads per instance, or with 0 on OpenVINO."""
    environment = environments.get_environment("triton")
    packages = next(environment.glob("lib/*/site-packages"))
    home = packages / "pytriton" / "tritonserver"
    python_version = environments.PYTHON_VERSIONS["triton"]
    python_home = (environment / "bin" / "python").resolve().parents[1]
    stub = home / "python_backend_stubs" / python_version / "triton_python_backend_stub"
    if not (installed := home / "backends" / "python" / stub.name).exists():
        shutil.copy(stub, installed)
    for program in (installed, home / "bin" / "tritonserver"):
        program.chmod(0o755)
    libraries = [python_home / "lib", packages / "nvidia_pytriton.libs"]
    variables = {
        "PYTHONHOME": str(python_home),
        "LD_LIBRARY_PATH": ":".join(map(str, libraries)),
    }
    # Its interpreter ignores PYTHONPATH.
    paths = [str(packages), str(PEERS_DIRECTORY)]
    loader = f"import sys\nsys.path[:0] = {paths}\nfrom triton_model import TritonPythonModel\n"
    with tempfile.TemporaryDirectory() as repository:
        for name, members in SERVED.items():
            Path(repository, name, "1").mkdir(parents=True)
            Path(repository, name, "1", "model.py").write_text(loader)
            settings = json.dumps(json.dumps(_build_model_settings(members, threads)))
            config = TRITON_CONFIG.format(width=10 * len(members), settings=settings)
            Path(repository, name, "config.pbtxt").write_text(config)
        port = find_free_port()
        command = [
            str(home / "bin" / "tritonserver"),
            f"--model-repository={repository}",
            f"--backend-directory={home / 'backends'}",
            *("--grpc-address=127.0.0.1", f"--grpc-port={port}"),
            *("--allow-http=false", "--allow-metrics=false"),
        ]
        with _run_server(command, variables, port) as address:
            yield address


@contextmanager
def run_mlserver(threads: int) -> Iterator[str]:
    """Inference stays in its main process: on two cores, its worker pool is slower."""
    with tempfile.TemporaryDirectory() as repository:
        port = find_free_port()
        server = {
            "host": "127.0.0.1",
            "grpc_port": port,
            "http_port": find_free_port(),
            "debug": False,
        }
        server |= {"parallel_workers": 0, "metrics_endpoint": None}
        Path(repository, "settings.json").write_text(json.dumps(server))
        for name, members in SERVED.items():
            model = {"name": name, "implementation": "mlserver_model.OnnxModel"}
            Path(repository, name).mkdir()
            shutil.copy(PEERS_DIRECTORY / "mlserver_model.py", Path(repository, name))
            settings = model | {"parameters": {"extra": _build_model_settings(members, threads)}}
            Path(repository, name, "model-settings.json").write_text(json.dumps(settings))
        command = [
            str(environments.get_environment("mlserver") / "bin" / "mlserver"),
            "start",
            repository,
        ]
        with _run_server(command, {}, port) as address:
            yield address


def _build_model_settings(members: list[str], threads: int) -> dict[str, object]:
    if threads:
        paths = {name: str(_convert_to_onnx(name)) for name in members}
        return {"threads": threads, "models": paths}
    paths = {name: str(_find_openvino_graph(name)) for name in members}
    sizes = {name: select_batch_sizes(get_core().read_model(path)) for name, path in paths.items()}
    properties = get_compile_properties(threads=1)
    return {"threads": 0, "models": paths, "batch_sizes": sizes, "openvino": properties}


def _find_openvino_graph(name: str) -> Path:
    return find_graph(catalog.scan(catalog.roots(None))[name][0].folder)


def _convert_to_onnx(name: str) -> Path:
    version = catalog.scan(catalog.roots(None))[name][0]
    digest = hashlib.sha256(repr(version.files).encode()).hexdigest()[:8]
    path = places.get_cache_directory() / "peers" / f"{name}-{digest}.onnx"
    if not path.exists():
        flags = ("--saved-model", version.folder, "--output", path, "--opset", 17)
        environments.run_in(
            "tf2onnx", "python", "-m", "tf2onnx.convert", *flags, capture_output=True
        )
    return path


@contextmanager
def _run_server(command: list[str], variables: dict[str, str], port: int) -> Iterator[str]:
    address = f"127.0.0.1:{port}"

    def is_ready() -> bool:
        if process.poll() is not None:
            raise RuntimeError(f"{command[0]} exited; see {log.name}")
        requests = (pb.ModelReadyRequest(name=name) for name in SERVED)
        replies = (send_inference_call(address, "ModelReady", request) for request in requests)
        return all(pb.ModelReadyResponse.FromString(reply).ready for reply in replies)

    with (places.get_cache_directory() / "peers" / "server.log").open("w") as log:
        environment = os.environ | environments.NO_TELEMETRY | variables
        cwd = Path(log.name).parent  # MLServer creates directories in its working directory.
        with subprocess.Popen(
            command, env=environment, cwd=cwd, stdout=log, stderr=log, process_group=0
        ) as process:
            try:
                wait_until(is_ready, f"{command[0]} to start (see {log.name})", 90)
                yield address
            finally:
                process.terminate()
                with suppress(subprocess.TimeoutExpired):
                    process.wait(6)
                with suppress(ProcessLookupError):  # A crashed Triton leaves its backends behind.
                    os.killpg(process.pid, signal.SIGKILL)
