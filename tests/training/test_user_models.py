import os

import keras
import numpy as np
import pytest
from keras import layers

from inkdigits.models.store import ModelStore
from inkdigits.reading.reader import Reader
from inkdigits.types.errors import BadInputError
from inkdigits_training import trainer
from tests.support.commands import run_inkdigits
from tests.support.samples import EXAMPLES, MNIST_IMAGES

ARCHITECTURE = """
import keras
from inkdigits_training.architecture import Architecture
from inkdigits_training.layers import normalised_convolution

class Mine(Architecture):
    learning_rate = 0.01
    worth_quantising = False

    def build(self, image):
        x = keras.layers.ReLU()(normalised_convolution(image, 8, 5, stride=2))
        x = keras.layers.Dropout(0.1)(keras.layers.Flatten()(x))
        return keras.Model(image, keras.layers.Dense(10, dtype="float32")(x))
"""


def saved(path, shape, *stack):
    model = keras.Sequential([keras.Input(shape), *stack])
    model.save(path)
    return model


def train(file, data, *flags, **options):
    common = ("--recipe", "paper", "--steps", 300, "--data", data, "--out", file.parent / "models")
    finished = run_inkdigits("train", file, *common, *flags, **options)
    assert finished.returncode == 0, finished.stderr
    return finished.stderr


def test_a_saved_keras_model_trains_serves_and_explains(data, tmp_path):
    stack = [layers.Conv2D(8, 5, 2, activation="relu", name="edges"), layers.Flatten()]
    saved(tmp_path / "mine.keras", (28, 28, 1), *stack, layers.Dense(10, activation="softmax"))
    train(tmp_path / "mine.keras", data)
    reader = Reader(ModelStore(tmp_path / "models"))
    card = reader.store.get("mine").card
    assert card.accuracy["mnist_test"] > 0.8
    assert str(tmp_path) not in str(card)
    assert reader.explain(EXAMPLES["3"], "mine").features["edges"].shape == (8, 12, 12)


def test_an_architecture_file_trains_on_jax_and_is_exported_by_tensorflow(data, tmp_path):
    (file := tmp_path / "mine.py").write_text(ARCHITECTURE)
    assert "Trained" in train(file, data, env=os.environ | {"INKDIGITS_JAX": "1"})
    assert "at step 300 of 300" in train(file, data)
    assert ModelStore(tmp_path / "models").get("mine").card.accuracy["mnist_test"] > 0.9


@pytest.mark.parametrize(
    ("shape", "full_ink", "last"), [((784,), 1, "softmax"), ((28, 28), 255, None)]
)
def test_a_saved_model_is_fed_as_it_was_written_to_be(tmp_path, shape, full_ink, last):
    first = [layers.Rescaling(1 / 255)] if full_ink == 255 else []
    own = saved(tmp_path / "a.keras", shape, *first, layers.Flatten(), layers.Dense(10, last))
    theirs = own(full_ink * MNIST_IMAGES[:5].reshape(5, *shape))
    ours = keras.ops.softmax(
        trainer.build(str(tmp_path / "a.keras")).logits(MNIST_IMAGES[:5, ..., None])
    )
    np.testing.assert_allclose(ours, theirs if last else keras.ops.softmax(theirs), atol=1e-5)


def test_a_file_that_is_no_digit_classifier_is_refused(tmp_path):
    saved(tmp_path / "wide.keras", (784,), layers.Dense(26))
    (tmp_path / "junk.keras").write_text("junk")
    (tmp_path / "empty.py").touch()
    causes = {"wide.keras": "10 scores", "junk.keras": "no Keras model", "empty.py": "one subclass"}
    for name, cause in causes.items():
        with pytest.raises(BadInputError, match=cause):
            trainer.build(str(tmp_path / name))
