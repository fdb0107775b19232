"""The development set: ink by the writers that `train/` holds out, as the served models see it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.random import Generator

from inkdigits.ink.kinds import Kind
from inkdigits.lines.line import Line
from inkdigits.lines.rasterise import rasterise
from inkdigits.models.model import Model
from inkdigits.models.stage import Stage
from inkdigits.reading import whole_digit
from inkdigits.recognition.alphabet import ALPHABET, BLANK, DIGITS, OTHER
from inkdigits.recognition.ink import DrawnInk
from inkdigits.recognition.recognise import Found, LineReading, recognise
from inkdigits.system.progress import track_progress
from inkdigits.types.arrays import Doubles, Floats, Ints
from inkdigits.types.box import Box
from inkdigits_training.data.corpus import Corpus
from inkdigits_training.data.shapes import Strokes
from inkdigits_training.synthesis import line_examples, rows
from inkdigits_training.synthesis.glyphs import Glyphs
from inkdigits_training.synthesis.line_examples import Token
from inkdigits_training.synthesis.marks import Mark

LINES = 2500
"""Of each kind: composed and drawn, composed and photographed, and real glyphs as they are."""
SEED = 10
Example = tuple[Line, Strokes, list[Token]]


@dataclass
class TornRows:
    """Drawn rows that the recogniser was not sure are, or are not, one digit."""

    are_one_digit: list[bool]
    by_recogniser: list[float]
    by_classifier: list[float]


@dataclass
class Opinions:
    """What both models made of each character that the recogniser found."""

    truths: Ints
    """Indices into the alphabet. The blank's is for a character that is not there."""
    chances: Doubles
    probabilities: Floats
    kinds: Floats
    is_alone: np.typing.NDArray[np.bool_]
    torn_rows: TornRows
    whole_lines: dict[str, float]
    """For each kind of line, the share that the recogniser alone read wholly right."""


def opinions_on(
    data: Path | None, recogniser: Stage, classifier: Model, lines: int = LINES
) -> Opinions:
    corpus, rng = Corpus(data, held_out=True), np.random.default_rng(SEED)
    glyphs = Glyphs(corpus)
    kinds = {
        "drawn": _drawn(glyphs, rng),
        "photographed": _photographed(glyphs, rng),
        "lone": _lone(corpus, rng),
    }
    found: list[Found] = []
    truths, is_alone, whole_lines, torn = [], [], {}, TornRows([], [], [])
    for kind, examples in track_progress(list(kinds.items()), "Reading the development set"):
        right = []
        for line, strokes, tokens in islice(examples, lines):
            reading = recognise(line, recogniser, strokes)
            read = reading.found
            if strokes:
                _note_if_torn(torn, reading, strokes, tokens, classifier)
            is_alone += [kind == "lone"] * len(read)
            right.append(_spelling(read) == _spelling(tokens))
            found += read
            truths += [ALPHABET.index(_truth(each, tokens)) for each in read]
        whole_lines[f"development_{kind}"] = round(float(np.mean(right)), 4)
    answer = classifier.classify(np.array([each.ink.glyph() for each in found]))
    chances = np.array([each.chances for each in found]).reshape(-1, len(ALPHABET))
    return Opinions(
        np.array(truths, np.int64),
        chances,
        answer.probabilities,
        answer.kinds,
        np.array(is_alone, bool),
        torn,
        whole_lines,
    )


def _note_if_torn(
    torn: TornRows, reading: LineReading, strokes: Strokes, tokens: list[Token], classifier: Model
) -> None:
    box = Box.of_points(np.concatenate(strokes))
    if whole_digit.is_in_doubt(reading, ink := DrawnInk(box, box, strokes)):
        torn.are_one_digit.append(len(tokens) == 1 and tokens[0].label in DIGITS)
        torn.by_recogniser.append(min(1, float(whole_digit.chances_alone(reading).sum())))
        torn.by_classifier.append(
            float(classifier.classify(ink.glyph()[None]).kinds[0, Kind.DIGIT])
        )


def _drawn(glyphs: Glyphs, rng: Generator) -> Iterator[Example]:
    while True:
        yield _rasterised(rows.row(glyphs, rng))


def _photographed(glyphs: Glyphs, rng: Generator) -> Iterator[Example]:
    for line in line_examples.photographed_lines(glyphs, rng):
        yield Line(line.image, np.eye(2, 3)), [], line.tokens


def _lone(corpus: Corpus, rng: Generator) -> Iterator[Example]:
    marks = [
        Mark(each.label, each.strokes) for each in (*corpus.pen_digits, *corpus.traced_mnist[:1000])
    ]
    marks += [Mark(OTHER, each.strokes) for each in (*corpus.letters, *corpus.doodles[::2])]
    return (_rasterised([marks[index]]) for index in rng.permutation(len(marks)))


def _rasterised(marks: list[Mark]) -> Example:
    strokes = [stroke for mark in marks for stroke in mark.strokes]
    line = rasterise(strokes)
    return line, strokes, line_examples.labelled(line, [(mark, False) for mark in marks], 2).tokens


def _spelling(characters: list[Found] | list[Token]) -> str:
    return "".join(each.label for each in characters).replace(",", ".")


def _truth(found: Found, tokens: list[Token]) -> str:
    """Return the label of what was written where a character was found."""
    x = found.ink.extent.x
    near = [token for token in tokens if token.left - 5 <= x <= token.right + 5]
    if any(token.label == found.label for token in near):
        return found.label
    return min(near, key=lambda token: abs(token.left - x)).label if near else BLANK
