"""ZFNet: Zeiler & Fergus 2014, "Visualizing and understanding convolutional networks".

It is our AlexNet with the paper's two changes: a finer first layer (5x5 at stride 1, for 7x7 at
2), and stride 2 in the second. Its deconvnet runs the network backwards from one activation, to
show the ink that caused it.
"""

from functools import partial

import numpy as np
from keras import layers, ops

from inkdigits_training.architecture import ONE_IMAGE, Graph, Map, Schedule, Tensor
from inkdigits_training.architectures import alexnet
from inkdigits_training.architectures.alexnet import POOL_SIZE, POOL_STRIDE

SHOWN = 8
"""How many of each layer's maps are projected."""
WINDOW = np.eye(POOL_SIZE**2, dtype=np.float32).reshape(POOL_SIZE, POOL_SIZE, 1, -1)
"""As a kernel, this copies each place in a pooling window to a channel of its own."""


def spread(signal: Tensor, kernel: Tensor, stride: int, side: int) -> Tensor:
    """The transpose of a convolution with "same" padding over an input of this side."""
    full = ops.conv_transpose(signal, kernel, stride, "valid")
    margin = (full.shape[1] - side) // 2
    return full[:, margin : margin + side, margin : margin + side]


def unpool(signal: Tensor, pooled_from: Tensor) -> Tensor:
    """Put each value back where its window had its maximum: the paper's switches."""
    _, side, _, maps = pooled_from.shape
    windows = ops.conv(ops.transpose(pooled_from, (3, 1, 2, 0)), WINDOW, POOL_STRIDE, "same")
    switches = ops.one_hot(ops.top_k(windows, 1).indices[..., 0], POOL_SIZE**2)  # [maps, H, W, 9]
    switched = ops.transpose(signal, (0, 3, 1, 2))[..., None] * switches
    planes = spread(ops.reshape(switched, (-1, *switches.shape[1:])), WINDOW, POOL_STRIDE, side)
    return ops.transpose(ops.reshape(planes, (-1, maps, side, side)), (0, 2, 3, 1))


def deconvolve(signal: Tensor, layer: layers.Conv2D, side: int) -> Tensor:
    return spread(ops.relu(signal), layer.kernel, layer.strides[0], side)


def strongest(maps: Tensor) -> Tensor:
    """[1, H, W, C] to [SHOWN, H, W, C]: each keeps only the peak of one of the strongest maps."""
    peaks = ops.max(maps, (1, 2), keepdims=True)
    chosen = ops.one_hot(ops.top_k(peaks[0, 0, 0], SHOWN).indices, maps.shape[-1])
    return ops.where(maps == peaks, maps, 0) * chosen[:, None, None]


class ZfNet(alexnet.AlexNet):
    summary = "AlexNet refined, with a deconvnet"
    pen = Schedule(20_000, 64)
    parallelism = (2, 1)
    first_size = 5
    first_strides = (1, 2)

    def projections(self, image: Tensor) -> dict[str, Tensor]:
        """For each convolution, [SHOWN, 28, 28, 1]. As in the paper, nothing undoes the LRN."""
        x, projected = image, {}
        way_back: list[Map] = []
        for layer in self.network.layers[1:]:
            if isinstance(layer, layers.Flatten):
                break
            if isinstance(layer, layers.MaxPooling2D):
                way_back.append(partial(unpool, pooled_from=x))
            if isinstance(layer, layers.Conv2D):
                way_back.append(partial(deconvolve, layer=layer, side=x.shape[1]))
            x = layer(x)
            if isinstance(layer, layers.Conv2D):
                signal = strongest(x)
                for undo in reversed(way_back):
                    signal = undo(signal)
                projected[layer.name] = signal
        return projected

    def inner_graphs(self) -> dict[str, Graph]:
        return {**super().inner_graphs(), "deconvnet": Graph(self.projections, ONE_IMAGE)}
