"""The mapping from a blank's pixels to a copy's, and the images that it is estimated on."""

import math
from dataclasses import dataclass, field

import cv2
import numpy as np

from inkdigits.types.arrays import Bytes, Doubles

WORKING_SIDE = 1000
"""A blank is aligned at this many pixels along its longer side, in its working frame."""
CURL_DEGREE = 4
"""The curl of a sheet is a polynomial of this degree. A freer warp would smear the handwriting."""
CURL_TERM_COUNT = (CURL_DEGREE + 1) * (CURL_DEGREE + 2) // 2


@dataclass(frozen=True)
class Alignment:
    """Calling it maps points of the blank to the copy: by scaling, the curl, then a homography."""

    homography: Doubles
    curl: Doubles = field(default_factory=lambda: np.zeros((CURL_TERM_COUNT, 2)))
    """The polynomial's coefficients, for displacements in the working frame."""
    working_scale: float = 1
    matched_patches: Doubles = field(default_factory=lambda: np.zeros((0, 2)))
    """The centres of the blank's patches of print that the copy has, in the working frame."""
    unmatched_patches: Doubles = field(default_factory=lambda: np.zeros((0, 2)))

    def __call__(self, points: Doubles) -> Doubles:
        scaled = points.reshape(-1, 2) * self.working_scale
        curled = scaled + compute_curl_terms(scaled) @ self.curl
        mapped = cv2.perspectiveTransform(curled[None], self.homography)
        return np.asarray(mapped[0].reshape(points.shape))

    @property
    def matched_share(self) -> float:
        matched_count = len(self.matched_patches)
        return matched_count / max(1, matched_count + len(self.unmatched_patches))

    def is_reliable_at(self, point: Doubles) -> bool:
        """Return whether enough of the 8 patches nearest to `point`, on the blank, are matched."""
        patches = np.vstack([self.matched_patches, self.unmatched_patches])
        nearest = np.argsort(np.hypot(*(patches - point * self.working_scale).T))[:8]
        return bool(np.mean(nearest < len(self.matched_patches)) >= 0.4)

    @property
    def turn(self) -> int:
        """The degrees by which the copy must be turned clockwise to be upright."""
        start, end = self(np.array([(0.3, 0.4), (0.4, 0.4)]) * WORKING_SIDE / self.working_scale)
        return -90 * round(math.atan2(*(end - start)[::-1]) / (math.pi / 2)) % 360


def warped(
    copy: Bytes,
    alignment: Alignment,
    corner: tuple[float, float],
    scale: float,
    shape: tuple[int, ...],
) -> Bytes:
    """Return `copy` resampled in the blank's frame: `shape` pixels from `corner`, at `scale`."""
    step = 16  # The mapping is smooth, so it is evaluated on a coarse grid and interpolated.
    row_count, column_count = (math.ceil(side / step) + 2 for side in shape[:2])
    indices = np.stack(np.meshgrid(np.arange(column_count), np.arange(row_count)), -1)
    coarse = alignment(((indices - 0.5) * step - 0.5) / scale + corner).astype(np.float32)
    dense = cv2.resize(coarse, None, fx=step, fy=step)[step:, step:][: shape[0], : shape[1]]
    return np.asarray(cv2.remap(copy, dense, None, cv2.INTER_LINEAR, borderValue=(0, 0, 0)))


def resize_image(grey: Bytes, scale: float) -> Bytes:
    size = [max(1, round(side * scale)) for side in grey.shape[::-1]]
    interpolation = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(grey, size, interpolation=interpolation))


def find_paper(grey: Bytes) -> Bytes:
    """Return a mask that excludes the darker surface around a photographed sheet, and its edge."""
    small = resize_image(grey, WORKING_SIDE / max(grey.shape))
    brightness = cv2.medianBlur(small, 31)
    is_paper = (brightness > 0.7 * np.median(brightness)).astype(np.uint8)
    # The hull keeps the sheet's own dark areas, such as a logo or a shadow.
    contours, _ = cv2.findContours(is_paper, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    for contour in sorted(contours, key=cv2.contourArea)[-1:]:
        cv2.fillConvexPoly(is_paper, cv2.convexHull(contour), 1)
    eroded = cv2.erode(is_paper, np.ones((15, 15), np.uint8))
    return np.asarray(cv2.resize(eroded, grey.shape[::-1], interpolation=cv2.INTER_NEAREST))


def compute_darkness(grey: Bytes) -> Bytes:
    """Return how much darker than the paper around it each pixel is, where 255 is black."""
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((21, 21), np.uint8))
    return np.asarray(cv2.divide(cv2.subtract(paper, grey), cv2.max(paper, 40), scale=255))


def print_of(grey: Bytes) -> Bytes:
    """Return `compute_darkness`, scaled so that the darkest 1% of the page is about 230."""
    darkness = compute_darkness(grey)
    gain = 230 / max(40, np.quantile(darkness[::3, ::3], 0.99))
    return np.asarray(cv2.convertScaleAbs(darkness, alpha=gain))


def compute_curl_terms(points: Doubles) -> Doubles:
    """Return the monomials of `points` in the working frame, [len(points), CURL_TERM_COUNT]."""
    x, y = (points * (2 / WORKING_SIDE) - 1).clip(-1.05, 1.05).T
    x_powers, y_powers = (np.vander(axis, CURL_DEGREE + 1, increasing=True) for axis in (x, y))
    return np.column_stack(
        [
            x_powers[:, x_degree] * y_powers[:, y_degree]
            for x_degree in range(CURL_DEGREE + 1)
            for y_degree in range(CURL_DEGREE + 1 - x_degree)
        ]
    )
