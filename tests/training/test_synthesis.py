import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inkdigits.detection.maps import Content
from inkdigits.lines.line import PADDING
from inkdigits.recognition.alphabet import ALPHABET, BLANK, CELL, DIGITS, FRAME, SIGNS, InkKind
from inkdigits_training.data.corpus import Corpus
from inkdigits_training.data.examples import Annotated, echoed
from inkdigits_training.synthesis import line_examples, page_examples, texts
from inkdigits_training.synthesis.glyphs import REPACKED, Glyphs
from inkdigits_training.synthesis.hand import Hand

seeds = st.integers(0, 2**32)


@pytest.fixture(scope="module")
def glyphs(data):
    return Glyphs(Corpus(data, held_out=True))


def test_texts_cover_the_alphabet_and_are_not_a_small_set():
    rng = np.random.default_rng(0)
    written = [texts.number(rng) for _ in range(3000)]
    assert set("".join(written)) == set(DIGITS + SIGNS + " ")
    assert all(set(text) & set(DIGITS) for text in written)
    assert len(set(written)) > 2000


@given(seeds)
def test_a_hand_writes_each_character_once(glyphs, seed):
    rng = np.random.default_rng(seed)
    text = texts.number(rng)
    marks = Hand(glyphs, rng).write(text)
    assert "".join(mark.label for mark in marks) == text.replace(" ", "")
    assert all(np.isfinite(stroke).all() for mark in marks for stroke in mark.strokes)


@settings(max_examples=5)
@given(seeds)
def test_a_batch_of_lines_is_labelled_where_its_ink_is(glyphs, seed):
    batch = line_examples.batches(glyphs, 1, seed)(0)
    image, labels = batch.images[0, ..., 0], {name: each[0] for name, each in batch.labels.items()}
    text = labels["text"][labels["text"] >= 0]
    assert set(text) == set(np.flatnonzero(labels["allowed"].any(0))) - {ALPHABET.index(BLANK)}
    is_padding = image[0, ::FRAME] == PADDING
    assert labels["allowed"][is_padding, ALPHABET.index(BLANK)].mean() > 0.9
    cells, is_inked = image.clip(0)[::CELL, ::CELL], labels["kinds"] != InkKind.NONE
    assert cells[is_inked].mean() > 2 * cells[~is_inked].mean()
    np.testing.assert_array_equal(batch.images, line_examples.batches(glyphs, 1, seed)(0).images)


def test_the_bands_of_numbers_lie_on_ink(glyphs):
    batch = page_examples.batches(glyphs, 16, 0)(0)
    strength, contents = abs(batch.images[:, ::2, ::2]).mean(-1), batch.labels["contents"]
    assert (
        strength[contents == Content.NUMBER].mean()
        > 1.25 * strength[contents == Content.NOTHING].mean()
    )


def test_the_development_writers_are_not_trained_on(data, glyphs):
    training = Glyphs(Corpus(data))
    writers = [{each.writer for each in side.corpus.pen_digits} for side in (training, glyphs)]
    assert writers[0].isdisjoint(writers[1])
    assert {each.tobytes() for each in training.words}.isdisjoint(
        each.tobytes() for each in glyphs.words
    )


def test_a_folder_without_the_repacked_sets_names_them_and_goes_on(data, tmp_path):
    (tmp_path / "train").mkdir()
    for name in ("mnist", "pendigits", "uji", "quickdraw"):
        (tmp_path / "train" / name).symlink_to(data / "train" / name)
    glyphs = Glyphs(Corpus(tmp_path, held_out=True))
    assert glyphs.missing == list(REPACKED)
    assert (line_examples.batches(glyphs, 2, 0)(0).labels["text"] >= 0).sum() > 20


def test_echoes_use_each_example_that_often_and_resume_alike():
    def fresh(number):
        return Annotated(np.full((1, 1), number), {})

    run = echoed(fresh, times=3, lag=4)
    seen = [run(step).images.ravel().tolist() for step in range(30)]
    assert set(np.bincount(np.ravel(seen))[8:30]) == {3}
    assert echoed(fresh, times=3, lag=4)(17).images.ravel().tolist() == seen[17]
