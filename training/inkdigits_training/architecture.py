"""What training and export need to know about a network."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

import keras
from keras import ops

from inkdigits.ink.glyph import SIDE
from inkdigits.models.card import Task
from inkdigits.types.arrays import Floats
from inkdigits_training.checkpoint import Plan
from inkdigits_training.optimisers import Adam, Loss, Optimiser

type Tensor = Any
"""Symbolic while a network is built, and the backend's own while it runs."""
Map = Callable[[Tensor], Tensor]
Shape = tuple[int | None, ...]

IMAGES: Shape = (None, SIDE, SIDE, 1)
ONE_IMAGE: Shape = (1, SIDE, SIDE, 1)


@dataclass(frozen=True)
class Graph:
    """A function from one tensor to named ones, to be exported without the Python around it."""

    function: Callable[[Tensor], dict[str, Tensor]]
    shape: Shape = IMAGES
    input: str = "image"


@dataclass(frozen=True)
class Schedule:
    steps: int
    batch_size: int = 50


class Architecture(ABC):
    summary: ClassVar[str] = ""
    """A few words, which the window shows beside its name."""
    task: ClassVar[Task] = "classification"
    input_shape: ClassVar[Shape] = IMAGES
    learning_rate: ClassVar[float] = 1e-3
    weight_decay: ClassVar[float] = 0.0
    paper_inputs: ClassVar[int] = 50_000
    paper: ClassVar[Schedule] = Schedule(5_000)
    pen: ClassVar[Schedule] = Schedule(10_000)
    knows_non_digits: ClassVar[bool] = False
    """Whether labels past 9, for ink that is not one digit, may be trained on."""
    worth_quantising: ClassVar[bool] = True
    parallelism: ClassVar[tuple[int, float]] = (2, 0.5)
    """Operations at once, and each one's share of the threads. Small layers do not fill the
    cores, so their two gradients had better run side by side."""
    views: tuple[str, ...] = ()
    """Names of the layers whose feature maps are worth looking at, from the input on."""

    def __init__(self) -> None:
        self.helpers: list[keras.Model] = []
        """Parts that learn beside the network and are not served, such as a decoder."""
        self.network = self.build(keras.Input(self.input_shape[1:], name="image"))

    @abstractmethod
    def build(self, image: Tensor) -> keras.Model:
        """The network from an image to its ten logits."""

    @property
    def weights(self) -> list[keras.Variable]:
        return [weight for part in (self.network, *self.helpers) for weight in part.weights]

    @property
    def seeds(self) -> list[keras.Variable]:
        """The state of dropout's random numbers."""
        weights = set(map(id, self.weights))
        parts = (self.network, *self.helpers)
        return [each for part in parts for each in part.variables if id(each) not in weights]

    def logits(self, images: Tensor) -> Tensor:
        return self.network(images, training=False)

    def loss(self, images: Tensor, labels: Tensor, training: bool) -> Tensor:
        return cross_entropy(labels, self.network(images, training=training))

    def marks(self, images: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
        """Return how many answers are right and how many were asked for, for a run's curve."""
        guesses = ops.argmax(self.logits(images)[:, :10], 1)
        return count(guesses == ops.cast(labels, guesses.dtype)), count(labels < 10)

    def optimiser(self, loss: Loss, plan: Plan) -> Optimiser:
        return Adam(loss, [*self.weights, *self.seeds], plan, self.weight_decay)

    def serve(self, logits: Tensor, temperature: float) -> dict[str, Tensor]:
        """Return the outputs of `serving_default`."""
        return self.answers(logits / temperature if self.task == "classification" else logits)

    def answers(self, logits: Tensor) -> dict[str, Tensor]:
        """Return the outputs of `serving_default`, from calibrated logits."""
        return {"probabilities": ops.softmax(logits)}

    def streamlined(self, images: Floats) -> tuple[Map, Shape]:
        """`logits` and its input, in the form that runs fastest in int8 on images like these."""
        return self.logits, self.input_shape

    def inner_graphs(self) -> dict[str, Graph]:
        """Graphs for `assets.extra/`: OpenVINO cannot reach a SavedModel's inner layers."""
        if not self.views:
            return {}
        maps = {name: self.network.get_layer(name).output for name in self.views}
        return {"views": Graph(keras.Model(self.network.input, maps))}


def count(truths: Tensor) -> Tensor:
    return ops.sum(ops.cast(truths, "float32"))


def presence(labels: Tensor) -> Tensor:
    """[N, 10], with a 1 for each digit in the image. Labels are [N], or [N, 2] for two digits."""
    marks = ops.one_hot(labels, 10)
    return ops.max(marks, 1) if len(labels.shape) == 2 else marks


def cross_entropy(labels: Tensor, logits: Tensor) -> Tensor:
    return -ops.mean(ops.sum(presence(labels) * ops.log_softmax(logits), 1))
