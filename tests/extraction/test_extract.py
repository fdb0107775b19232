import csv

import numpy as np
import openpyxl
import pytest
from PIL import Image

import inkdigits as inkdigits_api
from inkdigits.client import Form, Picture
from inkdigits.extraction.extractor import Extractor
from inkdigits.system.places import EXAMPLE_FORM
from inkdigits_training.synthesis import example_form
from inkdigits_training.synthesis.example_form import COPIES, NAMES, filled, photographed
from tests.support.commands import parse_json_lines, run_inkdigits
from tests.support.photos import Scene, encode_image, render_photo

FORM = Form.load(EXAMPLE_FORM)
VALUES = COPIES[0]


@pytest.fixture(scope="module")
def extract(reader):
    extractor = Extractor(reader.store)
    return lambda pixels, form=FORM: extractor.extract(
        encode_image(Image.fromarray(pixels), quality=90), form
    )[0]


def photograph_copy(values=VALUES, seed=0, **camera):
    rng = np.random.default_rng(seed)
    return photographed(filled(values, rng), rng, **camera)


def get_texts(sheet):
    return tuple(cell.text for cell in sheet.fields.values())


@pytest.mark.parametrize("turns", range(4))
def test_a_curled_copy_is_read_at_any_turn(extract, turns):
    sheet = extract(photograph_copy(turns=turns, curl=10))
    assert (get_texts(sheet), sheet.turn) == (VALUES, 90 * turns)


def test_another_page_is_an_error_and_never_a_row(extract):
    other = np.array(example_form.blank().convert("RGB"))
    other[180:] = other[180:, ::-1]  # It has the same heading, and a different layout under it.
    for pixels in (other, np.asarray(render_photo("3068")), np.zeros((9, 9, 3), np.uint8)):
        sheet = extract(pixels)
        assert (sheet.status, sheet.fields) == ("error", {})
        assert "not this form" in sheet.error


def test_a_field_out_of_the_frame_is_never_empty(extract):
    sheet = extract(filled(("2027031", "", "", "", "", "", ""), np.random.default_rng(0))[:700])
    statuses = {name: cell.status for name, cell in sheet.fields.items()}
    assert (statuses["date"], statuses["total"]) == ("empty", "unsure")
    assert sheet.fields["total"].problem == "it is not wholly in the picture"


def test_the_handwriting_on_a_filled_blank_does_not_leak(extract):
    blank = encode_image(
        Image.fromarray(filled(COPIES[2], np.random.default_rng(9))), "PNG"
    ).content
    values = ("2027031", "", "", "6", "", "", "6")
    sheet = extract(photograph_copy(values), Form({**FORM.files, "blank.png": blank}))
    assert get_texts(sheet) == values
    assert [cell.status == "empty" for cell in sheet.fields.values()] == [
        not entry for entry in values
    ]


def test_a_ruled_table_keeps_its_rows_columns_and_empty_cells(extract):
    sheet = extract(photograph_copy(("", "", "8", "", "9", "6", "23"), turns=1), None)
    (table,) = (entry for entry in sheet.tables if len(entry) > 1)
    assert [[cell.text for cell in row] for row in table] == [
        ["", "", entry] for entry in ("", "8", "", "9", "6", "23")
    ]
    assert [cell.content for cell in table[2]] == ["print", "print", "nothing"]


def test_columns_with_no_rulings_are_a_table(extract):
    page = Image.new("RGB", (1000, 600), Scene().paper)
    rows = [["38", "205", "6"], ["52", "", "90"], ["83", "460", "3"]]
    for y, row in enumerate(rows):
        for x, text in enumerate(row):
            page.paste(
                render_photo(text, Scene((240, 110), 50, 3.5, noise=0), x + y),
                (80 + 290 * x, 80 + 140 * y),
            )
    (table,) = extract(np.asarray(page.rotate(4, fillcolor=Scene().paper)), None).tables
    assert [[cell.text for cell in row] for row in table] == rows


def test_the_client_gets_what_the_extractor_does(client, reader):
    picture = Picture((EXAMPLE_FORM / "copies/1.jpg").read_bytes())
    for form in (FORM, None):
        assert client.extract(picture, form) == Extractor(reader.store).extract(picture, form)


