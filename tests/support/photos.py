"""Synthetic photos of handwriting, with the degradations of real ones."""

import io
from dataclasses import dataclass

import cv2
import numpy as np
import pillow_heif
from PIL import Image, ImageDraw

from inkdigits.types.inputs import Picture
from inkdigits_training.data.writing import write

pillow_heif.register_heif_opener()


@dataclass(frozen=True)
class Scene:
    size: tuple[int, int] = (1200, 900)
    digit_height: float = 90
    pen: float = 5
    gap: float = 28
    ink: tuple[int, int, int] = (25, 25, 35)
    paper: tuple[int, int, int] = (235, 232, 225)
    rulings: str = ""  # "ruled", "squared" or "underlined"
    ruling_colour: tuple[int, int, int] = (140, 165, 205)
    turn: float = 0
    shadow: str = ""  # "soft" or "hard"
    desk: tuple[int, int, int] | None = None
    stamp: bool = False
    noise: float = 3


def render_photo(text, scene=None, seed=0):
    scene = scene or Scene()
    rng = np.random.default_rng(seed)
    width, height = scene.size
    sheet = np.full((height, width, 3), scene.paper, np.uint8)
    lines = [line * scene.digit_height / 100 for line in write(text, rng, scene.gap)]
    extent = np.concatenate(lines).max(0) if lines else np.zeros(2)
    corner = (np.array(scene.size) - extent) / 2
    _draw_rulings(sheet, scene, corner, extent)
    paths = [((line + corner) * 16).astype(np.int32) for line in lines]
    cv2.polylines(sheet, paths, False, scene.ink, max(1, round(scene.pen)), cv2.LINE_AA, 4)

    rotation = cv2.getRotationMatrix2D(
        (width / 2, height / 2), scene.turn, 0.72 if scene.desk else 1
    )
    image = _make_desk_texture(scene, rng) if scene.desk else np.full_like(sheet, scene.paper)
    cv2.warpAffine(sheet, rotation, scene.size, image, borderMode=cv2.BORDER_TRANSPARENT)
    shaded = cv2.GaussianBlur(image, (0, 0), 0.8) * _make_illumination(scene)[..., None]
    shaded += rng.standard_normal((height, width, 1), np.float32) * scene.noise
    result = Image.fromarray(shaded.clip(0, 255).astype(np.uint8))
    if scene.stamp:
        position, size = (0.95 * width, 0.95 * height), height / 22
        ImageDraw.Draw(result).text(
            position,
            "2019/07/14 18:32",
            (255, 140, 20),
            anchor="rs",
            font_size=size,
            stroke_width=1,
        )
    return result


def encode_image(image, kind="JPEG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return Picture(file.getvalue())


def _draw_rulings(sheet, scene, corner, extent):
    height, width = sheet.shape[:2]
    thickness = max(1, round(scene.pen / 3))
    baseline = corner[1] + scene.digit_height
    if scene.rulings == "underlined":
        ends = [
            (int(corner[0] - 20), int(baseline)),
            (int(corner[0] + extent[0] + 20), int(baseline)),
        ]
        cv2.line(sheet, *ends, scene.ink, round(scene.pen), cv2.LINE_AA)
    elif scene.rulings:
        pitch = scene.digit_height * (1.7 if scene.rulings == "ruled" else 0.6)
        for y in np.arange(baseline % pitch, height, pitch).astype(int):
            cv2.line(sheet, (0, y), (width, y), scene.ruling_colour, thickness)
        columns = np.arange(7, width, pitch) if scene.rulings == "squared" else [width / 12]
        for x in map(int, columns):
            cv2.line(sheet, (x, 0), (x, height), scene.ruling_colour, thickness)


def _make_desk_texture(scene, rng):
    grain = cv2.resize(rng.normal(1, 0.16, (scene.size[1] // 6, 9)), scene.size)
    desk = (grain[..., None] * scene.desk).clip(0, 255).astype(np.uint8)
    width, height = scene.size
    cv2.line(desk, (width // 30, height // 4), (width // 16, 2 * height // 3), (15, 15, 20), 14)
    return desk


def _make_illumination(scene):
    width, height = scene.size
    light = np.ones((height // 4, width // 4), np.float32)
    if scene.shadow:
        outline = np.array([(0.45, 0), (1, 0), (1, 1), (0.6, 1), (0.4, 0.5)]) * light.shape[::-1]
        cv2.fillPoly(light, [outline.astype(np.int32)], 0.5)
        light = cv2.GaussianBlur(light, (0, 0), 14 if scene.shadow == "soft" else 1)
    return cv2.resize(light, scene.size)
