"""The example form that ships: a teacher's mark sheet, and photographed copies in synthetic ink."""

import csv
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont

from inkdigits.types.arrays import Bytes
from inkdigits.types.box import Box
from inkdigits_training.data.writing import write
from inkdigits_training.synthesis.printing import BUNDLED_FONTS

SIZE = (900, 1000)
QUESTIONS = ("Reading a map", "Rivers and their basins", "Climate zones", "A short essay")
STUDENT, DATE = Box(270, 200, 634, 262), Box(270, 295, 560, 355)
MARKS = [Box(670, 470 + 72 * row, 830, 542 + 72 * row) for row in range(len(QUESTIONS) + 1)]
NAMES = ("student", "date", "q1", "q2", "q3", "q4", "total")
COPIES = (
    ("2027031", "8/1/27", "8", "6", "9", "7", "30"),
    ("2027058", "8/1/27", "5", "7.5", "4", "", "16.5"),
    ("0926042", "9/1/27", "10", "9", "8", "6", "32"),  # This one is added up wrongly.
)


def write_form(folder: Path, copies: tuple[tuple[str, ...], ...] = COPIES) -> None:
    (folder / "copies").mkdir(parents=True, exist_ok=True)
    blank().save(folder / "blank.png", optimize=True)
    (folder / "class.csv").write_text(
        "student\n" + "".join(f"{each[0]}\n" for each in copies), "utf-8"
    )
    rules = [("7 digits", "", "", "class.csv", ""), ("date", "", "", "", "")]
    rules += [("decimal", "0", "10", "", "")] * len(QUESTIONS) + [
        ("decimal", "", "", "", "q1 + q2 + q3 + q4")
    ]
    with (folder / "fields.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(
            ("name", *Box._fields, "kind", "min", "max", "allowed", "sum", "decimal_mark")
        )
        table.writerows(
            (name, *box, *rule, ".")
            for name, box, rule in zip(NAMES, (STUDENT, DATE, *MARKS), rules, strict=True)
        )
    for seed, values in enumerate(copies):
        rng = np.random.default_rng(seed)
        Image.fromarray(photographed(filled(values, rng), rng, turns=seed % 2)).save(
            folder / "copies" / f"{seed + 1}.jpg", quality=70
        )


def blank() -> Image.Image:
    page = Image.new("L", SIZE, "white")
    pen = ImageDraw.Draw(page)

    def put(x: float, y: float, text: str, size: int = 24, face: str = "DejaVuSans") -> None:
        pen.text(
            (x, y), text, "black", ImageFont.truetype(BUNDLED_FONTS / f"{face}.ttf", size), "lm"
        )

    put(70, 80, "Geography, first term", 42, "DejaVuSerif-Bold")
    put(70, 135, "Mark sheet. Please write in pen, one digit to a box.", 21)
    put(70, STUDENT.y, "Student number")
    for left in np.linspace(STUDENT.left, STUDENT.right, 8)[:-1]:
        pen.rectangle(
            (left, STUDENT.top, left + STUDENT.width / 7, STUDENT.bottom), outline="black", width=2
        )
    put(70, DATE.y + 8, "Date marked")
    pen.line((DATE.left, DATE.bottom - 4, DATE.right, DATE.bottom - 4), "black", 2)
    rows = [
        ("Question", "Out of", "Mark"),
        *((each, "10", "") for each in QUESTIONS),
        ("Total", "40", ""),
    ]
    for index, texts in enumerate(rows):
        top = MARKS[0].top + 72 * (index - 1)
        for text, left, right in zip(texts, (70, 520, 670), (520, 670, 830), strict=True):
            pen.rectangle((left, top, right, top + 72), outline="black", width=2)
            put(
                left + 18,
                top + 36,
                text,
                face="DejaVuSans" if 0 < index <= len(QUESTIONS) else "DejaVuSans-Bold",
            )
    put(70, 890, "Half marks are allowed. Leave a question blank if it was not tried,", 21)
    put(70, 922, "and hand this sheet in at the school office with the exam paper.", 21)
    return page


def filled(values: tuple[str, ...], rng: Generator) -> Bytes:
    page = np.array(blank().convert("RGB"))
    pitch = STUDENT.width / 7
    boxes = [
        STUDENT._replace(
            left=STUDENT.left + pitch * index, right=STUDENT.left + pitch * (index + 1)
        )
        for index in range(7)
    ]
    for text, box in zip((*values[0].ljust(7), *values[1:]), (*boxes, DATE, *MARKS), strict=True):
        if strokes := [0.38 * each for each in write(text.strip(), rng, gap=30)]:
            ink = Box.of_points(np.concatenate(strokes))
            shift = np.array([box.x - ink.x, box.y - ink.y]) + rng.normal(0, 2, 2)
            cv2.polylines(
                page,
                [(16 * (each + shift)).astype(np.int32) for each in strokes],
                False,
                (30, 45, 150),
                2,
                cv2.LINE_AA,
                4,
            )
    return page


def photographed(page: Bytes, rng: Generator, turns: int = 0, curl: float = 6) -> Bytes:
    """Return the page on a desk: in perspective, curled by this many pixels, and unevenly lit."""
    height, width = page.shape[:2]
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    page = np.asarray(
        cv2.remap(
            page,
            x,
            y + curl * np.sin(x / width * 4 + y / height),
            cv2.INTER_LINEAR,
            borderMode=cv2.BORDER_REPLICATE,
        )
    )
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    seen = (corners + 90 + rng.uniform(-55, 55, (4, 2))).astype(np.float32)
    photo = cv2.warpPerspective(
        page,
        cv2.getPerspectiveTransform(corners, seen),
        (width + 180, height + 180),
        borderValue=(120, 90, 60),
    )
    light = np.linspace(rng.uniform(0.65, 0.95), rng.uniform(0.65, 0.95), photo.shape[1])[:, None]
    return np.ascontiguousarray(np.rot90((photo * light).astype(np.uint8), turns))
