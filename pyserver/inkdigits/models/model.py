"""A loaded classifier: glyphs in, probabilities out, whatever its engine and its conventions."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from inkdigits.engines.engine import Engine
from inkdigits.models.card import read_card
from inkdigits.models.catalog import Version
from inkdigits.models.insides import Insides
from inkdigits.system.memory import get_resident_bytes
from inkdigits.types.arrays import Floats
from inkdigits.types.calls import CancellationCheck, never_cancel
from inkdigits.types.errors import BrokenModelError

_ALL_DIGITS = np.array([[1, 0, 0]], np.float32)


class Answer(NamedTuple):
    probabilities: Floats
    """[N, 10]"""
    kinds: Floats
    """[N, 3] in the order of `Kind`. To a plain classifier, everything is a digit."""
    seconds: float
    """Time in the model alone."""


_NO_ANSWER = Answer(np.zeros((0, 10), np.float32), _ALL_DIGITS[:0], 0)


class Model:
    def __init__(self, version: Version, engine: Engine) -> None:
        """Load and warm up, so that a model that exists is one that works."""
        self.name, self.version = version.name, version
        self.insides = Insides(version.folder)
        before = get_resident_bytes()
        try:
            if not (version.folder / "saved_model.pb").is_file():
                raise ValueError("it has no saved_model.pb")
            self.card = read_card(version.folder)
            self._network = engine.load_classifier(version.folder)
            self.precision = self._network.precision
            self._learn_outputs()
        except Exception as error:  # The engines raise anything from KeyError to their own kinds.
            what = f"model {self.name!r} in {version.folder}"
            raise BrokenModelError.caused_by(error, what) from error
        self.load_bytes = max(0, get_resident_bytes() - before)

    def classify_all(
        self, batches: Sequence[Floats], check_cancelled: CancellationCheck = never_cancel
    ) -> list[Answer]:
        """Classify several callers' glyphs in one run. Each is charged its share of the time."""
        if len(batches) == 1:
            return [self.classify(batches[0], check_cancelled)]
        probabilities, kinds, seconds = self.classify(np.concatenate(batches), check_cancelled)
        answers, start = [], 0
        for size in map(len, batches):
            rows, start = slice(start, start + size), start + size
            answers.append(
                Answer(probabilities[rows], kinds[rows], seconds * size / (len(kinds) or 1))
            )
        return answers

    def classify(self, glyphs: Floats, check_cancelled: CancellationCheck = never_cancel) -> Answer:
        """Classify [N, 28, 28] glyphs, ink 1 on 0."""
        if not len(glyphs):
            return _NO_ANSWER
        started = time.perf_counter()
        outputs = self._run(glyphs, check_cancelled)
        scores = outputs[self._output]
        if self._gives_logits:
            scores = np.exp(scores - scores.max(1, keepdims=True))
            scores /= scores.sum(1, keepdims=True)
        kinds = outputs["kinds"] if self.knows_kinds else _ALL_DIGITS.repeat(len(glyphs), 0)
        return Answer(scores, kinds, time.perf_counter() - started)

    def _run(
        self, glyphs: Floats, check_cancelled: CancellationCheck = never_cancel
    ) -> dict[str, Floats]:
        if self.card.pixel_scale != 1:
            glyphs = glyphs * np.float32(self.card.pixel_scale)
        sizes, count = self._network.batch_sizes, len(glyphs)
        if count in sizes:
            return self._network(glyphs)
        chunks = []
        while len(glyphs):
            check_cancelled()
            size = next((size for size in sizes if size <= len(glyphs)), sizes[-1])
            chunk, glyphs = glyphs[:size], glyphs[size:]
            chunks.append(
                self._network(chunk if len(chunk) == size else np.resize(chunk, (size, 28, 28)))
            )
        return {name: np.concatenate([each[name] for each in chunks])[:count] for name in chunks[0]}

    def _learn_outputs(self) -> None:
        probe = np.random.default_rng(0).random((2, 28, 28), np.float32)
        outputs = self._run(probe)
        if len(outputs) > 1 and "probabilities" not in outputs:
            raise ValueError(f"it has {len(outputs)} outputs, and none is named `probabilities`")
        self._output = "probabilities" if len(outputs) > 1 else next(iter(outputs))
        scores = outputs[self._output]
        if scores.shape != (2, 10):
            raise ValueError(f"its output has shape {['N', *scores.shape[1:]]}, not ['N', 10]")
        if not np.isfinite(scores).all():
            raise ValueError("its output holds NaN or infinity")
        is_distribution = scores.min() >= 0 and np.allclose(scores.sum(1), 1, atol=0.01)
        if self.card.outputs == "probabilities" and not is_distribution:
            raise ValueError("its card declares probabilities, but they do not sum to 1")
        self._gives_logits = self.card.outputs == "logits" or not is_distribution
        self.knows_kinds = "kinds" in outputs and outputs["kinds"].shape == (2, 3)
        # One more than the largest batch warms up both that size and the smallest.
        self._run(np.resize(probe, (self._network.batch_sizes[0] + 1, 28, 28)))
