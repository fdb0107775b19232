"""The line reader: convolutions and CTC (Graves et al. 2006), with maps of whose ink is whose.

CTC says what is written, but its peaks are no boxes. So a second head says of every cell what kind
of ink lies there, and how far away the middle of its character is.
"""

import keras
from keras import layers, ops

from inkdigits.lines.line import HEIGHT
from inkdigits.recognition.alphabet import ALPHABET, BLANK, InkKind
from inkdigits_training.architecture import Architecture, Schedule, Tensor, count
from inkdigits_training.backends import backend
from inkdigits_training.checkpoint import Plan
from inkdigits_training.layers import masked_mean, unfolded, unit
from inkdigits_training.optimisers import Loss, Muon, Optimiser

OFFSET_UNIT = 8.0
"""Pixels. The network gives offsets in these, which keeps them near 1."""


class Recogniser(Architecture):
    task = "recognition"
    input_shape = (None, HEIGHT, None, 1)
    learning_rate = 4e-3
    weight_decay = 0.08
    pen = Schedule(13_000, 12)
    parallelism = (1, 1)

    def build(self, image: Tensor) -> keras.Model:
        """Map [N, 32, W, 1] to frames and cells. W is a multiple of 8."""
        # Padding is cleared again after each wide layer, so no line sees the one beside it.
        is_line = layers.MaxPooling2D(1, (HEIGHT, 8))(ops.minimum(image, 0) + 1)  # [N, 1, W/8, 1]
        x = unit(ops.relu(image), 32, 5, stride=2)  # [N, 16, W/2, 32]
        x = unit(x, 64, stride=2)  # [N, 8, W/4, 64]
        shapes = x + unit(x, 64)
        x = unit(shapes, 128, stride=2) * is_line  # [N, 4, W/8, 128]
        x = (x + unit(x, 128)) * is_line
        x = layers.Reshape((1, -1, 4 * 128))(layers.Permute((2, 1, 3))(x))
        x = unit(x, 160, 1) * is_line  # [N, 1, W/8, 160]
        for _ in range(4):  # context: a slash is told from a 1 by what stands around it
            x = (x + unit(x, 160, (1, 5))) * is_line
        frames = layers.Dense(2 * len(ALPHABET), dtype="float32")(x)

        context = layers.Reshape((-1, 8, 16))(layers.Dense(2 * 8 * 16)(x))
        context = layers.Permute((2, 1, 3))(context)  # [N, 8, W/4, 16]
        x = unit(layers.Concatenate()([shapes, context]), 32, 1)
        cells = layers.Dense(4 * (len(InkKind) + 1), dtype="float32")(x)
        return keras.Model(image, {"frames": frames, "cells": cells})

    def logits(self, images: Tensor, training: bool = False) -> Tensor:
        outputs = self.network(images, training=training)
        cells = unfolded(outputs["cells"], 2, 2)  # [N, 16, W/2, 5]
        return {
            "characters": ops.reshape(outputs["frames"], (ops.shape(images)[0], -1, len(ALPHABET))),
            "kinds": cells[..., :-1],
            "offsets": cells[..., -1] * OFFSET_UNIT,
        }

    def loss(self, images: Tensor, labels: Tensor, training: bool) -> Tensor:
        logits = self.logits(images, training)
        chances = ops.softmax(logits["characters"])
        spelling = ops.sum(backend.ctc_loss(labels["text"], logits["characters"]))
        # Left alone, CTC would name a character anywhere near it. This holds it to the middle.
        placing = -ops.sum(ops.log(ops.sum(ops.where(labels["allowed"], chances, 0), -1) + 1e-4))
        truth = ops.one_hot(labels["kinds"], len(InkKind))
        kinds = -ops.sum(truth * ops.log_softmax(logits["kinds"]), -1)
        is_rare = labels["kinds"] >= InkKind.POINT.value  # a point or print
        errors = ops.abs(logits["offsets"] - labels["offsets"]) / OFFSET_UNIT
        return (
            (0.5 * spelling + placing) / count(labels["text"] >= 0)
            + 2 * ops.mean(ops.where(is_rare, 3.0, 1.0) * kinds)
            + 0.5 * masked_mean(errors, labels["kinds"] > 0)
        )

    def marks(self, images: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
        """Count the characters that are named in their own places, less those named elsewhere."""
        best = ops.argmax(self.logits(images)["characters"], -1)
        is_named = (best != ALPHABET.index(BLANK)) & (best != ops.roll(best, 1, 1))
        is_right = ops.take_along_axis(labels["allowed"], best[..., None], -1)[..., 0]
        asked = count(labels["text"] >= 0)
        return count(is_named & is_right), ops.maximum(asked, count(is_named))

    def optimiser(self, loss: Loss, plan: Plan) -> Optimiser:
        return Muon(loss, self.weights, plan, self.weight_decay)

    def answers(self, logits: Tensor) -> dict[str, Tensor]:
        return {**logits, **{name: ops.softmax(logits[name]) for name in ("characters", "kinds")}}
