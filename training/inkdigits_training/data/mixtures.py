"""What each recipe draws its examples from, and how often."""

from collections.abc import Callable, Mapping

import numpy as np
from numpy.random import Generator

from inkdigits.ink.kinds import Kind
from inkdigits.types.arrays import Floats
from inkdigits_training.data import augment, shapes
from inkdigits_training.data.corpus import Corpus, Sample
from inkdigits_training.data.examples import Batches, Examples
from inkdigits_training.data.shapes import Strokes

# Labels 0 to 9 are digits; the kinds of ink that are not one digit follow them.
OTHER, SEVERAL = 9 + Kind.OTHER, 9 + Kind.SEVERAL

Source = Callable[[Corpus, Generator], tuple[Floats, int]]
Mixture = Mapping[Source, float]


def batches(mixture: Mixture, corpus: Corpus, size: int, seed: int) -> Batches:
    sources = list(mixture)
    shares = np.array(list(mixture.values())) / sum(mixture.values())

    def batch(step: int) -> Examples:
        rng = np.random.default_rng([seed, step])
        picks = rng.choice(len(sources), size, p=shares)
        images, labels = zip(*(sources[pick](corpus, rng) for pick in picks), strict=True)
        return Examples(np.stack(images)[..., None], np.array(labels, np.int64))

    return batch


def mnist(corpus: Corpus, rng: Generator) -> tuple[Floats, int]:
    index = rng.integers(len(corpus.mnist))
    image = corpus.mnist.images[index, ..., 0]
    return image if rng.random() < 0.15 else augment.warped(image, rng), corpus.mnist.labels[index]


def scanned_mnist(corpus: Corpus, rng: Generator) -> tuple[Floats, int]:
    image, label = mnist(corpus, rng)
    return augment.scanned(image, rng), label


def bitmap(corpus: Corpus, rng: Generator) -> tuple[Floats, int]:
    index = rng.integers(len(corpus.bitmaps))
    return augment.warped(corpus.bitmaps.images[index, ..., 0], rng), corpus.bitmaps.labels[index]


def traced_mnist(corpus: Corpus, rng: Generator) -> tuple[Floats, int]:
    sample = _pick(corpus.traced_mnist, rng)
    return varied(sample.strokes, rng), int(sample.label)


def pen_digit(corpus: Corpus, rng: Generator) -> tuple[Floats, int]:
    sample = _pick(corpus.pen_digits, rng)
    return varied(sample.strokes, rng), int(sample.label)


def synthetic_digit(_: Corpus, rng: Generator) -> tuple[Floats, int]:
    value = int(rng.integers(10))
    return varied(shapes.digit(value, rng), rng), value


def letter(corpus: Corpus, rng: Generator) -> tuple[Floats, int]:
    return varied(_pick(corpus.letters, rng).strokes, rng), OTHER


def symbol(_: Corpus, rng: Generator) -> tuple[Floats, int]:
    return varied(shapes.symbol(rng), rng), OTHER


def doodle(corpus: Corpus, rng: Generator) -> tuple[Floats, int]:
    mirror = (int(rng.choice([1, -1])), 1)
    return varied([stroke * mirror for stroke in _pick(corpus.doodles, rng).strokes], rng), OTHER


def scribble(_: Corpus, rng: Generator) -> tuple[Floats, int]:
    return varied(shapes.scribble(rng), rng), OTHER


def neighbours(corpus: Corpus, rng: Generator) -> tuple[Floats, int]:
    """Two or three digits that a wrong segmentation would take for one."""
    strokes, _ = _upright_digit(corpus, rng)
    for _ in range(1 + (rng.random() < 0.1)):
        following, label = _upright_digit(corpus, rng)
        if rng.random() < (0.5 if label == 0 else 0.1):  # Zeros are often written small and low.
            size = rng.uniform(0.45, 0.8)
            following = [
                line * size + (0, (1 - size) * rng.uniform(0.2, 0.5)) for line in following
            ]
        following = _after(strokes, following, rng.uniform(-0.15, 0.25))
        if rng.random() < 0.12:  # the pen stayed down between them
            strokes.append(np.array([strokes[-1][-1], following[0][0]]))
        strokes += following
    leaning = np.array([[rng.uniform(0.6, 1.1), 0], [rng.normal(-0.1, 0.2), 1]])
    return _finished([stroke @ leaning for stroke in strokes], rng), SEVERAL


