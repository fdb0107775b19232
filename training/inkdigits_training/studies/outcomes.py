"""The trial results stored in `trials.json`, from which every figure can be recomputed."""

from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from inkdigits.system.files import replacing
from inkdigits.types.arrays import Doubles
from inkdigits.types.errors import BadInputError
from inkdigits_training.checkpoint import History, check_format

RECORDED = Path(__file__).with_name("recorded.json")
"""The outcomes of the full run that docs/paper.md reports."""
ROTATION_DEGREES = range(-60, 61, 10)


class CorrectnessBits(msgspec.Struct):
    """One bit per test image, set if it was classified correctly."""

    count: int
    bits: bytes


class Outcome(msgspec.Struct, omit_defaults=True):
    history: History
    marks: dict[str, CorrectnessBits] = {}
    predictions: str = ""
    turning_capsules: list[list[list[float]]] = []

    def get_correctness(self, test: str) -> Doubles:
        packed = self.marks[test]
        return np.unpackbits(np.frombuffer(packed.bits, np.uint8), count=packed.count).astype(float)


Outcomes = dict[str, Outcome]
"""Keyed by "model/experiment"."""


def pack_correctness(correctness: NDArray[np.bool_]) -> CorrectnessBits:
    return CorrectnessBits(len(correctness), np.packbits(correctness).tobytes())


class _VersionedOutcome(msgspec.Struct):
    history: msgspec.Raw


def load_outcomes(path: Path) -> Outcomes:
    if not path.exists():
        return {}
    try:
        for outcome in msgspec.json.decode(
            path.read_bytes(), type=dict[str, _VersionedOutcome]
        ).values():
            check_format(outcome.history, path)
        return msgspec.json.decode(path.read_bytes(), type=Outcomes)
    except msgspec.DecodeError as error:
        raise BadInputError(
            f"{path} is corrupt, or is not a file of trial results: {error}"
        ) from error


def save_outcomes(outcomes: Outcomes, path: Path) -> None:
    with replacing(path) as file:
        file.write(msgspec.json.encode(outcomes, order="deterministic") + b"\n")
