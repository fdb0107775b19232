"""Reads handwritten numbers.

    inkdigits.read("photo.jpg").text
    inkdigits.extract("scans/", form="marks/", out="marks.xlsx")

`inkdigits.client` calls a server instead.
"""

TYPE_CHECKING = False  # Importing `typing` would take longer than all the rest of this file.

if TYPE_CHECKING:
    from inkdigits.formats.data_frames import to_dataframe
    from inkdigits.shortcuts import extract, read
    from inkdigits.types.errors import InkDigitsError
    from inkdigits.types.inputs import Drawing, Options, Picture, Pixels
    from inkdigits.types.sheets import Form

__all__ = [
    "Drawing",
    "Form",
    "InkDigitsError",
    "Options",
    "Picture",
    "Pixels",
    "extract",
    "read",
    "to_dataframe",
]
__version__ = "0.1.0"

_MODULES = {
    "types.inputs": ("Drawing", "Options", "Picture", "Pixels"),
    "types.sheets": ("Form",),
    "types.errors": ("InkDigitsError",),
    "formats.data_frames": ("to_dataframe",),
    "shortcuts": ("extract", "read"),
}


def __getattr__(name: str) -> object:
    """Import each name at its first use, so that importing the package is instant."""
    from importlib import import_module

    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"inkdigits.{module}"), name)
    raise AttributeError(f"module 'inkdigits' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
