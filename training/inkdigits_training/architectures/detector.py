"""The page reader: a U-Net that marks a band along each number, word and line of print.

Along a band it also gives the writing's height and slope, which make the band a region to crop,
whether the ink is lighter than its paper, and which way up the page lies. In training it also maps
whose ink each stroke is, and the combs. That teaches it a pen from print, and a comb from cells.
"""

import keras
from keras import layers, ops

from inkdigits.detection.maps import Content
from inkdigits_training.architecture import Architecture, Schedule, Tensor, count
from inkdigits_training.backends import backend
from inkdigits_training.checkpoint import Plan
from inkdigits_training.layers import masked_mean, unfolded, unit
from inkdigits_training.optimisers import Loss, Muon, Optimiser

TURNS = 4


def merged(coarse: Tensor, fine: Tensor) -> Tensor:
    """Add what a coarser map knows to the map of twice its size."""
    return fine + backend.Doubling()(unit(coarse, fine.shape[-1], 1))


class Detector(Architecture):
    task = "detection"
    input_shape = (None, None, None, 3)
    learning_rate = 4e-3
    weight_decay = 0.08
    pen = Schedule(20_000, 6)
    parallelism = (1, 1)

    def build(self, image: Tensor) -> keras.Model:
        """Map [N, H, W, 3] to maps of a quarter the size. H and W are multiples of 32."""
        x = unit(image, 16, 4, stride=2)  # [N, H/2, W/2, 16]
        x = unit(x, 32, stride=2)  # [N, H/4, W/4, 32]
        strokes = x + unit(x, 32)
        x = unit(strokes, 64, stride=2)  # [N, H/8, W/8, 64]
        x = x + unit(x, 64)
        digits = x + unit(x, 64)
        x = unit(digits, 96, stride=2)  # [N, H/16, W/16, 96]
        x = x + unit(x, 96)
        words = x + unit(x, 96)
        x = unit(words, 96, stride=2)  # [N, H/32, W/32, 96]: the rulings around a cell
        for size in ((3, 3), (3, 3), (7, 1), (1, 7), (7, 1)):  # its column's heading, and its row
            x = x + unit(x, 96, size)
        x = unit(merged(x, words), 64)
        x = x + unit(x, 64)
        x = unit(merged(x, digits), 48)
        x = x + unit(x, 48)
        page = layers.Dense(TURNS + 2, dtype="float32")(x)
        x = unit(merged(x, strokes), 32)
        bands = layers.Dense(4 * len(Content), dtype="float32")(x)
        shapes = layers.Dense(2, dtype="float32")(x)
        inks = layers.Dense(4 * 2, dtype="float32")(x)
        return keras.Model(image, {"bands": bands, "shapes": shapes, "page": page, "inks": inks})

    def logits(self, images: Tensor, training: bool = False) -> Tensor:
        outputs = self.network(images, training=training)
        return {
            "contents": unfolded(outputs["bands"], 2, 2),  # [N, H/2, W/2, 4]
            "shapes": outputs["shapes"],  # [N, H/4, W/4, 2]: log height, and angle
            "inks": unfolded(outputs["inks"], 2, 2),  # [N, H/2, W/2, 2]: handwriting, and print
            "turns": outputs["page"][..., :TURNS],  # [N, H/8, W/8, 4]
            "lightness": outputs["page"][..., TURNS],  # [N, H/8, W/8]
            "combs": outputs["page"][..., TURNS + 1],
        }

    def loss(self, images: Tensor, labels: Tensor, training: bool) -> Tensor:
        logits, contents = self.logits(images, training), labels["contents"]
        is_upright = (labels["turn"] == 0)[:, None, None]
        surprise = -ops.sum(
            ops.one_hot(contents, len(Content)) * ops.log_softmax(logits["contents"]), -1
        )
        # Bands are a few percent of a page, and those of numbers matter most.
        weights = ops.take(ops.array([0, 1.0, 3.0, 2.0, 1.3]), contents + 1) * ops.where(
            is_upright, 1.0, 0.3
        )
        shapes = labels["shapes"][:, 1::2, 1::2]
        errors = ops.sum(ops.abs(logits["shapes"] - shapes), -1)
        has_text = ops.max_pool(ops.cast(contents[..., None] > 0, "float32"), 4, 4)[..., 0]
        turns = ops.one_hot(labels["turn"], TURNS)[:, None, None]
        lightness = (
            ops.where(labels["is_light"] > 0, -1.0, 1.0)[:, None, None] * logits["lightness"]
        )

        def mistaken(name: str) -> Tensor:
            return ops.binary_crossentropy(labels[name], logits[name], from_logits=True)

        return (
            8 * ops.mean(weights * surprise)
            + 3 * ops.mean(mistaken("inks"))
            + 1.5 * ops.mean(ops.where(is_upright, mistaken("combs"), 0))
            + 0.8 * masked_mean(errors, (shapes[..., 0] != 0) & is_upright)
            + 0.25 * masked_mean(-ops.sum(turns * ops.log_softmax(logits["turns"]), -1), has_text)
            + 0.1 * masked_mean(ops.softplus(lightness), has_text)
        )

    def marks(self, images: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
        """Count the cells that both it and the label put in a number, and those that either
        does."""
        found = ops.argmax(self.logits(images)["contents"], -1) == Content.NUMBER.value
        found &= (labels["contents"] >= 0) & (labels["turn"] == 0)[:, None, None]
        true = (labels["contents"] == Content.NUMBER.value) & (labels["turn"] == 0)[:, None, None]
        return count(found & true), count(found | true)

    def optimiser(self, loss: Loss, plan: Plan) -> Optimiser:
        return Muon(loss, self.weights, plan, self.weight_decay)

    def answers(self, logits: Tensor) -> dict[str, Tensor]:
        chances = {name: ops.softmax(logits[name]) for name in ("contents", "turns")}
        return chances | {"shapes": logits["shapes"], "lightness": ops.sigmoid(logits["lightness"])}
