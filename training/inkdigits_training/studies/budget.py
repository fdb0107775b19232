"""The training budget, equal for all models. It totals about three hours on two cores."""

from dataclasses import dataclass

BATCH_SIZE = 50


@dataclass(frozen=True)
class Budget:
    paper_steps: int = 5_000
    curve_steps: int = 2_000
    overlap_steps: int = 10_000
    seeds: tuple[tuple[int, int], ...] = (
        (100, 3), (300, 3), (1_000, 3), (3_000, 2), (10_000, 2), (50_000, 1),
    )  # fmt: skip
    """Pairs of a training set size on the learning curves and its number of seeds."""
    test_images: int = 10_000
    changed_images: int = 2_000
    """The number of test digits for each pose transform and each crowding distance."""
