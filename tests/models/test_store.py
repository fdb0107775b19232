import shutil

import numpy as np
import pytest
import tensorflow as tf

from inkdigits.engines import EngineName, quantised
from inkdigits.models.store import ModelStore
from inkdigits.types.errors import BrokenModelError
from tests.support.samples import MNIST_IMAGES, MNIST_LABELS

TEMPLATES = np.stack(
    [MNIST_IMAGES[digit == MNIST_LABELS].mean(0).ravel() for digit in range(10)], 1
)
TEMPLATES /= np.linalg.norm(TEMPLATES, axis=0)


def export_own_model(folder, shape, scale=1, outputs=10):
    module = tf.Module()
    module.weights = tf.Variable(TEMPLATES[:, :outputs] / scale)
    signature = [tf.TensorSpec(shape, name="anything")]
    function = tf.function(
        lambda x: {"scores": tf.reshape(x, (-1, 784)) @ module.weights}, signature
    )
    tf.saved_model.save(module, str(folder), function)


def settle(store):
    store.refresh()
    store.refresh()


@pytest.mark.parametrize("engine", EngineName)
@pytest.mark.parametrize("shape", [(None, 784), (None, 28, 28), (None, 1, 28, 28), (4, 28, 28, 1)])
def test_a_users_model_is_accepted_by_shape(tmp_path, engine, shape):
    export_own_model(tmp_path / "mine" / "3", shape, scale=255)
    (tmp_path / "mine/3/assets.extra").mkdir()
    (tmp_path / "mine/3/assets.extra/card.json").write_text(
        '{"outputs": "logits", "pixel_scale": 255}'
    )
    answer = ModelStore(tmp_path, engine).get("mine").classify(MNIST_IMAGES[:70])
    expected = tf.nn.softmax(MNIST_IMAGES[:70].reshape(70, 784) @ TEMPLATES)
    np.testing.assert_allclose(answer.probabilities, expected, atol=1e-4)


def test_logits_are_recognised_without_a_card_or_a_version(tmp_path):
    export_own_model(tmp_path / "mine", (None, 784))
    answer = ModelStore(tmp_path).get("mine").classify(MNIST_IMAGES[:3])
    np.testing.assert_allclose(answer.probabilities.sum(1), 1, atol=1e-5)


def test_a_model_of_the_wrong_shape_says_so(tmp_path):
    export_own_model(tmp_path / "five" / "1", (None, 784), outputs=5)
    with pytest.raises(BrokenModelError, match=r"'five'.*output has shape \['N', 5\]"):
        ModelStore(tmp_path).get("five")


def truncate(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


DAMAGE = {
    "no graph": lambda folder: (folder / "saved_model.pb").unlink(),
    "half a graph": lambda folder: truncate(folder / "saved_model.pb"),
    "no variables": lambda folder: shutil.rmtree(folder / "variables"),
    "half an index": lambda folder: truncate(folder / "variables/variables.index"),
    "half the weights": lambda folder: truncate(next(folder.glob("variables/*.data*"))),
    "a bad card": lambda folder: (folder / "assets.extra/card.json").write_text('{"outputs": 3}'),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_broken_new_version_leaves_the_old_one_serving(tmp_path, copy_model, damage):
    copy_model("cnn", "mine/1")
    store = ModelStore(tmp_path)
    serving = store.get("mine")
    DAMAGE[damage](copy_model("cnn", "mine/2"))
    settle(store)
    assert store.get("mine") is serving
    assert "mine" in store.problem("mine")
    assert ModelStore(tmp_path).get("mine").version.number == 1

    shutil.rmtree(tmp_path / "mine/2")
    copy_model("cnn", "mine/2")
    settle(store)
    assert (store.get("mine").version.number, store.problem("mine")) == (2, "")


def test_a_version_is_not_loaded_while_it_is_still_changing(tmp_path, copy_model):
    store = ModelStore(tmp_path)
    copy_model("regression", "mine/1")
    store.refresh()
    assert "mine" not in store.names
    store.refresh()
    assert store.loaded("mine")


def test_a_stale_int8_copy_is_never_served(tmp_path, copy_model):
    folder = copy_model("cnn", "mine/1")
    assert ModelStore(tmp_path).get("mine").precision == "int8"
    export_own_model(folder, (None, 784))
    (folder / "assets.extra/card.json").unlink()
    assert (folder / quantised.GRAPH).exists()
    assert ModelStore(tmp_path).get("mine").precision == "float32"


def test_a_users_model_shadows_a_shipped_one_of_its_name(tmp_path, copy_model):
    folder = copy_model("regression", "cnn/0")
    store = ModelStore(tmp_path)
    assert store.get("cnn").version.folder == folder
    assert store.get("resnet").version.is_shipped
