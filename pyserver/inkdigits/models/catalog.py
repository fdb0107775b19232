"""What is on disk: `<root>/<name>/<version>/saved_model.pb`, as TensorFlow Serving lays it out."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from inkdigits.models.card import Task, read_card
from inkdigits.system import places
from inkdigits.types.errors import SetupError

DEFAULT_MODEL = "ink"
PAPER_MODELS = ("regression", "cnn", "resnet", "capsnet")
CORE_MODELS = (DEFAULT_MODEL, *PAPER_MODELS)
RECOGNISER, DETECTOR = "recogniser", "detector"


@dataclass(frozen=True)
class Version:
    name: str
    number: int
    folder: Path
    files: tuple[tuple[str, int, int], ...]
    """Each file's path, size and time, so that a copy in progress never equals a finished one."""

    @cached_property
    def size_on_disk(self) -> int:
        return sum(size for _, size, _ in self.files)

    @cached_property
    def task(self) -> Task:
        try:
            return read_card(self.folder).task
        except OSError, ValueError:  # Loading the model will say what is wrong with its card.
            return "classification"

    @cached_property
    def is_shipped(self) -> bool:
        return self.folder.is_relative_to(places.SHIPPED_MODELS)


def roots(models: Path | None) -> list[Path]:
    """The shipped models, with the given folder or else the user's store laid over them."""
    if models and not models.is_dir():
        raise SetupError(f"the models folder {models} does not exist")
    if models and (models / "saved_model.pb").exists():
        raise SetupError(f"{models} is one SavedModel; give the folder that holds NAME/VERSION/")
    return [places.SHIPPED_MODELS, (models or places.get_models_directory()).resolve()]


def scan(roots: list[Path], task: Task = "classification") -> dict[str, list[Version]]:
    """Return each model's versions in the order to try them, with the core models leading.

    A later root's versions come before an earlier root's, and within a root the newest is first.
    """
    shipped, *overlays = roots
    found: dict[str, list[Version]] = {}
    for models in (
        _scanned_once(shipped),
        *(_models_in(each) for each in overlays if each != shipped),
    ):
        for name, versions in models.items():
            if fitting := [version for version in versions if version.task == task]:
                found[name] = fitting + found.get(name, [])
    core = [name for name in CORE_MODELS if name in found]
    return {name: found[name] for name in [*core, *sorted(found)]}


def versions(model: Path) -> list[Version]:
    numbered = [each for each in _subfolders(model) if each.name.isdecimal()]
    if not numbered:  # a SavedModel dropped in without a version, or a broken folder
        return [Version(model.name, 0, model, _files(model))]
    numbered.sort(key=lambda each: -int(each.name))
    return [Version(model.name, int(each.name), each, _files(each)) for each in numbered]


@cache
def _scanned_once(shipped: Path) -> dict[str, list[Version]]:
    """The shipped models never change, and a server scans every second."""
    return _models_in(shipped)


def _models_in(root: Path) -> dict[str, list[Version]]:
    return {folder.name: versions(folder) for folder in _subfolders(root)}


def _subfolders(folder: Path) -> list[Path]:
    with suppress(FileNotFoundError):
        visible = (each for each in folder.iterdir() if not each.name.startswith((".", "__")))
        # An export that failed leaves its model's folder empty, which must not shadow anything.
        return [each for each in visible if each.is_dir() and any(each.glob("[!.]*"))]
    return []


def _files(folder: Path) -> tuple[tuple[str, int, int], ...]:
    with suppress(FileNotFoundError):  # it is being replaced as we look
        stats = ((path, path.stat()) for path in sorted(folder.rglob("*")) if path.is_file())
        return tuple((str(path), stat.st_size, stat.st_mtime_ns) for path, stat in stats)
    return ()
