"""Real digits, letters and words, sorted by writer so that a line can keep to one hand."""

import csv
import io
import tarfile
from abc import ABC, abstractmethod
from collections import defaultdict
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image

from inkdigits.recognition.alphabet import DIGITS, OTHER
from inkdigits.types.arrays import Bytes, Doubles, Ints
from inkdigits_training.data import shapes
from inkdigits_training.data.corpus import Corpus, Sample, traced
from inkdigits_training.data.shapes import Strokes
from inkdigits_training.synthesis.chance import pick, weighted
from inkdigits_training.synthesis.marks import Mark

REPACKED = ("kensanata", "bhmsds", "dhsd")
"""No publisher serves these as we read them, so they are used where a data folder has them."""
HELD_OUT_EVERY = 8
"""One writer in this many is kept for the development set."""
# How far each digit leans when it is written upright: dx/dy of its ink's axis, with y down.
UPRIGHT_LEAN = dict(
    zip(DIGITS, (0, -0.03, 0.03, -0.02, 0.05, -0.1, 0.02, -0.03, -0.03, 0.05), strict=True)
)


class Writer(ABC):
    @abstractmethod
    def digit(self, label: str, rng: Generator, as_scanned: bool) -> Mark:
        """Return a digit one unit tall at the origin; if asked for and known, with its real ink."""


class PenWriter(Writer):
    def __init__(self, samples: list[Sample]) -> None:
        self._samples: dict[str, list[Sample]] = defaultdict(list)
        for sample in samples:
            self._samples[sample.label].append(sample)

    def digit(self, label: str, rng: Generator, as_scanned: bool) -> Mark:
        return _upright(Mark(label, pick(rng, self._samples[label]).strokes))


class ScannedWriter(Writer):
    """Pictures of digits. Their centre lines are traced when first needed, and kept."""

    def __init__(self, images: Bytes, labels: Ints, zoom: int) -> None:
        self._images, self._zoom = images, zoom
        self._rows = {label: np.flatnonzero(labels == int(label)).tolist() for label in DIGITS}
        self._traces: dict[int, Mark | None] = {}

    def digit(self, label: str, rng: Generator, as_scanned: bool) -> Mark:
        for _ in range(20 if self._rows[label] else 0):
            row = pick(rng, self._rows[label])
            if as_scanned:
                ink = inked_part(self._images[row])
                if ink.shape[0] > 0.55 * ink.shape[1] and ink.shape[0] > 8:
                    return Mark.of_picture(label, ink)
            elif trace := self._trace(row, label):
                return trace
        return SyntheticWriter().digit(label, rng, as_scanned)

    def _trace(self, row: int, label: str) -> Mark | None:
        if row not in self._traces:
            lines = [_smoothed(each) for each in strokes_of(self._images[row], self._zoom)]
            # A faint scan falls into crumbs, which make another digit or none.
            self._traces[row] = _upright(Mark(label, lines)) if 0 < len(lines) <= 4 else None
        return self._traces[row]


class SyntheticWriter(Writer):
    def digit(self, label: str, rng: Generator, as_scanned: bool) -> Mark:
        styles = shapes.styles("digits")[label] + shapes.styles("hasty_digits")[label]
        return fitted(Mark(label, shapes.written(pick(rng, styles), rng, rng.uniform(1.5, 4.5))))


