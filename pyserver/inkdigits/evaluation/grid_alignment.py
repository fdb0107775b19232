"""Pairs a labelled grid's rows and columns with a predicted grid's, so that most cells agree.

The exact problem is NP-hard. As in GriTS (Smock et al. 2022), each axis is aligned by dynamic
programming, with the longest common subsequence of two rows as the reward for pairing them.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from inkdigits.types.arrays import Ints

type TextGrid = Sequence[Sequence[str]]


class GridAlignment(NamedTuple):
    rows: dict[int, int]
    """The predicted row for each labelled row that has one. Both are in increasing order."""
    columns: dict[int, int]
    match_count: int
    """The number of paired cells whose texts are equal and not empty."""


def align_grids(expected: TextGrid, predicted: TextGrid) -> GridAlignment:
    """Return the pairing. A row or column without a matching cell follows its paired neighbour."""
    codes: dict[str, int] = {}
    first, second = _encode_grid(expected, codes, -1), _encode_grid(predicted, codes, -2)
    columns = _align_sequences(_compute_common_lengths(first.T, second.T))
    # Aligning each axis again, given the other, discards matches that lie off the paired lines.
    rows = _align_sequences(_count_matches(first, second, columns))
    columns = _align_sequences(_count_matches(first.T, second.T, rows))
    row_matches = _count_matches(first, second, columns)
    return GridAlignment(
        _fill_gaps(rows, len(first), len(second)),
        _fill_gaps(columns, first.shape[1], second.shape[1]),
        int(sum(row_matches[pair] for pair in rows.items())),
    )


def _encode_grid(grid: TextGrid, codes: dict[str, int], empty_code: int) -> Ints:
    """Return a rectangular array with a code for each text, adding new texts to `codes`."""
    encoded = np.full((len(grid), max(map(len, grid), default=0)), empty_code, np.int64)
    for index, row in enumerate(grid):
        row_codes = [codes.setdefault(text, len(codes)) if text else empty_code for text in row]
        encoded[index, : len(row)] = row_codes
    return encoded


def _compute_common_lengths(first: Ints, second: Ints) -> Ints:
    """Return the length of the longest common subsequence of each pair of rows."""
    lengths = np.zeros((len(first), len(second), second.shape[1] + 1), np.int64)
    for column in first.T:
        _advance_scores(lengths, column[:, None, None] == second)
    return lengths[..., -1]


def _count_matches(first: Ints, second: Ints, columns: dict[int, int]) -> Ints:
    """Return the number of equal cells in the paired `columns`, for each pair of rows."""
    counts = np.zeros((len(first), len(second)), np.int64)
    for first_column, second_column in columns.items():
        counts += first[:, first_column, None] == second[:, second_column]
    return counts


def _advance_scores(scores: Ints, rewards: Ints) -> None:
    """Replace one row of an alignment's score table, along the last axis, with the next row."""
    candidates = np.maximum(scores[..., 1:], scores[..., :-1] + rewards)
    scores[..., 1:] = np.maximum.accumulate(candidates, axis=-1)


def _align_sequences(rewards: Ints) -> dict[int, int]:
    """Return the order-preserving pairs of indices into `rewards` with the largest sum."""
    first_index, second_index = rewards.shape
    scores = np.zeros((first_index + 1, second_index + 1), np.int64)
    for index, row in enumerate(rewards):
        scores[index + 1] = scores[index]
        _advance_scores(scores[index + 1], row)
    pairs = {}
    while score := scores[first_index, second_index]:
        if score == scores[first_index - 1, second_index]:
            first_index -= 1
        elif score == scores[first_index, second_index - 1]:
            second_index -= 1
        else:
            first_index, second_index = first_index - 1, second_index - 1
            pairs[first_index] = second_index
    return dict(reversed(pairs.items()))


def _fill_gaps(pairs: dict[int, int], first_count: int, second_count: int) -> dict[int, int]:
    """Extend each pair forwards, then backwards, while both neighbouring indices are unpaired."""
    filled, used = dict(pairs), set(pairs.values())
    for step in (1, -1):
        for index in range(first_count)[::step]:
            if index not in filled and index - step in filled:
                candidate = filled[index - step] + step
                if 0 <= candidate < second_count and candidate not in used:
                    filled[index] = candidate
                    used.add(candidate)
    return dict(sorted(filled.items()))
