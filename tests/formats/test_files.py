import gzip
import io
import json
import struct
import unicodedata
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkdigits.formats.idx import read_idx
from inkdigits.formats.labelled import labelled_items
from inkdigits.formats.sources import files_in, items_in
from inkdigits.formats.stroke_files import drawings_in
from inkdigits.system.files import replacing, replacing_folder
from inkdigits.types.errors import BadInputError
from inkdigits.types.inputs import Drawing

RECORD = {"writer": "Zoë", "label": 7, "strokes": [[[0, 0], [6.5, 0], [2, 10]]]}
LINE = json.dumps(RECORD, ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", f"{LINE}\r\n\r\n{LINE}"),
        ("A.JSONL.GZ", f"{LINE}\n{LINE}\n"),
        ("a.json", json.dumps([RECORD] * 2, indent=2)),
        ("a.json", f"{LINE}\n{LINE}\n"),
        ("a.jsonl", json.dumps([RECORD | {"label": 7.0}] * 2, indent=2)),
    ],
    ids=["lines", "gzip", "list", "lines in .json", "list in .jsonl"],
)
def test_stroke_files_as_people_save_them(tmp_path, name, text, encoding):
    content = text.encode(encoding)
    (tmp_path / name).write_bytes(gzip.compress(content) if name.endswith("GZ") else content)
    items = [(entry.label, entry.ink.lines()[0].tolist()) for entry in items_in(tmp_path / name)]
    assert items == [("7", RECORD["strokes"][0])] * 2


def test_format_1_from_the_window_still_opens():
    saved = (
        b'{"inkdigits_format":1,"label":"7","pen_width":10,"strokes":[[[1.5,2.0],[30.0,40.25]]]}'
    )
    ((_, ink, label, _),) = drawings_in(io.BytesIO(saved), "seven.json")
    assert (label, ink.pen_width, ink.lines()[0].tolist()) == ("7", 10, [[1.5, 2], [30, 40.25]])


def test_a_drawing_of_a_newer_format_is_refused():
    (item,) = drawings_in(
        io.BytesIO(json.dumps(RECORD | {"inkdigits_format": 2}).encode()), "a.json"
    )
    assert "format 2, which a later release wrote" in str(item.ink)


def test_a_directory_gives_what_can_be_read_and_names_the_rest(tmp_path, capsys):
    inputs, elsewhere = tmp_path / "inputs", tmp_path / "elsewhere"
    for directory in (inputs, elsewhere):
        directory.mkdir()
    for name in ("a.HIF", "b.jpe", "c.mpo", "d.json.gz", "e.ndjson", "../elsewhere/f.avif"):
        (inputs / name).touch()
    (inputs / "scan").write_bytes(b"\xff\xd8\xff\xe0")
    (inputs / "sketch.txt").write_text(LINE)
    (inputs / "notes.txt").write_text("BMW")
    (inputs / "linked").symlink_to(elsewhere)
    (elsewhere / "loop").symlink_to(inputs)
    found = [entry.name for entry in files_in([inputs])]
    assert found == [
        "a.HIF",
        "b.jpe",
        "c.mpo",
        "d.json.gz",
        "e.ndjson",
        "f.avif",
        "scan",
        "sketch.txt",
    ]
    assert "notes.txt" in capsys.readouterr().err


def test_float_labels_and_a_table_one_level_down(tmp_path):
    np.savez(tmp_path / "set.npz", images=np.zeros((2, 9, 9), np.uint8), labels=[1.0, 7.0])
    assert [entry.label for entry in labelled_items(tmp_path / "set.npz")] == ["1", "7"]
    (tmp_path / "5").mkdir()
    for name in ("a.png", "b.png"):
        (tmp_path / "5" / name).touch()
    (tmp_path / "5/labels.csv").write_text("file,label\na.png,1.0\nb.png,7.0\n")
    assert [entry.label for entry in labelled_items(tmp_path)] == ["1", "7"]


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("strokes"), inner),
)


