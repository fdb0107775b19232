"""The models of one task that a process serves, kept in step with their folders."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Protocol, TypeVar

from inkdigits.models import catalog
from inkdigits.models.card import Task
from inkdigits.models.catalog import Version
from inkdigits.types.errors import BrokenModelError, UnknownModelError

log = logging.getLogger(__name__)


class Versioned(Protocol):
    version: Version


Loaded = TypeVar("Loaded", bound=Versioned)


class Shelf[Loaded: Versioned]:
    def __init__(self, roots: list[Path], task: Task, loader: Callable[[Version], Loaded]) -> None:
        self._roots, self._task, self._loader = roots, task, loader
        self._catalog = self._last_scan = catalog.scan(roots, task)
        self._loaded: dict[str, Loaded] = {}
        self._problems: dict[str, str] = {}
        self._loading = threading.Lock()

    @property
    def names(self) -> list[str]:
        return list(self._catalog)

    def newest(self, name: str) -> Version:
        versions = self._catalog.get(name)
        if not versions:
            raise UnknownModelError(name, self._catalog)
        return versions[0]

    def loaded(self, name: str) -> Loaded | None:
        return self._loaded.get(name)

    def problem(self, name: str) -> str:
        """Return why the newest version is not the one being served; empty if nothing is wrong."""
        return self._problems.get(name, "")

    def get(self, name: str) -> Loaded:
        if model := self._loaded.get(name):
            return model
        self.newest(name)
        self.load_once(name)
        if model := self._loaded.get(name):
            return model
        raise BrokenModelError(self.problem(name))

    def working(self) -> list[Loaded]:
        """Return every model that loads."""
        for name in self._catalog:
            self.load_once(name)
        return [model for name in self._catalog if (model := self._loaded.get(name))]

    def refresh(self) -> None:
        """Take up whatever changed on disk and has kept still since the previous refresh."""
        scan = catalog.scan(self._roots, self._task)
        settled, self._last_scan = scan == self._last_scan, scan
        if not settled or scan == self._catalog:
            return
        with self._loading:
            for name, versions in scan.items():
                if versions != self._catalog.get(name):
                    self._load(name, versions)
            self._loaded = {name: model for name, model in self._loaded.items() if name in scan}
            self._catalog = scan

    def load_once(self, name: str) -> None:
        if name in self._loaded or name in self._problems:
            return
        with self._loading:
            if name not in self._loaded and name not in self._problems:
                self._load(name, self._catalog[name])

    def _load(self, name: str, versions: list[Version]) -> None:
        """Serve the newest version that works. Calls in progress finish on the one they hold."""
        serving = self._loaded.get(name)
        self._problems.pop(name, None)
        for version in versions:
            if serving and serving.version == version:
                return
            try:
                self._loaded[name] = self._loader(version)
            except BrokenModelError as error:
                self._problems.setdefault(name, str(error))
                log.warning(str(error), extra={"model": name, "version": version.number})
            else:
                log.info("model loaded", extra={"model": name, "version": version.number})
                if name in self._problems:
                    log.warning("%s is answered by %s instead", name, version.folder)
                return
