import dataclasses
import gzip
import hashlib
import http.server
import json
import re
import threading
from functools import partial

import numpy as np
import pytest

from inkdigits.models.store import ModelStore
from inkdigits.reading.reader import Reader
from inkdigits.types.errors import SetupError
from inkdigits.types.inputs import Drawing, Options
from inkdigits_training import runs, trainer
from inkdigits_training.checkpoint import Checkpoint, Plan
from inkdigits_training.data import downloads, mixtures
from inkdigits_training.data.corpus import BundledCorpus, Corpus
from tests.support.commands import run_inkdigits
from tests.support.samples import EXAMPLES, MNIST_IMAGES, MNIST_LABELS


def test_a_killed_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    plan = Plan("cnn", "pen", steps=6, batch_size=8, learning_rate=1e-3, seed=1, inputs="")
    corpus = BundledCorpus(None)
    batches = mixtures.batches({mixtures.mnist: 1, mixtures.synthetic_digit: 1}, corpus, 8, 1)

    def dying(step):
        if step == 3:
            raise KeyboardInterrupt
        return batches(step)

    monkeypatch.setattr(trainer, "CHECKPOINT_SECONDS", 0)
    whole = trainer.Trainer(plan).run(batches, corpus.mnist[:8], tmp_path / "whole.npz")
    with pytest.raises(KeyboardInterrupt):
        trainer.Trainer(plan).run(dying, corpus.mnist[:8], tmp_path / "cut.npz")
    resumed = trainer.Trainer(plan)
    resumed.resume(Checkpoint.load(tmp_path / "cut.npz"))
    assert resumed.history.step == 3
    finished = resumed.run(batches, corpus.mnist[:8], tmp_path / "cut.npz")
    for ours, theirs in zip(finished.weights, whole.weights, strict=True):
        np.testing.assert_array_equal(ours, theirs)


def test_a_format_1_checkpoint_still_resumes(tmp_path):
    history = (
        b'{"format":1,"plan":{"architecture":"regression","recipe":"paper","steps":9,'
        b'"batch_size":50,"learning_rate":0.003,"seed":0,"inputs":"","start":""},"step":4,'
        b'"seconds":1.0,"cpu_seconds":1.0,"threads":1,"curve":[]}'
    )
    kernel, bias = np.full((784, 10), 0.5, np.float32), np.ones(10, np.float32)
    adam = {f"optimizer{n}": each for n, each in enumerate([4, kernel, kernel, bias, bias])}
    np.savez(tmp_path / "old.npz", history=history, weight0=kernel, weight1=bias, **adam)
    checkpoint = Checkpoint.load(tmp_path / "old.npz")
    resumed = trainer.Trainer(checkpoint.history.plan)
    resumed.resume(checkpoint)
    assert resumed.history.step == resumed.optimiser.state[0].numpy() == 4
    np.testing.assert_array_equal(resumed.model.weights[0], kernel)


def test_a_paper_run_keeps_its_results_and_displaces_nothing(data, tmp_path, monkeypatch):
    monkeypatch.setenv("INKDIGITS_HOME", str(tmp_path))
    command = ("train", "regression", "--recipe", "paper", "--steps", 200, "--data", data)
    assert run_inkdigits(*command).returncode == 0
    assert not (tmp_path / "models").exists()
    run = runs.latest_finished("regression", "paper", tmp_path / "runs").parent
    results = json.loads((run / "results.json").read_text())
    assert len(results["history"]["curve"]) == 20
    assert len(results["predictions"]["mnist_test"]) == 10_000
    assert results["accuracy"]["mnist_test"] > 0.8

    again = run_inkdigits(*command, "--force", "--out", tmp_path / "models")
    assert "at step 200 of 200" in again.stderr
    assert "shadows" in again.stderr
    card = ModelStore().get("regression").card
    assert card.recipe == "paper"
    assert card.command.endswith("--data DIR --force --out DIR")


def test_a_full_disk_loses_neither_the_run_nor_the_model(data, tmp_path):
    def contents():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    command = ("train", "regression", "--recipe", "paper", "--data", data)
    command += ("--runs", tmp_path / "runs", "--out", tmp_path / "models")
    assert run_inkdigits(*command, "--steps", 5).returncode == 0
    before = contents()
    for steps in (5, 6):  # The first fails in its export, and the second in its checkpoint.
        finished = run_inkdigits(*command, "--steps", steps, under=("prlimit", "--fsize=20000"))
        assert re.match("inkdigits: .*File too large", finished.stderr.splitlines()[-1])
        assert contents() == before


