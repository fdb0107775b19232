"""A run's whole state in one file. Keras 3 cannot load a SavedModel, so resuming needs this."""

from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import msgspec
import numpy as np

from inkdigits.system.files import replacing
from inkdigits.types.arrays import Floats
from inkdigits.types.errors import BadInputError, NewerFormatError


class Plan(msgspec.Struct, frozen=True):
    """Everything that decides a run's result. Only the same plan may resume a checkpoint."""

    architecture: str
    """Our name for it, or the path of a user's file."""
    recipe: str
    steps: int
    batch_size: int
    learning_rate: float
    seed: int
    inputs: str
    """What is trained on, in words."""
    start: str = ""
    """Where the first weights came from; empty for random ones."""

    @property
    def model(self) -> str:
        return Path(self.architecture).stem


class CurvePoint(msgspec.Struct):
    step: int
    seconds: float
    training_loss: float
    validation_loss: float
    validation_accuracy: float


class History(msgspec.Struct, kw_only=True):
    format: int = 1
    plan: Plan
    step: int = 0
    seconds: float = 0
    """Wall time of the training steps, without validation and saving."""
    cpu_seconds: float = 0
    threads: int = 0
    device: str = "cpu"
    curve: list[CurvePoint] = []


class _Stamp(msgspec.Struct):
    format: int = 1


def check_format(record: bytes | msgspec.Raw, path: Path) -> None:
    """Refuse a stored record that a later release wrote, before any of it is believed."""
    if (found := msgspec.json.decode(record, type=_Stamp).format) > 1:
        raise NewerFormatError(str(path), found)


@dataclass
class Checkpoint:
    history: History
    weights: list[Floats]
    optimizer: list[Floats]

    def save(self, path: Path) -> None:
        arrays = {f"weight{index}": array for index, array in enumerate(self.weights)}
        arrays |= {f"optimizer{index}": array for index, array in enumerate(self.optimizer)}
        with replacing(path) as file:
            np.savez(file, allow_pickle=False, history=msgspec.json.encode(self.history), **arrays)

    @classmethod
    def load(cls, path: Path) -> Checkpoint:
        try:
            with np.load(path) as saved:
                history = saved["history"].item()
                check_format(history, path)
                return cls(
                    msgspec.json.decode(history, type=History),
                    [saved[name] for name in saved.files if name.startswith("weight")],
                    [saved[name] for name in saved.files if name.startswith("optimizer")],
                )
        except (BadZipFile, EOFError, KeyError, ValueError) as error:
            raise BadInputError(
                f"the checkpoint {path} is damaged ({error}); move it away to start that run again"
            ) from error
