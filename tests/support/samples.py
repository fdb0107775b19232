"""Ink to test with: synthetic drawings, and the MNIST training digits that ship for replay."""

import numpy as np

from inkdigits.formats.sources import items_in
from inkdigits.models import catalog
from inkdigits.system import places
from inkdigits.types.inputs import Drawing
from inkdigits_training.data.corpus import REPLAY_FILE
from inkdigits_training.data.writing import write

SHIPPED = list(catalog.scan([places.SHIPPED_MODELS]))
EXAMPLES = {item.label: item.ink for item in items_in(places.EXAMPLE_DRAWINGS)}
with np.load(REPLAY_FILE) as saved:
    MNIST_IMAGES = np.divide(saved["images"], 255, dtype=np.float32)
    MNIST_LABELS = saved["labels"]


def make_drawing(text, seed=0, **style):
    return Drawing(write(text, np.random.default_rng(seed), **style))
