import os
import subprocess
import sys

import numpy as np
import pytest

from inkdigits.engines import EngineName
from inkdigits.models.catalog import CORE_MODELS
from inkdigits.models.store import ModelStore
from inkdigits.reading.reader import Reader
from inkdigits_training import architectures
from inkdigits_training.data.checks import by_device
from inkdigits_training.data.corpus import drawn, mnist
from tests.support.photos import encode_image, render_photo
from tests.support.samples import EXAMPLES, MNIST_IMAGES, SHIPPED

MNIST_FLOORS = {"regression": 0.9, "mlp": 0.97, "lenet5": 0.988}
CLASSIFY = """
import sys, numpy as np
from inkdigits.models.store import ModelStore
for model in ModelStore().working():
    print(*model.classify(np.load(sys.argv[1])).probabilities.argmax(1))
"""


@pytest.fixture(scope="module")
def parity_sets(data):
    return {"mnist_test": mnist(data, "t10k"), "pendigits_test": drawn(by_device(data)["pen"])}


@pytest.mark.parametrize("name", SHIPPED)
def test_the_engines_agree_on_mnist_and_on_pen_digits(reader, parity_sets, name):
    models = reader.store.get(name), ModelStore(engine=EngineName.TENSORFLOW, threads=2).get(name)
    for test, examples in parity_sets.items():
        images = examples.images[..., 0]
        fast = models[0].classify(images).probabilities.argmax(1)
        # TensorFlow is slow, so it reads every sixth.
        assert (
            np.mean(fast[::6] == models[1].classify(images[::6]).probabilities.argmax(1)) >= 0.998
        )
        assert np.mean(fast == examples.labels) == pytest.approx(
            models[0].card.accuracy[test], abs=1e-3
        )
    assert models[0].card.accuracy["mnist_test"] >= MNIST_FLOORS.get(name, 0.992)


def test_int8_does_not_saturate_without_vnni(reader, tmp_path):
    np.save(tmp_path / "images.npy", MNIST_IMAGES[:1000])
    command = [sys.executable, "-c", CLASSIFY, tmp_path / "images.npy"]
    output = subprocess.check_output(command, env=os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"})
    for name, line in zip(SHIPPED, output.splitlines(), strict=True):
        here = reader.store.get(name).classify(MNIST_IMAGES[:1000]).probabilities.argmax(1)
        assert np.mean(np.array(line.split(), int) == here) >= 0.999, name
    assert {reader.store.get(name).precision for name in CORE_MODELS if name != "regression"} == {
        "int8"
    }


def test_every_architecture_ships_with_its_card(reader):
    assert sorted([*SHIPPED, "recogniser", "detector"]) == sorted(architectures.names())
    for name in SHIPPED:
        card = reader.store.get(name).card
        assert card.command.startswith(f"inkdigits train {name} --recipe {card.recipe}")
        assert card.training_seconds > 0
        assert card.summary == architectures.find(name).summary != ""


def test_both_engines_run_the_stages_alike(reader):
    reference = Reader(ModelStore(engine=EngineName.TENSORFLOW, threads=2))
    for ink in (*EXAMPLES.values(), encode_image(render_photo("3068\n52"))):
        assert reader.read(ink).readings[0].text == reference.read(ink).readings[0].text
    for stage in (reader.store.recogniser(), reader.store.detector()):
        assert (stage.precision, stage.version.is_shipped) == ("int8", True)
        assert stage.card.command.startswith(f"inkdigits train {stage.version.name}")


def test_serving_loads_neither_tensorflow_nor_telemetry():
    program = (
        "import sys, inkdigits.cli, inkdigits.rpc.worker as w; w.ModelStore().warm_up();"
        "print(*(name for name, module in sys.modules.items() if module))"
    )
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "openvino" in modules
    assert {"tensorflow", "keras", "openvino_telemetry"}.isdisjoint(modules)
