import numpy as np

from inkdigits.engines.openvino_engine import BATCH_SIZES, DENSE_BATCH_SIZES, OpenVinoEngine
from inkdigits.models import catalog
from inkdigits.system import places
from tests.support.samples import MNIST_IMAGES


def load_classifier(name):
    directory = catalog.versions(places.SHIPPED_MODELS / name)[0].folder
    return OpenVinoEngine(threads=1).load_classifier(directory)


def test_only_a_model_with_large_dense_layers_gets_large_batches():
    assert load_classifier("cnn").batch_sizes == DENSE_BATCH_SIZES
    assert load_classifier("lenet5").batch_sizes == BATCH_SIZES


def test_results_do_not_depend_on_the_batch_size():
    network, images = load_classifier("cnn"), MNIST_IMAGES[:16]
    expected = np.concatenate([network(image[None])["probabilities"] for image in images])
    for size in network.batch_sizes:
        actual = network(images[:size])["probabilities"]
        np.testing.assert_allclose(actual, expected[:size], atol=1e-5)
