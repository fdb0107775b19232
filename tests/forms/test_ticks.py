import cv2
import numpy as np

from inkdigits.forms.ticks import read_ticks
from inkdigits.types.box import Box

BOXES = [Box(10 + 40 * index, 10, 30 + 40 * index, 30) for index in range(4)]


def draw_bubbles(marks, offset=0):
    """Return a print map with a bubble for each of `marks`: `-` empty, `x` struck, `o` filled."""
    image = np.zeros((40, 170), np.uint8)
    for box, mark in zip(BOXES, marks, strict=True):
        x, y = round(box.x) + offset, round(box.y)
        cv2.circle(image, (x, y), 6, 230, -1 if mark == "o" else 1)
        if mark == "x":
            cv2.line(image, (x - 8, y + 8), (x + 8, y - 8), 200, 1)
    return image


def read_bubbles(blank, copy):
    return [tick.text + "?" * (tick.confidence < 0.8) for tick in read_ticks(blank, copy, BOXES)]


def test_any_new_ink_is_1_and_a_slightly_misaligned_bubble_is_0():
    assert read_bubbles(draw_bubbles("----"), draw_bubbles("-xo-", 3)) == ["0", "1", "1", "0"]


def test_a_box_that_is_ticked_on_the_blank_is_never_surely_wrong():
    assert read_bubbles(draw_bubbles("oo--"), draw_bubbles("o-o-")) == ["1?", "0?", "1", "0"]
