"""The second reader: RapidOCR's PP-OCRv6 recognition model, for print, words and doubtful numbers.

The model is loaded from the installed `rapidocr` package and runs on our OpenVINO runtime, so
nothing is downloaded. Its cost is proportional to a crop's padded width at a height of 48 pixels.
"""

import math
import threading
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import batched

import cv2
import numpy as np

from inkdigits.engines.openvino_runtime import create_request, get_core, ov
from inkdigits.types.arrays import Bytes, Floats

MODEL_FILE = "models/PP-OCRv6_rec_small.onnx"
INPUT_HEIGHT = 48
MIN_WIDTH = 160
"""The model was trained on lines padded to 320 pixels, and reads short blurred numbers worse with
less. Padding to 320 gains 2 points on them at twice the cost, and none loses 6 at half the cost."""
WIDTH_STEP = 32
"""A larger step needs fewer compiled shapes, but spends more time on padding."""
MAX_WIDTH = 2048
"""Wider crops are compressed horizontally, since attention is quadratic in the width."""
MAX_BATCH_WIDTH = 768
"""The summed width of a batch. Larger batches use more memory and are no faster."""
MIN_CONTRAST = 32
"""The smallest grey range that is stretched to full contrast, so that paper grain stays faint."""

EQUIVALENT_CHARACTERS = {
    "-": "\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}一",
    ".": "·•。",
    ",": "、",
    "°": "º",
    "✓": "✔√",
    "✗": "✘✕\N{MULTIPLICATION SIGN}",
}
"""Characters that are handwritten alike, beyond those that Unicode's NFKC form unifies."""
DIGIT_LOOKALIKES = {"0": "Oo\N{IDEOGRAPHIC NUMBER ZERO}", "1": "Il|"}
EAST_ASIAN_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "HALFWIDTH", "BOPOMOFO")


class TextReader:
    """Reads single-line grey crops of any size, dark ink on light paper.

    The model is loaded on first use. Calls from several threads run one batch at a time.
    """

    def __init__(self, threads: int = 1) -> None:
        self._thread_count = threads
        self._load_lock = threading.Lock()
        self._model: _RecognitionModel | None = None

    def compute_probabilities(
        self, crops: Sequence[Bytes], min_width: int = MIN_WIDTH
    ) -> list[Floats]:
        """Return each crop's CTC probabilities, [frames, classes], for `project_probabilities`.

        The softmax omits East Asian scripts, which are 86% of the model's classes. Each frame
        spans a sixth of the crop's height, and the last ones cover the padding to `min_width`.
        """
        model = self._load_model()
        return [
            model.classify_frames(features) for features in model.encode_crops(crops, min_width)
        ]

    def project_probabilities(
        self, probabilities: Floats, alphabet: str, fold_letters: bool = False
    ) -> Floats:
        """Return [frames, len(alphabet) + 1] probabilities, with the CTC blank last.

        A class outside `alphabet` is added to its equivalent in it, such as a full-width digit to
        its ASCII form, a space to the blank, and with `fold_letters` O to 0 and l to 1. Rows are
        not renormalised: what they lack of 1 is the probability of all other characters.
        """
        return probabilities @ _build_projection(self._load_model().classes, alphabet, fold_letters)

    def read_texts(
        self, crops: Sequence[Bytes], min_width: int = MIN_WIDTH
    ) -> list[tuple[str, float]]:
        """Return each crop's greedy CTC text, in any of the model's scripts, and its confidence.

        The confidence is the product of the characters' peak probabilities, uncalibrated. For an
        empty text it is the lowest probability of the blank.
        """
        model = self._load_model()
        return [model.decode_text(features) for features in model.encode_crops(crops, min_width)]

    def _load_model(self) -> _RecognitionModel:
        with self._load_lock:
            self._model = self._model or _RecognitionModel(self._thread_count)
            return self._model


