"""fields.csv and its lists mean what they say, or are refused with the cause."""

import shutil
from decimal import Decimal

import pytest

from inkdigits.system.places import EXAMPLE_FORM
from inkdigits.types.errors import BadInputError
from inkdigits.types.sheets import Form
from tests.support.sheets import build_layout

BOX = "name,left,top,right,bottom"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "table",
    [
        f"{BOX},allowed\r\nÉlève,10,20.5,90,60,Roll.csv\r\n",
        "Form\n\nName;Left;Top;Right;Bottom;Allowed;Note\nÉlève;10;20,5;90;60;roll.csv;café\n;;\n",
    ],
)
def test_fields_and_lists_open_as_spreadsheets_save_them(table, encoding):
    roll = 'Student;Name\r\n"007";Zoé\r\n\r\n2031;Renée\r\n'.encode(encoding)
    (field,) = build_layout(table.encode(encoding), roll=roll).fields
    assert (field.name, field.box) == ("Élève", (10, 20.5, 90, 60))
    assert field.rule.allowed == {"007", "2031"}


@pytest.mark.parametrize(("name", "encoding"), [("Año", "cp1252"), ("Год", "cp1251")])
def test_a_legacy_encoding_is_refused_only_where_it_would_change_a_value(name, encoding):
    with pytest.raises(BadInputError, match=r"line 2: .*save the file as UTF-8"):
        build_layout(f"{BOX}\n{name},1,1,9,9".encode(encoding))
    table = f"{BOX},allowed,note\na,1,1,9,9,roll.csv,{name}".encode(encoding)
    (field,) = build_layout(table, roll=f"12,{name}".encode(encoding)).fields
    assert field.rule.allowed == {"12"}


def test_plain_synonyms_of_columns_keep_their_rules():
    (field,) = build_layout(
        f"{BOX},Type,Minimum,maximum,Decimal Mark\na,1,1,9,9,integer,0,5,."
    ).fields
    rule = field.rule
    assert (rule.kind, rule.minimum, rule.maximum, rule.decimal_mark) == ("integer", 0, 5, ".")


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (f"{BOX},highest\na,1,1,9,9,5", "the column 'highest' is unknown"),
        (f"{BOX},max,maximum\na,1,1,9,9,5,6", "more than one column for `max`"),
        (f"{BOX},max\na,1,1,9,9,4,5", "'5' is in column 7, which has no heading"),
        ("name;left;top;right;bottom;min\na;1;1;9;9;1,000", "could be a decimal or thousands"),
        (f"{BOX},page\na,1,1,9,9,2", "page is '2', but the blank has 1"),
        (f"{BOX},record\na,1,1,9,9,1\na,1,1,9,9,", "both in a record and outside"),
    ],
)
def test_what_could_lose_a_rule_is_refused_by_name(table, cause):
    with pytest.raises(BadInputError, match=cause):
        build_layout(table)


@pytest.mark.parametrize(
    ("minimum", "mark", "expected"),
    [("1,000", "", 1000), ("1,000", ".", 1000), ("1,000", ",", 1), ("1 000", "", 1000)]
    + [("4,5", ".", Decimal("4.5")), ("2.125", "", Decimal("2.125"))],
)
def test_a_bound_is_parsed_with_the_forms_decimal_mark(minimum, mark, expected):
    (field,) = build_layout(f'{BOX},min,decimal_mark\na,1,1,9,9,"{minimum}","{mark}"').fields
    assert field.rule.minimum == expected


@pytest.mark.parametrize(
    ("kind", "content", "expected"),
    [
        ("decimal", "4,5\n5,5\n", {"4,5", "5,5"}),
        ("", "grade\n4,5\n5,5\n", {"4,5", "5,5"}),
        ("", '"4,5"\n"5,5"\n', {"4,5", "5,5"}),
        ("", "id,room\n4,5\n5,5\n", {"4", "5"}),
        ("", 'id\n"2,027,031"\n"926,042"\n1 500\n', {"2027031", "926042", "1500"}),
        ("text", "Oak,tree\nFern,plant\n", {"Oak", "Fern"}),
    ],
)
def test_a_comma_in_a_list_is_told_from_a_delimiter(kind, content, expected):
    (field,) = build_layout(f"{BOX},kind,allowed\na,1,1,9,9,{kind},roll.csv", roll=content).fields
    assert field.rule.allowed == expected


def test_an_ambiguous_list_is_refused():
    with pytest.raises(BadInputError, match="one decimal or two columns"):
        build_layout(f"{BOX},allowed\na,1,1,9,9,roll.csv", roll="4,5\n5,5\n")


def test_a_list_compares_numbers_by_value_and_padded_codes_by_text():
    (field,) = build_layout(f'{BOX},kind,allowed\na,1,1,9,9,decimal,"4,5|6.0|007"').fields
    valid = [text for text in ("4.5", "6", "007", "7", "4") if not field.rule.find_violation(text)]
    assert valid == ["4.5", "6", "007"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("a,1,1,9,9", "'a' is missing or repeated"),
        ("b,1,1,9000,9", "off the blank"),
        ("b,9,1,1,9", "right must be more than left"),
        ("b,x,1,9,9", "left is 'x'"),
        ("b,1,1,9,9,colour", "the kind 'colour'"),
        ("b,1,1,9,9,,5,1", "min is more than max"),
        ("b,1,1,9,9,,,,gone.csv", "gone.csv is not in"),
        ("b,1,1,9,9,,,,,__import__('os')", "no other field"),
    ],
)
def test_a_bad_field_is_refused_with_its_line(row, cause):
    with pytest.raises(BadInputError, match=f"fields.csv, line 3: .*{cause}"):
        build_layout(f"{BOX},kind,min,max,allowed,sum\na,1,1,9,9\n{row}\n")


def test_a_sum_refers_to_its_own_record_or_to_a_whole_column():
    rows = [
        f"{name},1,1,9,9,{n},{terms}" for n in (1, 2) for name, terms in (("a", ""), ("b", "a"))
    ]
    layout = build_layout("\n".join([f"{BOX},record,sum", *rows, "total,1,1,9,9,,b"]))
    parts = {field.name: field.parts for field in layout.fields if field.parts}
    assert parts == {"b[1]": ("a[1]",), "b[2]": ("a[2]",), "total": ("b[1]", "b[2]")}


def test_a_form_holds_only_the_files_that_it_names(tmp_path):
    directory = shutil.copytree(EXAMPLE_FORM, tmp_path / "form")
    for name in ("grades.csv", "notes.txt", "lass.csv"):
        (directory / name).write_text("private")
    assert Form.load(directory).files.keys() == {"blank.png", "fields.csv", "class.csv"}
