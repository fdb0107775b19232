import gzip
import hashlib
import http.server
import threading
from functools import partial

import pytest

from inkdigits.types.errors import SetupError
from inkdigits_training.data import downloads


def test_a_failed_download_resumes_without_repeating_finished_files(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (tmp_path / "first").write_bytes(b"12")
    handler = partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        urls = [f"http://127.0.0.1:{server.server_port}/{name}" for name in ("first", "second")]
        download = downloads.Download({"digits.gz": urls}, hashlib.sha256(b"1234").hexdigest())
        with pytest.raises(SetupError, match=r"cannot download .*/second"):
            downloads.download_dataset(download, tmp_path / "cache" / "set")
        (tmp_path / "first").unlink()
        (tmp_path / "second").write_bytes(b"34")
        downloads.download_dataset(download, tmp_path / "cache" / "set")
        server.shutdown()
    assert [path.name for path in (tmp_path / "cache").iterdir()] == ["set"]
    assert gzip.decompress((tmp_path / "cache/set/digits.gz").read_bytes()) == b"1234"
