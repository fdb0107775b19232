"""Options that several commands share."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from inkdigits.engines import EngineName
from inkdigits.formats.destinations import MAKER, check_destination
from inkdigits.system.files import replacing
from inkdigits.types.errors import BadInputError, SetupError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from inkdigits.types.inputs import Options


def picture_output(*suffixes: str) -> Callable[[Path | None], Path | None]:
    """Return a callback that checks an output path and its suffix before the work starts."""

    def check_path(path: Path | None) -> Path | None:
        if path:
            if path.suffix.lower() not in suffixes:
                raise BadInputError(f"{path} must end in {' or '.join(suffixes)}")
            check_destination(path, inputs=())
        return path

    return check_path


Plot = Annotated[
    Path | None,
    Option(
        callback=picture_output(".png", ".svg", ".pdf"),
        help="Write a plot here, as PNG, SVG or PDF.",
    ),
]
ModelsFolder = Annotated[
    Path | None,
    Option("--models", help="Models to lay over the shipped ones, instead of the per-user store."),
]
Engine = Annotated[EngineName, Option(help="OpenVINO is fast; TensorFlow is the reference.")]
ModelNames = Annotated[
    list[str] | None,
    Option("--model", help="The model to ask; repeat it, or say `all`. [default: ink]"),
]
Digits = Annotated[int, Option(min=0, help="How many digits each input holds; 0 if unknown.")]
MinConfidence = Annotated[
    float | None, Option(min=0, max=1, help="Below this, `unsure`. [default: 0.8]")
]
Turn = Annotated[
    int | None,
    Option(
        metavar="0|90|180|270",
        help="Turn pictures clockwise by this. [default: found for each page]",
    ),
]
Pages = Annotated[
    str | None,
    Option(metavar="FIRST-LAST", help="Only these pages of each document, from 1: 3, 3-7 or 3-."),
]
Overwrite = Annotated[
    bool, Option("--overwrite", help="Replace the output even if rows or edits in it are lost.")
]
AsJson = Annotated[bool, Option("--json", help="Print one JSON object a line.")]
TlsCert = Annotated[Path | None, Option(exists=True, help="Our certificate chain, in PEM.")]
TlsKey = Annotated[Path | None, Option(exists=True, help="Its private key, in PEM.")]
TokenFile = Annotated[
    Path | None, Option(exists=True, help="Holds the bearer token. [default: $INKDIGITS_TOKEN]")
]


def token_from(file: Path | None) -> str:
    """Return the token in `file` or the environment. Other users can see a command line."""
    token = (file.read_text("utf-8-sig") if file else os.environ.get("INKDIGITS_TOKEN", "")).strip()
    if (file and not token) or not (token.isascii() and token.isprintable()):
        raise SetupError("the token must be one line of ASCII, and not empty")
    return token


def save_plot(figure: Figure, path: Path) -> None:
    with replacing(path) as file:
        figure.savefig(file, format=path.suffix[1:].lower(), metadata={"Title": MAKER})


def reading_options(
    models: list[str] | None, digits: int = 0, min_confidence: float | None = None
) -> Options:
    from inkdigits.types.inputs import Options

    return Options.asking(models or [], digits, min_confidence)


def with_pages(options: Options, pages: str | None) -> Options:
    if pages is None:
        return options
    match = re.fullmatch(r"([1-9]\d{0,5})(-(\d{0,6}))?", pages.strip())
    if not match or int(match[3] or match[1]) < int(match[1]):
        raise BadInputError(f"--pages is {pages!r}; it must be like 3, 3-7 or 3-, counting from 1")
    first, is_open = int(match[1]), match[2] == "-"
    return replace(
        options,
        first_page=first - 1,
        page_count=0 if is_open else int(match[3] or first) - first + 1,
    )
