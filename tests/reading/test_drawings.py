import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkdigits.models.catalog import CORE_MODELS
from inkdigits.types import limits
from inkdigits.types.errors import BadInputError
from inkdigits.types.inputs import Drawing, Options, Pixels
from inkdigits_training.data import shapes
from tests.support.samples import EXAMPLES, MNIST_IMAGES, MNIST_LABELS, make_drawing

ANGLES = np.linspace(0, 2 * np.pi, 40)
RING = np.c_[np.sin(ANGLES), -np.cos(ANGLES)]
OVAL = RING * (30, 50) + (30, 50)


@pytest.fixture(scope="module")
def read(reader):
    def first_reading(ink, **options):
        ink = Drawing(ink) if isinstance(ink, list) else ink
        return reader.read(ink, Options(**options)).readings[0]

    return first_reading


@pytest.mark.parametrize("label", EXAMPLES)
def test_the_examples_are_read(read, label):
    reading = read(EXAMPLES[label])
    assert (reading.text, reading.status) == (label, "ok")


@pytest.mark.parametrize("text", ["38", "-12.5", "3,04", ".5", "62 304", "23\n456\n8", "5 -3"])
def test_layouts(read, text):
    assert read(make_drawing(text)).text == text


@given(st.sampled_from(["38", "2027", "-4.5"]), st.randoms(), st.floats(-5, 5))
def test_order_direction_and_units_of_strokes_do_not_matter(read, label, random, log_scale):
    lines = [line[:: random.choice([1, -1])] * 10**log_scale for line in EXAMPLES[label].lines()]
    random.shuffle(lines)
    assert read(lines).text == label


@pytest.mark.parametrize(
    ("digit", "strokes"),
    [
        ("7", [[(0, 0), (60, 0), (25, 100)], [(15, 52), (70, 50)]]),
        ("1", [[(0, 40), (35, 0), (35, 100)]]),
        ("1", [[(8, 20), (30, 0), (30, 100)], [(0, 100), (60, 100)]]),
        ("4", [[(5, 0), (0, 55), (60, 55)], [(55, 0), (55, 100)]]),
        ("4", [[(50, 100), (50, 0), (0, 65), (72, 65)]]),
        ("0", [OVAL, [(58, 5), (2, 95)]]),
        ("8", [RING * 22 + (30, 22), RING * 27 + (30, 73)]),
    ],
)
def test_one_digit_in_any_style_stays_one_digit(read, digit, strokes):
    assert read(strokes).text == digit


@pytest.mark.parametrize("dot", [(30, -60), (150, 10), (900, 700), (-300, 90), (85, 98)])
def test_a_stray_dot_is_ignored(read, dot):
    assert read([*EXAMPLES["3"].lines(), [dot]]).text == "3"


def test_a_shaky_mouse(read):
    rng = np.random.default_rng(0)
    shaky = [
        np.round((line + rng.normal(0, 1.5, line.shape)) / 3) for line in EXAMPLES["38"].lines()
    ]
    assert read(shaky).text == "38"


def test_overlapping_digits_are_parted(read):
    texts = [str(number) for number in range(20, 100, 2)]
    right = [read(make_drawing(text, seed, gap=-4)).text == text for seed, text in enumerate(texts)]
    assert np.mean(right) >= 0.85


@pytest.mark.parametrize("pitch", [70, 80])
def test_digits_written_without_lifting_the_pen_are_cut(read, pitch):
    assert read([np.vstack([OVAL, OVAL + (pitch, 0)])]).text == "00"


def test_joined_digits_too_close_to_cut_are_never_a_sure_single_digit(read):
    reading = read([np.vstack([OVAL, OVAL + (62, 0)])])
    assert reading.text == "00" or reading.status == "unsure"


def test_a_sloping_page_keeps_its_rows(read):
    turn = np.array([[0.99, 0.14], [-0.14, 0.99]])
    text = "2345680234\n56\n8023456802"
    assert read([line @ turn for line in make_drawing(text).lines()]).text == text


def test_boxes_are_in_the_callers_units(read):
    three, eight = read([line * 0.01 + 500 for line in EXAMPLES["38"].lines()]).characters
    assert (three.box.left, three.box.top, three.box.bottom) == pytest.approx((500, 500, 501))
    assert three.box.right < eight.box.left


