"""How often the kinds of doodle that training never saw come back `unsure`."""

from pathlib import Path

import typer

from inkdigits.reading.reader import Reader
from inkdigits.types.inputs import Drawing
from inkdigits.types.results import Status
from inkdigits_training.data.corpus import Corpus


def unsure_share(reader: Reader, data: Path) -> tuple[float, int]:
    doodles = Corpus(data, held_out=True).doodles
    statuses = [reader.read(Drawing(each.strokes)).readings[0].status for each in doodles]
    return statuses.count(Status.UNSURE) / len(doodles), len(doodles)


def main(data: Path) -> None:
    share, count = unsure_share(Reader(), data)
    print(f"{share:.2%} of {count:,} doodles are unsure")


if __name__ == "__main__":
    typer.run(main)
