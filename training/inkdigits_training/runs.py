"""The runs folder: one subfolder for each plan, so that no run overwrites another."""

import hashlib
from pathlib import Path

import msgspec

from inkdigits.system.progress import console
from inkdigits.types.arrays import Floats
from inkdigits.types.errors import SetupError
from inkdigits_training.checkpoint import Checkpoint, Plan
from inkdigits_training.recipes import Recipe
from inkdigits_training.trainer import Trainer

CHECKPOINT = "checkpoint.npz"


def folder_of(plan: Plan, runs: Path) -> Path:
    digest = hashlib.sha256(msgspec.json.encode(plan)).hexdigest()[:8]
    return runs / f"{plan.model}-{plan.recipe}-{digest}"


def complete(
    plan: Plan, recipe: Recipe, first_weights: list[Floats] | None, runs: Path
) -> Checkpoint:
    """Train to the end of the plan, from wherever an earlier attempt stopped."""
    path = folder_of(plan, runs) / CHECKPOINT
    trainer = Trainer(plan, first_weights)
    if path.exists():
        trainer.resume(Checkpoint.load(path))
        console.print(f"Resuming {path.parent} at step {trainer.history.step} of {plan.steps}")
    return trainer.run(recipe.batches, recipe.held_out, path)


def latest_finished(architecture: str, recipe: str, runs: Path) -> Path:
    found = runs.glob(f"{Path(architecture).stem}-{recipe}-*/{CHECKPOINT}")
    for path in sorted(found, key=lambda each: each.stat().st_mtime, reverse=True):
        history = Checkpoint.load(path).history
        if history.step == history.plan.steps:
            return path
    raise SetupError(f"{runs} has no finished `{recipe}` run of {architecture} to start from")
