import numpy as np

from inkdigits.engines.openvino_runtime import create_request, ov
from inkdigits.system.memory import get_resident_bytes, release_free_memory


def create_convolutional_request():
    image = features = ov.opset13.parameter([1, 8, -1, -1], np.float32)
    for channel_count in range(8, 16):
        kernel = np.ones((channel_count + 1, channel_count, 3, 3), np.float32)
        features = ov.opset13.convolution(features, kernel, [1, 1], [1, 1], [1, 1], [1, 1])
    return create_request(ov.Model([features], [image]), threads=1)


def test_memory_stops_growing_with_new_input_shapes():
    request = create_convolutional_request()

    def measure_after_heights(heights):
        for height in heights:
            for width in range(8, 28):
                request.infer(np.zeros((1, 8, height, width), np.float32))
        release_free_memory()
        return get_resident_bytes()

    warm_bytes = measure_after_heights(range(8, 23))
    assert measure_after_heights(range(23, 38)) - warm_bytes < 15e6