def test_the_example_in_one_command(tmp_path):
    finished = run_inkdigits("extract", "--example", "--json", "--out", tmp_path / "marks.xlsx")
    lines = parse_json_lines(finished)
    assert [tuple(cell["text"] for cell in entry["fields"].values()) for entry in lines] == list(
        COPIES
    )
    assert lines[2]["fields"]["total"]["problem"] == "total is not the sum of q1 + q2 + q3 + q4"
    values, checks = openpyxl.load_workbook(tmp_path / "marks.xlsx")
    assert [cell.value for cell in values[1]] == ["source", "page", "status", *NAMES]
    assert [cell.value for cell in values[3]][3:] == [2027058, "8/1/27", 5, 7.5, 4, None, 16.5]
    assert (values["D4"].value, values["J4"].fill.fgColor.rgb) == ("0926042", "FFFFD8A8")
    assert "total" in [cell.value for cell in checks["C"]]
    assert len(checks._images) == checks.max_row - 1
    assert run_inkdigits("extract", "--example", "--out", tmp_path / "marks.xlsx").returncode == 0
    values.parent.save(tmp_path / "marks.xlsx")
    assert (
        "would be replaced"
        in run_inkdigits("extract", "--example", "--out", tmp_path / "marks.xlsx").stderr
    )


def test_a_scanners_pdf_gives_a_row_for_each_page_in_order(tmp_path, server):
    pages = [
        Image.fromarray(entry)
        for entry in (
            photograph_copy(),
            np.asarray(render_photo("38")),
            photograph_copy(COPIES[2], 2),
        )
    ]
    pages[0].save(tmp_path / "scan.pdf", save_all=True, append_images=pages[1:] * 2, quality=90)
    finished = run_inkdigits(
        "extract",
        "--form",
        EXAMPLE_FORM,
        "scan.pdf",
        "gone.jpg",
        "--out",
        "out.csv",
        "--server",
        server,
        cwd=tmp_path,
    )
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(entry["page"], entry["student"], bool(entry["error"])) for entry in rows] == [
        ("1", "2027031", False),
        *[(str(page), *(("0926042", False) if page % 2 else ("", True))) for page in range(2, 6)],
        ("1", "", True),
    ]
    assert "total" in rows[2]["unsure"]
    assert [row["duplicate_of"] for row in rows[2:5]] == ["", "", "scan.pdf, page 3"]
    assert finished.returncode == 1
    assert "scan.pdf, page 2: error: it is not this form" in finished.stdout


def test_a_stack_of_two_page_forms_gives_a_row_for_each_copy(tmp_path):
    front = example_form.blank()
    back = Image.fromarray(np.array(front)[::-1].copy())
    (tmp_path / "form").mkdir()
    front.save(tmp_path / "form/blank.pdf", save_all=True, append_images=[back], quality=95)
    (tmp_path / "form/fields.csv").write_text(
        "name,left,top,right,bottom,page,kind\nq1,670,470,830,542,1\nseen,670,458,830,530,2,tick"
    )
    filled_front = Image.fromarray(filled(VALUES, np.random.default_rng(0)))
    pages = [filled_front, Image.new("L", front.size, 250), back, front]
    first, blank, second = inkdigits_api.extract(pages, tmp_path / "form")
    assert (get_texts(first), first.status, blank.is_blank, blank.error) == (
        ("8", "0"),
        "ok",
        True,
        "",
    )
    assert second.fields["seen"].problem == "page 2 of the form is missing"


def test_a_second_run_reads_only_the_new_pages(monkeypatch):
    pictures = [photograph_copy(seed=seed) for seed in (11, 12)]
    (first,) = inkdigits_api.extract(pictures[0], FORM)
    calls = []
    original = Extractor.extract
    monkeypatch.setattr(Extractor, "extract", lambda *args: calls.append(1) or original(*args))
    cached, added = inkdigits_api.extract(pictures, FORM)
    assert (cached, len(calls), get_texts(added), added.duplicate_of) == (first, 1, VALUES, "")
