import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from inkdigits.recognition.text_reader import MAX_WIDTH, TextReader

NUMBER_ALPHABET = "0123456789.,"


@pytest.fixture(scope="module")
def reader():
    return TextReader()


def render_text(text, font_size=32, ink_level=0, paper_level=255):
    font = ImageFont.load_default(font_size)
    size = int(font.getlength(text)) + font_size // 2, font_size * 4 // 3
    image = Image.new("L", size, paper_level)
    ImageDraw.Draw(image).text((font_size // 4, 0), text, ink_level, font)
    return np.asarray(image)


def decode_greedily(probabilities, alphabet):
    indices = probabilities.argmax(1)
    indices = indices[np.diff(indices, prepend=-1) != 0]
    return "".join(alphabet[index] for index in indices if index < len(alphabet))


def test_texts_of_any_size_and_contrast_are_read_in_input_order(reader):
    texts = ["Total weight", "1100", "Plot 7", "2048", "16.6"]
    crops = [
        render_text(text, size) for text, size in zip(texts, (14, 90, 32, 32, 48), strict=True)
    ]
    crops[3] = render_text(texts[3], ink_level=120, paper_level=150)
    results = reader.read_texts(crops)
    assert [text for text, _ in results] == texts
    assert all(0.5 < confidence <= 1 for _, confidence in results)


def test_blank_paper_and_an_empty_batch_have_no_text(reader):
    paper = np.random.default_rng(0).integers(198, 203, (40, 120), np.uint8)
    assert reader.read_texts([paper])[0][0] == ""
    assert reader.read_texts([]) == reader.compute_probabilities([]) == []


@pytest.mark.parametrize("shape", [(1, 1), (500, 2), (2, 5000)])
def test_extreme_aspect_ratios_give_a_bounded_distribution(reader, shape):
    (probabilities,) = reader.compute_probabilities([np.zeros(shape, np.uint8)])
    assert 0 < len(probabilities) <= MAX_WIDTH // 8
    np.testing.assert_allclose(probabilities.sum(1), 1, atol=1e-4)


def test_projection_keeps_numbers_and_leaves_out_the_probability_of_letters(reader):
    number, word = (
        reader.project_probabilities(probabilities, NUMBER_ALPHABET)
        for probabilities in reader.compute_probabilities([*map(render_text, ("529.6", "Week"))])
    )
    assert decode_greedily(number, NUMBER_ALPHABET) == "529.6"
    assert number.sum(1).min() > 0.9
    assert word.sum(1).min() < 0.1


def test_letters_are_folded_onto_digits_only_on_request(reader):
    (probabilities,) = reader.compute_probabilities([render_text("Oslo")])
    folded = reader.project_probabilities(probabilities, "01s", fold_letters=True)
    assert decode_greedily(folded, "01s") == "0s10"
    assert reader.project_probabilities(probabilities, "01s")[:, :2].max() < 0.5


def test_concurrent_calls_match_one_batch(reader):
    crops = [render_text(str(7**exponent)) for exponent in range(1, 9)]
    unloaded_reader = TextReader()
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda crop: unloaded_reader.compute_probabilities([crop]), crops))
    for (actual,), expected in zip(results, reader.compute_probabilities(crops), strict=True):
        np.testing.assert_allclose(actual, expected, atol=1e-4)


def test_reading_imports_no_downloader_and_no_other_runtime():
    program = (
        "import sys, numpy; from inkdigits.recognition.text_reader import TextReader;"
        "TextReader().read_texts([numpy.zeros((9, 9), 'uint8')]);"
        "print(*(name for name, module in sys.modules.items() if module))"
    )
    modules = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "rapidocr" in modules
    assert not modules & {"requests", "onnxruntime", "openvino_telemetry"}
