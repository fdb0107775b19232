"""Third-party programs, each in its own virtual environment in the user's cache."""

import hashlib
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from inkdigits.system import places

UV = Path(sys.executable).with_name("uv")
ONNX_RUNTIME = "onnxruntime==1.32.0"
REQUIREMENTS = {
    "triton": ["nvidia-pytriton==0.7.0", ONNX_RUNTIME, f"openvino=={version('openvino')}"],
    "mlserver": ["mlserver==1.7.1", "uvloop<0.22", ONNX_RUNTIME],
    "tf2onnx": ["tf2onnx==1.18.0", "tensorflow-cpu==2.22.1", "numpy<2.6"],
    "tritonclient": ["tritonclient[grpc,http]==2.76.0"],
    # The last wheel whose perf_analyzer runs on glibc before 2.38.
    "perf_analyzer": ["tritonclient==2.51.0", "nvidia-cuda-runtime-cu12"],
}
PYTHON_VERSIONS = {"triton": "3.12", "mlserver": "3.12", "perf_analyzer": "3.12"}
"""The programs that cannot use our interpreter. MLServer requires Python < 3.13, and the other
two require NumPy 1, which has no wheels for later versions."""
NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1"}


def find_python(python_version):
    """Return the path of an interpreter of `python_version`, downloading one if necessary."""
    script = places.SHIPPED / "scripts" / "find-python.sh"
    return subprocess.check_output([script, python_version], text=True).strip()


def get_environment(name):
    """Return the directory of the program's environment, creating it on first use."""
    python = find_python(PYTHON_VERSIONS[name]) if name in PYTHON_VERSIONS else sys.executable
    key = repr((REQUIREMENTS[name], os.path.realpath(python)))
    digest = hashlib.sha256(key.encode()).hexdigest()[:8]
    directory = places.get_cache_directory() / "peers" / f"{name}-{digest}"
    with FileLock(f"{directory}.lock"):  # The tests run in two processes.
        if not (directory / ".complete").exists():
            subprocess.run([UV, "venv", "--clear", "--python", python, directory], check=True)
            subprocess.run(
                [UV, "pip", "install", "--python", directory, *REQUIREMENTS[name]], check=True
            )
            (directory / ".complete").touch()
    return directory


def run_in(name, program, *arguments, **options):
    """Run `program` from the environment `name`, passing `options` to `subprocess.run`."""
    directory = get_environment(name)
    libraries = os.pathsep.join(map(str, directory.glob("lib/*/site-packages/nvidia/*/lib")))
    variables = os.environ | NO_TELEMETRY | ({"LD_LIBRARY_PATH": libraries} if libraries else {})
    command = [directory / "bin" / program, *map(str, arguments)]
    return subprocess.run(command, env=variables, text=True, check=True, **options)
