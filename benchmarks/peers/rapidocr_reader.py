"""RapidOCR as a peer: its own pipeline on one thread, with the settings that measured best.

It runs on OpenVINO with its bundled models named by path, so it downloads nothing.
"""

import re
from importlib.resources import files
from typing import NamedTuple

import cv2
import numpy as np
from rapidocr import EngineType, RapidOCR
from scipy.ndimage import gaussian_filter1d
from scipy.signal import find_peaks

# RapidOCR imports OpenVINO when it first loads a model, after this has disabled its telemetry.
import inkdigits.engines.openvino_runtime  # noqa: F401
from inkdigits.types.arrays import Bytes, Doubles, Ints
from inkdigits.types.box import Box
from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Content, Table

NUMBER_ALPHABET = "0123456789.,-+/:%=()$oOlI"
DIGIT_LOOKALIKES = str.maketrans("oOlI", "0011")
LINE_WIDTH = 320
"""The width to which it pads a line. 160 takes 56% of the time, and loses about 2 points."""
ROW_BANDWIDTH, COLUMN_BANDWIDTH = 0.22, 0.45
"""For clustering words into a grid, in median word heights."""


class Word(NamedTuple):
    text: str
    corners: Doubles
    """[4, 2], clockwise from the top left."""


class RapidOcrReader:
    def __init__(self, line_width: int = LINE_WIDTH) -> None:
        self._page_engine, self._line_engine = (_create_engine(line_width) for _ in range(2))
        self._line_engine(np.zeros((48, 48, 3), np.uint8), use_det=False)  # Loads the model.
        recognizer = self._line_engine.text_rec
        characters = recognizer.postprocess_op.character
        classes = np.array([0, *map(characters.index, NUMBER_ALPHABET)])  # The blank is first.

        def infer_number_argmax(images: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            probabilities = recognizer.session(images)[..., classes]
            return classes[probabilities.argmax(-1)], probabilities.max(-1)

        recognizer.session.infer_argmax = infer_number_argmax

    def read_number(self, image: Bytes) -> str:
        """Read a BGR line without detection, in stretched grey and over the number alphabet."""
        grey = cv2.normalize(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), None, 0, 255, cv2.NORM_MINMAX)
        result = self._line_engine(cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR), use_det=False)
        return "".join(result.txts or ()).translate(DIGIT_LOOKALIKES)

    def read_words(self, image: Bytes) -> list[Word]:
        """Detect and read a BGR page. Look-alike letters become digits except within a word."""
        result = self._page_engine(image, return_word_box=True)
        lines = result.word_results if getattr(result, "txts", None) else ()
        return [
            Word(
                text if re.search(r"[^\W\doOlI]", text) else text.translate(DIGIT_LOOKALIKES),
                np.array(corners, float),
            )
            for line in lines
            for text, _, corners in line
        ]


def decode_image(content: bytes) -> Bytes:
    return cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_COLOR)


def build_cell(text: str) -> Cell:
    status = Status.OK if text else Status.EMPTY
    return Cell(text, 1, status, Content.NUMBER if text else Content.NOTHING, Box(0, 0, 0, 0))


def cluster_words(words: list[Word]) -> Table:
    """Return a grid whose rows and columns are the density peaks of the deskewed word centres."""
    if not words:
        return []
    corners = np.array([word.corners for word in words])
    top_edges = corners[:, 1] - corners[:, 0]
    angle = np.median(np.arctan2(top_edges[:, 1], top_edges[:, 0]))
    rotation = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    x, y = (corners.mean(1) @ rotation).T
    word_height = np.median(np.linalg.norm(corners[:, 3] - corners[:, 0], axis=1))
    rows = _assign_to_peaks(y, ROW_BANDWIDTH * word_height)
    columns = _assign_to_peaks(x, COLUMN_BANDWIDTH * word_height)
    texts = np.full((rows.max() + 1, columns.max() + 1), "", object)
    for index in np.argsort(x):
        texts[rows[index], columns[index]] += f" {words[index].text}"
    return [[build_cell(text.strip()) for text in row] for row in texts]


def _assign_to_peaks(coordinates: Doubles, bandwidth: float) -> Ints:
    """Return the index of the nearest peak of the coordinates' kernel density estimate."""
    pixels = np.rint(coordinates - coordinates.min()).astype(int) + 1
    counts = np.bincount(pixels, minlength=pixels.max() + 2).astype(float)
    peaks, _ = find_peaks(gaussian_filter1d(counts, bandwidth, mode="constant"))
    return np.abs(pixels[:, None] - peaks).argmin(1)


def _create_engine(line_width: int) -> RapidOCR:
    models = files("rapidocr") / "models"
    return RapidOCR(
        params={
            "Global.log_level": "error",
            "Global.use_cls": False,  # Its orientation classifier turns some upright numbers over.
            "EngineConfig.openvino.inference_num_threads": 1,
            "Det.engine_type": EngineType.OPENVINO,
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Rec.engine_type": EngineType.OPENVINO,
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            "Rec.rec_img_shape": [3, 48, line_width],
        }
    )
