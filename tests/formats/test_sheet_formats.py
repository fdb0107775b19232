"""What CSV files and workbooks hold."""

import pytest

from inkdigits.formats import workbook
from inkdigits.types.errors import BadInputError
from inkdigits.types.sheets import Content, Sheet
from tests.support.sheets import (
    build_cell,
    build_layout,
    build_sheet,
    get_values,
    write_csv,
    write_workbook,
)

BOX = "name,left,top,right,bottom"


def build_form(names, **columns):
    rows = (",".join([name, "1,1,9,9", *columns.values()]) for name in names)
    return build_layout("\n".join([",".join([BOX, *columns]), *rows]))


def build_table(*rows, header=()):
    headings = [build_cell(text, Content.PRINT, is_header=True) for text in header]
    return [headings] * bool(header) + [[build_cell(text) for text in row] for row in rows]


def test_nothing_becomes_a_formula_a_date_or_a_rounded_number():
    texts = ["=1+1", "3/4", "1,250", "007", "+44", "1234567890123456789", "809g", "7½", "<0.5"]
    texts += ["12 13", "✓", '"', "—", "|||", "-12"]
    cells = {f"={index}": text for index, text in enumerate(texts)}
    sheets, layout = [build_sheet(cells, source="=cmd.jpg")], build_form(cells)
    values = write_workbook(sheets, layout)["Values"]
    assert get_values(values)[1][3:] == [*texts[:-1], -12]
    assert {cell.data_type for row in values for cell in row} == {"s", "n"}
    header, row = write_csv(sheets, layout)
    assert not [cell for cell in header + row if cell.startswith(("=", "+"))]
    assert [cell.lstrip("'") for cell in row[3:-3]] == texts


@pytest.mark.parametrize(
    ("kind", "mark", "text", "expected"),
    [
        ("decimal", ".", "2,125", 2.125),
        ("decimal", "", ".5", 0.5),
        ("decimal", "", "4,5", 4.5),
        ("", ".", "2,125", 2125),
        ("time", ".", "9.30", "9.30"),
        ("date", "", "310127", "310127"),
    ],
)
def test_a_workbook_stores_the_value_that_the_rule_checked(kind, mark, text, expected):
    layout = build_form("a", kind=kind, decimal_mark=mark)
    assert write_workbook([build_sheet({"a": text})], layout)["Values"]["D2"].value == expected


def test_a_decimal_mark_that_contradicts_the_form_is_refused():
    with pytest.raises(BadInputError, match="the form's rules use"):
        write_workbook([], build_form("a", decimal_mark="."), ",")


def test_a_field_named_like_a_fixed_column_gets_its_own():
    names = ["status", "Page", "status (field)"]
    sheets, layout = [build_sheet(dict(zip(names, "123", strict=True)))], build_form(names)
    header, row = write_csv(sheets, layout)
    assert len({name.lower() for name in header}) == len(header)
    assert dict(zip(header, row, strict=True))["Page (field)"] == "2"
    assert get_values(write_workbook(sheets, layout)["Values"])[0] == header[:-3]


def test_every_csv_is_rectangular():
    sheets = [
        Sheet(0, tables=[build_table("12"), build_table(["3", "4", "5?"])]),
        Sheet(1, error="damaged"),
    ]
    header, *rows = write_csv(sheets)
    assert header[-4:] == ["unsure", "cell 1", "cell 2", "cell 3"]
    assert [row[-4:] for row in rows] == [["", "1", "2", ""], ["cell 3", "3", "4", "5"], [""] * 4]
    assert {len(row) for row in rows} == {len(header)}


def test_records_become_rows_and_blank_pages_none():
    lines = [f"{name},1,1,9,9,{n}" for n in (1, 2, 3) for name in ("ph", "depth")]
    layout = build_layout("\n".join([f"{BOX},record", "site,1,1,9,9,", *lines]))
    texts = dict.fromkeys((field.name for field in layout.fields), "")
    filled = texts | {"site": "4", "ph[1]": "7", "depth[3]": "12?"}
    sheets = [build_sheet(filled), Sheet(1, is_blank=True), build_sheet(texts | {"site": "5"}, 2)]
    assert [row[1:-2] for row in write_csv(sheets, layout)] == [
        ["page", "status", "record", "site", "ph", "depth", "unsure"],
        ["1", "ok", "1", "4", "7", "", ""],
        ["1", "unsure", "3", "4", "", "12", "depth"],
        ["3", "ok", "", "5", "", "", ""],
    ]
    book = write_workbook(sheets, layout)
    assert get_values(book["Values"])[2][3:] == ["3", 4, None, 12]
    assert book["To check"]["C2"].hyperlink.location == "Values!G3"


def test_rows_past_excels_limit_continue_on_another_worksheet(monkeypatch):
    monkeypatch.setattr(workbook, "MAX_ROWS", 3)
    sheets = [build_sheet({"a": f"{page}?"}, page) for page in range(3)]
    book = write_workbook(sheets, build_form("a"))
    assert book.sheetnames == ["Values", "Values (2)", "To check", "To check (2)"]
    assert [row[3] for sheet in book.worksheets[:2] for row in sheet.values] == ["a", 0, 1, "a", 2]
    assert book["To check (2)"]["C2"].hyperlink.location == "'Values (2)'!D2"
    assert book.active.title == "Values"


def test_each_table_has_a_worksheet_and_continues_across_pages():
    header = ("Day", "Rain")
    sheets = [
        Sheet(0, source="a.pdf", tables=[build_table("9"), build_table("12", header=header)]),
        Sheet(1, source="a.pdf", tables=[build_table("34"), build_table("56")]),
        Sheet(0, source="b.jpg", tables=[build_table("78", header=header)]),
    ]
    book = write_workbook(sheets)
    assert book.sheetnames == ["Table 1", "Table 2", "Table 3", "To check"]
    assert get_values(book["Table 2"]) == [
        ["Day", "Rain", "source", "page"],
        [1, 2, "a.pdf", 1],
        [3, 4, "a.pdf", 2],
        [7, 8, "b.jpg", 1],
    ]
    assert [sheet.freeze_panes for sheet in book.worksheets[:3]] == [None, "A2", None]


def test_merged_cells_stay_merged():
    table = build_table(["1", "", "2"], ["", "", "3"])
    table[0][0].row_span = table[0][0].column_span = 2
    worksheet = write_workbook([Sheet(0, tables=[table])])["Table 1"]
    assert [str(cells) for cells in worksheet.merged_cells.ranges] == ["A1:B2"]
    assert [row[:3] for row in get_values(worksheet)] == [[1, None, 2], [None, None, 3]]
