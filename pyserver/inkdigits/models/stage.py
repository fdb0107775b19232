"""A loaded recogniser or detector: one picture of any size in, maps of it out."""

import numpy as np

from inkdigits.engines.engine import Engine
from inkdigits.models.card import Calibration, read_card
from inkdigits.models.catalog import Version
from inkdigits.types.arrays import Floats
from inkdigits.types.errors import BrokenModelError

CHANNELS = {"recognition": 1, "detection": 3}


class Stage:
    def __init__(self, version: Version, engine: Engine) -> None:
        """Load it and run it once, so that a stage that exists is one that works."""
        self.version = version
        try:
            self.card = read_card(version.folder)
            self._network = engine.load_convolutional(version.folder)
            self(np.zeros((32, 32, CHANNELS[self.card.task]), np.float32))
        except Exception as error:  # The engines raise anything from KeyError to their own kinds.
            what = f"the {version.name} in {version.folder}"
            raise BrokenModelError.caused_by(error, what) from error
        self.precision = self._network.precision
        self.calibration = self.card.calibration or Calibration()

    def __call__(self, image: Floats) -> dict[str, Floats]:
        """Return each output for one [height, width, channels] picture."""
        return {name: output[0] for name, output in self._network(image[None]).items()}
