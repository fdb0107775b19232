"""What differs between Keras on TensorFlow, the default, and on JAX, which brings a GPU."""

import keras

ON_TENSORFLOW: bool = keras.backend.backend() == "tensorflow"

if ON_TENSORFLOW:
    from inkdigits_training.backends import on_tensorflow as backend
else:
    from inkdigits_training.backends import on_jax as backend  # type: ignore[no-redef]

__all__ = ["ON_TENSORFLOW", "backend"]