def punctuated(corpus: Corpus, rng: Generator) -> tuple[Floats, int]:
    """A digit with a minus before it, or with a point or a comma beside it."""
    strokes, _ = _upright_digit(corpus, rng)
    gap, style = rng.uniform(0.08, 0.35), rng.integers(3)
    if style == 0:
        minus = np.array([[0, 0], [rng.uniform(0.3, 0.7), 0]]) + rng.normal(0, 0.05, (2, 2))
        return _finished([minus, *_after([minus], strokes, gap)], rng), SEVERAL
    tail = rng.normal((-0.08, 0.3), 0.07) if style == 1 else rng.normal(0, 0.02, 2)
    mark = [np.array([(0, 0), tail]) + (0, rng.uniform(0.35, 0.5))]
    left, right = (strokes, mark) if rng.random() < 0.5 else (mark, strokes)
    return _finished(left + _after(left, right, gap), rng), SEVERAL


def cut_from_neighbour(corpus: Corpus, rng: Generator) -> tuple[Floats, int]:
    """A digit with the stub that a straight cut leaves of a digit that touched it."""
    strokes, label = _upright_digit(corpus, rng)
    side = int(rng.choice([1, -1]))
    mirrored = [stroke * (side, 1) for stroke in strokes]
    other = [stroke * (side, 1) for stroke in _upright_digit(corpus, rng)[0]]
    edge = np.concatenate(mirrored)[:, 0].max() + rng.uniform(-0.02, 0.04)
    for stroke in _after(mirrored, other, rng.uniform(-0.06, 0)):
        kept = np.flatnonzero(stroke[:, 0] < edge)
        runs = np.split(stroke[kept], np.flatnonzero(np.diff(kept) > 1) + 1)
        strokes += [run * (side, 1) for run in runs if len(run) and np.ptp(run[:, 1]) < 0.3]
    return _finished(strokes, rng), label


PEN: Mixture = {mnist: 52, scanned_mnist: 4, traced_mnist: 6, pen_digit: 18, synthetic_digit: 20}
INK: Mixture = {
    mnist: 34,
    scanned_mnist: 4,
    bitmap: 1,
    traced_mnist: 7,
    pen_digit: 10,
    synthetic_digit: 21,
    cut_from_neighbour: 1,
    letter: 3,
    symbol: 6,
    doodle: 4,
    scribble: 0.7,
    neighbours: 8,
    punctuated: 1.3,
}


def _pick(samples: list[Sample], rng: Generator) -> Sample:
    return samples[rng.integers(len(samples))]


def varied(strokes: Strokes, rng: Generator) -> Floats:
    return _finished(strokes if rng.random() < 0.1 else augment.rewritten(strokes, rng), rng)


def _finished(strokes: Strokes, rng: Generator) -> Floats:
    image = augment.drawn(strokes, rng)
    return augment.scanned(image, rng) if rng.random() < 0.12 else image


def _upright_digit(corpus: Corpus, rng: Generator) -> tuple[Strokes, int]:
    """A digit about one unit tall, around the origin."""
    if rng.random() < 0.6:
        label = int(rng.choice([*range(10), 0, 1, 1]))
        strokes = shapes.digit(label, rng)
    else:
        sample = _pick(corpus.pen_digits if rng.random() < 0.5 else corpus.traced_mnist, rng)
        label, strokes = int(sample.label), sample.strokes
    size, lift = rng.uniform(0.8, 1.15), (0, rng.normal(0, 0.06))
    return [line * size + lift for line in augment.unit(augment.rewritten(strokes, rng))], label


def _after(left: Strokes, right: Strokes, gap: float) -> Strokes:
    shift = np.concatenate(left)[:, 0].max() - np.concatenate(right)[:, 0].min() + gap
    return [stroke + (shift, 0) for stroke in right]
