"""Converts explanations to and from protobuf messages."""

from collections.abc import Iterable

import numpy as np

from inkdigits.types.arrays import Floats
from inkdigits.types.explanations import Capsules, Explanation
from inkdigits.v1 import recognizer_pb2 as pb
from inkdigits.wire.readings import usage_of


def explanation_message(explanation: Explanation) -> pb.ExplainResponse:
    capsules = explanation.capsules
    return pb.ExplainResponse(
        model=explanation.model,
        glyph=_encode_maps("glyph", explanation.glyph),
        probabilities=explanation.probabilities.tolist(),
        importance=_encode_maps("importance", explanation.importance),
        features=_encode_named_maps(explanation.features),
        weights=None
        if explanation.weights is None
        else _encode_maps("weights", explanation.weights),
        projections=_encode_named_maps(explanation.projections),
        capsules=_encode_capsules(capsules) if capsules else None,
    )


def explanation_of(message: pb.ExplainResponse) -> Explanation:
    return Explanation(
        model=message.model,
        glyph=_decode_maps(message.glyph)[0],
        probabilities=np.array(message.probabilities, np.float32),
        importance=_decode_maps(message.importance)[0],
        features=_decode_named_maps(message.features),
        weights=_decode_maps(message.weights) if message.HasField("weights") else None,
        projections=_decode_named_maps(message.projections),
        capsules=_decode_capsules(message.capsules) if message.HasField("capsules") else None,
        usage=usage_of(message.usage),
    )


def _encode_capsules(capsules: Capsules) -> pb.Capsules:
    reconstruction = capsules.reconstruction
    return pb.Capsules(
        lengths=capsules.lengths.tolist(),
        pose=capsules.pose.tolist(),
        couplings=_encode_named_maps(capsules.couplings),
        reconstruction=None
        if reconstruction is None
        else _encode_maps("reconstruction", reconstruction),
    )


def _decode_capsules(message: pb.Capsules) -> Capsules:
    return Capsules(
        np.array(message.lengths, np.float32),
        np.array(message.pose, np.float32),
        _decode_named_maps(message.couplings),
        _decode_maps(message.reconstruction)[0] if message.HasField("reconstruction") else None,
    )


def _encode_maps(name: str, pictures: Floats) -> pb.Maps:
    height, width = pictures.shape[-2:]
    return pb.Maps(name=name, height=height, width=width, values=pictures.ravel().tolist())


def _encode_named_maps(groups: dict[str, Floats]) -> list[pb.Maps]:
    return [_encode_maps(name, pictures) for name, pictures in groups.items()]


def _decode_maps(maps: pb.Maps) -> Floats:
    return np.array(maps.values, np.float32).reshape(-1, maps.height, maps.width)


def _decode_named_maps(groups: Iterable[pb.Maps]) -> dict[str, Floats]:
    return {maps.name: _decode_maps(maps) for maps in groups}
