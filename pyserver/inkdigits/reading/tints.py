"""The colour of a candidate's ink. A page's pens are seldom the colour of its print."""

import cv2
import numpy as np

from inkdigits.recognition.ink import PictureInk
from inkdigits.recognition.recognise import Found
from inkdigits.types.arrays import Bytes, Doubles


def tint_of(characters: list[Found], colours: Bytes) -> Doubles:
    """Return how much more than its share of red, green and blue the ink takes. Black is 0."""
    taken = np.zeros(3)
    for each in characters[:3]:
        left, top, right, bottom = (max(0, round(edge)) for edge in each.ink.box)
        patch = colours[top:bottom, left:right]
        if patch.size and isinstance(each.ink, PictureInk):
            is_ink = (each.ink.coverage > 100).view(np.uint8)
            x, y, across, down = cv2.boundingRect(is_ink)
            patch, is_ink = cv2.resize(patch, (across, down)), is_ink[y : y + down, x : x + across]
            ink, both = np.array([cv2.mean(patch, is_ink), cv2.mean(patch)])[:, :3]
            taken += 1 - (ink + 1) / (both + 1)
    return np.asarray((taken - taken.mean()) / (np.abs(taken).mean() + 0.02))
