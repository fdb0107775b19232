"""Regenerates the data that ships in the package: `python -m ...bundle DATA_FOLDER`."""

import json
import sys
from pathlib import Path

import numpy as np

from inkdigits.system import places
from inkdigits_training.data.corpus import REPLAY_FILE, Corpus
from inkdigits_training.data.writing import write
from inkdigits_training.synthesis.example_form import write_form

EXAMPLES = (*"0123456789", "38", "2027", "-4.5", "1,618")
REPLAY_DIGITS = 3000


def main(data: Path) -> None:
    rng = np.random.default_rng(0)
    with places.EXAMPLE_DRAWINGS.open("w", encoding="utf-8") as file:
        for text in EXAMPLES:
            strokes = [line.round().astype(int).tolist() for line in write(text, rng)]
            print(json.dumps({"label": text, "strokes": strokes}, separators=(",", ":")), file=file)
    write_form(places.EXAMPLE_FORM)
    digits = Corpus(data).mnist[:REPLAY_DIGITS]
    images = (digits.images[..., 0] * 255).round().astype(np.uint8)
    np.savez_compressed(REPLAY_FILE, images=images, labels=digits.labels.astype(np.uint8))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
