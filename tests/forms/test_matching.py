"""A copy is aligned rightly or refused. No recognition of handwriting is involved."""

from functools import cache

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from inkdigits.forms.definition import Layout, layout_of
from inkdigits.forms.fingerprints import MIN_CORRELATION, correlate_fingerprints
from inkdigits.forms.matching import FormMatcher
from inkdigits.forms.rules import Field
from inkdigits.forms.titles import is_different_title
from inkdigits.pictures.decode import convert_to_grey
from inkdigits.pictures.page import Raster
from inkdigits.system.places import EXAMPLE_FORM
from inkdigits.types.box import Box
from inkdigits.types.sheets import Form
from inkdigits_training.synthesis.example_form import COPIES, filled, photographed
from inkdigits_training.synthesis.printing import BUNDLED_FONTS

TITLE = "Daily readings, tank A"


def list_boxes(row_count=20, column_count=4):
    width, height = 720 // column_count, 1120 // row_count
    return [
        Box(80 + x * width, 160 + y * height, 80 + (x + 1) * width, 160 + (y + 1) * height)
        for y in range(row_count)
        for x in range(column_count)
    ]


def draw_grid(title=TITLE, is_filled=True, footer="", shape=()):
    """Return a plain grid under a title, with no other print."""
    page = Image.new("L", (880, 1380), 255)
    draw, rng = ImageDraw.Draw(page), np.random.default_rng(0)
    font = ImageFont.truetype(BUNDLED_FONTS / "DejaVuSans-Bold.ttf", 36)
    draw.text((80, 50), title, 0, font)
    draw.text((80, 1310), footer, 0, font.font_variant(size=22))
    for box in list_boxes(*shape):
        draw.rectangle((box.left - 1, box.top - 1, box.right, box.bottom), outline=0, width=2)
        if is_filled:
            scribble = rng.uniform(-0.3, 0.3, (6, 2)) * (box.width, box.height) + (box.x, box.y)
            draw.line(scribble.ravel().tolist(), 40, 2)
    return np.asarray(page)


def build_matcher(*blanks, shape=()):
    rasters = [Raster(cv2.cvtColor(blank, cv2.COLOR_GRAY2RGB), 1) for blank in blanks]
    fields = [
        Field(f"{page} {index}", box, page=page)
        for page in range(len(blanks))
        for index, box in enumerate(list_boxes(*shape))
    ]
    return FormMatcher(Layout(rasters, fields, ""))


@cache
def get_grid_matcher():
    return build_matcher(draw_grid(is_filled=False))


@cache
def get_example_matcher():
    return FormMatcher(layout_of(Form.load(EXAMPLE_FORM)))


def fill_example(seed=0):
    return filled(COPIES[0], np.random.default_rng(seed))


def find_offset(match):
    """Return where the blank's origin is in a picture that is only shifted."""
    point = np.array([400.0, 700.0])
    return pytest.approx(match.alignment(point) - point, abs=4)


@pytest.mark.parametrize(
    "crop", [np.s_[:, :], np.s_[:, :600], np.s_[:900], np.s_[240:], np.s_[:, 300:]], ids=str
)
def test_a_cut_off_grid_is_aligned_rightly_or_refused(crop):
    (match,) = get_grid_matcher().find_copies(draw_grid()[crop])
    rows, columns = crop if isinstance(crop, tuple) else (crop, slice(None))
    if rows.start:  # Without its title, the grid is the same upside down.
        assert isinstance(match, Exception)
    else:
        assert find_offset(match) == (-(columns.start or 0), 0)


def test_a_large_plain_grid_is_aligned_in_perspective():
    shape = (50, 18)
    corners = np.float32(Box(0, 0, 880, 1380).corners)
    transform = cv2.getPerspectiveTransform(
        corners, corners + np.float32([(60, 30), (0, 50), (70, 0), (10, 20)])
    )
    photo = cv2.warpPerspective(draw_grid(shape=shape), transform, (980, 1420), borderValue=255)
    (match,) = build_matcher(draw_grid(is_filled=False, shape=shape), shape=shape).find_copies(
        photo
    )
    centres = np.array([(box.x, box.y) for box in list_boxes(*shape)])
    assert (
        np.abs(match.alignment(centres) - cv2.perspectiveTransform(centres[None], transform)).max()
        < 4
    )


@pytest.mark.parametrize("title", ["Fuel expenses, van 3", "Daily readings, tank B"])
def test_a_form_that_differs_only_in_its_title_is_refused(title):
    (error,) = get_grid_matcher().find_copies(draw_grid(title))
    assert "its title reads" in str(error)


@pytest.mark.parametrize(
    ("actual", "is_different"),
    [
        ("MORNlNG TEMPERATURE: week l", False),
        ("Moming temperature week 1", False),
        ("ning temperature", False),
        ("Evening temperature, week 1", True),
        ("Morning temperature, week 2", True),
    ],
)
def test_titles_may_differ_by_ocr_errors_alone(actual, is_different):
    assert is_different_title("Morning temperature, week 1", actual) == is_different


def test_pages_that_differ_only_in_their_number_are_told_apart():
    footers = ["Page 1 of 2", "Page 2 of 2"]
    matcher = build_matcher(*(draw_grid(is_filled=False, footer=footer) for footer in footers))
    matches = [matcher.find_copies(draw_grid(footer=footer))[0] for footer in footers]
    assert [match.page for match in matches] == [0, 1]
    (error,) = matcher.find_copies(draw_grid()[:1300])
    assert "pages 1 and 2 of the blank equally well" in str(error)


def test_two_copies_on_one_scan_are_both_found_in_reading_order():
    scan = convert_to_grey(np.hstack([fill_example(0), fill_example(1)]))
    first, second = get_example_matcher().find_copies(scan)
    assert (find_offset(first), find_offset(second)) == ((0, 0), (900, 0))


@pytest.mark.parametrize("show_through", [0, 0.15, 0.4])
def test_a_blank_back_has_no_copy_and_no_error(show_through):
    back = 250 - show_through * (255 - cv2.blur(convert_to_grey(fill_example()), (3, 3))[:, ::-1])
    noise = np.random.default_rng(0).normal(0, 2, back.shape)
    assert get_example_matcher().find_copies(np.uint8((back + noise).clip(0, 255))) == []


def test_a_faded_copy_is_not_blank():
    faded = np.uint8(250 - 0.2 * (255 - convert_to_grey(fill_example())))
    (match,) = get_example_matcher().find_copies(faded)
    assert find_offset(match) == (0, 0)


def test_a_fingerprint_tells_a_rescan_from_another_sheet_with_the_same_values():
    def fingerprint(sheet_seed, camera_seed):
        rng = np.random.default_rng(camera_seed)
        photo = photographed(fill_example(sheet_seed), rng, turns=camera_seed)
        return get_example_matcher().find_copies(convert_to_grey(photo))[0].fingerprint

    original = fingerprint(0, 0)
    rescan, other = (
        correlate_fingerprints(original, fingerprint(*seeds), [True] * 7)
        for seeds in ((0, 1), (1, 0))
    )
    assert other < MIN_CORRELATION <= rescan
