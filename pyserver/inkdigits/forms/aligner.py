"""Aligns a copy to one page of a blank: at any turn, in perspective, and on curled paper."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from inkdigits.forms.alignment import (
    WORKING_SIDE,
    Alignment,
    compute_curl_terms,
    find_paper,
    resize_image,
    warped,
)
from inkdigits.forms.homographies import INK_THRESHOLD, PrintMap, propose_homographies
from inkdigits.forms.printed_text import find_rulings
from inkdigits.forms.symmetries import PADDING, Vote, find_symmetries
from inkdigits.types.arrays import Bytes, Doubles, Floats
from inkdigits.types.box import Box
from inkdigits.types.errors import BadInputError

COPY_SIDE = 1200
"""A copy's working size is larger than the blank's, since a photo shows more than the sheet."""
MIN_MATCHED_SHARE = 0.6
"""Of the blank's patches of print in view. Lower accepts other editions, and then other forms."""
MIN_MATCHED_PATCHES = 12
MIN_TEXT_SHARE = 0.3
"""The same for patches of text alone, since forms with other words can share their rulings."""
PATCH_SIDE = 40
MIN_PATCH_VARIANCE = 50
FIELD_INSET = 3
"""In working pixels. A field's own border is print."""
MIN_SYMMETRY_MARGIN = 60
"""In pixels of print: about a word, or a short ruling."""
MIN_SYMMETRY_SHARE = 0.45
MAX_SYMMETRY_STEPS = 60


class NoMatchError(BadInputError):
    """The copy does not show this page of the blank."""


