"""python -m benchmarks.protocols: pictures a second over HTTP and over gRPC, on one server."""

import statistics
import subprocess

import typer

from benchmarks import h2load
from inkdigits.cli.tables import print_table
from inkdigits.client.local_server import local_server
from inkdigits.v1 import recognizer_pb2 as pb
from tests.support.network import RECOGNIZER
from tests.support.photos import Scene, encode_image, render_photo

CONNECTIONS = 8
SCENES = {
    "a crop of 240x90": Scene((240, 90), 40),
    "a photo of 1.2 megapixels": Scene((1265, 950), 50, 3, shadow="soft"),
    "a photo of 12 megapixels": Scene((4000, 3000), 150, 9, shadow="soft"),
}


def main(seconds: float = 5, rounds: int = 3) -> None:
    rows = []
    # One worker, since which worker a connection reaches is random, and would decide the result.
    with local_server("--http-port", 0, log=subprocess.DEVNULL) as server:
        for name, scene in SCENES.items():
            picture = encode_image(render_photo("3068", scene), quality=90).content
            request = pb.ReadRequest(ink=pb.Ink(picture=picture)).SerializeToString()
            load = h2load.Load(f"{RECOGNIZER}/Read", [request], CONNECTIONS, 1)
            rates = [
                (
                    h2load.measure(server.address, load, seconds).per_second,
                    h2load.measure_uploads(
                        f"{server.http_url}/v1/read", picture, CONNECTIONS, seconds
                    ),
                )
                for _ in range(rounds)
            ]
            grpc, http = map(statistics.median, zip(*rates, strict=True))
            rows.append((name, f"{grpc:.1f}", f"{http:.1f}", f"{http / grpc:.0%}"))
    print_table(("picture", "gRPC", "HTTP", "HTTP over gRPC"), rows)


if __name__ == "__main__":
    typer.run(main)
