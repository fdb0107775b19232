"""Real ink from `check/`, where a data folder has it. It is only ever measured on."""

from pathlib import Path

from inkdigits.formats.sources import items_in
from inkdigits.types.inputs import Drawing
from inkdigits_training.data.corpus import Corpus, Sample

SETS = {"pen": "pendigits_test", "mouse": "mouse_digits"}


def by_device(data: Path | None) -> dict[str, list[Sample]]:
    return {
        device: [
            Sample(str(item.label), item.ink.lines(), held_out=True)
            for item in items_in(file)
            if isinstance(item.ink, Drawing)
        ]
        for device, name in SETS.items()
        for file in (data.glob(f"check/{name}.jsonl*") if data else ())
    }


def real_ink(data: Path | None) -> dict[str, list[Sample]]:
    """As `by_device`, with the pen writers that `train/` holds out if there are no others."""
    found = by_device(data)
    return found if "pen" in found else {"pen": Corpus(data, held_out=True).pen_digits, **found}
