"""Everything that a process serves: the classifiers, the recogniser and the detector."""

from functools import partial
from pathlib import Path

from inkdigits.engines import EngineName, start_engine
from inkdigits.models import catalog
from inkdigits.models.model import Model
from inkdigits.models.shelf import Shelf
from inkdigits.models.stage import Stage


class ModelStore(Shelf[Model]):
    """It is the shelf of classifiers, which callers choose by name, and has the two stages."""

    def __init__(
        self,
        models: Path | None = None,
        engine: EngineName = EngineName.OPENVINO,
        threads: int = 1,
    ) -> None:
        self.engine_name = engine
        roots, running = catalog.roots(models), start_engine(engine, threads)
        super().__init__(roots, "classification", partial(Model, engine=running))
        self._recognisers = Shelf(roots, "recognition", partial(Stage, engine=running))
        self._detectors = Shelf(roots, "detection", partial(Stage, engine=running))
        self._shipped = Shelf(roots[:1], "classification", partial(Model, engine=running))

    def shipped_default(self) -> Model:
        """Return `ink` as it came with inkdigits, whatever shadows it."""
        is_shadowed = not self.newest(catalog.DEFAULT_MODEL).is_shipped
        return (self._shipped if is_shadowed else self).get(catalog.DEFAULT_MODEL)

    def recogniser(self) -> Stage:
        return self._recognisers.get(catalog.RECOGNISER)

    def detector(self) -> Stage:
        return self._detectors.get(catalog.DETECTOR)

    def served_versions(self) -> dict[str, int]:
        """Return the version of each model in memory, the stages included."""
        shelves = (self, self._recognisers, self._detectors)
        loaded = (shelf.loaded(name) for shelf in shelves for name in shelf.names)
        return {each.version.name: each.version.number for each in loaded if each}

    def warm_up(self) -> None:
        """Load the core models and the user's own. The other shipped ones wait until asked for."""
        for name in self.names:
            if name in catalog.CORE_MODELS or not self.newest(name).is_shipped:
                self.load_once(name)

    def refresh(self) -> None:
        super().refresh()
        self._recognisers.refresh()
        self._detectors.refresh()
