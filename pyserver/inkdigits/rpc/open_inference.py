"""The Open Inference Protocol: a model's `serving_default`, tensors in and tensors out."""

from collections.abc import Callable, Sequence

import numpy as np
from google.protobuf.message import Message

from inkdigits import __version__
from inkdigits.ink.pixels import check_range
from inkdigits.models.model import Answer, Model
from inkdigits.models.store import ModelStore
from inkdigits.rpc.interceptor import UnaryHandler
from inkdigits.rpc.monitor import Monitor
from inkdigits.rpc.queues import Batcher, Call, Reply, RequestQueues
from inkdigits.rpc.usage import UsageMeter
from inkdigits.third_party import open_inference_grpc_pb2 as pb
from inkdigits.triton.v1 import model_config_pb2 as triton
from inkdigits.types import limits
from inkdigits.types.arrays import Floats
from inkdigits.types.errors import BadInputError, InkDigitsError, LimitError, UnknownModelError
from inkdigits.types.results import Usage

SERVICE = pb.DESCRIPTOR.services_by_name["GRPCInferenceService"].full_name
PLATFORM = "tensorflow_savedmodel"
IMAGE_SHAPE = [28, 28, 1]
SMALL_IMAGES = 4

type Inference = tuple[pb.ModelInferRequest, Floats]


class OpenInference:
    def __init__(self, store: ModelStore, queues: RequestQueues, monitor: Monitor) -> None:
        self._store, self._queues, self._monitor, self._meter = store, queues, monitor, UsageMeter()
        self._batchers: dict[str, Batcher[Inference]] = {}
        self.methods: dict[str, UnaryHandler] = {
            "ServerLive": _make_constant_handler(pb.ServerLiveResponse(live=True)),
            "ServerReady": _make_constant_handler(pb.ServerReadyResponse(ready=True)),
            "ServerMetadata": self._wrap_metadata_method(_get_server_metadata),
            "ModelReady": self._wrap_metadata_method(self._get_model_ready),
            "ModelMetadata": self._wrap_metadata_method(self._get_model_metadata),
            "ModelConfig": self._wrap_metadata_method(self._get_model_config),
            "ModelInfer": self._infer,
        }

    def _infer(self, data: bytes) -> Reply:
        request = pb.ModelInferRequest.FromString(data)
        images, name = _parse_images(request), request.model_name
        if len(images) > SMALL_IMAGES or not self._store.loaded(name):
            return self._queues.submit_large(self._handle_inferences, (request, images), len(data))
        if name not in self._batchers:
            self._batchers[name] = Batcher(self._queues, self._handle_inferences)
        return self._batchers[name].submit((request, images), can_run_inline=True)

    def _handle_inferences(self, calls: Sequence[Call[Inference]]) -> list[bytes | Exception]:
        """Run calls to the same model as one batch."""
        bytes_before, requested_outputs = self._meter.get_resident_bytes(), []
        for call in calls:
            request, images = call.request
            model = self._get_model(request.model_name, request.model_version)
            requested_outputs.append(_get_requested_outputs(request, model))
            check_range(images)
        results = model.classify_all([call.request[1] for call in calls], calls[0].check_cancelled)
        replies: list[bytes | Exception] = []
        for call, output_names, result in zip(calls, requested_outputs, results, strict=True):
            self._monitor.record_reading(model.name, "tensor", result.seconds)
            replies.append(
                _serialize_response(
                    call.request[0].id,
                    model,
                    output_names,
                    result,
                    self._meter.measure_usage(call.arrival_time, bytes_before),
                )
            )
        return replies

    def _get_model_ready(self, data: bytes) -> Message:
        request = pb.ModelReadyRequest.FromString(data)
        try:
            self._get_model(request.name, request.version)
        except InkDigitsError:
            return pb.ModelReadyResponse(ready=False)
        return pb.ModelReadyResponse(ready=True)

    def _get_model_metadata(self, data: bytes) -> Message:
        request = pb.ModelMetadataRequest.FromString(data)
        model = self._get_model(request.name, request.version)
        response = pb.ModelMetadataResponse(
            name=model.name, versions=[str(model.version.number)], platform=PLATFORM
        )
        response.inputs.add(name="image", datatype="FP32", shape=[-1, *IMAGE_SHAPE])
        for name, width in _get_output_widths(model).items():
            response.outputs.add(name=name, datatype="FP32", shape=[-1, width])
        return response

    def _get_model_config(self, data: bytes) -> Message:
        request = triton.ModelConfigRequest.FromString(data)
        model = self._get_model(request.name, request.version)
        config = triton.ModelConfig(name=model.name, platform=PLATFORM, max_batch_size=limits.BATCH)
        config.input.add(name="image", data_type=triton.DATA_TYPE_FP32, dims=IMAGE_SHAPE)
        for name, width in _get_output_widths(model).items():
            config.output.add(name=name, data_type=triton.DATA_TYPE_FP32, dims=[width])
        return triton.ModelConfigResponse(config=config)

    def _get_model(self, name: str, version: str) -> Model:
        model = self._store.get(name)
        if version and version != str(model.version.number):
            raise UnknownModelError(f"{name}/{version}", [f"{name}/{model.version.number}"])
        return model

    def _wrap_metadata_method(self, describe: Callable[[bytes], Message]) -> UnaryHandler:
        """Run `describe` as a large call, because it may have to load the model."""
        return self._queues.wrap_large_method(lambda call: describe(call.request))


