"""IDX, the format of MNIST: four bytes of type and rank, the dimensions, then the data."""

import gzip
import math
import zlib
from pathlib import Path

import numpy as np

from inkdigits.types.arrays import Bytes
from inkdigits.types.errors import BadInputError

UNSIGNED_BYTES = b"\0\0\x08"


def read_idx(path: Path) -> Bytes:
    try:
        data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    except (OSError, EOFError, zlib.error) as error:
        raise BadInputError(f"{path} cannot be read: {error}") from error
    if len(data) < 4 or not data.startswith(UNSIGNED_BYTES) or len(data) < 4 + 4 * data[3]:
        raise BadInputError(f"{path} is not an IDX file of unsigned bytes")
    shape = np.frombuffer(data, ">u4", count=data[3], offset=4).tolist()
    values = np.frombuffer(data, np.uint8, offset=4 + 4 * len(shape))
    if len(values) != math.prod(shape) or not 1 <= len(shape) <= 3:
        raise BadInputError(f"{path} declares shape {shape} but holds {len(values):,} values")
    return values.reshape(shape)