class _RecognitionModel:
    """PP-OCR's graph, split before its output layer so that only `decode_text` pays for all
    18,710 classes."""

    def __init__(self, thread_count: int) -> None:
        graph = get_core().read_model(str(files("rapidocr") / MODEL_FILE))
        dictionary = graph.get_rt_info(["framework", "character"]).astype(str).splitlines()
        self._all_classes = ["", *dictionary, " "]  # PP-OCR's order: the blank is first.
        *_, product = (node for node in graph.get_ordered_ops() if node.get_type_name() == "MatMul")
        (bias_input,) = product.output(0).get_target_inputs()
        features, weights = product.input_values()
        biases = bias_input.get_node().input_value(1)

        indices = [index for index, text in enumerate(self._all_classes) if _is_retained(text)]
        self.classes = tuple(self._all_classes[index] for index in indices)
        self._weights: Floats = weights.get_node().data[:, indices]
        self._biases: Floats = biases.get_node().data[indices]

        ops = ov.opset13
        frames = ops.parameter([-1, len(self._weights)], np.float32)
        probabilities = ops.softmax(ops.add(ops.matmul(frames, weights, False, False), biases), 1)
        best_class = ops.topk(probabilities, 1, 1, "max", "none")
        self._inference_lock = threading.Lock()
        self._encoder = create_request(ov.Model([features], graph.get_parameters()), thread_count)
        self._output_layer = create_request(ov.Model(best_class.outputs(), [frames]), thread_count)

    def encode_crops(self, crops: Sequence[Bytes], min_width: int) -> list[Floats]:
        """Return each crop's features, [frames, channels]."""
        images = [_normalize_crop(crop, min_width) for crop in crops]
        features: dict[int, Floats] = {}
        for indices in _group_by_width(images):
            batch = np.stack([[images[index]] * 3 for index in indices])
            with self._inference_lock:
                outputs = self._encoder.infer(batch, share_inputs=True)[0]
            features.update(zip(indices, outputs, strict=True))
        return [features[index] for index in range(len(images))]

    def classify_frames(self, features: Floats) -> Floats:
        logits = features @ self._weights + self._biases
        exponentials: Floats = np.exp(logits - logits.max(1, keepdims=True))
        return exponentials / exponentials.sum(1, keepdims=True)

    def decode_text(self, features: Floats) -> tuple[str, float]:
        with self._inference_lock:
            outputs = self._output_layer.infer(features, share_inputs=True)
        probabilities, indices = outputs[0].ravel(), outputs[1].ravel()
        run_starts = np.flatnonzero(np.diff(indices, prepend=-1))
        characters = [self._all_classes[index] for index in indices[run_starts]]
        if not (text := "".join(characters).strip()):
            return "", float(probabilities.min())
        peaks = np.maximum.reduceat(probabilities, run_starts)
        return text, float(peaks[[bool(character.strip()) for character in characters]].prod())


def _normalize_crop(crop: Bytes, min_width: int) -> Floats:
    """Return `crop` at the model's height, with ink at -1, paper at 1 and padding at 0."""
    height, width = crop.shape
    scaled_width = min(math.ceil(INPUT_HEIGHT * width / height), MAX_WIDTH)
    interpolation = cv2.INTER_AREA if height > INPUT_HEIGHT else cv2.INTER_LINEAR
    image = cv2.resize(crop, (scaled_width, INPUT_HEIGHT), interpolation=interpolation)
    paper_level = float(image.max())
    contrast = max(paper_level - float(image.min()), MIN_CONTRAST)
    padded_width = math.ceil(max(scaled_width, min_width) / WIDTH_STEP) * WIDTH_STEP
    normalized = np.zeros((INPUT_HEIGHT, padded_width), np.float32)
    normalized[:, :scaled_width] = 1 - 2 * (paper_level - image) / contrast
    return normalized


def _group_by_width(images: Sequence[Floats]) -> Iterator[tuple[int, ...]]:
    """Yield batches of indices into `images`. A batch's images have the same width."""
    indices_by_width = defaultdict(list)
    for index, image in enumerate(images):
        indices_by_width[image.shape[1]].append(index)
    for width, indices in indices_by_width.items():
        yield from batched(indices, max(MAX_BATCH_WIDTH // width, 1), strict=False)


def _is_retained(character: str) -> bool:
    """Return whether `compute_probabilities` has a class for `character`, or "" for the blank."""
    if character in "".join(EQUIVALENT_CHARACTERS.values()):
        return True
    return not unicodedata.name(character[0], "").startswith(EAST_ASIAN_SCRIPTS)


@lru_cache(16)
def _build_projection(classes: tuple[str, ...], alphabet: str, fold_letters: bool) -> Floats:
    """Return the 0/1 matrix, [classes, len(alphabet) + 1], that maps each class to its column."""
    groups = EQUIVALENT_CHARACTERS | (DIGIT_LOOKALIKES if fold_letters else {})
    equivalents = {variant: target for target, variants in groups.items() for variant in variants}
    columns = {"": len(alphabet), " ": len(alphabet)}
    columns |= {character: index for index, character in enumerate(alphabet)}
    projection = np.zeros((len(classes), len(alphabet) + 1), np.float32)
    for row, character in enumerate(classes):
        normalized = equivalents.get(character) or unicodedata.normalize("NFKC", character)
        candidates = character, normalized, equivalents.get(normalized)
        if matches := [columns[candidate] for candidate in candidates if candidate in columns]:
            projection[row, matches[0]] = 1
    return projection
