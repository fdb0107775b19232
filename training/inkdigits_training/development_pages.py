"""The development set's pages: composed by held-out writers, and read by both served stages."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.random import Generator

from inkdigits.reading.views import CUTTING, Viewer
from inkdigits.system.progress import track_progress
from inkdigits_training.answer_key import AnswerKey, Case
from inkdigits_training.data.corpus import Corpus
from inkdigits_training.synthesis import layouts
from inkdigits_training.synthesis.camera import Camera, Scene
from inkdigits_training.synthesis.chance import log_uniform
from inkdigits_training.synthesis.glyphs import Glyphs

PAGES = 800
SEED = 11


def cases_on_pages(data: Path | None, viewer: Viewer, pages: int = PAGES) -> dict[str, list[Case]]:
    """Return the cases of each judgement, by its name in `Calibration`."""
    glyphs, rng = Glyphs(Corpus(data, held_out=True)), np.random.default_rng(SEED)
    cases = defaultdict(list)
    for _ in track_progress(range(pages), "Reading the development pages"):
        scene = _scene(glyphs, rng)
        if len(scene.colours) > CUTTING and rng.random() < 0.25:
            scene = _stacked(scene, _scene(glyphs, rng))
        view = viewer.view(scene.colours, 1, 0)
        for name, case in AnswerKey(scene).cases(view, viewer.recogniser.calibration):
            cases[name].append(case)
    return cases


def _scene(glyphs: Glyphs, rng: Generator) -> Scene:
    """Return a page with writing of any size, or a cutting of one line."""
    digit = log_uniform(rng, 13, 130)
    if rng.random() < 0.12:
        side = round(digit * rng.uniform(1.4, 4))
        sheet = layouts.close_up(glyphs, rng, side, digit)
        return Camera(sheet, (side, side), 0, digit).photograph(shows_desk=False)
    is_cutting = digit < 40 and rng.random() < 0.3
    width = round(min(800, digit * (rng.uniform(3, 8) if is_cutting else rng.uniform(8, 22))))
    height = round(1.7 * digit if is_cutting else width * rng.uniform(0.6, 1))
    shows_desk = not is_cutting and rng.random() < 0.3
    share = 0.7 if shows_desk else 0.95
    sheet = layouts.sheet(glyphs, rng, share * width, max(share * height, 1.7 * digit), digit)
    return Camera(sheet, (width, height), rng.normal(0, 0.03), digit).photograph(shows_desk)


def _stacked(upper: Scene, lower: Scene) -> Scene:
    """Return one page above the other, which makes a page with writing of several sizes."""
    width, drop = min(upper.colours.shape[1], lower.colours.shape[1]), len(upper.colours)
    runs = upper.runs + [
        replace(run, marks=[each.moved(0, drop) for each in run.marks]) for run in lower.runs
    ]
    colours = np.vstack([upper.colours[:, :width], lower.colours[:, :width]])
    return replace(upper, colours=colours, runs=runs)
