"""The job store, on hand-built sheets so that nothing depends on the models."""

import sqlite3
from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkdigits.jobs.cell_images import crop_cell
from inkdigits.jobs.corrections import Correction, apply_corrections, normalize_text
from inkdigits.jobs.documents import Document
from inkdigits.jobs.job import Job
from inkdigits.jobs.legacy import LegacyCorrection, compute_uuid
from inkdigits.jobs.store import JobStore, PageKey, get_store_path
from inkdigits.models.digest import compute_model_digest
from inkdigits.pictures.page import Raster
from inkdigits.types.box import Box
from inkdigits.types.errors import LimitError, NewerFormatError, SetupError
from inkdigits.types.inputs import Options
from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Content, Form, Sheet

BLANK = cv2.imencode(".png", np.full((200, 400), 255, np.uint8))[1].tobytes()
DOCUMENT = Document(BLANK)
PAGE = PageKey(DOCUMENT.digest, 0)
BOXES = [Box(10 + 100 * column, 10, 110 + 100 * column, 60) for column in range(3)]


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("INKDIGITS_HOME", str(tmp_path))
    with JobStore.open() as opened:
        yield opened


def build_cell(text, box, status=Status.OK):
    return Cell(text, 0.9, status, Content.NUMBER, box)


def build_form(*rows):
    """Each row is `name,max,sum`, and gets the next of `BOXES`."""
    lines = [f"{','.join(map(str, box))},{row}" for box, row in zip(BOXES, rows, strict=False)]
    fields = "\n".join(["left,top,right,bottom,name,max,sum", *lines])
    return Form({"blank.png": BLANK, "fields.csv": fields.encode()})


def extract_fields(store, form, texts, unsure_name=""):
    cells = {
        name: build_cell(text, box, Status.UNSURE if name == unsure_name else Status.OK)
        for (name, text), box in zip(texts.items(), BOXES, strict=False)
    }
    job = Job(store, form, "")
    return job.extract(DOCUMENT, Options(), lambda *_: [Sheet(0, fields=cells)])[0].fields


def build_table(dx=0.0, dy=0.0):
    """Return a table of three rows and columns, whose cells are 100 by 40."""
    rows = [
        [build_cell("0", Box(x + dx, y + dy, x + dx + 100, y + dy + 40)) for x in (20, 120, 220)]
        for y in (20, 60, 100)
    ]
    return Sheet(0, tables=[rows])


def list_texts(sheet):
    return [cell.text for _, cell in sheet.named_cells()]


class CountingReader:
    def __init__(self, error=""):
        self.call_count, self.error = 0, error

    def __call__(self, picture, form, options):
        self.call_count += 1
        cell = replace(build_cell("7", BOXES[0], Status.UNSURE), picture=b"private ink")
        return [Sheet(0, tables=[[[cell]]], error=self.error, source="private name.png")]


def test_a_correction_stays_with_its_ink_when_field_names_are_swapped(store):
    store.add_corrections([(PAGE, Correction(BOXES[0], "7"))])
    fields = extract_fields(store, build_form("b,,", "a,,"), {"b": "1", "a": "2"})
    assert [(name, cell.text, cell.checked) for name, cell in fields.items()] == [
        ("b", "7", True),
        ("a", "2", False),
    ]


def test_a_correction_that_violates_a_rule_is_unsure_until_it_is_confirmed(store):
    form = build_form("ph,14,")
    store.add_corrections([(PAGE, Correction(BOXES[0], "741"))])
    cell = extract_fields(store, form, {"ph": "7.41"})["ph"]
    assert (cell.text, cell.status, "14" in cell.problem) == ("741", Status.UNSURE, True)
    store.add_corrections([(PAGE, Correction(BOXES[0], "741", overrides_rules=True))])
    assert extract_fields(store, form, {"ph": "7.41"})["ph"].status == Status.OK


@pytest.mark.parametrize(("unsure_name", "expected"), [("", Status.UNSURE), ("b", Status.OK)])
def test_a_wrong_sum_flags_a_correction_unless_another_term_awaits_review(
    store, unsure_name, expected
):
    form = build_form("a,,", "b,,", "total,,a+b")
    store.add_corrections([(PAGE, Correction(BOXES[0], "5"))])
    fields = extract_fields(store, form, {"a": "1", "b": "2", "total": "3"}, unsure_name)
    assert fields["a"].status == expected


@given(st.floats(-120, 120), st.floats(-50, 50))
def test_a_table_correction_follows_the_overlap_and_is_never_dropped_silently(dx, dy):
    corrected_box = build_table().tables[0][1][1].box
    sheet = build_table(dx, dy)
    apply_corrections([sheet], [Correction(corrected_box, "42")], [])
    (cell,) = (cell for _, cell in sheet.named_cells() if cell.checked or cell.problem)
    if cell.checked:
        assert abs(cell.box.x - corrected_box.x) < 25
        assert abs(cell.box.y - corrected_box.y) < 10
    else:
        assert (cell.text, cell.status, "42" in cell.problem) == ("0", Status.UNSURE, True)
        assert abs(dx) > 8 or abs(dy) > 4


@given(st.text(st.characters(), max_size=50))
def test_normalized_text_is_one_line_without_control_characters(text):
    normalized = normalize_text(text)
    assert normalized.encode().decode() == normalize_text(normalized)
    assert not any(ord(character) < 32 for character in normalized)


