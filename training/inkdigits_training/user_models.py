"""A user's own network: a saved Keras model, or a file like those in `architectures/`."""

import importlib.util
import math
from pathlib import Path
from types import ModuleType

import keras
import numpy as np
from keras import layers, ops

from inkdigits.ink.glyph import SIDE
from inkdigits.types.errors import BadInputError
from inkdigits_training.architecture import Architecture, Graph, Tensor

SUFFIXES = (".keras", ".py")


def load(path: Path) -> type[Architecture]:
    if path.suffix == ".keras":
        return type(path.stem, (Saved,), {"path": path})
    spec = importlib.util.spec_from_file_location(path.stem, path)
    assert spec
    assert spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return defined_in(module)


def defined_in(module: ModuleType) -> type[Architecture]:
    classes = [each for each in vars(module).values() if isinstance(each, type)]
    own = [each for each in classes if each.__module__ == module.__name__]
    found = [each for each in own if issubclass(each, Architecture)]
    if len(found) != 1:
        raise BadInputError(f"{module.__file__} must define one subclass of Architecture")
    return found[0]


class Saved(Architecture):
    """Any model from 784 pixels to ten scores. Training goes on from the weights in the file."""

    path: Path

    def build(self, image: Tensor) -> keras.Model:
        try:
            self.own = keras.saving.load_model(self.path, compile=False)
            (given,), (returned,) = self.own.inputs, self.own.outputs
            fits = math.prod(given.shape[1:]) == SIDE * SIDE and returned.shape[1:] == (10,)
        except (AttributeError, TypeError, ValueError) as error:
            raise BadInputError(
                f"{self.path} is no Keras model of one input and one output: {error}"
            ) from error
        if not fits:
            raise BadInputError(
                f"{self.path} maps {given.shape} to {returned.shape}, not 28x28 pixels to 10 scores"
            )
        scores = self.own(self._fed(image))
        trial = np.asarray(self.own(self._fed(np.ones((1, SIDE, SIDE, 1), np.float32))))
        if trial.min() >= 0 and np.isclose(trial.sum(), 1, atol=1e-3):
            scores = ops.log(scores + 1e-30)
        return keras.Model(image, scores)

    def inner_graphs(self) -> dict[str, Graph]:
        maps = {
            each.name: each.output for each in self.own.layers if isinstance(each, layers.Conv2D)
        }
        if not maps:
            return {}
        self.views, insides = tuple(maps), keras.Model(self.own.inputs[0], maps)
        return {"views": Graph(lambda image: insides(self._fed(image)))}

    def _fed(self, image: Tensor) -> Tensor:
        """A model that rescales its own input was written for bytes."""
        full_ink = 255 if any(isinstance(each, layers.Rescaling) for each in self.own.layers) else 1
        return ops.reshape(image * full_ink, (-1, *self.own.inputs[0].shape[1:]))
