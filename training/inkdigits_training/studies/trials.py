"""The training runs behind the claims. Each trains one model and scores its predictions."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from inkdigits.models.catalog import PAPER_MODELS
from inkdigits_training import architectures, recipes, runs, trainer
from inkdigits_training.architecture import Architecture
from inkdigits_training.data.checks import real_ink
from inkdigits_training.data.corpus import drawn, mnist
from inkdigits_training.data.examples import Examples, shuffled_epochs
from inkdigits_training.recipes import Recipe
from inkdigits_training.studies import stimuli
from inkdigits_training.studies.budget import BATCH_SIZE, Budget
from inkdigits_training.studies.outcomes import ROTATION_DEGREES, Outcome, pack_correctness

CURVE_HELD_OUT = 200
"""The validation set size of the runs whose training curves are not reported."""

RecipeTransform = Callable[[Recipe, Path | None, Budget], Recipe]
"""Turns the `paper` recipe into an experiment's own, with its test sets."""


@dataclass(frozen=True)
class Trial:
    model: str
    experiment: str
    transform_recipe: RecipeTransform
    seed: int = 0

    @property
    def name(self) -> str:
        return f"{self.model}/{self.experiment}"

    def run(self, data: Path | None, budget: Budget, runs_directory: Path) -> Outcome:
        paper = recipes.paper(architectures.find(self.model), data, self.seed)
        tests = {"mnist": paper.tests["mnist_test"][: budget.test_images]}
        recipe = self.transform_recipe(
            replace(paper, steps=budget.paper_steps, tests=tests), data, budget
        )
        checkpoint = runs.complete(recipe.plan(self.model, self.seed), recipe, None, runs_directory)
        model = trainer.build(self.model, checkpoint.weights)
        outcome, predict = Outcome(checkpoint.history), trainer.predictor(model)
        for name, examples in recipe.tests.items():
            labels = examples.labels.reshape(len(examples), -1)
            best = np.argsort(-predict(examples.images), 1)[:, : labels.shape[1]]
            outcome.marks[name] = pack_correctness((np.sort(best, 1) == np.sort(labels, 1)).all(1))
            if (self.experiment, name) == ("paper", "mnist"):
                outcome.predictions = "".join(map(str, best[:, 0]))
        if self.name == "capsnet/paper":
            outcome.turning_capsules = _record_rotating_capsules(model, tests["mnist"])
        return outcome


def generate_trials(budget: Budget) -> Iterator[Trial]:
    """Yield the trials longest first, so that the workers finish at about the same time."""
    slowest_first = PAPER_MODELS[::-1]
    for name, transform_recipe in (
        ("overlap", _configure_overlap),
        ("paper", _configure_paper),
        ("fashion", _configure_fashion),
    ):
        yield from (Trial(model, name, transform_recipe) for model in slowest_first)
    for model in slowest_first:
        for size, seeds in budget.seeds:
            for seed in range(seeds):
                yield Trial(
                    model,
                    f"inputs {size} seed {seed}",
                    partial(_configure_subset, size, seed),
                    seed,
                )


def _configure_paper(recipe: Recipe, data: Path | None, budget: Budget) -> Recipe:
    digits = recipe.tests["mnist"][: budget.changed_images]
    tests = {device: drawn(ink[: budget.test_images]) for device, ink in real_ink(data).items()}
    for pose, (_, amounts) in stimuli.POSES.items():
        tests |= {
            f"{pose} {amount}": stimuli.transform_pose(digits, pose, amount) for amount in amounts
        }
    for distance in stimuli.CROWD_DISTANCES:
        tests[f"others {distance}"] = stimuli.add_neighbours(digits, distance, use_copies=False)
        tests[f"twins {distance}"] = stimuli.add_neighbours(digits, distance, use_copies=True)
    return replace(recipe, tests=recipe.tests | tests)


def _configure_subset(
    size: int, seed: int, recipe: Recipe, data: Path | None, budget: Budget
) -> Recipe:
    indices = np.random.default_rng(seed).permutation(50_000)[:size]
    return replace(
        recipe,
        name="few",
        inputs=f"{size:,} MNIST images",
        steps=budget.curve_steps,
        batches=shuffled_epochs(mnist(data, "train")[indices], BATCH_SIZE, seed),
        held_out=recipe.held_out[:CURVE_HELD_OUT],
    )


def _configure_overlap(recipe: Recipe, data: Path | None, budget: Budget) -> Recipe:
    digits, unseen = mnist(data, "train")[:50_000], recipe.tests["mnist"]
    return replace(
        recipe,
        name="overlap",
        inputs="overlapping pairs of 50,000 MNIST images",
        steps=budget.overlap_steps,
        batches=lambda step: stimuli.make_overlapping_pairs(
            digits, BATCH_SIZE, np.random.default_rng(step)
        ),
        held_out=recipe.held_out[:CURVE_HELD_OUT],
        tests={
            "pairs": stimuli.make_overlapping_pairs(unseen, len(unseen), np.random.default_rng(0))
        },
    )


def _configure_fashion(recipe: Recipe, data: Path | None, budget: Budget) -> Recipe:
    clothes = mnist(data, "train", "fashion-mnist")
    return replace(
        recipe,
        name="fashion",
        inputs="50,000 Fashion-MNIST images",
        batches=shuffled_epochs(clothes[:50_000], BATCH_SIZE, 0),
        held_out=clothes[-CURVE_HELD_OUT:],
        tests={"fashion": mnist(data, "t10k", "fashion-mnist")[: budget.test_images]},
    )


def _record_rotating_capsules(model: Architecture, digits: Examples) -> list[list[list[float]]]:
    """Return [digit, angle, 16]: the true class's capsule for each digit's first test image."""
    capsules = trainer.predictor(model, model.network)
    vectors = []
    for digit in range(10):
        upright = digits[np.flatnonzero(digits.labels == digit)[:1]]
        images = np.concatenate(
            [
                stimuli.transform_pose(upright, "rotation", angle).images
                for angle in ROTATION_DEGREES
            ]
        )
        vectors.append(capsules(images)[:, digit].astype(float).round(3).tolist())
    return vectors