def test_a_stated_count_decides_and_an_impossible_one_is_unsure(read):
    assert len(read(EXAMPLES["38"], expected_digits=1).text) == 1
    assert read(EXAMPLES["38"], expected_digits=2).text == "38"
    assert read([[(0, 0), (0, 9)]], expected_digits=5).status == "unsure"


def test_the_threshold_is_the_callers(read):
    assert read(EXAMPLES["38"], min_confidence=1).status == "unsure"
    assert read(EXAMPLES["38"], expected_digits=3, min_confidence=0).status == "ok"


def test_scribbles_are_unsure_and_accounted_for(read):
    readings = [read(shapes.scribble(np.random.default_rng(seed))) for seed in range(30)]
    assert {each.status for each in readings} == {"unsure"}
    assert all(each.numbers or each.ignored for each in readings)


def test_an_ambiguous_digit_lists_its_rival(read):
    halfway = [read([[(0, drop), (55, 0), (48, 100)]]).characters[0] for drop in range(0, 50, 2)]
    torn = min(halfway, key=lambda character: max(character.probabilities))
    assert {torn.text, torn.alternatives[0][0]} == {"1", "7"}


@pytest.mark.parametrize(
    "ink",
    [
        Drawing([]),
        Drawing([[]]),
        Drawing([[(5, 5)]]),
        Drawing([[(5, 5)] * 9, [(40, 5)]]),
        Drawing([[(5, 5), (5, 6)]], pen_width=4),
        Pixels(np.zeros((28, 28))),
        Pixels(np.ones((28, 28))),
    ],
)
def test_nothing_is_empty_for_every_model(reader, ink):
    readings = reader.read(ink, Options(CORE_MODELS)).readings
    assert [(each.status, each.text) for each in readings] == [("empty", "")] * 5


def test_every_model_reads_the_same_segments(reader):
    readings = reader.read(EXAMPLES["2027"], Options(CORE_MODELS)).readings
    assert len({tuple(each.box for each in reading.characters) for reading in readings}) == 1
    assert [each.text for each in readings if each.model != "regression"] == ["2027"] * 4


def test_pixels_in_a_corner_or_inverted_are_normalised(read):
    for image, label in zip(MNIST_IMAGES[:5], MNIST_LABELS, strict=False):
        small = np.pad(image.reshape(14, 2, 14, 2).mean((1, 3)), ((14, 0), (0, 14)))
        assert read(Pixels(small)).text == read(Pixels(1 - image)).text == str(label)


@pytest.mark.parametrize(
    ("ink", "cause"),
    [
        (Drawing([[(0, 0), (1, 1)], [(0, np.nan)]]), "stroke 2 has a coordinate that is NaN"),
        (Drawing([[(0, 1e300)]]), "beyond"),
        (Drawing([[(0, 1, 2)]]), r"stroke 1 is not a list of \[x, y\]"),
        (Drawing([[(0, 0)]] * (limits.STROKES + 1)), "more strokes than the limit"),
        (Drawing([np.zeros((limits.POINTS + 1, 2))]), "more points than the limit"),
        (Drawing([[(0, 3 * y), (0, 3 * y + 1)] for y in range(501)]), "more rows than the limit"),
        (Pixels(MNIST_IMAGES[0] * 255), "from 0 to 255"),
        (Pixels(np.zeros(783)), "783 pixels"),
    ],
)
def test_bad_input_names_its_cause(read, ink, cause):
    with pytest.raises(BadInputError, match=cause):
        read(ink)


coordinates = st.one_of(st.integers(0, 9), st.floats(-1e12, 1e12))


@given(
    st.lists(st.lists(st.tuples(coordinates, coordinates), max_size=6), max_size=8),
    st.integers(0, 3),
)
def test_any_finite_strokes_give_a_sound_reading(read, strokes, expected_digits):
    reading = read(strokes, expected_digits=expected_digits)
    assert 0 <= reading.confidence <= 1
    assert reading.status != "ok" or reading.text
    assert reading.status != "empty" or not reading.text
    assert "".join(reading.text.split()) == "".join(each.text for each in reading.characters)
