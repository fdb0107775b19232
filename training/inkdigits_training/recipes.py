"""Recipes: what a model is trained on, for how long, and what is held out to judge it."""

from dataclasses import dataclass
from pathlib import Path

from inkdigits.system.progress import console
from inkdigits_training.architecture import Architecture
from inkdigits_training.checkpoint import Plan
from inkdigits_training.data import checks, mixtures
from inkdigits_training.data.corpus import Corpus, drawn, mnist
from inkdigits_training.data.examples import (
    Annotated,
    Batches,
    Examples,
    echoed,
    joined,
    shuffled_epochs,
)
from inkdigits_training.synthesis import line_examples, page_examples, printing
from inkdigits_training.synthesis.glyphs import REPACKED, Glyphs


@dataclass(frozen=True)
class Recipe:
    name: str
    inputs: str
    steps: int
    batch_size: int
    learning_rate: float
    batches: Batches
    held_out: Examples | Annotated
    """Clean digits that are not trained on: they draw the curve and vouch for the int8 copy."""
    calibration: Examples | Annotated
    """Not trained on either, and as hard as real ink: for the temperature and int8's ranges."""
    tests: dict[str, Examples]
    """Measured once, for the card. Nothing is chosen on them."""

    def plan(self, architecture: str, seed: int, start: str = "") -> Plan:
        return Plan(
            architecture,
            self.name,
            self.steps,
            self.batch_size,
            self.learning_rate,
            seed,
            self.inputs,
            start,
        )


def paper(
    kind: type[Architecture], data: Path | None, seed: int, batch_size: int | None = None
) -> Recipe:
    """Palvanov & Cho's: MNIST as it is."""
    batch_size = batch_size or kind.paper.batch_size
    examples, unseen = mnist(data, "train")[: kind.paper_inputs], Corpus(data, held_out=True)
    held_out = (
        unseen.mnist if len(examples) <= len(Corpus(data).mnist) else drawn(unseen.pen_digits)
    )
    return Recipe(
        name="paper",
        inputs=f"{len(examples):,} MNIST images",
        steps=kind.paper.steps,
        batch_size=batch_size,
        learning_rate=kind.learning_rate,
        batches=shuffled_epochs(examples, batch_size, seed),
        held_out=held_out,
        calibration=held_out,
        tests=_tests(data),
    )


def pen(
    kind: type[Architecture], data: Path | None, seed: int, batch_size: int | None = None
) -> Recipe:
    """MNIST with pen data and synthetic ink, drawn by the server's rasteriser and augmented."""
    batch_size = batch_size or kind.pen.batch_size
    mixture, inputs = mixtures.PEN, "MNIST, pendigits, UJI digits and synthetic digits"
    if kind.knows_non_digits:
        mixture = mixtures.INK
        inputs += "; optdigits; UJI letters, Quick, Draw! doodles and synthetic non-digits"
    unseen = Corpus(data, held_out=True)
    return Recipe(
        name="pen",
        inputs=inputs,
        steps=kind.pen.steps,
        batch_size=batch_size,
        learning_rate=kind.learning_rate,
        batches=mixtures.batches(mixture, Corpus(data), batch_size, seed),
        held_out=joined(unseen.mnist, drawn(unseen.pen_digits)),
        calibration=mixtures.batches(mixture, unseen, 4000, seed + 1)(0),
        tests=_tests(data),
    )


def composed(
    kind: type[Architecture], data: Path | None, seed: int, batch_size: int | None = None
) -> Recipe:
    """Lines for the recogniser or pages for the detector, composed from real glyphs."""
    source, echoes = (line_examples, 2) if kind.task == "recognition" else (page_examples, 3)
    fresh = max(1, (batch_size or kind.pen.batch_size) // echoes)
    glyphs, unseen = Glyphs(Corpus(data)), Glyphs(Corpus(data, held_out=True))
    missing = [*glyphs.missing, *printing.missing_fonts()]
    if missing:
        console.print(
            f"Going on without {', '.join(missing)}; docs/training.md says where they are"
        )
    extras = [each for each in (*REPACKED, *printing.FONT_PACKAGES) if each not in missing]
    held_out = source.batches(unseen, 16 * fresh * (echoes - 1), seed + 1)(0)
    return Recipe(
        name="composed",
        inputs=", ".join(["MNIST, pendigits, UJI, Quick, Draw! doodles, synthetic ink", *extras]),
        steps=kind.pen.steps,
        batch_size=fresh * echoes,
        learning_rate=kind.learning_rate,
        batches=echoed(source.batches(glyphs, fresh, seed), echoes),
        held_out=held_out,
        calibration=held_out,
        tests={},
    )


def _tests(data: Path | None) -> dict[str, Examples]:
    real_ink = {checks.SETS[device]: drawn(ink) for device, ink in checks.by_device(data).items()}
    return {"mnist_test": mnist(data, "t10k"), **real_ink}
