import importlib
import os
import shutil
import signal
from pathlib import Path

import pytest
from hypothesis import settings

from inkdigits.client import Client, Credentials
from inkdigits.client.local_server import local_server
from inkdigits.models import catalog
from inkdigits.reading.reader import Reader
from inkdigits.system import places
from tests.support.certificates import write_certificates

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_configure():
    # TensorFlow reads its oneDNN setting once. The engine's avoids minutes on batches of one
    # without AVX-512. `inkdigits train` runs in subprocesses, with training's own setting.
    importlib.import_module("inkdigits.engines.tensorflow_engine")
    # A shell's background jobs ignore Ctrl-C, and the commands under test would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def _isolated_user_data(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("INKDIGITS_HOME", str(tmp_path_factory.mktemp("home")))
        patch.delenv("INKDIGITS_TOKEN", raising=False)
        yield


@pytest.fixture(scope="session")
def data():
    directory = Path(os.environ.get("INKDIGITS_DATA", places.SHIPPED.parent / "shared" / "data"))
    if not (directory / "check").is_dir():
        pytest.skip("set INKDIGITS_DATA to a directory that holds train/ and check/")
    return directory


@pytest.fixture(scope="session")
def reader(_isolated_user_data):
    return Reader()


@pytest.fixture(scope="session")
def server(_isolated_user_data):
    with local_server() as running:
        yield running.address


@pytest.fixture(scope="session")
def client(server):
    with Client(server) as connected:
        yield connected


@pytest.fixture(scope="session")
def certificates(tmp_path_factory):
    return write_certificates(tmp_path_factory.mktemp("certificates"))


@pytest.fixture(scope="session")
def authentication_flags(certificates):
    files = {path.name: path for path in certificates.iterdir()}
    (certificates / "token").write_text("secret")
    flags = ["--tls-cert", files["server.pem"], "--tls-key", files["server.key"]]
    return [*flags, "--client-ca", files["ca.pem"], "--token-file", certificates / "token"]


@pytest.fixture(scope="session")
def authenticated_server(certificates, authentication_flags, _isolated_user_data):
    """Yield the address of a server that requires mutual TLS and a token, and its credentials."""
    files = {path.name: path for path in certificates.iterdir()}
    with local_server(*authentication_flags) as running:
        yield (
            running.address,
            Credentials(True, files["ca.pem"], files["client.pem"], files["client.key"], "secret"),
        )


@pytest.fixture
def copy_model(tmp_path):
    """Copies a shipped model into `tmp_path`, which then serves as a models directory."""

    def copy(shipped, to):
        source = catalog.versions(places.SHIPPED_MODELS / shipped)[0].folder
        return shutil.copytree(source, tmp_path / to)

    return copy