def test_adapting_learns_a_new_style_without_forgetting(tmp_path, reader):
    rng = np.random.default_rng(0)
    # This writer's 4 looks like a triangle on a stick, upside down.
    odd = np.array([(30, 0), (30, 55), (0, 100), (60, 100), (30, 55)])
    for index in range(6):
        record = {"label": "4", "strokes": [(odd + rng.normal(0, 3, odd.shape)).tolist()]}
        (tmp_path / f"{index}.json").write_text(json.dumps(record))
    three_eight = [line.tolist() for line in EXAMPLES["38"].lines()]
    (tmp_path / "two.json").write_text(json.dumps({"label": "38", "strokes": three_eight}))
    before = reader.read(Drawing([odd])).readings[0]
    assert (before.text, before.status) != ("4", "ok")

    out = tmp_path / "models"
    finished = run_inkdigits(
        "train", "--from", "ink", "--drawings", tmp_path, "--out", out, "--steps", 200
    )
    assert finished.returncode == 0, finished.stderr
    assert not re.search(
        "oneDNN|WARNING|NNCF|Statistics|held_out", finished.stdout + finished.stderr
    )
    adapted = Reader(ModelStore(out))
    assert adapted.store.get("ink").card.data.startswith("8 digits")
    own, other = adapted.read(Drawing([odd]), Options(models=["ink", "cnn"])).readings
    assert (own.text, own.ignored) == ("4", [])
    assert other.text == reader.read(Drawing([odd]), Options(models="cnn")).readings[0].text
    assert [adapted.read(ink).readings[0].text for ink in EXAMPLES.values()] == list(EXAMPLES)
    unreplayed = adapted.store.get("ink").classify(MNIST_IMAGES[-500:]).probabilities.argmax(1)
    assert np.mean(unreplayed == MNIST_LABELS[-500:]) >= 0.99


def test_the_publishers_formats_are_parsed_and_split(data):
    sides = Corpus(data), Corpus(data, held_out=True)
    assert sum(len(side.pen_digits) for side in sides) == 7494 + 220
    assert sum(len(side.bitmaps) for side in sides) == 1934
    assert {each.label for each in sides[0].doodles}.isdisjoint(
        each.label for each in sides[1].doodles
    )
    sevens = [each.strokes[0] for each in sides[0].pen_digits if each.label == "7"]
    assert np.mean([stroke[0, 1] < stroke[-1, 1] for stroke in sevens]) > 0.9  # y points down


@pytest.mark.parametrize("name", downloads.DOWNLOADS)
def test_the_checksums_are_those_of_the_data_that_was_trained_on(data, name):
    folder = data / "train" / name
    folder = folder if folder.is_dir() else downloads.DEBIAN_DATASETS / name
    if not folder.is_dir():
        pytest.skip(f"install Debian's dataset-{name}")
    files = (folder / file for file in downloads.DOWNLOADS[name].files)
    content = b"".join(gzip.decompress(file.read_bytes()) for file in files)
    assert hashlib.sha256(content).hexdigest() == downloads.DOWNLOADS[name].sha256


def test_a_download_is_kept_only_if_its_checksum_holds(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (tmp_path / "digits.gz").write_bytes(gzip.compress(b"digits"))
    handler = partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as publisher:
        threading.Thread(target=publisher.serve_forever, daemon=True).start()
        files = {"digits.gz": [f"http://127.0.0.1:{publisher.server_port}/digits.gz"]}
        good = downloads.Download(files, hashlib.sha256(b"digits").hexdigest(), gzip.decompress)
        with pytest.raises(SetupError, match="checksum"):
            downloads.download_dataset(
                dataclasses.replace(good, sha256="0"), tmp_path / "cache" / "set"
            )
        assert not list((tmp_path / "cache").iterdir())
        downloads.download_dataset(good, tmp_path / "cache" / "set")
        publisher.shutdown()
    assert gzip.decompress((tmp_path / "cache/set/digits.gz").read_bytes()) == b"digits"


def test_a_publisher_that_ignores_a_range_gives_the_same_download(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (tmp_path / "doodles").write_bytes(b"first" + bytes(1_000_000))
    handler = partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as publisher:
        threading.Thread(target=publisher.serve_forever, daemon=True).start()
        files = {"doodles.gz": [f"http://127.0.0.1:{publisher.server_port}/doodles"]}
        start = downloads.Download(files, hashlib.sha256(b"first").hexdigest(), first_bytes=5)
        downloads.download_dataset(start, tmp_path / "set")
        publisher.shutdown()
    assert gzip.decompress((tmp_path / "set/doodles.gz").read_bytes()) == b"first"
