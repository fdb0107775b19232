"""What people really write on a line: signs, corrections, rings, and digits of many sizes."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkdigits.client import Drawing, Options
from inkdigits.models.store import ModelStore
from inkdigits.reading.reader import Reader
from inkdigits.types.box import Box
from inkdigits_training.data import shapes
from tests.support.samples import EXAMPLES, make_drawing


@pytest.fixture(scope="module")
def read(reader):
    return lambda strokes: reader.read(Drawing(strokes)).readings[0]


def lines(text, at=(0, 0), size=1, seed=0):
    return [line * size + at for line in make_drawing(text, seed).lines()]


def box_of(strokes):
    return Box.of_points(np.concatenate(strokes))


def mostly(outcomes):
    """Each test is of a kind of ink, in ten hands. One may be misread, but not with confidence."""
    wrong = [reading for reading, text in outcomes if reading.text != text]
    assert len(wrong) <= 2, [each.text for each in wrong]
    assert sum(each.status == "ok" for each in wrong) == 0


@pytest.mark.parametrize(
    "text", ["3/4/27", "10:45", "$62.50", "85%", "(408)", "8+7=15", "555-0264"]
)
def test_signs(read, text):
    mostly([(read(lines(text, seed=seed)), text) for seed in range(10)])


@pytest.mark.parametrize("sign", "+-=%$")
def test_a_sign_alone_is_no_number(read, sign):
    reading = read(lines(sign))
    assert (reading.text, reading.status, bool(reading.ignored)) == ("", "unsure", True)


def test_a_struck_out_number_is_left_out(read):
    def corrected(seed):
        box = box_of(wrong := lines("58", seed=seed))
        return [
            *wrong,
            np.array([(-15, 58), (box.right + 15, 44)]),
            *lines("63", (box.right + 80, 0), seed=seed),
        ]

    readings = [read(corrected(seed)) for seed in range(10)]
    mostly([(each, "63") for each in readings])
    assert [each.reason for each in readings[0].ignored] == ["struck out"]


@pytest.mark.parametrize("size", [0.4, 0.3, 0.15])
def test_small_digits_beside_a_big_one(read, size):
    mostly(
        [
            (read(lines("5", seed=seed) + lines("38", (190, 100 - 100 * size), size, seed)), "5 38")
            for seed in range(10)
        ]
    )


def test_circled_underlined_and_retraced_numbers(read):
    angles = np.linspace(0, 6.4, 50)
    for decorated in (
        lambda strokes, box: [
            np.c_[box.x + np.cos(angles) * (box.width / 2 + 60), 50 + np.sin(angles) * 95]
        ],
        lambda strokes, box: [np.array([(-10, 122), (box.right + 10, 119)])],
        lambda strokes, box: [stroke + (3, -2) for stroke in strokes],
    ):
        numbers = [lines("62", seed=seed) for seed in range(10)]
        mostly([(read(each + decorated(each, box_of(each))), "62") for each in numbers])


def test_a_raised_digit_is_never_a_sure_part_of_the_number(read):
    for seed in range(10):
        base = lines("28", seed=seed)
        reading = read(base + lines("3", (box_of(base).right + 12, -15), 0.5, seed))
        assert reading.text == "28 3" or reading.status == "unsure"


def test_a_letter_makes_its_own_number_unsure_and_no_other(read):
    cross = [np.array([(170, 20), (240, 100)]), np.array([(240, 20), (170, 100)])]
    reading = read(lines("38") + cross + lines("62", (0, 200)))
    assert [(each.text, each.status) for each in reading.numbers] == [
        ("38", "unsure"),
        ("62", "ok"),
    ]
    assert [each.reason for each in reading.ignored] == ["word"]


def test_a_point_is_never_lost_with_confidence(read):
    for seed, height in enumerate(np.linspace(45, 102, 20)):
        whole = lines("3", seed=seed)
        x = box_of(whole).right + 9 + seed % 4 * 5
        reading = read([*whole, np.array([(x, height)]), *lines("25", (x + 14, 0), seed=seed)])
        assert reading.text.replace(",", ".") == "3.25" or reading.status == "unsure"


@given(
    st.integers(0, 999),
    st.lists(
        st.tuples(st.integers(-300, 600), st.integers(-300, 400), st.integers(1, 150)), max_size=3
    ),
)
def test_no_ink_vanishes(read, seed, extras):
    rng = np.random.default_rng(seed)
    strokes = lines(str(seed), seed=seed)
    strokes += [line * size / 100 + (x, y) for x, y, size in extras for line in shapes.symbol(rng)]
    reading = read(strokes)
    boxes = [each.box for each in (*reading.numbers, *reading.ignored)]
    for stroke in strokes:
        own = Box.of_points(stroke)
        assert any(own.gap_x(box) <= 0 and own.gap_y(box) <= 0 for box in boxes)
    assert reading.text.split() == [each.text for each in reading.numbers]
    assert all(reading.confidence <= each.confidence + 1e-9 for each in reading.numbers)


def test_no_classifier_changes_how_ink_is_cut(reader, tmp_path, copy_model):
    for name in ("ink", "recogniser"):
        copy_model("regression", f"{name}/1")
    theirs = Reader(ModelStore(tmp_path))
    for ink in EXAMPLES.values():
        (ours,), (own,) = (each.read(ink, Options(["cnn"])).readings for each in (reader, theirs))
        assert own.characters == ours.characters
    assert theirs.read(EXAMPLES["3"], Options(["recogniser"])).readings[0].shipped is False
