"""Keras on JAX. Its functions must be pure, so variables go in and come out as values."""

from collections.abc import Callable
from typing import Any

import jax
import keras

Adam = keras.optimizers.Adam
BatchNorm = keras.layers.BatchNormalization
Doubling = keras.layers.UpSampling2D
HeavyConv2D = keras.layers.Conv2D


def use_threads(_threads: int, _operations_at_once: int = 1, _share_for_each: float = 1) -> None:
    """JAX has no such setting."""


def threads() -> int:
    return 0


def device() -> str:
    return str(jax.devices()[0].device_kind)


def training_policy() -> str:
    return "float32"


def compiled(function: Callable[..., Any], variables: list[keras.Variable]) -> Any:
    """`function`, which may read and assign `variables`, as one XLA program."""

    def pure(values: list[Any], *arguments: Any) -> tuple[Any, list[Any]]:
        with keras.StatelessScope(list(zip(variables, values, strict=True))):
            return function(*arguments), _values(variables)

    program = jax.jit(pure)

    def run(*arguments: Any) -> Any:
        result, values = program(_values(variables), *arguments)
        _assign(variables, values)
        return result

    return run


def with_gradients(
    loss: Callable[[], Any], learned: list[keras.Variable], others: list[keras.Variable]
) -> tuple[Any, list[Any]]:
    """The loss and its gradients. It may also update `others`, such as moving averages."""

    def pure(values: list[Any]) -> tuple[Any, list[Any]]:
        state = zip([*learned, *others], [*values, *_values(others)], strict=True)
        with keras.StatelessScope(list(state)):
            return loss(), _values(others)

    (value, updated), gradients = jax.value_and_grad(pure, has_aux=True)(_values(learned))
    _assign(others, updated)
    return value, gradients


def ctc_loss(text: Any, logits: Any) -> Any:
    """Return each row's loss. Texts are padded with -1, and the blank is the last class."""
    rows, frames, classes = logits.shape
    lengths = (text >= 0).sum(1)
    return keras.ops.ctc_loss(
        text.clip(0), logits, lengths, keras.ops.full([rows], frames), classes - 1
    )


def _values(variables: list[keras.Variable]) -> list[Any]:
    return [variable.value for variable in variables]


def _assign(variables: list[keras.Variable], values: list[Any]) -> None:
    for variable, value in zip(variables, values, strict=True):
        variable.assign(value)
