"""The least that a script can do: load a SavedModel, shrink a picture to 28x28, and classify it."""

import sys

import tensorflow as tf

model = tf.saved_model.load(sys.argv[1])
picture = tf.io.decode_image(tf.io.read_file(sys.argv[2]), channels=1)
image = 1 - tf.image.resize(picture[None], (28, 28)) / 255
print(int(tf.argmax(model.signatures["serving_default"](image=image)["probabilities"][0])))
