import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkdigits.ink import glyph, pixels
from tests.support.samples import EXAMPLES, MNIST_IMAGES

digits = st.sampled_from("0123456789").map(lambda label: EXAMPLES[label].lines())


def centre_of_mass(image):
    moments = cv2.moments(image)
    return moments["m10"] / moments["m00"], moments["m01"] / moments["m00"]


@given(digits, st.floats(-6, 6), st.floats(-1e3, 1e3), st.floats(-1e3, 1e3))
def test_size_and_position_do_not_matter(lines, log_scale, x, y):
    moved = [(line + (x, y)) * 10**log_scale for line in lines]
    assert np.abs(glyph.from_strokes(moved) - glyph.from_strokes(lines)).mean() < 0.01


@given(digits)
def test_ink_fills_the_20_pixel_box_and_is_centred_as_mnist_is(lines):
    image = glyph.from_strokes(lines)
    assert max(cv2.boundingRect((image > 0.3).view(np.uint8))[2:]) in (19, 20, 21)
    assert centre_of_mass(image) == pytest.approx(centre_of_mass(MNIST_IMAGES.mean(0)), abs=0.2)


def test_centring_is_by_mass_and_not_by_box():
    top_heavy = glyph.from_strokes([np.array([(0.0, 0), (60, 0), (60, 100)])])
    rows = np.flatnonzero(top_heavy.any(1))
    assert rows[0] - (27 - rows[-1]) >= 4


def test_two_far_points_are_joined():
    column = glyph.from_strokes([np.array([(0.0, 0), (0, 5000)])]).max(1)
    assert (column[6:23] > 0.8).all()


@pytest.mark.parametrize("pen", [1, 3, 30])
def test_a_thin_line_in_a_large_picture_does_not_vanish(pen):
    picture = cv2.circle(np.zeros((2000, 2000), np.uint8), (1000, 1000), 900, 255, pen)
    ring = glyph.from_coverage(picture)
    assert ring.max() > 0.8
    assert 70 < ring.sum() < 130


def test_mnist_pixels_pass_untouched():
    untouched = [np.array_equal(pixels.glyph_of(image), image) for image in MNIST_IMAGES]
    assert np.mean(untouched) > 0.99
