"""One `inkdigits train`, from its options to a served model."""

import hashlib
import re
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import msgspec

from inkdigits.evaluation.leaderboard import in_words
from inkdigits.models import catalog
from inkdigits.models.card import Task, read_card
from inkdigits.system import places
from inkdigits.system.files import replacing
from inkdigits.system.progress import console
from inkdigits.types.arrays import Floats
from inkdigits.types.errors import BadInputError, UnknownModelError
from inkdigits_training import adaptation, architectures, recipes, runs, user_models
from inkdigits_training.backends import ON_TENSORFLOW, backend
from inkdigits_training.checkpoint import Checkpoint
from inkdigits_training.data.prefetch import prefetched


@dataclass(frozen=True)
class Options:
    architecture: str | None
    recipe: str
    start: str | None
    drawings: Path | None
    data: Path | None
    out: Path | None
    name: str | None
    runs: Path
    steps: int | None
    batch_size: int | None
    learning_rate: float | None
    seed: int
    threads: int
    force: bool
    command: str


@dataclass(frozen=True)
class Start:
    architecture: str
    weights: list[Floats] | None = None
    description: str = ""


def train(options: Options) -> None:
    start = _start(options)
    kind = architectures.find(start.architecture)
    backend.use_threads(options.threads, *kind.parallelism)
    cv2.setNumThreads(1)  # Its pictures are too small to share out.
    name = options.name or (
        Path(options.architecture).stem if options.architecture else options.start
    )
    if not name or not re.fullmatch(r"[A-Za-z0-9][\w.-]*", name):
        raise BadInputError(f"{name!r} cannot name a model; give --name letters, digits, - and _")
    if kind.task != "classification":
        if options.drawings or options.recipe == "paper":
            raise BadInputError(
                f"the {start.architecture} learns from composed ink alone; adapt `ink` to a hand "
                "instead"
            )
        recipe = recipes.composed(kind, options.data, options.seed, options.batch_size)
    elif options.drawings:
        recipe = adaptation.recipe(kind, options.drawings, options.seed, options.batch_size)
    else:
        make = recipes.paper if options.recipe == "paper" else recipes.pen
        recipe = make(kind, options.data, options.seed, options.batch_size)
    recipe = replace(
        recipe,
        steps=options.steps or recipe.steps,
        learning_rate=options.learning_rate or recipe.learning_rate,
    )
    plan = recipe.plan(start.architecture, options.seed, start.description)
    with prefetched(recipe.batches, 0 if ON_TENSORFLOW else options.threads) as batches:
        checkpoint = runs.complete(
            plan, replace(recipe, batches=batches), start.weights, options.runs
        )
    if ON_TENSORFLOW:
        _publish(checkpoint, recipe, name, kind.task, options)
    else:
        console.print("Trained. To export it, run the same command without INKDIGITS_JAX")


def _publish(
    checkpoint: Checkpoint, recipe: recipes.Recipe, name: str, task: Task, options: Options
) -> None:
    from inkdigits_training.publish import Destination, publish

    run = runs.folder_of(checkpoint.history.plan, options.runs)
    store = options.out or (
        run / "models" if recipe.name == "paper" else places.get_models_directory()
    )
    shadowed = catalog.scan([places.SHIPPED_MODELS, store], task).get(name, [])
    # A `paper` run is meant to be weaker, and is held back only from the store that is served.
    is_a_study = (
        recipe.name == "paper" and store.resolve() != places.get_models_directory().resolve()
    )
    destination = Destination(store / name, shadowed, options.force or is_a_study)
    published = publish(checkpoint, recipe, destination, options.command, options.data)
    folder, card, predictions = published.folder, published.card, published.predictions
    digits = {test: "".join(map(str, predictions[test])) for test in recipe.tests}
    results = {"history": checkpoint.history, "accuracy": card.accuracy, "predictions": digits}
    with replacing(run / "results.json") as file:
        file.write(msgspec.json.format(msgspec.json.encode(results)) + b"\n")

    console.print(in_words(card.accuracy))
    console.print(f"Wrote {folder}; the run's curve and predictions are in {run}")
    if store != places.get_models_directory():
        console.print(f"To use it, pass --models {store}")
    if shadowed:
        console.print(f"Where it is used, it shadows {shadowed[0].folder}")


def _start(options: Options) -> Start:
    if options.start is None:
        if options.drawings or not options.architecture:
            raise BadInputError("name a model to train, or one to go on from with --from")
        own = Path(options.architecture)
        if own.suffix in user_models.SUFFIXES:
            return Start(options.architecture, None, f"{own.name} ({_digest(own.read_bytes())})")
        return Start(options.architecture)
    if options.start in ("paper", "pen"):
        if not options.architecture:
            raise BadInputError(f"name the model whose `{options.start}` run to start from")
        path = runs.latest_finished(options.architecture, options.start, options.runs)
        checkpoint = Checkpoint.load(path)
        before = checkpoint.history
        what = f"a `{options.start}` run of {before.step:,} steps and {before.seconds:.0f} s"
        return Start(options.architecture, checkpoint.weights, what)

    roots = [places.SHIPPED_MODELS, options.out or places.get_models_directory()]
    stored = (
        catalog.scan(roots, "detection") | catalog.scan(roots, "recognition") | catalog.scan(roots)
    )
    if options.start not in stored:
        raise UnknownModelError(options.start, stored)
    version = stored[options.start][0]
    architecture = read_card(version.folder).architecture
    if Path(architecture).suffix in user_models.SUFFIXES and not options.architecture:
        raise BadInputError(f"{options.start} was trained from {architecture}; name that file too")
    if not architecture or Path(options.architecture or architecture).name != architecture:
        raise BadInputError(f"{version.folder} is no {options.architecture or 'model'} of ours")
    from inkdigits_training import export

    weights = export.read_weights(version.folder)
    digest = _digest(b"".join(each.tobytes() for each in weights))
    what = f"{version.name} version {version.number} ({digest})"
    return Start(options.architecture or architecture, weights, what)


def _digest(content: bytes) -> str:
    """Two files or versions can have one name, and their runs must not resume one another."""
    return hashlib.sha256(content).hexdigest()[:8]
