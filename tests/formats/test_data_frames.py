import msgspec
import pandas as pd

import inkdigits
from inkdigits.formats.json_objects import ResultObject, SheetObject, result_object
from inkdigits.system.places import EXAMPLE_FORM
from inkdigits.types.sheets import Content, Form, Sheet
from tests.support.sheets import build_cell, build_sheet


def test_a_form_gives_typed_columns_with_statuses():
    texts = {
        "student": "2027031",
        "date": "8/1/27",
        "q1": "7½",
        "q2": "2,125",
        "q3": "1x?",
        "q4": "",
    }
    sheets = [build_sheet(texts), Sheet(1, is_blank=True), build_sheet(texts | {"q3": "4"}, 2)]
    frame = inkdigits.to_dataframe(sheets, Form.load(EXAMPLE_FORM))
    assert frame.loc[0, ["student", "date", "q1", "q2"]].tolist() == [
        "2027031",
        "8/1/27",
        7.5,
        2.125,
    ]
    assert frame["q3"].tolist() == [pd.NA, 4]
    assert frame["q3_status"].tolist() == ["unsure", "ok"]
    assert (frame["page"].tolist(), frame["q3"].dtype) == ([0, 2], "Float64")


def test_a_tables_headings_become_column_names():
    header = [
        build_cell(text, Content.PRINT, is_header=True) for text in ("page", "Rain", "Rain", "")
    ]
    first, second = (
        [build_cell(text) for text in row.split()] for row in ("1 2.5 1,250 007", "2 3 4 5")
    )
    frame = inkdigits.to_dataframe(
        [Sheet(0, tables=[[header, first]]), Sheet(1, tables=[[second]])]
    )
    assert frame[["page_2", "Rain", "Rain_2", "column 4"]].to_numpy().tolist() == [
        [1, 2.5, "1,250", "007"],
        [2, 3, "4", "5"],
    ]
    assert (frame["page_2"].dtype, frame["table"].tolist()) == ("Int64", [0, 0])


def test_a_reading_converts_to_a_frame_and_to_the_published_schema(reader):
    result = reader.read(inkdigits.Drawing([[(0, 0), (60, 0), (20, 100)]]))
    (reading,) = result.readings
    assert inkdigits.to_dataframe(reading)[["value", "value_status"]].to_numpy().tolist() == [
        [7, "ok"]
    ]
    record = result_object("seven.json", result)
    assert reading.to_dict().items() <= record.items()
    assert msgspec.convert(record, ResultObject) == record


def test_a_sheet_converts_to_the_published_schema():
    sheet = build_sheet({"a": "1?"}, duplicate_of="a.jpg, page 1")
    sheet.tables = [[[build_cell("2", row_span=2, is_header=True, checked=True)]]]
    assert msgspec.convert(sheet.to_dict(), SheetObject) == sheet.to_dict()


def test_no_results_give_an_empty_frame():
    assert inkdigits.to_dataframe([]).empty
