"""The detector's examples: square pictures of sheets, with a band along each run of writing."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator

from inkdigits.detection import maps
from inkdigits.detection.maps import Content
from inkdigits.types.arrays import Doubles, Floats, Ints
from inkdigits_training.data.examples import Annotated
from inkdigits_training.synthesis import layouts
from inkdigits_training.synthesis.camera import Camera, Scene
from inkdigits_training.synthesis.chance import between, log_uniform, weighted
from inkdigits_training.synthesis.glyphs import Glyphs
from inkdigits_training.synthesis.sheet import Run

SIDE = 256
UNKNOWN = -1
"""In place of a `Content`, where either answer would do."""


def batches(glyphs: Glyphs, size: int, seed: int) -> Callable[[int], Annotated]:
    def batch(step: int) -> Annotated:
        rng = np.random.default_rng([seed, step])
        images, labels = zip(*(_example(glyphs, rng) for _ in range(size)), strict=True)
        return Annotated(
            np.stack(images),
            {name: np.stack([each[name] for each in labels]) for name in labels[0]},
        )

    return batch


def scene(glyphs: Glyphs, rng: Generator) -> Scene:
    # Most writing is of the size to be found. The rest is what the pyramid's other scales see.
    digit = weighted(
        rng,
        {
            log_uniform(rng, maps.LOWEST - 0.5, maps.TALLEST * 0.85): 10,
            log_uniform(rng, 50, 150): 0.8,
        },
    )
    tilt = weighted(
        rng, {rng.normal(0, 0.03): 7, rng.normal(0, 0.15): 2, rng.uniform(-0.8, 0.8): 1}
    )
    if digit < maps.TALLEST and rng.random() < 0.1:
        sheet = layouts.close_up(glyphs, rng, SIDE, digit)
        return Camera(sheet, (SIDE, SIDE), 0.3 * tilt, digit).photograph(shows_desk=False)
    shows_desk = rng.random() < 0.15
    width, height = SIDE * (rng.uniform(0.4, 1, 2) if shows_desk else rng.uniform(0.95, 1.2, 2))
    is_cutting = not shows_desk and rng.random() < 0.24
    if is_cutting:  # a strip or a cell cut from a page, or a few digits on an empty one
        width, height = min(width, digit * log_uniform(rng, 1.5, 16)), digit * rng.uniform(1.7, 3.5)
    sheet = layouts.sheet(glyphs, rng, max(width, 2.5 * digit), max(height, 1.7 * digit), digit)
    if not (sheet.runs or sheet.graphics or sheet.rulings) and rng.random() < 0.8:
        return scene(glyphs, rng)  # Bare paper is soon learned.
    return Camera(sheet, (SIDE, SIDE), tilt * (0.3 if is_cutting else 1), digit).photograph(
        shows_desk
    )


def _from_afar(near: Scene, rng: Generator) -> Scene:
    """Return the sheet several times over, too small to read, as the coarser scales see a page."""
    tallest = max((run.height for run in near.runs if run.content != Content.PRINT), default=0)
    times = max(2, math.ceil(tallest / rng.uniform(3.5, 6.5)))

    def tiled(picture: Any) -> Any:
        small = cv2.resize(picture, (math.ceil(SIDE / times),) * 2, interpolation=cv2.INTER_AREA)
        return np.ascontiguousarray(np.tile(small, (times, times, 1))[:SIDE, :SIDE])

    return Scene(tiled(near.colours), [], near.is_light, tiled(near.inks), [], [])


def _example(glyphs: Glyphs, rng: Generator) -> tuple[Floats, dict[str, Any]]:
    taken = scene(glyphs, rng)
    if rng.random() < 0.06:
        taken = _from_afar(taken, rng)
    cells = SIDE // maps.CELL
    contents = np.zeros((cells, cells), np.int8)
    shapes = np.zeros((cells, cells, 2), np.float32)
    turns = between(rng, 1, 3) if rng.random() < 0.2 else 0
    # Bands never run down a picture, or a column of zeros would be taken for a number on its side.
    runs = [part for run in taken.runs for part in (_digit_by_digit(run) if turns % 2 else [run])]
    for run in sorted(runs, key=lambda each: each.content == Content.NUMBER):
        _mark_band(run, contents, shapes)
    inks = cv2.resize(taken.inks, (cells, cells), interpolation=cv2.INTER_AREA)
    combs = np.zeros((SIDE // 8, SIDE // 8), np.float32)
    for corners in taken.combs:  # The last three bits of each coordinate are a fraction of a place.
        cv2.fillConvexPoly(combs, (corners - 4).astype(np.int32), 1, shift=3)
    labels: dict[str, Any] = {
        "contents": np.rot90(contents, -turns).astype(np.int32),
        "shapes": np.rot90(shapes, -turns),
        "inks": np.rot90(np.minimum(4 * inks, 1), -turns),
        "combs": np.rot90(combs, -turns),
        "turn": np.array(turns, np.int32),
        "is_light": np.array(taken.is_light, np.float32),
    }
    image = maps.contrast(np.ascontiguousarray(np.rot90(taken.colours, -turns)))
    if rng.random() < 0.3:  # A picture is padded with zeros to a size that the network takes.
        down, across = SIDE - rng.integers(1, 16, 2) * maps.CELL
        image[down:] = image[:, across:] = 0
        for beyond in (np.s_[down // maps.CELL :], np.s_[:, across // maps.CELL :]):
            labels["contents"][beyond] = np.where(labels["contents"][beyond], UNKNOWN, 0)
            labels["inks"][beyond] = labels["shapes"][beyond] = 0
    return image, labels


def _digit_by_digit(run: Run) -> list[Run]:
    if run.content != Content.NUMBER:
        return [run]
    boxes = [mark.box for mark in run.marks if mark.label.isdigit()]
    return [replace(run, ends=np.array([(each.x, each.y)] * 2)) for each in boxes]


def _mark_band(run: Run, contents: np.typing.NDArray[np.int8], shapes: Floats) -> None:
    height, middle, along = run.height, run.ends.mean(0), run.ends[1] - run.ends[0]
    length = math.hypot(*along)
    angle = math.atan2(along[1], along[0])
    if height > 1.35 * maps.TALLEST:
        return
    is_sized = (
        (5 if run.content == Content.PRINT else maps.LOWEST - 1) <= height <= maps.TALLEST + 4
    )
    band = (
        max(length - 2 * maps.INSET * height, maps.BAND * height, 4),
        max(maps.BAND * height, 4),
    )
    # A cell beside the band's edge could go either way, and is not asked about.
    rim = _cells_of(
        middle, (band[0] + 0.1 * height + 1, band[1] + 0.16 * height + 2), angle, contents.shape
    )
    core = _cells_of(middle, band, angle, contents.shape)
    contents[rim] = np.where(contents[rim] == Content.NOTHING, UNKNOWN, contents[rim])
    if is_sized:
        contents[core] = run.content
    if run.content != Content.PRINT:  # Writing of the wrong size may be found, and must say so.
        shapes[core] = (math.log(height / maps.USUAL_HEIGHT), angle)


def _cells_of(
    middle: Doubles, size: tuple[float, float], angle: float, shape: tuple[int, ...]
) -> tuple[Ints, Ints]:
    """Return the rows and columns of the cells whose middles lie in a tilted rectangle."""
    cos, sin = math.cos(angle), math.sin(angle)
    reach = (
        (abs(cos) * size[0] + abs(sin) * size[1]) / 2,
        (abs(sin) * size[0] + abs(cos) * size[1]) / 2,
    )
    columns, rows = (
        np.arange(max(0, int((at - far) / maps.CELL)), min(limit, int((at + far) / maps.CELL) + 1))
        for at, far, limit in zip(middle, reach, shape[::-1], strict=True)
    )
    x, y = (columns + 0.5) * maps.CELL - middle[0], ((rows + 0.5) * maps.CELL - middle[1])[:, None]
    down, across = np.nonzero(
        (abs(x * cos + y * sin) <= size[0] / 2) & (abs(y * cos - x * sin) <= size[1] / 2)
    )
    return rows[down], columns[across]
