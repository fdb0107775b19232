"""One file per architecture. A file's name is its model's name; nothing else registers it."""

import importlib
import pkgutil
from pathlib import Path

from inkdigits.types.errors import UnknownModelError
from inkdigits_training import user_models
from inkdigits_training.architecture import Architecture


def names() -> list[str]:
    return [module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__)]


def find(name: str) -> type[Architecture]:
    """By our name for it, or by the path of a user's own `.keras` or `.py` file."""
    if Path(name).suffix in user_models.SUFFIXES:
        return user_models.load(Path(name))
    if name not in names():
        raise UnknownModelError(name, names())
    return user_models.defined_in(importlib.import_module(f"{__name__}.{name.replace('-', '_')}"))
