"""Decodes the recogniser's frames into symbols, each with the chance of every way to read it."""

from dataclasses import dataclass

import numpy as np

from inkdigits.recognition.alphabet import ALPHABET, BLANK, FRAME, OTHER, STRUCK
from inkdigits.types.arrays import Floats

NOTHING = ALPHABET.index(BLANK)
RUNS = (ALPHABET.index(OTHER), ALPHABET.index(STRUCK))
SURELY_BLANK = 0.997


@dataclass(slots=True)
class Symbol:
    chances: list[float]
    """For each class of the alphabet. The blank's is the chance that nothing is written here."""
    left: float
    right: float
    """The middles of its first and last frames, in the line's pixels."""


def symbols_of(frames: Floats) -> list[Symbol]:
    """Return, from left to right, every place in [frames, classes] where something may stand."""
    active = np.flatnonzero(frames[:, NOTHING] < SURELY_BLANK)
    rows = frames[active]
    likeliest, is_peak = rows[:, :NOTHING].argmax(1).tolist(), (rows[:, NOTHING] < 0.5).tolist()
    places, groups, has_peaked = active.tolist(), list[list[int]](), False
    for index, place in enumerate(places):
        goes_on = (
            index and place == places[index - 1] + 1 and likeliest[index] == likeliest[index - 1]
        )
        # CTC parts two of the same character by a blank between their peaks.
        starts_again = goes_on and has_peaked and is_peak[index] and not is_peak[index - 1]
        if starts_again and likeliest[index] not in RUNS:
            groups += [[groups[-1].pop()], []]
        elif not goes_on:
            groups.append([])
        has_peaked = is_peak[index] or (has_peaked and bool(groups[-1]))
        groups[-1].append(index)
    chances = rows.tolist()
    symbols = []
    for group in groups:
        peaks = [index for index in group if is_peak[index]] or group
        left, right = ((places[index] + 0.5) * FRAME for index in (peaks[0], peaks[-1]))
        if len(group) == 1:
            symbols.append(Symbol(chances[group[0]], left, right))
        elif likeliest[group[0]] in RUNS and len(peaks) > 1:
            symbols.append(Symbol(rows[peaks].mean(0).tolist(), left, right))
        else:
            symbols.append(Symbol(_spelling_one([chances[index] for index in group]), left, right))
    return symbols


def _spelling_one(frames: list[list[float]]) -> list[float]:
    """Return the chance that these frames spell each class exactly once: CTC's forward pass."""
    chances, nothing = [0.0] * len(ALPHABET), 1.0
    for label in range(NOTHING):
        before, during, after = 1.0, 0.0, 0.0
        for frame in frames:
            blank = frame[NOTHING]
            before, during, after = (
                before * blank,
                (before + during) * frame[label],
                (during + after) * blank,
            )
        chances[label], nothing = during + after, before
    chances[NOTHING] = nothing
    return chances
