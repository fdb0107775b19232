"""The public training sets, parsed from their publishers' formats and split by writer."""

import gzip
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
from skimage.morphology import skeletonize

from inkdigits.formats.idx import read_idx
from inkdigits.ink import glyph
from inkdigits.types.arrays import Bytes, Floats
from inkdigits_training.data.downloads import find_dataset
from inkdigits_training.data.examples import Examples
from inkdigits_training.data.shapes import Strokes

HELD_OUT_MNIST = 4000
REPLAY_FILE = Path(__file__).with_name("mnist_replay.npz")
DIGIT_LIKE_LETTERS = set("oOlIsSzZgqb")
DIGIT_LIKE_DOODLES = {"circle", "line", "hexagon", "octagon", "pond", "potato"}


@dataclass(frozen=True)
class Sample:
    label: str
    strokes: Strokes
    held_out: bool
    writer: str = ""


@dataclass(frozen=True)
class Corpus:
    """One side of the split: what is trained on, or what is held out of `train/` to calibrate."""

    data: Path | None
    held_out: bool = False

    @cached_property
    def mnist(self) -> Examples:
        everything = mnist(self.data, "train")
        return everything[-HELD_OUT_MNIST:] if self.held_out else everything[:-HELD_OUT_MNIST]

    @cached_property
    def pen_digits(self) -> list[Sample]:
        return self._side([*_pendigits(self.data), *(s for s in self._uji if s.label.isdigit())])

    @cached_property
    def alphabets(self) -> list[Sample]:
        return self._side([sample for sample in self._uji if sample.label.isalpha()])

    @cached_property
    def letters(self) -> list[Sample]:
        return [each for each in self.alphabets if each.label not in DIGIT_LIKE_LETTERS]

    @cached_property
    def doodles(self) -> list[Sample]:
        return self._side(list(_quickdraw(self.data)))

    @cached_property
    def bitmaps(self) -> Examples:
        text = _text(find_dataset("optdigits", self.data) / "optdigits-orig.tra.gz")
        found = re.findall(r"((?:[01]{32}\s+){32})(\d)", text)
        bitmaps = [np.array(list("".join(rows.split())), np.uint8) * 255 for rows, _ in found]
        glyphs = np.stack([glyph.from_coverage(bitmap.reshape(32, 32)) for bitmap in bitmaps])
        everything = Examples(glyphs[..., None], np.array([int(label) for _, label in found]))
        return everything[-130:] if self.held_out else everything[:-130]

    @cached_property
    def traced_mnist(self) -> list[Sample]:
        """MNIST's centre lines as strokes, which lends the pen data hundreds of writers."""
        traces = (traced(image[..., 0]) for image in self.mnist.images)
        return [
            Sample(str(label), strokes, self.held_out)
            for strokes, label in zip(traces, self.mnist.labels, strict=True)
            if strokes
        ]

    @cached_property
    def _uji(self) -> list[Sample]:
        files = sorted(find_dataset("uji", self.data).glob("UJIpenchars-w*.gz"))
        return [
            Sample(label, strokes, file == files[-1], file.stem)
            for file in files
            for label, _, strokes in _unipen(_text(file))
        ]

    def _side(self, samples: list[Sample]) -> list[Sample]:
        return [sample for sample in samples if sample.held_out == self.held_out]


class BundledCorpus(Corpus):
    """Only what ships in the package: 3,000 MNIST training digits, and their centre lines."""

    @cached_property
    def mnist(self) -> Examples:
        with np.load(REPLAY_FILE) as saved:
            everything = _examples(saved["images"], saved["labels"])
        return everything[-500:] if self.held_out else everything[:-500]

    @cached_property
    def pen_digits(self) -> list[Sample]:
        return self.traced_mnist


def drawn(samples: list[Sample]) -> Examples:
    """Digits as the server's rasteriser draws them."""
    glyphs = np.stack([glyph.from_strokes(sample.strokes) for sample in samples])
    return Examples(glyphs[..., None], np.array([int(sample.label) for sample in samples]))


def mnist(data: Path | None, part: str, name: str = "mnist") -> Examples:
    folder = find_dataset(name, data)
    images = read_idx(folder / f"{part}-images-idx3-ubyte.gz")
    return _examples(images, read_idx(folder / f"{part}-labels-idx1-ubyte.gz"))


def _examples(images: Bytes, labels: Bytes) -> Examples:
    return Examples(np.divide(images[..., None], 255, dtype=np.float32), labels.astype(np.int64))


def _text(path: Path) -> str:
    return gzip.decompress(path.read_bytes()).decode("latin-1")


def _unipen(text: str) -> Iterator[tuple[str, str, Strokes]]:
    """Each segment's label, comment and strokes."""
    for segment in text.split(".SEGMENT")[1:]:
        header, comment = segment.splitlines()[:2]
        lines = re.findall(r"\.PEN_DOWN([-\d\s]+)\.PEN_UP", segment)
        strokes = [np.array(line.split(), float).reshape(-1, 2) for line in lines if line.strip()]
        yield header.split('"')[1], comment, strokes


def _pendigits(data: Path | None) -> Iterator[Sample]:
    text = _text(find_dataset("pendigits", data) / "pendigits-orig.tra.gz")
    for label, comment, strokes in _unipen(text):
        writer = int(comment.split()[2])
        y_down = [stroke * (1, -1) for stroke in strokes]
        yield Sample(label, y_down, writer % 10 == 0, str(writer))


def _quickdraw(data: Path | None) -> Iterator[Sample]:
    text = _text(find_dataset("quickdraw", data) / "doodles.ndjson.gz")
    doodles = [json.loads(line) for line in text.split("\n") if line]
    kinds = sorted({doodle["word"] for doodle in doodles} - DIGIT_LIKE_DOODLES)
    held_out = set(kinds[::6])  # whole kinds, to measure on doodles unlike any that were seen
    for doodle in doodles:
        if doodle["word"] not in DIGIT_LIKE_DOODLES:
            strokes = [np.array(stroke[:2], float).T for stroke in doodle["drawing"]]
            yield Sample(doodle["word"], strokes, doodle["word"] in held_out)


def traced(image: Floats, zoom: int = 3) -> Strokes:
    """Return the centre lines of a picture's ink, each walked there and back."""
    mask = cv2.resize(image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC) > 0.5
    if cv2.distanceTransform(mask.view(np.uint8), cv2.DIST_L2, 3).max() > 6.5:
        return []  # A blot may hide a loop, and its centre line would be another digit.
    skeleton = skeletonize(mask).view(np.uint8)
    outlines, _ = cv2.findContours(skeleton, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    return [np.vstack([line[::3, 0], line[0]]).astype(float) for line in outlines if len(line) > 6]