def test_normalizing_keeps_the_value_and_enforces_the_length_limit():
    assert normalize_text("\x011\x002\t 7½\r\n") == "12 7½"
    with pytest.raises(LimitError):
        normalize_text("1" * 201)


def test_a_page_is_read_again_only_if_its_content_form_model_or_options_change(store):
    read = CountingReader()
    first = Job(store, None, "model").extract(DOCUMENT, Options(), read)
    second = Job(store, None, "model").extract(Document(BLANK), Options(include_glyphs=True), read)
    assert (read.call_count, list_texts(second[0])) == (1, list_texts(first[0]))
    assert second[0].tables[0][0][0].picture.startswith(b"\xff\xd8")
    for form, model_digest, document, options in [
        (None, "model", Document(BLANK + b"\0"), Options()),
        (build_form("a,,"), "model", DOCUMENT, Options()),
        (None, "other model", DOCUMENT, Options()),
        (None, "model", DOCUMENT, Options(turn=90)),
    ]:
        Job(store, None, "model").extract(DOCUMENT, Options(), CountingReader())
        Job(store, form, model_digest).extract(document, options, read := CountingReader())
        assert read.call_count == 1


def test_errors_and_corrected_values_are_not_cached(store):
    job, failing = Job(store, None, "model"), CountingReader(error="out of memory")
    for _ in range(2):
        job.extract(DOCUMENT, Options(), failing)
    assert failing.call_count == 2
    correction_ids = store.add_corrections([(PAGE, Correction(BOXES[0], "1"))])
    assert list_texts(job.extract(DOCUMENT, Options(), CountingReader())[0]) == ["1"]
    store.delete_corrections(correction_ids)
    assert list_texts(job.extract(DOCUMENT, Options(), failing)[0]) == ["7"]


def test_the_store_is_private_has_no_images_or_names_and_forgets_completely(store):
    other = Document(BLANK + b"\0")
    for document, text in ((DOCUMENT, "31415926"), (other, "27182818")):
        Job(store, None, "model").extract(document, Options(), CountingReader())
        store.add_corrections([(PageKey(document.digest, 0), Correction(BOXES[0], text))])
    assert get_store_path().stat().st_mode & 0o077 == 0
    assert b"private" not in get_store_path().read_bytes()
    assert store.forget(DOCUMENT) == (1, 1)
    content = get_store_path().read_bytes()
    assert (b"31415926" in content, b"27182818" in content) == (False, True)
    assert store.forget(keep_corrections=True) == (1, 0)
    assert store.forget() == (0, 1)


def test_the_legacy_uuid_equals_javas():
    assert compute_uuid(b"total") == "fbb44b44-8741-3b13-8bce-9c790a27fe5e"


def test_legacy_corrections_are_converted_once_and_then_follow_their_boxes(store):
    rows = [
        LegacyCorrection(DOCUMENT.legacy_uuid, 0, compute_uuid(location), text)
        for location, text in ((b"a", "5\x01"), (b"120,60", "42"))
    ]
    store.import_legacy_corrections(rows)
    assert extract_fields(store, build_form("a,,"), {"a": "1"})["a"].text == "5"
    swapped = extract_fields(store, build_form("b,,", "a,,"), {"b": "1", "a": "2"})
    assert [cell.text for cell in swapped.values()] == ["5", "2"]
    (sheet,) = Job(store, None, "").extract(DOCUMENT, Options(), lambda *_: [build_table(6, -3)])
    assert sheet.tables[0][1][1].text == "42"
    store.forget()
    store.import_legacy_corrections(rows)
    assert extract_fields(store, build_form("a,,"), {"a": "1"})["a"].text == "1"


def test_a_store_that_cannot_be_used_is_reported_and_left_unchanged(tmp_path, monkeypatch):
    monkeypatch.setenv("INKDIGITS_HOME", str(tmp_path))
    get_store_path().write_bytes(b"not a database" * 100)
    with pytest.raises(SetupError, match=r"jobs\.sqlite3"):
        JobStore.open(required=False)
    get_store_path().unlink()
    database = sqlite3.connect(get_store_path())
    database.execute("PRAGMA user_version = 99")
    database.close()
    with pytest.raises(NewerFormatError):
        JobStore.open()
    monkeypatch.setenv("INKDIGITS_HOME", str(get_store_path() / "home"))
    with pytest.raises(SetupError, match="cannot create"):
        JobStore.open()
    with JobStore.open(required=False) as in_memory:
        assert in_memory.load_corrections(PAGE) == []


def test_the_model_digest_changes_when_a_model_is_added(tmp_path):
    before = compute_model_digest(tmp_path)
    assert compute_model_digest(tmp_path) == before
    (tmp_path / "saved_model.bin").write_bytes(b"weights")
    assert compute_model_digest(tmp_path) != before


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_a_cell_is_cropped_upright(turn):
    upright = np.full((40, 120, 3), 255, np.uint8)
    upright[:20, :30] = 0
    page = np.pad(np.rot90(upright, turn // 90), ((50, 50), (50, 50), (0, 0)), constant_values=255)
    box = Box(50, 50, page.shape[1] - 50, page.shape[0] - 50).scaled(2)
    jpeg = crop_cell(Raster(page, 2), box, turn, height=40, margin=0)
    decoded = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
    assert np.abs(decoded.astype(int) - upright).mean() < 2
