"""A model's card, `assets.extra/card.json`: how it was made, and how to feed it."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from inkdigits.engines.engine import EXTRA

CARD = f"{EXTRA}/card.json"

Task = Literal["classification", "recognition", "detection"]
"""Whether a model names a glyph's digit, reads a line, or finds the writing on a page."""


class Calibration(msgspec.Struct, frozen=True):
    """How the opinions of the recogniser, the detector and `ink` are weighed against each other.

    `inkdigits calibrate` fits these on writers that are held out of training.
    """

    sharpness: float = 1.0
    """The recogniser's chances are raised to this power."""
    in_line: tuple[float, float] = (0.7, 0.6)
    """The recogniser's weight on which digit it is, and the classifier's."""
    alone: tuple[float, float] = (0.5, 0.8)
    """The same for a digit that is drawn alone, and so was cut from nothing else."""
    digit_odds: tuple[float, float, float] = (0.7, 0.4, 1.0)
    """The log odds of a digit against other ink: each model's weight, and a bias."""
    row_odds: tuple[float, float, float] = (0.5, 0.8, 1.0)
    """The log odds that a whole row is one digit, against all else: the same three weights."""
    has_digits: dict[str, float] = msgspec.field(
        default_factory=lambda: {"detector: handwriting": 1, "recogniser: digit": 1}
    )
    """The weight of each sign that a band of a page lies on a handwritten number."""
    reads_well: dict[str, float] = msgspec.field(default_factory=lambda: {"recogniser: legible": 1})
    """If it does, of each sign that its digits are read right."""
    is_linked: dict[str, float] = msgspec.field(
        default_factory=lambda: {"close: bias": 3, "wide: bias": -3, "wide: one candidate": 6}
    )
    """Of each sign that two digits side by side are in one number."""
    is_right: dict[str, float] = msgspec.field(
        default_factory=lambda: {"bias": -1, "has digits": 0.5, "clear digits": 0.5}
    )
    """Of each sign that a number, as it was grouped in the end, is whole and right."""


class Card(msgspec.Struct, kw_only=True):
    """Every field is optional, and so is the file."""

    format: Literal[1] = 1
    task: Task = "classification"
    outputs: Literal["probabilities", "logits"] | None = None
    """Without this, outputs that are not a distribution are taken for logits."""
    pixel_scale: Annotated[float, msgspec.Meta(gt=0)] = 1.0
    """The value of full ink at the model's input."""
    architecture: str = ""
    summary: str = ""
    recipe: str = ""
    data: str = ""
    command: str = ""
    started_from: str = ""
    parameters: int = 0
    steps: int = 0
    batch_size: int = 0
    training_seconds: float = 0
    training_cpu_seconds: float = 0
    training_threads: int = 0
    training_device: str = "cpu"
    views: tuple[str, ...] = ()
    """The feature maps in `views.xml`, from the input on: the graph does not keep their order."""
    temperature: float = 1.0
    calibration: Calibration | None = None
    accuracy: dict[str, float] = {}


def read_card(folder: Path) -> Card:
    path = folder / CARD
    if not path.exists():
        return Card()
    try:
        return msgspec.json.decode(path.read_text("utf-8-sig"), type=Card)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise ValueError(f"{CARD}: {error}") from error


def write_card(folder: Path, card: Card) -> None:
    (folder / CARD).write_bytes(msgspec.json.format(msgspec.json.encode(card)) + b"\n")
