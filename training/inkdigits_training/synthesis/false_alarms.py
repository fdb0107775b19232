"""Where a detector may wrongly see a number. The recogniser must learn to find none there."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from inkdigits.detection.maps import Content
from inkdigits_training.synthesis.camera import Scene
from inkdigits_training.synthesis.chance import log_uniform, pick
from inkdigits_training.synthesis.sheet import Run


def false_alarms(scene: Scene, digit: float, rng: Generator) -> Iterator[Run]:
    for corners in scene.combs:  # some of a comb's boxes, which may hold guides alone
        if rng.random() < 0.4:
            start, end = (corners[:2] + corners[:1:-1]) / 2
            shares = sorted(pick(rng, ((0, 1), (0, rng.random()), (rng.random(), rng.random()))))
            yield Run([], Content.NOTHING, start + np.outer(shares, end - start), digit)
    words = [run for run in scene.runs if run.content == Content.WORD and _is_long(run)]
    if words and rng.random() < 0.7:  # a letter or two, with the rest of the word in the margins
        word = pick(rng, words)
        x, y = word.ends[0] + rng.uniform(0.1, 0.9) * (word.ends[1] - word.ends[0])
        yield _around(
            x, y + rng.normal(0, 0.1) * word.height, word.height * rng.uniform(0.55, 1), rng
        )
    bare = []
    for box in scene.graphics[:3]:  # an emblem, or a part of one
        x, y = rng.uniform(box[:2], box[2:])
        part = _around(x, y, box.height * rng.uniform(0.25, 0.7), rng)
        bare.append(pick(rng, (_around(box.x, box.y, box.height, rng), part)))
    if rng.random() < 0.35:  # grain, rulings, an edge of something
        x, y = rng.uniform(0.1, 0.9, 2) * scene.colours.shape[1::-1]
        bare.append(_around(x, y, digit * log_uniform(rng, 0.4, 1), rng))
    for run in bare:
        if run.height > 7 and not any(each.is_beside(run, 1.2) for each in scene.runs):
            yield run


def _is_long(run: Run) -> bool:
    return bool(run.ends[1, 0] - run.ends[0, 0] > 2 * run.height > 24)


def _around(x: float, y: float, height: float, rng: Generator) -> Run:
    half = height * log_uniform(rng, 0.25, 0.9)
    return Run([], Content.NOTHING, np.array([(x - half, y), (x + half, y)]), height)
