"""Finds a training set under `--data`, or downloads it from its publisher and verifies it."""

import gzip
import hashlib
import shutil
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import quote

import pooch
import requests
from unlzw3 import unlzw

from inkdigits.system import places
from inkdigits.system.files import replacing_folder
from inkdigits.system.progress import track_progress
from inkdigits.types.errors import SetupError

UCI = "https://archive.ics.uci.edu/ml/machine-learning-databases"
GOOGLE = "https://storage.googleapis.com"
ZALANDO = "https://raw.githubusercontent.com/zalandoresearch/fashion-mnist/master/data/fashion"
DEBIAN_DATASETS = Path("/usr/share/datasets")
DOODLE_BYTES = 100_000

pooch.get_logger().setLevel("WARNING")


@dataclass(frozen=True)
class Download:
    files: dict[str, list[str]]
    """Each local file's name, and the URLs whose contents are concatenated to make it."""
    sha256: str
    """The digest of all decompressed content, in order. Pooch's per-file hashes would break
    whenever a publisher recompresses a file."""
    unpack: Callable[[bytes], bytes] = bytes
    first_bytes: int | None = None


def _drop_partial_line(content: bytes) -> bytes:
    return content[: content.rfind(b"\n") + 1]


_MNIST = [
    f"{part}-{kind}-ubyte.gz"
    for part in ("t10k", "train")
    for kind in ("images-idx3", "labels-idx1")
]
_UJI = [f"UJIpenchars-w{writer:02}" for writer in range(1, 12)]
_DOODLE_CATEGORIES = (
    Path(__file__).with_name("doodle_kinds.txt").read_text("utf-8").splitlines()[1:]
)
DOWNLOADS = {
    "mnist": Download(
        {name: [f"{GOOGLE}/cvdf-datasets/mnist/{name}"] for name in _MNIST},
        "5f617ad9c21210b06a84523faa989821d0a8990220a212a11ee8fb720bfd5317",
        gzip.decompress,
    ),
    "fashion-mnist": Download(
        {name: [f"{ZALANDO}/{name}"] for name in _MNIST},
        "71f30403b19a558acc1ed561522a427eb8214d5f61bb11f897a94b04de4da7a3",
        gzip.decompress,
    ),
    "pendigits": Download(
        {"pendigits-orig.tra.gz": [f"{UCI}/pendigits/pendigits-orig.tra.Z"]},
        "a66225d68d7d68591e62944df1ad33b3f5aa608e2df2505844b41f5568a80da4",
        unlzw,
    ),
    "optdigits": Download(
        {"optdigits-orig.tra.gz": [f"{UCI}/optdigits/optdigits-orig.tra.Z"]},
        "a4eff709680076cae40420343de292b5960fc2b0da439b8a57c3d14124113bda",
        unlzw,
    ),
    "uji": Download(
        {f"{name}.gz": [f"{UCI}/uji-penchars/version1/{name}"] for name in _UJI},
        "ee350e1ab0f91aae6686a78210c135ee141d52de6fcf44c5d1b3b974cfdc80ee",
    ),
    "quickdraw": Download(
        {
            "doodles.ndjson.gz": [
                f"{GOOGLE}/quickdraw_dataset/full/raw/{quote(name)}.ndjson"
                for name in _DOODLE_CATEGORIES
            ]
        },
        "b8f7f1a699b1d8e028e1b833944561ac897639b3f0cbf6815e9db209733729be",
        _drop_partial_line,
        DOODLE_BYTES,
    ),
}


def find_dataset(name: str, data: Path | None) -> Path:
    """Return the directory of the data set `name`: under `data`, Debian's, or else downloaded."""
    if data and (data / "train" / name).is_dir():
        return data / "train" / name
    if (DEBIAN_DATASETS / name).is_dir():
        return DEBIAN_DATASETS / name
    directory = places.get_cache_directory() / "data" / "train" / name
    if not directory.is_dir():
        download_dataset(DOWNLOADS[name], directory)
    return directory


def download_dataset(download: Download, directory: Path) -> None:
    """Download a data set to `directory`. After a network error, the next call resumes."""
    advice = f"Retry, or put the files in DIR/train/{directory.name} and pass --data DIR"
    raw_directory = directory.with_name(f".{directory.name}.download")
    downloader = download.first_bytes and partial(_download_prefix, download.first_bytes)
    urls = [url for file_urls in download.files.values() for url in file_urls]
    raw_files = {}
    for url in track_progress(urls, f"Downloading {directory.name}"):
        try:
            raw_files[url] = pooch.retrieve(url, None, path=raw_directory, downloader=downloader)
        except OSError as error:
            raise SetupError(f"cannot download {url}: {error}. {advice}") from error
    try:
        _unpack_and_verify(download, raw_files, directory)
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError) as error:
        raise SetupError(f"the {directory.name} download is corrupt: {error}. {advice}") from error
    finally:
        shutil.rmtree(raw_directory)


def _unpack_and_verify(download: Download, raw_files: dict[str, str], directory: Path) -> None:
    digest = hashlib.sha256()
    with replacing_folder(directory) as staging_directory:
        for name, urls in download.files.items():
            content = b"".join(download.unpack(Path(raw_files[url]).read_bytes()) for url in urls)
            digest.update(content)
            (staging_directory / name).write_bytes(gzip.compress(content))
        if digest.hexdigest() != download.sha256:
            raise ValueError("its checksum does not match")


def _download_prefix(byte_count: int, url: str, path: str, _: object) -> None:
    """A pooch downloader that writes the first `byte_count` bytes of `url` to `path`.

    Pooch's own would download a gigabyte from a server or proxy that ignores the Range header.
    """
    headers = {"Range": f"bytes=0-{byte_count - 1}"}
    with requests.get(url, headers=headers, timeout=60, stream=True) as response:
        response.raise_for_status()
        content = b""
        for chunk in response.iter_content(byte_count):
            if len(content := content + chunk) >= byte_count:
                break
    Path(path).write_bytes(content[:byte_count])
