"""python examples/triton_client.py HOST:PORT, with tritonclient[grpc] and nothing of ours."""

import sys

import numpy as np
import tritonclient.grpc as triton

one = np.zeros((1, 28, 28, 1), np.float32)
one[0, 4:24, 13:15] = 1
image = triton.InferInput("image", one.shape, "FP32").set_data_from_numpy(one)
with triton.InferenceServerClient(sys.argv[1]) as client:
    print("ready:", client.is_server_ready() and client.is_model_ready("cnn"))
    print("input:", client.get_model_config("cnn").config.input[0].dims)
    result = client.infer("cnn", [image])
print("digit:", result.as_numpy("probabilities").argmax())
print("parameters:", *sorted(result.get_response().parameters))
