"""The routes under /v2: the Open Inference Protocol's REST form, with Triton's binary tensors."""

from typing import Any

import msgspec
import numpy as np
from fastapi import APIRouter, Request, Response
from google.protobuf.json_format import MessageToDict

from inkdigits.rpc.http.gateway import Gateway, run_conversion
from inkdigits.third_party import open_inference_grpc_pb2 as pb
from inkdigits.triton.v1 import model_config_pb2 as triton
from inkdigits.types.errors import BadInputError

JSON_LENGTH_HEADER = "Inference-Header-Content-Length"
"""If present, the body is JSON of this many bytes followed by raw tensor data."""


class Tensor(msgspec.Struct):
    name: str
    shape: list[int] = []
    datatype: str = ""
    parameters: dict[str, Any] = {}
    data: list[Any] | None = None


class InferRequest(msgspec.Struct):
    inputs: list[Tensor]
    outputs: list[Tensor] = []
    id: str = ""
    parameters: dict[str, Any] = {}


def create_router(gateway: Gateway) -> APIRouter:
    router, model_router = APIRouter(), APIRouter()

    @router.get("/v2")
    async def server_metadata() -> dict[str, Any]:
        reply = await gateway.send_request(
            "ServerMetadata", pb.ServerMetadataRequest(), pb.ServerMetadataResponse
        )
        extensions = [*reply.extensions, "binary_tensor_data"]
        return {"name": reply.name, "version": reply.version, "extensions": extensions}

    @model_router.get("")
    async def model_metadata(name: str, version: str = "") -> dict[str, Any]:
        request = pb.ModelMetadataRequest(name=name, version=version)
        reply = await gateway.send_request("ModelMetadata", request, pb.ModelMetadataResponse)
        return MessageToDict(reply, unquote_int64_if_possible=True)

    @model_router.get("/ready")
    async def model_ready(response: Response, name: str, version: str = "") -> dict[str, Any]:
        request = pb.ModelReadyRequest(name=name, version=version)
        reply = await gateway.send_request("ModelReady", request, pb.ModelReadyResponse)
        response.status_code = 200 if reply.ready else 404
        return {"name": name, "ready": reply.ready}

    @model_router.get("/config")
    async def model_config(name: str, version: str = "") -> dict[str, Any]:
        request = triton.ModelConfigRequest(name=name, version=version)
        config = (
            await gateway.send_request("ModelConfig", request, triton.ModelConfigResponse)
        ).config
        config_object = MessageToDict(
            config, preserving_proto_field_name=True, unquote_int64_if_possible=True
        )
        for tensor in (*config_object["input"], *config_object["output"]):
            tensor["data_type"] = tensor["data_type"].removeprefix("DATA_")  # Triton's spelling
        return config_object

    @model_router.post("/infer")
    async def infer(request: Request, name: str, version: str = "") -> Response:
        """Classify `image`, FP32 [N, 28, 28, 1], as `probabilities`, FP32 [N, 10]."""
        body, json_length = await request.body(), request.headers.get(JSON_LENGTH_HEADER)
        infer_request, message = await run_conversion(
            len(body), lambda: _parse_request(body, json_length)
        )
        message.model_name, message.model_version = name, version
        return _build_response(
            infer_request, await gateway.send_request("ModelInfer", message, pb.ModelInferResponse)
        )

    router.include_router(model_router, prefix="/v2/models/{name}")
    router.include_router(model_router, prefix="/v2/models/{name}/versions/{version}")
    return router


def _parse_request(
    body: bytes, json_length: str | None
) -> tuple[InferRequest, pb.ModelInferRequest]:
    try:
        end = int(json_length or len(body))
        infer_request = msgspec.json.decode(body[:end], type=InferRequest)
        message = pb.ModelInferRequest(id=infer_request.id)
        for tensor in infer_request.inputs:
            message.inputs.add(name=tensor.name, datatype=tensor.datatype, shape=tensor.shape)
            if tensor.data is not None:
                message.raw_input_contents.append(np.asarray(tensor.data, "<f4").tobytes())
        if body[end:]:  # A model has one input, so all the binary data belongs to it.
            message.raw_input_contents.append(body[end:])
    except (ValueError, TypeError, OverflowError, RecursionError, msgspec.DecodeError) as error:
        raise BadInputError(f"the body is not a valid inference request: {error}") from error
    for tensor in infer_request.outputs:
        output = message.outputs.add(name=tensor.name)
        if tensor.parameters.get("classification"):
            output.parameters["classification"].bool_param = True
    return infer_request, message


def _build_response(infer_request: InferRequest, reply: pb.ModelInferResponse) -> Response:
    all_binary = infer_request.parameters.get("binary_data_output", False)
    is_binary = {
        tensor.name: tensor.parameters.get("binary_data", all_binary)
        for tensor in infer_request.outputs
    }
    outputs, binary_data = [], b""
    for tensor, content in zip(reply.outputs, reply.raw_output_contents, strict=True):
        output: dict[str, object] = {
            "name": tensor.name,
            "datatype": tensor.datatype,
            "shape": tensor.shape[:],
        }
        if is_binary.get(tensor.name, all_binary):
            output["parameters"] = {"binary_data_size": len(content)}
            binary_data += content
        else:
            output["data"] = np.frombuffer(content, "<f4").tolist()
        outputs.append(output)
    json_data = msgspec.json.encode(
        {
            "model_name": reply.model_name,
            "model_version": reply.model_version,
            "id": reply.id,
            "parameters": {name: value.int64_param for name, value in reply.parameters.items()},
            "outputs": outputs,
        }
    )
    if not binary_data:
        return Response(json_data, media_type="application/json")
    return Response(
        json_data + binary_data,
        200,
        {JSON_LENGTH_HEADER: str(len(json_data))},
        "application/octet-stream",
    )
