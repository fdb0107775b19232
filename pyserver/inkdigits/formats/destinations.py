"""Checks, before any work, that writing a picture or a report will destroy nothing."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from inkdigits.system.files import check_writable
from inkdigits.types.errors import BadInputError

if TYPE_CHECKING:
    from PIL.PngImagePlugin import PngInfo

MAKER = "made by inkdigits"
"""Our pictures and plots carry this in their metadata, so that they can be told from a user's."""
_HEAD_BYTES, _TAIL_BYTES = 4096, 16384


def check_destination(
    path: Path, inputs: Iterable[Path], signatures: Iterable[bytes] = (MAKER.encode(),)
) -> None:
    """Refuse a `path` that is among `inputs`, or has none of `signatures` near its start or end."""
    check_writable(path)
    check_not_input(path, inputs)
    if not path.is_file():  # It is new, or is a pipe or a device, which has no content to lose.
        return
    content = _read_head_and_tail(path)
    if content and not any(signature in content for signature in signatures):
        raise BadInputError(
            f"{path} is not this command's own output, and would be replaced; name another file, "
            "or delete it"
        )


def check_not_input(path: Path, inputs: Iterable[Path]) -> None:
    if path.is_file() and any(other.exists() and path.samefile(other) for other in inputs):
        raise BadInputError(f"{path} is one of the inputs, and would be replaced")


def create_png_metadata() -> PngInfo:
    from PIL.PngImagePlugin import PngInfo

    metadata = PngInfo()
    metadata.add_text("Title", MAKER)
    return metadata


def _read_head_and_tail(path: Path) -> bytes:
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
        file.seek(max(_HEAD_BYTES, path.stat().st_size - _TAIL_BYTES))
        return head + file.read()