class Aligner:
    def __init__(self, blank: Bytes, fields: Sequence[Box] = ()) -> None:
        """`blank` is greyscale, and `fields` are in its pixels."""
        self._blank = PrintMap.from_grey(blank, WORKING_SIDE)
        # A blank may be a filled copy, so what is inside a field need not be on any other.
        self._outside_fields = np.ones_like(self._blank.pixels)
        for box in fields:
            left, top, right, bottom = map(round, box.scaled(self._blank.scale))
            rows = slice(top + FIELD_INSET, max(0, bottom - FIELD_INSET))
            self._outside_fields[rows, left + FIELD_INSET : max(0, right - FIELD_INSET)] = 0
        self.template: Bytes = self._blank.pixels * self._outside_fields
        """The print that every copy has, in the working frame."""
        horizontal, vertical = find_rulings(self._blank.pixels)
        self._outside_rulings = 1 - cv2.dilate(horizontal | vertical, np.ones((7, 7), np.uint8))
        corners = cv2.goodFeaturesToTrack(self._blank.pixels, 900, 0.02, 12)
        if corners is None or len(self._blank.get_features().points) < 20:
            raise BadInputError("the blank has too little print for copies to be aligned by")
        self._corners = corners.reshape(-1, 2)
        # The table under a photographed blank is on no copy, and so must not vote.
        is_paper = find_paper(resize_image(blank, self._blank.scale))
        self._symmetries = [
            symmetry
            for symmetry in find_symmetries(self.template * is_paper)
            if self._score_patches(self._blank, Alignment(symmetry.matrix)).matched_share
            >= MIN_SYMMETRY_SHARE
        ]

    def align(self, copy: PrintMap) -> Alignment:
        """Return the mapping from the blank's pixels to those of the image that `copy` is of.

        Raises NoMatchError, or BadInputError if several alignments fit equally well.
        """
        best_share = 0.0
        for homography in propose_homographies(self._blank, copy):
            alignment = self._fit_curl(copy, homography)
            if _is_acceptable(alignment) and (
                resolved := self._resolve_symmetries(copy, alignment)
            ):
                if (text_share := self._measure_text_share(copy, resolved)) < MIN_TEXT_SHARE:
                    raise NoMatchError(
                        f"it is not this form: its rulings line up, but only {text_share:.0%} of "
                        "the blank's text does"
                    )
                to_image = np.diag([1 / copy.scale, 1 / copy.scale, 1]) @ resolved.homography
                return replace(resolved, homography=to_image, working_scale=self._blank.scale)
            best_share = max(best_share, alignment.matched_share * _has_enough_patches(alignment))
        if best_share >= MIN_MATCHED_SHARE:
            raise BadInputError(
                "its alignment is ambiguous: the part of the form in view would fit equally well a "
                "row or a column further on, or upside down; scan the whole page"
            )
        raise NoMatchError(
            f"it is not this form, or cannot be aligned: only {best_share:.0%} of the blank's "
            "print lines up"
        )

    @property
    def working_scale(self) -> float:
        return self._blank.scale

    @property
    def blank_print(self) -> Bytes:
        """Unlike `template`, it includes the fields."""
        return self._blank.pixels

    def rectify(self, copy: PrintMap, alignment: Alignment) -> Bytes:
        """Return `copy` in the working frame, given the result of `align`."""
        return self._warp(copy.pixels, _to_working_frames(alignment, copy))

    def compare_with(
        self, copy: PrintMap, alignment: Alignment, rival: Aligner, rival_alignment: Alignment
    ) -> Vote:
        """Vote on whether `copy` shows this page or `rival`'s, given that both align with it."""
        working = _to_working_frames(alignment, copy)
        grid = np.mgrid[0.1:1:0.2, 0.1:1:0.2].reshape(2, -1).T * rival.template.shape[::-1]
        # Both alignments are sampled on a grid, to find the homography between the two frames.
        to_copy = cv2.findHomography(grid, _to_working_frames(rival_alignment, copy)(grid))[0]
        to_frame = np.linalg.inv(cv2.findHomography(grid, working(grid))[0]) @ to_copy
        rival_print = cv2.warpPerspective(rival.template, to_frame, self.template.shape[::-1])
        expected, other, observed = (
            cv2.GaussianBlur(image, (0, 0), 1).astype(int)
            for image in (self.template, rival_print, self._warp(copy.pixels, working))
        )
        # Unlike a symmetry's, this vote has no tolerance: the pages may differ by one small digit.
        is_voter = np.abs(expected - other) > INK_THRESHOLD
        is_voter &= self._warp(np.ones_like(copy.pixels), working) > 0
        is_closer = (np.abs(observed - expected) < np.abs(observed - other))[is_voter]
        return Vote(int(is_closer.sum()), int((~is_closer).sum()))

    def _warp(self, image: Bytes, alignment: Alignment, padding: int = 0) -> Bytes:
        shape = tuple(side + 2 * padding for side in self.template.shape)
        return warped(image, alignment, (-padding, -padding), 1, shape)

    def _binarize(self, copy: PrintMap, alignment: Alignment) -> tuple[Bytes, Bytes]:
        """Return the `has_ink` and `is_visible` of `Discriminator.vote`."""
        has_ink = np.uint8(self._warp(copy.pixels, alignment, PADDING) > INK_THRESHOLD)
        is_visible = self._warp(np.ones_like(copy.pixels), alignment, PADDING)
        kernel = np.ones((3, 3), np.uint8)
        return cv2.dilate(has_ink, kernel), cv2.erode(is_visible, kernel, iterations=2)

    def _resolve_symmetries(self, copy: PrintMap, alignment: Alignment) -> Alignment | None:
        """Move along the blank's symmetries while that is better. Return None unless one wins."""
        position, visited = np.eye(3), list[object]()
        while len(visited) < MAX_SYMMETRY_STEPS and position.tolist() not in visited:
            visited.append(position.tolist())
            observed = self._binarize(copy, alignment)
            votes = [symmetry.discriminator.vote(*observed) for symmetry in self._symmetries]
            if all(vote.is_decisive(MIN_SYMMETRY_MARGIN) for vote in votes):
                return alignment if _is_acceptable(alignment) else None
            index = int(np.argmax([vote.against - vote.in_favour for vote in votes]))
            if not votes[index].reverse().is_decisive(MIN_SYMMETRY_MARGIN):
                return None
            movement = self._symmetries[index].matrix
            position = position @ movement
            alignment = self._fit_curl(copy, self._move(alignment, movement))
        return None

    def _move(self, alignment: Alignment, movement: Doubles) -> Doubles:
        """Return the homography that best fits `alignment` after `movement`."""
        corners = self._corners.astype(float)
        homography = cv2.findHomography(corners, alignment(corners))[0]
        return np.asarray((alignment.homography if homography is None else homography) @ movement)

    def _fit_curl(self, copy: PrintMap, homography: Doubles) -> Alignment:
        """Return an alignment between the two working frames, with its patches."""
        alignment = Alignment(homography)
        for window in (41, 21):
            residual = self._estimate_residual_curl(self._warp(copy.pixels, alignment), window)
            alignment = replace(alignment, curl=alignment.curl + residual)
        return self._score_patches(copy, alignment)

    def _estimate_residual_curl(self, rectified: Bytes, window: int) -> Doubles:
        """Fit the curl to the optical flow of the blank's corners, by reweighted least squares."""
        images = [
            cv2.GaussianBlur(image, (0, 0), window / 20)
            for image in (self._blank.pixels, rectified)
        ]
        options = {"winSize": (window, window), "maxLevel": 2 if window > 30 else 1}
        forward, is_found, _ = cv2.calcOpticalFlowPyrLK(*images, self._corners, None, **options)
        backward, _, _ = cv2.calcOpticalFlowPyrLK(*images[::-1], forward, None, **options)
        is_consistent = (is_found.ravel() > 0) & (np.hypot(*(backward - self._corners).T) < 1)
        terms = compute_curl_terms(self._corners[is_consistent].astype(float))
        flow = (forward - self._corners)[is_consistent]
        weights, ridge = np.ones(len(flow)), 0.05 * np.eye(terms.shape[1])
        for tolerance in (8, 5, 3, 2, 1.5):
            weighted = terms * weights[:, None]
            curl = np.linalg.solve(weighted.T @ terms + ridge, weighted.T @ flow)
            weights = 1 / (1 + np.square((terms @ curl - flow) / tolerance).sum(1)) ** 2
        return np.asarray(curl)

    def _measure_text_share(self, copy: PrintMap, alignment: Alignment) -> float:
        """Return the matched share without the rulings, or 1 if there is too little text to say."""
        scored = self._score_patches(copy, alignment, text_only=True)
        patch_count = len(scored.matched_patches) + len(scored.unmatched_patches)
        return scored.matched_share if patch_count >= 2 * MIN_MATCHED_PATCHES else 1

    def _score_patches(
        self, copy: PrintMap, alignment: Alignment, text_only: bool = False
    ) -> Alignment:
        """Return `alignment` with the visible patches of print that correlate, and the others."""
        rectified = self._warp(copy.pixels, alignment)
        is_visible = self._warp(np.ones_like(copy.pixels), alignment)
        expected, observed = (
            cv2.GaussianBlur(image, (0, 0), 1.5).astype(np.float32)
            for image in (self._blank.pixels, rectified)
        )
        if text_only:  # Any two lines of text at one height correlate until their means are gone.
            expected, observed = (
                image - cv2.blur(image, (15, 1)) for image in (expected, observed)
            )
        # The fields are left out and not zeroed, or their shape alone would correlate with a grid.
        mask = (self._outside_fields * (self._outside_rulings if text_only else 1)).astype(
            np.float32
        )
        coverage = np.maximum(_average_patches(mask), 1e-3)

        def average(image: Floats) -> Floats:
            return (_average_patches(image * mask) / coverage).astype(np.float32)

        expected_mean, observed_mean = average(expected), average(observed)
        expected_variance = np.maximum(average(expected**2) - expected_mean**2, 1)
        observed_variance = np.maximum(average(observed**2) - observed_mean**2, 1)
        covariance = average(expected * observed) - expected_mean * observed_mean
        is_matched = covariance > 0.5 * np.sqrt(expected_variance * observed_variance)
        energy = expected_variance * coverage
        has_print = energy > max(MIN_PATCH_VARIANCE, 0.15 * float(np.quantile(energy, 0.9)))
        has_print &= _average_patches(is_visible.astype(np.float32)) > 0.99
        matched, unmatched = (
            (np.argwhere(has_print & mask)[:, ::-1] + 0.5) * PATCH_SIDE
            for mask in (is_matched, ~is_matched)
        )
        return replace(alignment, matched_patches=matched, unmatched_patches=unmatched)


def _to_working_frames(alignment: Alignment, copy: PrintMap) -> Alignment:
    homography = np.diag([copy.scale, copy.scale, 1]) @ alignment.homography
    return replace(alignment, homography=homography, working_scale=1)


def _has_enough_patches(alignment: Alignment) -> bool:
    return len(alignment.matched_patches) >= MIN_MATCHED_PATCHES


def _is_acceptable(alignment: Alignment) -> bool:
    return _has_enough_patches(alignment) and alignment.matched_share >= MIN_MATCHED_SHARE


def _average_patches(image: Floats) -> Floats:
    centres = slice(PATCH_SIDE // 2, None, PATCH_SIDE)
    return np.asarray(cv2.blur(image, (PATCH_SIDE, PATCH_SIDE))[centres, centres])
