"""`inkdigits.read` and `inkdigits.extract`, and the inputs that every reader takes."""

import asyncio
import csv
import io
import json
import subprocess
import sys
from importlib.metadata import version

import numpy as np
import pytest
from grpc import StatusCode
from PIL import ExifTags, Image

import inkdigits
from inkdigits.client import AsyncClient, CallError, Form, Options, Picture
from inkdigits.system.places import EXAMPLE_FORM
from tests.support import commands
from tests.support.photos import Scene, encode_image, render_photo
from tests.support.samples import EXAMPLES, MNIST_IMAGES, MNIST_LABELS

PHOTO = render_photo("3068", Scene((600, 400)))
PIXELS = np.asarray(PHOTO.convert("RGB"))


def sideways_with_exif():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return Image.open(io.BytesIO(encode_image(PHOTO.rotate(90, expand=True), exif=exif).content))


SOURCES = {
    "bytes": lambda path: path.read_bytes(),
    "path": lambda path: path,
    "name": str,
    "open file": lambda path: io.BytesIO(path.read_bytes()),
    "picture of a path": Picture,
    "image": Image.open,
    "image with exif": lambda _: sideways_with_exif(),
    "palette": lambda _: PHOTO.convert("RGB").quantize(),
    "array": lambda _: PIXELS,
    "strided": lambda _: PIXELS[..., ::-1],
    "floats": lambda _: PIXELS.mean(2) / 255,
    "centred floats": lambda _: PIXELS / 127.5 - 1,
    "channels first": lambda _: PIXELS.transpose(2, 0, 1),
    "deep": lambda _: PIXELS[..., :1].astype(np.uint16) * 256,
}


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    file = tmp_path_factory.mktemp("shortcuts") / "photo.jpg"
    file.write_bytes(encode_image(PHOTO).content)
    return file


@pytest.mark.parametrize("source", SOURCES.values(), ids=SOURCES)
def test_a_picture_reads_the_same_however_it_is_held(client, path, source):
    here, there = inkdigits.read(source(path)), client.read(source(path))
    assert here.text == there.readings[0].text == "3068"
    assert there.pages[0].turn == 0


def test_drawings_stroke_files_and_one_digit_arrays(tmp_path):
    strokes = [line.tolist() for line in EXAMPLES["38"].lines()]
    (tmp_path / "drawing.json").write_text(json.dumps({"strokes": strokes}))
    assert inkdigits.read(inkdigits.Drawing(strokes)).text == "38"
    assert inkdigits.read(tmp_path / "drawing.json", model="cnn").model == "cnn"
    assert inkdigits.read(MNIST_IMAGES[0]).text == str(MNIST_LABELS[0])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("missing.jpg", "missing.jpg cannot be opened"),
        ([[(0, 0), (1, 1)]], r"Drawing\(strokes\)"),
        (np.zeros((40, 2)), r"Drawing\(strokes\)"),
        (np.full((40, 40), np.nan), "NaN"),
        (None, "NoneType cannot be read"),
        (b'[{"strokes": []}, {"strokes": []}]', "several drawings"),
    ],
)
def test_what_cannot_be_read_says_why(source, cause):
    with pytest.raises(inkdigits.InkDigitsError, match=cause):
        inkdigits.read(source)


def test_one_name_is_one_model(client):
    (reading,) = client.read(EXAMPLES["3"], Options(models="cnn")).readings
    assert reading.model == "cnn"


def test_a_missing_file_fails_in_its_own_place(client, reader, path):
    inks = [path, "missing.jpg", EXAMPLES["3"]]
    for outcomes in (reader.read_batch(inks), client.read_batch(inks), client.read_stream(inks)):
        first, missing, last = outcomes
        assert (first.readings[0].text, last.readings[0].text) == ("3068", "3")
        assert "missing.jpg" in str(missing)


def test_extract_takes_a_folder_and_writes_what_the_command_does(tmp_path):
    copies = EXAMPLE_FORM / "copies"
    sheets = inkdigits.extract([copies, b"junk"], EXAMPLE_FORM, out=tmp_path / "ours.csv")
    assert [bool(each.error) for each in sheets] == [False, False, False, True]
    assert sheets[0].source == str(copies / "1.jpg")
    commands.run_inkdigits("extract", "--example", "--out", tmp_path / "command.csv")
    ours, theirs = (
        list(csv.reader((tmp_path / name).read_text("utf-8-sig").splitlines()))
        for name in ("ours.csv", "command.csv")
    )
    assert ours[:-1] == theirs


def test_the_async_client_answers_as_the_other_does(server, client, path):
    async def inks():
        yield EXAMPLES["3"]
        yield path

    async def calls():
        async with AsyncClient(server) as waiting:
            results = await asyncio.gather(*map(waiting.read, EXAMPLES.values()))
            assert [each.readings[0].text for each in results] == list(EXAMPLES)
            streamed = [each.readings[0].text async for each in waiting.read_stream(inks())]
            assert streamed == ["3", "3068"]
            assert (await waiting.read_batch([b"junk"]))[0].code == StatusCode.INVALID_ARGUMENT
            assert (await waiting.explain(EXAMPLES["3"])).probabilities.argmax() == 3
            assert (await waiting.list_models())[0].name == "ink"
            copy, form = EXAMPLE_FORM / "copies" / "1.jpg", Form.load(EXAMPLE_FORM)
            assert await waiting.extract(copy, form) == client.extract(copy, form)
            with pytest.raises(CallError, match="no model is named 'nope'"):
                await waiting.read(path, Options("nope"))

    asyncio.run(calls())


def test_the_async_client_can_use_a_guarded_server(authenticated_server):
    async def read():
        async with AsyncClient(*authenticated_server) as waiting:
            return await waiting.read(EXAMPLES["3"])

    assert asyncio.run(read()).readings[0].text == "3"


def test_importing_the_package_imports_nothing_else():
    program = (
        "import sys; before = {*sys.modules}; import inkdigits; print(*{*sys.modules} - before)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "inkdigits\n"


def test_the_version():
    assert commands.run_inkdigits("--version").stdout == f"inkdigits {version('inkdigits')}\n"
