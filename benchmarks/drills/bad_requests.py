"""Fuzzes the server with corrupt messages, corrupt images, and extreme values."""

import random
from collections import Counter
from collections.abc import Iterator

import grpc

from inkdigits.client import Client, Credentials, Pixels
from inkdigits.client.channel import open_channel
from inkdigits.client.local_server import local_server
from inkdigits.v1 import recognizer_pb2 as pb
from inkdigits.wire import readings as wire
from tests.support.network import INFERENCE, RECOGNIZER, build_infer_request
from tests.support.photos import Scene, encode_image, render_photo
from tests.support.samples import EXAMPLES, MNIST_IMAGES

NUMBERS = (0, 1, -1, 0.5, 7, 100, 1e-300, 1e-12, 1e11, -1e12, 1e308, float("nan"), float("inf"))
NAMES = ("", "ink", "cnn", "../cnn", "nope", "\n", "é" * 9000)
METHODS = [f"{RECOGNIZER}/{name}" for name in ("Read", "ReadBatch", "Explain", "ListModels")] + [
    f"{INFERENCE}/Model{name}" for name in ("Infer", "Ready", "Metadata", "Config")
]


def run_bad_requests(count: int = 10_000, seed: int = 0) -> dict[str, object]:
    """Count the status codes. Some generated requests are valid, and succeed."""
    codes = Counter[str]()
    with (
        local_server() as server,
        open_channel(server.address, Credentials(), retry=False) as channel,
    ):
        for _, (path, request) in zip(
            range(count), _generate_requests(random.Random(seed)), strict=False
        ):
            try:
                channel.unary_unary(path)(request, 60)
                codes["OK"] += 1
            except grpc.RpcError as error:
                codes[error.code().name] += 1
        with Client(server.address) as client:
            afterwards = client.read(EXAMPLES["38"]).readings[0].text
    return {"codes": dict(codes), "38 afterwards reads": afterwards}


def _generate_requests(rng: random.Random) -> Iterator[tuple[str, bytes]]:
    image = render_photo("38", Scene((120, 80), 40, 3))
    files = [
        encode_image(image, image_format).content
        for image_format in ("PNG", "JPEG", "WEBP", "TIFF", "GIF", "BMP", "PDF", "HEIF")
    ]
    inks = [wire.ink_message(ink) for ink in (*EXAMPLES.values(), Pixels(MNIST_IMAGES[0]))]
    while True:
        options = pb.ReadOptions(
            models=rng.choices(NAMES, k=rng.choice((0, 0, 0, 1, 3))),
            expected_digits=rng.choice((0, 0, 0, 0, 1, 3, 64, -1, 2**31 - 1)),
            min_confidence=rng.choice((None,) * 30 + NUMBERS),
            include_glyphs=True,
            include_preview=True,
        )
        picture = pb.Ink(picture=_corrupt_bytes(rng.choice(files), rng))
        for ink in (
            picture,
            _make_extreme_drawing(rng),
            _make_extreme_drawing(rng),
            _make_extreme_pixels(rng),
        ):
            yield METHODS[0], pb.ReadRequest(ink=ink, options=options).SerializeToString()
        explain = pb.ExplainRequest(
            ink=rng.choice([*inks, _make_extreme_drawing(rng)]),
            model=rng.choice(NAMES),
            position=rng.choice((0, 0, 1, -1, 2**31 - 1)),
            pose_offsets=rng.choices(NUMBERS[: rng.choice((4, 99))], k=rng.choice((0, 16, 17))),
        )
        yield METHODS[2], explain.SerializeToString()
        valid = pb.ReadRequest(ink=rng.choice(inks)).SerializeToString()
        yield rng.choice(METHODS[:2]), _corrupt_bytes(valid, rng)
        yield rng.choice(METHODS), rng.randbytes(rng.randrange(40))
        tensor = build_infer_request(
            rng.choice(NAMES), MNIST_IMAGES[:2] * rng.choice((1, 1, -1, 255))
        )
        tensor.inputs[0].shape[rng.randrange(4)] = rng.choice((2, 28, 0, -1, 2**62))
        yield METHODS[4], tensor.SerializeToString()
        yield (
            METHODS[4],
            _corrupt_bytes(build_infer_request("cnn", MNIST_IMAGES[:1]).SerializeToString(), rng),
        )


def _corrupt_bytes(content: bytes, rng: random.Random) -> bytes:
    corrupted = bytearray(content)
    for _ in range(rng.choice((1, 2, 8))):
        # Prefer the start, where the headers are.
        corrupted[rng.randrange(min(len(corrupted), rng.choice((60, 300, len(corrupted)))))] = (
            rng.randrange(256)
        )
    return bytes(corrupted[: rng.choice((None, None, rng.randrange(len(corrupted))))])


def _make_extreme_drawing(rng: random.Random) -> pb.Ink:
    values = rng.sample(NUMBERS[: rng.choice((6, 10, len(NUMBERS)))], 4)
    lengths = rng.choices((0, 2, 2, 4, 4, 6, 20, 3), (3, 9, 9, 9, 9, 9, 9, 1), k=rng.randrange(12))
    strokes = [pb.Stroke(coordinates=rng.choices(values, k=length)) for length in lengths]
    return pb.Ink(drawing=pb.Drawing(strokes=strokes, pen_width=rng.choice((0,) * 30 + NUMBERS)))


def _make_extreme_pixels(rng: random.Random) -> pb.Ink:
    values = rng.sample(NUMBERS[:4] + NUMBERS[-2:], 2)
    chosen = rng.choices(values, (1, rng.choice((1, 200))), k=rng.choice((784, 784, 0, 783)))
    return pb.Ink(pixels=pb.Pixels(values=chosen))
