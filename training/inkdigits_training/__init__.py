"""Trains and exports the models that `inkdigits` serves."""

import os

# TensorFlow reads these once, on import. oneDNN triples CapsNet's training speed.
os.environ["TF_ENABLE_ONEDNN_OPTS"] = "1"
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")
# Ours to choose, whatever ~/.keras says: only TensorFlow can export a SavedModel.
os.environ["KERAS_BACKEND"] = "jax" if os.environ.get("INKDIGITS_JAX") else "tensorflow"
