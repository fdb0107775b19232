"""Keras on TensorFlow, tuned for a CPU."""

import math
import os
from collections.abc import Callable
from typing import Any

import keras
import tensorflow as tf

from inkdigits.engines.openvino_runtime import cpu_has_bfloat16

tf.get_logger().setLevel("ERROR")  # It warns of every `compat.v1` kernel that is used below.


def use_threads(threads: int, operations_at_once: int = 1, share_for_each: float = 1) -> None:
    tf.config.threading.set_inter_op_parallelism_threads(min(operations_at_once, threads))
    tf.config.threading.set_intra_op_parallelism_threads(math.ceil(threads * share_for_each))


def threads() -> int:
    each = tf.config.threading.get_intra_op_parallelism_threads()
    at_once = tf.config.threading.get_inter_op_parallelism_threads()
    return int(min(each * at_once, os.cpu_count() or 1))


def device() -> str:
    return "cpu"


def training_policy() -> str:
    return "mixed_bfloat16" if cpu_has_bfloat16() else "float32"


def compiled(function: Callable[..., Any], _variables: list[keras.Variable]) -> Any:
    # Without AutoGraph, which rereads source files and so fails if they change during a run.
    return tf.function(function, autograph=False, reduce_retracing=True)


def with_gradients(
    loss: Callable[[], Any], learned: list[keras.Variable], _others: list[keras.Variable]
) -> tuple[Any, list[Any]]:
    with tf.GradientTape() as tape:
        value = loss()
    return value, tape.gradient(value, learned)


def ctc_loss(text: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """Return each row's loss. Texts are padded with -1, and the blank is the last class.

    This is TensorFlow's own kernel. Keras's loss is a loop of small operations, and far slower.
    """
    frames = tf.fill(tf.shape(logits)[:1], tf.shape(logits)[1])
    labels = tf.sparse.from_dense(text + 1)
    return tf.compat.v1.nn.ctc_loss(
        labels.with_values(labels.values - 1), logits, frames, time_major=False
    )


class BatchNorm(keras.layers.BatchNormalization):
    """Batch normalisation as one oneDNN kernel; Keras spells it out in a dozen slow ones."""

    def call(self, inputs: tf.Tensor, training: bool | None = None) -> tf.Tensor:
        training = training and self.trainable
        outputs, mean, variance = tf.compat.v1.nn.fused_batch_norm(
            inputs,
            self.gamma.value,
            self.beta.value,
            self.moving_mean.value,
            self.moving_variance.value,
            epsilon=self.epsilon,
            is_training=bool(training),
            exponential_avg_factor=1 - self.momentum if training else 1.0,
        )
        if training:
            self.moving_mean.assign(mean)
            self.moving_variance.assign(variance)
        return outputs


class Doubling(keras.layers.UpSampling2D):
    """Upsampling as one operation, which OpenVINO runs far faster than Keras's repeats."""

    def call(self, inputs: tf.Tensor) -> tf.Tensor:
        return tf.compat.v1.image.resize_nearest_neighbor(inputs, 2 * tf.shape(inputs)[1:3])


class Adam(keras.optimizers.Adam):
    """The same update as one kernel, where Keras makes a dozen passes over each weight."""

    def update_step(self, gradient: tf.Tensor, variable: tf.Variable, rate: tf.Tensor) -> None:
        index, step = self._get_variable_index(variable), tf.cast(self.iterations + 1, tf.float32)
        tf.raw_ops.ResourceApplyAdam(
            var=variable.handle,
            m=self._momentums[index].handle,
            v=self._velocities[index].handle,
            beta1_power=self.beta_1**step,
            beta2_power=self.beta_2**step,
            lr=rate,
            beta1=self.beta_1,
            beta2=self.beta_2,
            epsilon=self.epsilon,
            grad=tf.convert_to_tensor(gradient),
        )


class HeavyConv2D(keras.layers.Conv2D):
    """An unpadded convolution that takes its kernel's gradient as another forward convolution.

    For CapsNet's primary capsules, oneDNN's own routine for it is more than twice as slow.
    """

    def convolution_op(self, inputs: tf.Tensor, kernel: keras.Variable) -> tf.Tensor:
        size, stride = self.kernel_size[0], self.strides[0]

        def convolve(x: tf.Tensor, weights: tf.Tensor) -> tuple[tf.Tensor, Callable[..., Any]]:
            def gradients(slope: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
                by_input = tf.nn.conv2d_transpose(slope, weights, tf.shape(x), stride, "VALID")
                # The maps become the batch, and the batch becomes the maps that are summed over.
                by_kernel = tf.raw_ops.Conv2D(
                    input=tf.transpose(x, (3, 1, 2, 0)),
                    filter=tf.transpose(slope, (1, 2, 0, 3)),
                    strides=(1, 1, 1, 1),
                    padding="VALID",
                    dilations=(1, stride, stride, 1),
                )
                return by_input, tf.transpose(by_kernel[:, :size, :size], (1, 2, 0, 3))

            return tf.nn.conv2d(x, weights, stride, "VALID"), gradients

        return tf.custom_gradient(convolve)(inputs, tf.convert_to_tensor(kernel))
