"""Publishes a finished run as a new version of a model, atomically."""

from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np

from inkdigits.engines import EngineName, start_engine
from inkdigits.models import catalog
from inkdigits.models.card import Card, write_card
from inkdigits.models.catalog import Version
from inkdigits.models.model import Model
from inkdigits.models.stage import Stage
from inkdigits.models.store import ModelStore
from inkdigits.system.files import replacing_folder
from inkdigits.system.progress import console
from inkdigits.types.arrays import Ints
from inkdigits.types.errors import BrokenModelError, InkDigitsError
from inkdigits_training import calibration, comparison, export, quantise, trainer
from inkdigits_training.architecture import Architecture
from inkdigits_training.checkpoint import Checkpoint, History
from inkdigits_training.data.examples import Annotated, Examples, joined
from inkdigits_training.recipes import Recipe


class WorseModelError(InkDigitsError):
    pass


@dataclass(frozen=True)
class Destination:
    model_directory: Path
    shadowed: list[Version]
    """The versions that are served under this name now, in the order in which they are tried."""
    force: bool
    """Whether to publish even a model that is clearly worse than the one it would shadow."""


@dataclass(frozen=True)
class Published:
    folder: Path
    card: Card
    predictions: dict[str, Ints]
    """A classifier's predicted digits on each test set."""


def publish(
    checkpoint: Checkpoint,
    recipe: Recipe,
    destination: Destination,
    command: str,
    data: Path | None,
) -> Published:
    """Export, check, quantise and measure `checkpoint`. Raise `WorseModelError` if it regresses."""
    model = trainer.build(checkpoint.history.plan.architecture, export.compact(checkpoint.weights))
    samples = recipe.calibration
    temperature = export.fit_temperature(model, samples) if isinstance(samples, Examples) else 1.0
    card = _build_card(model, checkpoint.history, command, temperature)
    number = catalog.versions(destination.model_directory)[0].number + 1
    directory = destination.model_directory / str(number)
    with replacing_folder(directory) as staging_directory:
        version = Version(destination.model_directory.name, number, staging_directory, ())
        export.write_saved_model(model, temperature, staging_directory)
        write_card(staging_directory, card)
        _check_regressions(version, destination, recipe)
        if model.worth_quantising:
            quantise.add_int8_copy(model, temperature, recipe, staging_directory)
        accuracy, predictions = _measure_accuracy(version, recipe)
        card = msgspec.structs.replace(
            card, accuracy={name: round(value, 4) for name, value in accuracy.items()}
        )
        write_card(staging_directory, card)
        if model.task == "recognition":
            store = destination.model_directory.parent
            # A trial of a few steps is not worth minutes of calibration.
            sample_fraction = min(1, checkpoint.history.step / 500)
            card = calibration.calibrate(
                version, ModelStore(store).detector(), data, sample_fraction
            )
    return Published(directory, card, predictions)


def _build_card(model: Architecture, history: History, command: str, temperature: float) -> Card:
    plan = history.plan
    return Card(
        task=model.task,
        outputs="probabilities",
        architecture=Path(plan.architecture).name,
        summary=model.summary,
        recipe=plan.recipe,
        data=plan.inputs,
        command=command,
        started_from=plan.start,
        parameters=model.network.count_params(),
        steps=plan.steps,
        batch_size=plan.batch_size,
        training_seconds=round(history.seconds, 1),
        training_cpu_seconds=round(history.cpu_seconds, 1),
        training_threads=history.threads,
        training_device=history.device,
        views=model.views,
        temperature=temperature,
    )


def _check_regressions(version: Version, destination: Destination, recipe: Recipe) -> None:
    """Raise `WorseModelError` if `version` is worse than the version that it would shadow."""
    for served in destination.shadowed:
        try:
            old = _measure_held_out(served, recipe)
        except BrokenModelError:
            continue
        new = _measure_held_out(version, recipe)
        regressions = comparison.find_regressions(new, old)
        for name in dict.fromkeys([next(iter(new)), *regressions[:3]]):
            console.print(
                f"Held-out {name}: {new[name].accuracy:.2%} by the new model, "
                f"{old[name].accuracy:.2%} by {served.folder}"
            )
        if regressions and not destination.force:
            raise WorseModelError(
                f"the new {version.name} is clearly worse on held-out {', '.join(regressions)}, "
                "and was not published. Check the labels of any drawings. The run is kept: give "
                "the same command with --name to serve it beside the other, or with --force"
            )
        return


def _measure_held_out(version: Version, recipe: Recipe) -> comparison.Report:
    engine = start_engine(EngineName.OPENVINO, 1)
    held_out, augmented = recipe.held_out, recipe.calibration
    if isinstance(held_out, Annotated):
        return comparison.of_stage(Stage(version, engine), held_out)
    assert isinstance(augmented, Examples)
    return comparison.measure_classifier(
        Model(version, engine), held_out if augmented is held_out else joined(held_out, augmented)
    )


def _measure_accuracy(version: Version, recipe: Recipe) -> tuple[dict[str, float], dict[str, Ints]]:
    if isinstance(recipe.held_out, Annotated):
        (errors,) = _measure_held_out(version, recipe).values()
        return {"held_out": errors.accuracy}, {}
    served = Model(version, start_engine(EngineName.OPENVINO, 1))
    sets = {"held_out": recipe.held_out, **recipe.tests}
    predictions = {
        name: served.classify(examples.images[..., 0]).probabilities.argmax(1)
        for name, examples in sets.items()
    }
    return {
        name: float(np.mean(predictions[name] == examples.labels))
        for name, examples in sets.items()
    }, predictions
