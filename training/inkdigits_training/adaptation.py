"""The recipe that adapts a classifier to one person's handwriting, from labelled drawings.

Up to a quarter of each batch is the user's digits. The rest replays data that ships with the
package, which prevents forgetting and needs no download.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from inkdigits.formats.labelled import labelled_items
from inkdigits.ink.kinds import Kind
from inkdigits.models.model import Model
from inkdigits.models.store import ModelStore
from inkdigits.reading.reader import Reader
from inkdigits.recognition.alphabet import DIGITS
from inkdigits.recognition.ink import DrawnInk
from inkdigits.system import places
from inkdigits.system.progress import console, escape_unprintable
from inkdigits.types.arrays import Floats
from inkdigits.types.errors import BadInputError
from inkdigits.types.inputs import Drawing, Options, Picture, Pixels
from inkdigits_training.architecture import Architecture
from inkdigits_training.data import mixtures
from inkdigits_training.data.corpus import BundledCorpus, Corpus, Sample, drawn, traced
from inkdigits_training.data.shapes import Strokes
from inkdigits_training.recipes import Recipe

BATCH_SIZE = 64
MAX_USER_FRACTION = 1 / 4
MAX_SAMPLE_FRACTION = 1 / 32
"""Of a batch, for each of the user's digits, so that no single label outweighs the replay."""
CONTRADICTION_PROBABILITY = 0.8
"""A label is contradicted if the shipped classifier gives another digit this probability."""
MIN_CONFIRMING_DRAWINGS = 3
"""A contradicted label is learnt only if this many different drawings have the same label and the
same prediction. A typing error seldom recurs, and a writer's unusual shape does."""
HELD_OUT_COUNT = 8000
"""Enough replayed examples that publishing detects a loss of two points on one digit."""
UNBUNDLED_SOURCES = (mixtures.bitmap, mixtures.letter, mixtures.doodle)


class LabelledDigit(NamedTuple):
    source: str
    sample: Sample


def recipe(kind: type[Architecture], drawings: Path, seed: int, batch_size: int | None) -> Recipe:
    """Return the recipe that adapts a `kind` of classifier to the labelled set at `drawings`."""
    batch_size = batch_size or BATCH_SIZE
    samples = load_samples(drawings)
    examples = drawn(samples)
    digest = hashlib.sha256(examples.images.tobytes() + examples.labels.tobytes()).hexdigest()[:8]

    def sample_user_digit(_: Corpus, rng: Generator) -> tuple[Floats, int]:
        sample = samples[rng.integers(len(samples))]
        return mixtures.varied(sample.strokes, rng), int(sample.label)

    original = mixtures.INK if kind.knows_non_digits else mixtures.PEN
    replay = {source: original[source] for source in original if source not in UNBUNDLED_SOURCES}
    fraction = min(MAX_USER_FRACTION, MAX_SAMPLE_FRACTION * len(samples))
    mixture = {**replay, sample_user_digit: sum(replay.values()) * fraction / (1 - fraction)}
    held_out = BundledCorpus(None, held_out=True)
    return Recipe(
        name="adapt",
        inputs=f"{len(samples)} digits of one hand ({digest}), with MNIST and synthetic replay",
        steps=600,
        batch_size=batch_size,
        learning_rate=kind.learning_rate / 40,
        batches=mixtures.batches(mixture, BundledCorpus(None), batch_size, seed),
        held_out=held_out.mnist,
        calibration=mixtures.batches(replay, held_out, HELD_OUT_COUNT, seed + 1)(0),
        tests={"drawings_trained_on": examples},
    )


def load_samples(drawings: Path) -> list[Sample]:
    """Return the digits to train on, and report each input or digit that is left out."""
    reader = Reader(ModelStore(places.SHIPPED_MODELS))
    digits = list(_load_digits(drawings, reader))
    samples = _drop_contradicted(digits, reader.store.shipped_default()) if digits else []
    if not samples:
        raise BadInputError(f"{drawings} holds no labelled drawing to learn from")
    return samples


def _load_digits(drawings: Path, reader: Reader) -> Iterator[LabelledDigit]:
    for source, ink, label, _ in labelled_items(drawings):
        digits = [character for character in label or "" if character in DIGITS]
        try:
            if isinstance(ink, BadInputError):
                raise ink
            if isinstance(ink, Pixels) or not digits:
                raise BadInputError("it is not a drawing or picture that is labelled with digits")
            segments = _segment_digits(ink, len(digits), label in digits, reader)
        except BadInputError as error:
            console.print(f"Skipping {escape_unprintable(source)}: {error}")
            continue
        for digit, strokes in zip(digits, segments, strict=True):
            yield LabelledDigit(source, Sample(digit, strokes, held_out=False))


def _segment_digits(
    ink: Drawing | Picture, digit_count: int, is_lone_digit: bool, reader: Reader
) -> list[Strokes]:
    """Return the strokes of each of the `digit_count` digits in `ink`."""
    characters = reader.digits_in(ink, Options(expected_digits=digit_count)).found
    segments = [
        digit_ink.strokes if isinstance(digit_ink, DrawnInk) else traced(digit_ink.glyph())
        for digit_ink in (character.ink for character in characters)
    ]
    if len(segments) == digit_count and all(segments):
        return segments
    if (
        is_lone_digit
        and isinstance(ink, Drawing)
        and (strokes := [line for line in ink.lines() if len(line)])
    ):
        return [strokes]
    raise BadInputError(f"it cannot be segmented into the {digit_count} digits of its label")


def _drop_contradicted(digits: list[LabelledDigit], classifier: Model) -> list[Sample]:
    """Return the samples whose labels `classifier` does not contradict, or others confirm."""
    glyphs = drawn([digit.sample for digit in digits]).images[..., 0]
    output = classifier.classify(glyphs)
    probabilities = output.probabilities * output.kinds[:, [Kind.DIGIT]]
    confusions: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index in np.flatnonzero(probabilities.max(1) >= CONTRADICTION_PROBABILITY).tolist():
        confusions[digits[index].sample.label, DIGITS[probabilities[index].argmax()]].append(index)

    dropped_indices = set()
    for (label, prediction), indices in confusions.items():
        # Neither copies of one drawing nor the digits of one number confirm each other.
        distinct_glyphs = {glyphs[index].tobytes(): digits[index].source for index in indices}
        drawing_count = len(set(distinct_glyphs.values()))
        if label == prediction or drawing_count >= MIN_CONFIRMING_DRAWINGS:
            continue
        dropped_indices.update(indices)
        for index in indices:
            console.print(
                f"Skipping a digit of {escape_unprintable(digits[index].source)}: "
                f"it is labelled {label!r}, "
                f"but clearly reads {prediction!r}. If the label is right, give at least "
                f"{MIN_CONFIRMING_DRAWINGS} different drawings of this shape"
            )
    return [digit.sample for index, digit in enumerate(digits) if index not in dropped_indices]
