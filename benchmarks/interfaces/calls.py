"""Python in process and as a client, and gRPC and HTTP with no client code around them."""

import asyncio
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import requests
from PIL import Image

import inkdigits
from benchmarks.interfaces.workload import Row, Workload, time_action
from inkdigits.client import AsyncClient, Client, Credentials
from inkdigits.client.channel import open_channel
from inkdigits.client.local_server import LocalServer
from inkdigits.system.places import EXAMPLE_FORM
from inkdigits.types.inputs import Drawing
from inkdigits.v1 import recognizer_pb2 as pb
from inkdigits.wire.readings import ink_message


def time_python(work: Workload, server: LocalServer) -> Iterator[Row]:
    row, paths = partial(Row, "One line"), work.files["photo.jpg"]
    images = [Image.open(path).convert("RGB") for path in paths]
    yield row("a number", time_action(inkdigits.read, work.numbers))
    for name, variants in (("path", paths), ("image", images), ("array", map(np.asarray, images))):
        yield row(f"a photo's {name}", time_action(inkdigits.read, variants))
    yield row("extract", time_action(partial(inkdigits.extract, form=EXAMPLE_FORM), work.copies))
    yield Row(
        "Asyncio client", "a batch's calls, 32 at once", _time_async_client(work, server.address)
    )
    with Client(server.address) as client:
        name = "Python client"
        yield Row(name, "a number", time_action(client.read, work.numbers))
        yield Row(name, "a photo", time_action(client.read, work.photos))
        yield Row(name, "a photo's image", time_action(client.read, images))
        yield Row(name, "a batch", time_action(client.read_batch, work.batches))
        yield Row(
            name, "a stream", time_action(lambda inks: list(client.read_stream(inks)), work.batches)
        )
        for model in ("ink", "capsnet"):
            explain = partial(client.explain, model=model)
            yield Row(name, f"explain {model}", time_action(explain, work.numbers))


def _time_async_client(work: Workload, address: str) -> list[float]:
    async def read_all(inks: list[Drawing]) -> None:
        async def read_sequentially(share: list[Drawing]) -> None:
            for ink in share:
                await client.read(ink)

        async with AsyncClient(address) as client:
            await asyncio.gather(*(read_sequentially(inks[start::32]) for start in range(32)))

    return time_action(lambda inks: asyncio.run(read_all(inks)), work.batches)


def time_http(work: Workload, server: LocalServer) -> Iterator[Row]:
    def post_files(path: str, files: list[tuple[str, Path]]) -> None:
        parts = [(name, (file.name, file.read_bytes())) for name, file in files]
        session.post(f"{server.http_url}/v1/{path}", files=parts).raise_for_status()

    form = [("form", path) for path in EXAMPLE_FORM.glob("*.*")]
    uploads = [form + [("file", path) for path in copies] for copies in work.copies]
    with requests.Session() as session:
        session.trust_env = False
        for feature, name in (("a number", "number.json"), ("a photo", "photo.jpg")):
            variants = [[("file", path)] for path in work.files[name]]
            yield Row("HTTP", feature, time_action(partial(post_files, "read"), variants))
        yield Row(
            "HTTP",
            "extract a workbook",
            time_action(partial(post_files, "extract?format=xlsx"), uploads),
        )


def time_grpc(work: Workload, server: LocalServer) -> Iterator[Row]:
    numbers, photos = (list(map(ink_message, inks)) for inks in (work.numbers, work.photos))
    batches = [pb.ReadBatchRequest(inks=map(ink_message, inks)) for inks in work.batches]
    with open_channel(server.address, Credentials()) as channel:
        for feature, method, messages in (
            ("a number", "Read", [pb.ReadRequest(ink=ink) for ink in numbers]),
            ("a photo", "Read", [pb.ReadRequest(ink=ink) for ink in photos]),
            ("a batch", "ReadBatch", batches),
            (
                "explain capsnet",
                "Explain",
                [pb.ExplainRequest(ink=ink, model="capsnet") for ink in numbers],
            ),
            ("list the models", "ListModels", [pb.ListModelsRequest()]),
        ):
            call = channel.unary_unary(f"/inkdigits.v1.RecognizerService/{method}")
            yield Row(
                "gRPC",
                feature,
                time_action(call, [message.SerializeToString() for message in messages]),
            )
