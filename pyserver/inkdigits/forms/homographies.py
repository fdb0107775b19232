"""Proposes homographies from a blank to a copy, by SIFT features or by the outline of a grid."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from inkdigits.forms.alignment import print_of, resize_image
from inkdigits.types.arrays import Bytes, Doubles, Floats
from inkdigits.types.box import Box

MAX_FEATURES = 3000
FEATURE_SCALE = 0.7
MAX_DISTANCE_RATIO = 0.7
"""Lowe's ratio test, on squared distances."""
MIN_MATCHES = 8
MAX_MATCHES_PER_POINT = 4
MIN_AREA_RATIO = 0.05
"""Between the sheet and the picture. Beyond it a homography is degenerate; below 0, mirrored."""
INK_THRESHOLD = 70
"""In a print map, from 0 to 255."""
STRETCHES = ((1.0, 1.0), (1.2, 2.2), (2.2, 1.2))
"""A sheet seen from a low angle is foreshortened, and its features match only once stretched."""


class Features(NamedTuple):
    points: Floats
    descriptors: Floats
    """RootSIFT (Arandjelović and Zisserman 2012), and so of unit length."""


class PrintMap:
    """An image's print at a working size, with what is derived from it computed on demand."""

    def __init__(self, pixels: Bytes, scale: float) -> None:
        self.pixels, self.scale = pixels, scale
        self._features: dict[tuple[float, float], Features] = {}

    @classmethod
    def from_grey(cls, grey: Bytes, longer_side: int) -> PrintMap:
        scale = longer_side / max(grey.shape)
        return cls(print_of(resize_image(grey, scale)), scale)

    def get_features(self, stretch: tuple[float, float] = STRETCHES[0]) -> Features:
        if stretch not in self._features:
            stretched = cv2.resize(self.pixels, None, fx=stretch[0], fy=stretch[1])
            self._features[stretch] = _detect_features(stretched)
        return self._features[stretch]

    @cached_property
    def outline(self) -> Floats | None:
        """The corners of the largest connected shape, clockwise, if it is a large quadrilateral."""
        mask = cv2.dilate((self.pixels > INK_THRESHOLD).astype(np.uint8), np.ones((2, 2), np.uint8))
        contours, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        hull = max(map(cv2.convexHull, contours), key=cv2.contourArea, default=None)
        if hull is None or cv2.contourArea(hull) < 0.1 * mask.size:
            return None
        corners = cv2.approxPolyDP(hull, 0.02 * cv2.arcLength(hull, True), True)
        return corners.reshape(4, 2).astype(np.float32) - 0.5 if len(corners) == 4 else None


def propose_homographies(blank: PrintMap, copy: PrintMap) -> Iterator[Doubles]:
    """Yield homographies between the two maps' pixels, the cheapest and most probable first."""
    height, width = blank.pixels.shape
    corners = Box(0, 0, width, height).corners
    for homography in _estimate_homographies(blank, copy):
        quad = cv2.perspectiveTransform(corners[None], homography)[0].astype(np.float32)
        area_ratio = cv2.contourArea(quad, oriented=True) / copy.pixels.size
        if cv2.isContourConvex(quad) and MIN_AREA_RATIO < area_ratio < 1 / MIN_AREA_RATIO:
            yield homography


def _estimate_homographies(blank: PrintMap, copy: PrintMap) -> Iterator[Doubles]:
    for stretch in STRETCHES:
        source, target = _match_features(blank.get_features(), copy.get_features(stretch))
        matrices = []
        if len(source) >= MIN_MATCHES:
            homography, _ = cv2.findHomography(source, target, cv2.USAC_MAGSAC, 8, maxIters=5000)
            # On a plain grid only the title matches, which fixes a similarity but no perspective.
            similarity, _ = cv2.estimateAffinePartial2D(source, target, maxIters=20000)
            matrices = [homography, None if similarity is None else [*similarity, (0, 0, 1)]]
        for matrix in matrices:
            if matrix is not None:
                yield np.diag([1 / stretch[0], 1 / stretch[1], 1]) @ matrix
        if stretch == STRETCHES[0] and blank.outline is not None and copy.outline is not None:
            for turns in range(4):
                yield cv2.getPerspectiveTransform(blank.outline, np.roll(copy.outline, turns, 0))


def _detect_features(pixels: Bytes) -> Features:
    sift = cv2.SIFT_create(MAX_FEATURES)
    keypoints, descriptors = sift.detectAndCompute(resize_image(pixels, FEATURE_SCALE), None)
    if not keypoints:
        return Features(np.zeros((0, 2), np.float32), np.zeros((0, 128), np.float32))
    return Features(
        (cv2.KeyPoint_convert(keypoints) + 0.5) / FEATURE_SCALE - 0.5,
        np.sqrt(descriptors / (descriptors.sum(1, keepdims=True) + 1e-6)),
    )


def _match_features(blank: Features, copy: Features) -> tuple[Floats, Floats]:
    """Return the matched points of each.

    The ratio test is made from both sides: with two copies on one scan, every feature of the blank
    has two equal matches, but each of the scan's still has one.
    """
    if min(len(blank.points), len(copy.points)) < MIN_MATCHES:
        return blank.points[:0], copy.points[:0]
    distances = 1 - blank.descriptors @ copy.descriptors.T
    forward, backward = _find_distinct_pairs(distances), _find_distinct_pairs(distances.T.copy())
    pairs = np.unique(np.vstack([forward, backward[:, ::-1]]), axis=0)
    # A grid's many equal corners may all match one point, which a degenerate homography would fit.
    is_popular = [np.bincount(indices)[indices] > MAX_MATCHES_PER_POINT for indices in pairs.T]
    pairs = pairs[~np.any(is_popular, axis=0)]
    return blank.points[pairs[:, 0]], copy.points[pairs[:, 1]]


def _find_distinct_pairs(distances: Floats) -> np.typing.NDArray[np.intp]:
    """Return the row and column of each row's minimum that passes the ratio test."""
    rows, columns = np.arange(len(distances)), distances.argmin(1)
    nearest = distances[rows, columns]
    distances[rows, columns] = np.inf
    is_distinct = nearest < MAX_DISTANCE_RATIO * distances.min(1)
    distances[rows, columns] = nearest
    return np.column_stack([rows, columns])[is_distinct]
