"""Random access to the frames of a TIFF file.

Pillow reaches frame `n` by loading the `n` frames before it, so opening each page in turn would
take quadratic time. Here the chain of image file directories (IFDs) is read once, and each frame
is then opened at its own offset.
"""

import io
from collections.abc import Iterator

from PIL.TiffImagePlugin import IMAGELENGTH, IMAGEWIDTH, ImageFileDirectory_v2

NEW_SUBFILE_TYPE = 254
THUMBNAIL_OR_MASK = 0b101
"""The bits of the NewSubfileType tag that mark a frame that is not a page."""
BIG_TIFF_VERSION = 43


def iterate_frames(content: bytes) -> Iterator[tuple[int, int, bool]]:
    """Yield each frame's IFD offset, its pixel count, and whether it is a page."""
    file, ifd = io.BytesIO(content), ImageFileDirectory_v2(_get_header(content))
    visited_offsets = {0}  # 0 ends the chain. So does a cycle.
    while (offset := ifd.next) not in visited_offsets:
        visited_offsets.add(offset)
        file.seek(offset)
        ifd.load(file)
        if IMAGEWIDTH not in ifd or IMAGELENGTH not in ifd:
            raise ValueError(f"the TIFF frame at byte {offset} has no dimensions")
        is_page = not ifd.get(NEW_SUBFILE_TYPE, 0) & THUMBNAIL_OR_MASK
        yield offset, ifd[IMAGEWIDTH] * ifd[IMAGELENGTH], is_page


class FrameFile(io.BytesIO):
    """A view of a TIFF file, without a copy, whose header points at the IFD at `offset`."""

    def __init__(self, content: bytes, offset: int) -> None:
        super().__init__(content)
        header = _get_header(content)
        pointer_size = len(header) // 2
        pointer = offset.to_bytes(pointer_size, "little" if content.startswith(b"II") else "big")
        self._header = header[:pointer_size] + pointer

    def read(self, size: int | None = -1, /) -> bytes:
        start, data = self.tell(), super().read(size)
        header_part = self._header[start : start + len(data)]
        return header_part + data[len(header_part) :] if header_part else data


def _get_header(content: bytes) -> bytes:
    return content[: 16 if BIG_TIFF_VERSION in content[2:4] else 8]