class Glyphs:
    """One side of the split, as `Corpus` is."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        found = {name: corpus.data / "train" / name for name in REPACKED} if corpus.data else {}
        self._folders = {name: folder for name, folder in found.items() if folder.is_dir()}
        self.missing = [name for name in REPACKED if name not in self._folders]

    def writer(self, rng: Generator) -> Writer:
        return pick(rng, weighted(rng, self._writers))

    @cached_property
    def alphabets(self) -> list[dict[str, list[Mark]]]:
        """Each writer's letters."""
        by_writer: dict[str, dict[str, list[Mark]]] = defaultdict(lambda: defaultdict(list))
        for sample in self.corpus.alphabets:
            by_writer[sample.writer][sample.label].append(fitted(Mark(OTHER, sample.strokes)))
        return list(by_writer.values())

    @cached_property
    def scanned_letters(self) -> list[Bytes]:
        if "bhmsds" not in self._folders or self.corpus.held_out:
            return []
        images, labels = self._bhmsds
        return list(images[np.isin(labels, ("w", "x", "y"))])

    @cached_property
    def words(self) -> list[Bytes]:
        if not (folder := self._folders.get("dhsd")):
            return []
        with (folder / "labels.csv").open(encoding="utf-8") as table:
            rows = [row for row in csv.DictReader(table) if self._is_ours(int(row["writer"]))]
        wanted = {row["file"] for row in rows if not set(row["label"]) & set(DIGITS)}
        with tarfile.open(folder / "images.tar") as archive:
            files = (archive.extractfile(each) for each in archive if each.name in wanted)
            greys = [Image.open(io.BytesIO(file.read())).convert("L") for file in files if file]
        words = (inked_part(_as_ink(np.asarray(grey))) for grey in greys)
        return [word for word in words if word.shape[0] > 12]

    @cached_property
    def _writers(self) -> dict[tuple[Writer, ...], float]:
        """Groups of writers, and how often each group writes."""
        by_writer = defaultdict(list)
        for sample in self.corpus.pen_digits:
            by_writer[sample.writer].append(sample)
        mnist = self.corpus.mnist
        pixels = (mnist.images[..., 0] * 255).astype(np.uint8)
        groups: dict[tuple[Writer, ...], float] = {
            tuple(map(PenWriter, by_writer.values())): 17,
            (ScannedWriter(pixels, mnist.labels, zoom=3),): 36,
            (SyntheticWriter(),): 4 if self.corpus.held_out else 25,
        }
        if folder := self._folders.get("kensanata"):
            groups[self._kensanata(folder)] = 19
        if "bhmsds" in self._folders and not self.corpus.held_out:
            images, labels = self._bhmsds
            digits = np.char.isdigit(labels)
            groups[(ScannedWriter(images[digits], labels[digits].astype(np.int64), zoom=2),)] = 3
        return groups

    @cached_property
    def _bhmsds(self) -> tuple[Bytes, np.typing.NDArray[np.str_]]:
        with np.load(self._folders["bhmsds"] / "glyphs.npz") as saved:
            return 255 - saved["x"], saved["y"]

    def _kensanata(self, folder: Path) -> tuple[Writer, ...]:
        with np.load(folder / "glyphs.npz") as saved:
            images, labels, writers = saved["x"], saved["y"], saved["writer"]
        # The rim holds scraps of the form's boxes.
        inks = np.stack([_as_ink(image[3:-3, 3:-3]) for image in images])
        names = [name for index, name in enumerate(np.unique(writers)) if self._is_ours(index + 1)]
        whole = inks[:, [0, -1]].max((1, 2)) + inks[:, :, [0, -1]].max((1, 2)).astype(int) < 100
        rows = [(writers == name) & whole for name in names]
        return tuple(ScannedWriter(inks[each], labels[each], zoom=2) for each in rows)

    def _is_ours(self, writer: int) -> bool:
        return (writer % HELD_OUT_EVERY == 0) == self.corpus.held_out


def fitted(mark: Mark) -> Mark:
    """Return the mark one unit tall, with its top left corner at the origin."""
    box = mark.box
    scale = 1 / max(box.height, 0.45 * box.width, 1e-9)
    return mark.moved(-box.left * scale, 0.5 - box.y * scale, scale)


def inked_part(ink: Bytes) -> Bytes:
    left, top, width, height = cv2.boundingRect((ink > 90).view(np.uint8))
    return ink[max(0, top - 1) : top + height + 1, max(0, left - 1) : left + width + 1]


def _as_ink(grey: Bytes) -> Bytes:
    ink = cv2.subtract(np.full_like(grey, np.median(grey)), grey)
    return np.asarray(cv2.convertScaleAbs(ink, alpha=380 / max(int(ink.max()), 30)))


def _upright(mark: Mark) -> Mark:
    """Take out most of the writer's slant, for the hand that borrows the digit has its own."""
    x, y = np.concatenate(mark.strokes).T
    y = y - y.mean()
    lean = float(np.clip(x @ y / (y @ y + 1e-9) - UPRIGHT_LEAN[mark.label], -0.9, 0.5))
    return fitted(mark.mapped(np.array([[1, 0], [-0.65 * lean, 1]])))


def _smoothed(loop: Doubles) -> Doubles:
    """Take the pixel grid's steps out of a closed trace."""
    ring = loop[:-1]
    smooth = (np.roll(ring, 1, 0) + 4 * ring + np.roll(ring, -1, 0)) / 6
    return np.vstack([smooth, smooth[0]])


def strokes_of(picture: Bytes, zoom: int = 2) -> Strokes:
    return traced(np.divide(picture, 255, dtype=np.float32), zoom)