@given(
    st.binary() | json_values.map(lambda value: json.dumps({"strokes": value}).encode()),
    st.sampled_from(["a.json", "a.jsonl"]),
)
def test_any_bytes_give_drawings_or_errors_but_never_silence(content, name):
    inks = [item.ink for item in drawings_in(io.BytesIO(content), name)]
    assert inks
    assert all(isinstance(ink, Drawing | BadInputError) for ink in inks)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "table",
    [
        'file,label\r\nsub/a.png,"0,5"\r\n',
        'file,label\rsub/a.png,"0,5"\r',
        "My digits\n\nLabel;File;Note\n0,5;sub\\a.png;café\n;;\n",
        '"filename"\t"label"\nsub/a.png\t 0,5 \n',
    ],
)
def test_label_tables_as_spreadsheets_save_them(tmp_path, table, encoding):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub/a.png").write_bytes(b"picture")
    (tmp_path / "labels.csv").write_bytes(table.encode(encoding))
    assert [(entry.label, entry.ink.content) for entry in labelled_items(tmp_path)] == [
        ("0,5", b"picture")
    ]


@pytest.mark.parametrize(("on_disk", "in_table"), [("NFC", "NFD"), ("NFD", "NFC")])
def test_an_accent_finds_its_file_however_it_is_composed(tmp_path, on_disk, in_table):
    (tmp_path / unicodedata.normalize(on_disk, "café.png")).write_bytes(b"picture")
    (tmp_path / "labels.csv").write_text(unicodedata.normalize(in_table, "file,label\ncafé.png,3"))
    assert [entry.ink.content for entry in labelled_items(tmp_path)] == [b"picture"]


def _build_npz():
    file = io.BytesIO()
    np.savez_compressed(file, images=np.zeros((2, 9, 9), np.uint8), labels=[1, 2])
    return file.getvalue()


SETS = {
    "labels.csv": b'title\nfile;label\n"a.png";3\nsub\\b.png;0,5\n',
    "a-images-idx3-ubyte": b"\0\0\x08\x03" + struct.pack(">3I", 2, 2, 2) + bytes(8),
    "a.npz": _build_npz(),
    "a.jsonl.gz": gzip.compress(LINE.encode(), mtime=0),
    "a.json": LINE.encode(),
}


@pytest.mark.parametrize("name", SETS)
@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 4), st.binary(max_size=4)), max_size=3))
def test_a_damaged_set_gives_labelled_ink_or_a_named_error(tmp_path_factory, name, splices):
    content, directory = bytearray(SETS[name]), tmp_path_factory.mktemp("set")
    for position, deleted_count, inserted in splices:
        start = int(position * len(content))
        content[start : start + deleted_count] = inserted
    (directory / name).write_bytes(content)
    (directory / "a-labels-idx1-ubyte").write_bytes(
        b"\0\0\x08\x01" + struct.pack(">I", 2) + b"\1\2"
    )
    with suppress(BadInputError):
        for item in labelled_items(directory / name):
            assert isinstance(item.ink, BadInputError) or item.label is not None


@pytest.mark.parametrize(
    "content", [b"", b"\0\0\x08\x03", b"\0\0\x08\x01" + struct.pack(">I", 9) + b"12"]
)
def test_a_damaged_idx_file_is_refused(tmp_path, content):
    (tmp_path / "idx").write_bytes(content)
    with pytest.raises(BadInputError, match="idx"):
        read_idx(tmp_path / "idx")


@pytest.mark.parametrize("failure", [OSError, KeyboardInterrupt])
def test_an_interrupted_write_loses_nothing_and_leaves_nothing(tmp_path, failure):
    def interrupt(writing, write):
        with writing as draft:
            write(draft)
            raise failure

    (tmp_path / "file").write_text("old")
    with pytest.raises(failure):
        interrupt(replacing(tmp_path / "file"), lambda file: file.write(b"new"))
    with pytest.raises(failure):
        interrupt(
            replacing_folder(tmp_path / "folder"), lambda directory: (directory / "half").touch()
        )
    assert {entry.name: entry.read_text() for entry in tmp_path.iterdir()} == {"file": "old"}
