"""Pages with more on them than bare numbers."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from inkdigits.client import Options
from inkdigits_training.synthesis.printing import BUNDLED_FONTS
from tests.support.photos import Scene, encode_image, render_photo

FONT = ImageFont.truetype(BUNDLED_FONTS / "DejaVuSans.ttf", 30)
PEN = Scene((900, 500), digit_height=50, pen=3.5, gap=24, ink=(30, 40, 140), paper=(240, 240, 236))


def with_print(image):
    for top, text in ((30, "Examination 2027, paper 14"), (420, "Total marks out of 100")):
        ImageDraw.Draw(image).text((40, top), text, "black", FONT)
    return image


def test_print_is_ignored_and_said_to_be_there(reader):
    alone, beside = (
        reader.read(encode_image(with_print(render_photo(text, PEN)))) for text in ("", "3068")
    )
    assert (alone.readings[0].status, alone.pages[0].has_print) == ("empty", True)
    assert (beside.readings[0].text, beside.readings[0].ignored) == ("3068", [])


def written_in(cells, text, printed=()):
    """Return a page of ruled cells. `printed` has more of them, each with its print."""
    page = Image.new("RGB", (1100, 600), PEN.paper)
    for seed, (cell, digit) in enumerate(zip(cells, text, strict=True)):
        written = render_photo(
            digit, Scene((70, 70), 44, 3.5, ink=PEN.ink, paper=PEN.paper, noise=0), seed
        )
        page.paste(written, ((cell[0] + cell[2]) // 2 - 35, (cell[1] + cell[3]) // 2 - 35))
    draw = ImageDraw.Draw(page)
    for cell, words in [*((each, "") for each in cells), *printed]:
        draw.rectangle(cell, outline="black", width=2)
        draw.text(((cell[0] + cell[2]) / 2, (cell[1] + cell[3]) / 2), words, "black", FONT, "mm")
    return encode_image(page)


def test_a_comb_is_one_number_and_table_cells_are_several(reader):
    comb = [(100 + 62 * index, 200, 162 + 62 * index, 276) for index in range(6)]
    table = [
        (60 + 300 * x, 100 + 100 * y, 360 + 300 * x, 200 + 100 * y)
        for y in (0, 1)
        for x in range(3)
    ]
    assert reader.read(written_in(comb, "306825")).readings[0].text == "306825"
    assert reader.read(written_in(table, "306825")).readings[0].text == "3 0 6\n8 2 5"


def test_one_row_of_wide_cells_is_no_comb(reader):
    cells = [(60 + 150 * index, 200, 210 + 150 * index, 290) for index in range(6)]
    assert reader.read(written_in(cells, "306825")).readings[0].text == "3 0 6 8 2 5"


def boxes(row, count, left=400):
    return [
        (left + 72 * x, 60 + 90 * row, left + 72 * (x + 1), 150 + 90 * row) for x in range(count)
    ]


def test_boxes_under_one_heading_are_combs(reader):
    values = ["0362", "0048", "2507", "0093"]
    cells = [cell for row in range(1, 5) for cell in boxes(row, 4)]
    names = [((60, 60 + 90 * row, 400, 150 + 90 * row), "Candidate") for row in range(5)]
    page = written_in(cells, "".join(values), [((400, 60, 688, 150), "Valid votes"), *names])
    assert reader.read(page).readings[0].text.split("\n") == values


def test_boxes_with_headings_of_their_own_are_cells(reader):
    values = ["546375648", "465836457"]
    headings = [
        *zip(boxes(0, 9, 200), "123456789", strict=True),
        *zip(boxes(1, 9, 200), "443545344", strict=True),
    ]
    page = written_in(boxes(2, 9, 200) + boxes(3, 9, 200), "".join(values), headings)
    assert reader.read(page).readings[0].text.split("\n") == [" ".join(row) for row in values]


def test_any_colour_is_read_on_any_other_that_is_lighter_or_darker(reader):
    pairs = np.random.default_rng(0).choice([0, 60, 128, 255], (60, 2, 3))
    apart = [each.tolist() for each in pairs if abs((each[0] - each[1]) @ (0.3, 0.59, 0.11)) > 80]
    for ink, paper in [((255, 255, 0), (0, 0, 128)), *apart]:
        scene = Scene((400, 240), 60, 5, ink=tuple(ink), paper=tuple(paper))
        assert reader.read(encode_image(render_photo("38", scene))).readings[0].text == "38", (
            ink,
            paper,
        )


@pytest.mark.parametrize("turn", [90, 180, 270])
def test_a_lying_page_is_turned_and_its_boxes_are_not(reader, turn):
    page = render_photo("24357\n4752", PEN).rotate(turn, expand=True)
    result = reader.read(encode_image(page))
    assert (result.readings[0].text, result.pages[0].turn) == ("24357\n4752", turn)
    rows, columns = np.nonzero(np.asarray(page.convert("L")) < 120)
    found = np.array([each.box for each in result.readings[0].numbers])
    extent = [*found[:, :2].min(0), *found[:, 2:].max(0)]
    assert extent == pytest.approx([columns.min(), rows.min(), columns.max(), rows.max()], abs=6)


def test_upright_is_the_prior_and_the_caller_has_the_last_word(reader):
    picture = encode_image(render_photo("66", PEN))
    assert reader.read(picture).readings[0].text == "66"
    turned = reader.read(picture, Options(turn=180))
    assert (turned.readings[0].text, turned.pages[0].turn) == ("99", 180)


@pytest.mark.parametrize("turn", [-40, 25])
def test_a_tilted_row(reader, turn):
    scene = Scene((900, 900), 60, 4, turn=turn)
    assert reader.read(encode_image(render_photo("320568", scene))).readings[0].text == "320568"


@pytest.mark.parametrize(
    ("size", "height"), [((600, 400), 13), ((4000, 3000), 14), ((500, 420), 380)]
)
def test_digits_from_tiny_to_the_whole_frame(reader, size, height):
    text, scene = "3" if height > 100 else "3052", Scene(size, height, max(1, height / 14), noise=1)
    assert reader.read(encode_image(render_photo(text, scene), quality=95)).readings[0].text == text


def test_a_fax_keeps_its_own_aspect(reader):
    fax = (
        render_photo("3068", PEN)
        .convert("L")
        .resize((900, 250))
        .point(lambda value: 255 * (value > 170))
    )
    (number,) = (
        reader.read(encode_image(fax.convert("1"), "TIFF", dpi=(204, 98), compression="group4"))
        .readings[0]
        .numbers
    )
    assert (number.text, number.box.y) == ("3068", pytest.approx(125, abs=4))


def test_a_page_reads_the_same_alone_and_late_in_a_document(reader):
    page, filler = render_photo("3068\n52", PEN), render_photo("7", Scene((200, 200)))
    document = encode_image(filler, "TIFF", save_all=True, append_images=[*[filler] * 38, page])
    alone, late = (
        reader.read(each).readings[0].numbers for each in (encode_image(page, "TIFF"), document)
    )
    assert [(each.text, each.confidence, each.box) for each in late if each.page == 39] == [
        (each.text, each.confidence, each.box) for each in alone
    ]


def test_a_sloping_number_does_not_break_the_level_rows_around_it(reader):
    page = Image.new("RGB", (1400, 700), PEN.paper)
    for text, place, turn in (("3", (0, 0), 0), ("8", (1000, 0), 0), ("24352", (450, 300), 14)):
        piece = render_photo(text, replace(PEN, size=(400, 300), turn=turn, noise=0))
        page.paste(piece, place)
    assert reader.read(encode_image(page)).readings[0].text == "3 8\n24352"
