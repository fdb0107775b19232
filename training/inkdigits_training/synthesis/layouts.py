"""Fills a sheet with what people bring: free writing, tables, grids, form fields and print."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from inkdigits.types.box import Box
from inkdigits_training.synthesis.blocks import Block
from inkdigits_training.synthesis.chance import between, log_uniform, weighted
from inkdigits_training.synthesis.glyphs import Glyphs
from inkdigits_training.synthesis.marks import segment
from inkdigits_training.synthesis.sheet import Sheet
from inkdigits_training.synthesis.tables import TableBlock


def sheet(glyphs: Glyphs, rng: Generator, width: float, height: float, digit: float) -> Sheet:
    """Return a sheet of this size, on which the handwriting is about `digit` pixels tall."""
    paper = Sheet(glyphs, rng, width, height)
    is_form = rng.random() < 0.64
    if not is_form:
        _notebook(paper, digit)
    top = rng.uniform(0, 0.45) * digit
    while top < height - 1.2 * digit:
        block = TableBlock(
            paper, digit * (log_uniform(rng, 0.7, 1.5) if rng.random() < 0.25 else 1), top
        )
        kinds = {block.writing: 1.0}
        if is_form:
            # One row of small cells is a comb, so a grid needs room for several.
            has_room = height - top > 3.5 * block.digit
            kinds |= {
                block.table: 5.5,
                block.tally_sheet: 2 * has_room,
                block.puzzle: 0.9 * has_room,
                block.score_card: 1.5 * has_room,
                block.fields: 3.6,
                block.paragraph: 1.2,
                block.emblems: 1.5,
                block.bubbles: 0.35,
            }
        top = weighted(rng, kinds)() + rng.exponential(0.7) * digit
    return paper


def close_up(glyphs: Glyphs, rng: Generator, side: float, digit: float) -> Sheet:
    """Return a bare sheet with a few short numbers far apart, each of which could fill a frame."""
    paper, count = Sheet(glyphs, rng, side, side), max(1, int(side / (3 * digit)))
    if rng.random() < 0.2:
        _notebook(paper, digit)
    edges = np.linspace(0, side, between(rng, 1, min(3, count)) + 1).tolist()
    for top, bottom in pairwise(edges):
        for left, right in pairwise(edges):
            Block(paper, digit * rng.uniform(0.8, 1.1), top).lone(Box(left, top, right, bottom))
    return paper


def _notebook(paper: Sheet, digit: float) -> None:
    rng = paper.rng
    kind = weighted(rng, {"plain": 6, "lined": 2, "squared": 2})
    if kind == "plain":
        return
    pitch = digit * (rng.uniform(1.1, 2.4) if kind == "lined" else log_uniform(rng, 0.45, 1.8))
    across = [
        segment(0, y, paper.width, y) for y in np.arange(rng.uniform(0, pitch), paper.height, pitch)
    ]
    down = [
        segment(x, 0, x, paper.height) for x in np.arange(rng.uniform(0, pitch), paper.width, pitch)
    ]
    lines = across + (down if kind == "squared" else down[2:3])
    paper.rule(
        lines if rng.random() < 0.93 else down, rng.uniform(0.5, 1.3), rng.uniform(0.1, 0.45)
    )
