from itertools import groupby, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkdigits.recognition.alphabet import ALPHABET, BLANK
from inkdigits.recognition.symbols import NOTHING, symbols_of


def frames(*chances):
    rows = np.zeros((len(chances), len(ALPHABET)), np.float32)
    for row, given_chances in zip(rows, chances, strict=True):
        for label, chance in given_chances.items():
            row[ALPHABET.index(label)] = chance
        row[NOTHING] = 1 - row.sum()
    return rows


def spelled(symbols):
    return "".join(ALPHABET[np.argmax(each.chances)] for each in symbols).replace(BLANK, "")


@given(st.text("14._", max_size=12))
def test_sure_frames_collapse_as_ctc_says(path):
    sure = frames(*({} if label == BLANK else {label: 0.999} for label in path))
    assert spelled(symbols_of(sure)) == "".join(label for label, _ in groupby(path)).replace(
        BLANK, ""
    )


@given(st.lists(st.tuples(st.floats(0.5, 0.7), st.floats(0, 0.29)), min_size=1, max_size=4))
def test_a_symbols_chances_sum_over_every_alignment(pairs):
    rows = frames(*({"4": four + 0.001, "9": nine} for four, nine in pairs))
    totals = {}
    for path in product("49_", repeat=len(rows)):
        text = "".join(label for label, _ in groupby(path)).replace(BLANK, "")
        chance = np.prod(
            [row[ALPHABET.index(label)] for row, label in zip(rows, path, strict=True)]
        )
        totals[text] = totals.get(text, 0) + chance
    (symbol,) = symbols_of(rows)
    assert [symbol.chances[4], symbol.chances[9], symbol.chances[NOTHING]] == pytest.approx(
        [totals["4"], totals["9"], totals[""]], abs=1e-5
    )


def test_a_doubtful_blank_between_two_ones_is_kept_as_doubt():
    first, between, second = symbols_of(frames({"1": 0.99}, {"1": 0.4}, {"1": 0.99}))
    assert spelled([first, between, second]) == "11"
    assert between.chances[NOTHING] == pytest.approx(0.6)