def _make_constant_handler(response: Message) -> UnaryHandler:
    async def handle_call(_: bytes) -> bytes:
        return response.SerializeToString()

    return handle_call


def _get_server_metadata(_: bytes) -> Message:
    return pb.ServerMetadataResponse(
        name="inkdigits", version=__version__, extensions=["model_configuration"]
    )


def _get_output_widths(model: Model) -> dict[str, int]:
    return {"probabilities": 10, "kinds": 3} if model.knows_kinds else {"probabilities": 10}


def _get_requested_outputs(request: pb.ModelInferRequest, model: Model) -> list[str]:
    """Return the names of the outputs that `request` names, or of all if it names none."""
    if not request.outputs:
        return list(_get_output_widths(model))
    if any("classification" in output.parameters for output in request.outputs):
        raise BadInputError(
            "Triton's `classification` parameter is not supported; rank `probabilities` instead"
        )
    output_names = [output.name for output in request.outputs]
    if len(output_names) > len(set(output_names) & _get_output_widths(model).keys()):
        raise BadInputError(
            f"request each output at most once, from: {', '.join(_get_output_widths(model))}"
        )
    return output_names


def _parse_images(request: pb.ModelInferRequest) -> Floats:
    if len(request.inputs) != 1 or (tensor := request.inputs[0]).name != "image":
        raise BadInputError("a model takes one input, named `image`")
    shape = tensor.shape[:5]
    if tensor.datatype != "FP32" or shape[1:] != IMAGE_SHAPE or shape[0] < 1:
        given = f"{tensor.datatype[:20]} {shape}"
        raise BadInputError(f"`image` must be FP32 [N, 28, 28, 1], but it is {given}")
    if shape[0] > limits.BATCH:
        raise LimitError("images in a batch", limits.BATCH)
    raw = request.raw_input_contents
    if len(raw) + tensor.HasField("contents") != 1:
        raise BadInputError("give `image` once: either in raw_input_contents or in its contents")
    content = raw[0] if raw else np.asarray(tensor.contents.fp32_contents, "<f4").tobytes()
    if len(content) != shape[0] * 784 * 4:
        raise BadInputError(f"`image` has shape {shape} but holds {len(content) / 4:g} values")
    return np.frombuffer(content, "<f4").reshape(-1, 28, 28)


def _serialize_response(
    request_id: str, model: Model, output_names: list[str], result: Answer, usage: Usage
) -> bytes:
    response = pb.ModelInferResponse(
        model_name=model.name, model_version=str(model.version.number), id=request_id
    )
    for name in output_names:
        tensor = result.kinds if name == "kinds" else result.probabilities
        response.outputs.add(name=name, datatype="FP32", shape=tensor.shape)
        response.raw_output_contents.append(tensor.astype("<f4", copy=False).tobytes())
    # Integers, because older clients do not support floating-point parameters.
    parameters = response.parameters
    parameters["recognition_ns"].int64_param = int(result.seconds * 1e9)
    parameters["total_ns"].int64_param = int(usage.total_seconds * 1e9)
    parameters["resident_bytes"].int64_param = usage.resident_bytes
    parameters["resident_change_bytes"].int64_param = usage.resident_change_bytes
    return response.SerializeToString()
