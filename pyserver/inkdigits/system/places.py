"""The paths of the files that ship with the package, and of the user's directories."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries saved_models/, java_gui/ and protos/ inside the package; a checkout, beside it.
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]
SHIPPED_MODELS = SHIPPED / "saved_models"
EXAMPLE_FORM = _PACKAGE / "example_form"
EXAMPLE_DRAWINGS = _PACKAGE / "examples.jsonl"


def get_data_directory() -> Path:
    return Path(os.environ.get("INKDIGITS_HOME") or platformdirs.user_data_dir("inkdigits"))


def get_models_directory() -> Path:
    return get_data_directory() / "models"


def get_runs_directory() -> Path:
    return get_data_directory() / "runs"


def get_cache_directory() -> Path:
    return Path(os.environ.get("INKDIGITS_CACHE") or platformdirs.user_cache_dir("inkdigits"))
