"""Pages become copies without borrowing each other's values."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkdigits.forms.assembly import assemble_copies
from inkdigits.types.sheets import Sheet
from tests.support.sheets import build_layout, build_sheet

FIELDS = "name,left,top,right,bottom,page,sum\np1,1,1,9,9,1\np2,1,1,9,9,2"
LAYOUT = build_layout(FIELDS, page_count=2)


def assemble(stack, layout=LAYOUT):
    """`stack` names each page by its copy's letter and its number, or `-` if it is blank."""
    pages = [
        Sheet(index, is_blank=True)
        if name == "-"
        else build_sheet({f"p{name[-1]}": name[:-1]}, index, form_page=int(name[-1]) - 1)
        for index, name in enumerate(stack.split())
    ]
    return list(assemble_copies(pages, layout))


def summarize(sheet):
    return "/".join(cell.text + "?" * (cell.status == "unsure") for cell in sheet.fields.values())


@pytest.mark.parametrize(
    ("stack", "expected"),
    [
        ("a1 a2 b1 b2", ["a/a", "b/b"]),
        ("a1 - a2 - b1 b2", ["a/a", "", "", "b/b"]),
        ("a1 a2 b1", ["a/a", "b/?"]),
        ("a1 b1 b2 c1 c2", ["a/?", "b/b", "c/c"]),
        ("a1 a2 b2 c1 c2", ["a/a", "?/b", "c/c"]),
        ("a1 b1 a2 b2", ["a/?", "b/a?", "?/b"]),
        ("a2 a1 b2 b1", ["?/a", "a/b?", "b/?"]),
        ("a1 b2 a2 b1 c1 c2 d1 d2", ["a/b?", "?/a", "b/?", "c/c?", "d/d"]),
        ("a2 a1 b2 b1 c2 c1", ["?/a", "a/b?", "b/c?", "c/?"]),
    ],
)
def test_pages_are_joined_in_order_and_doubtful_joins_are_flagged(stack, expected):
    assert [summarize(sheet) for sheet in assemble(stack)] == expected


@given(st.integers(0, 7), st.integers(0, 7), st.booleans())
def test_one_lost_or_moved_page_never_joins_two_copies_unflagged(source, target, is_lost):
    stack = [f"{copy}{page}" for copy in "abcd" for page in (1, 2)]
    moved = stack.pop(source)
    if not is_lost:
        stack.insert(target, moved)
    sheets = assemble(" ".join(stack))
    assert sum(bool(cell.text) for sheet in sheets for cell in sheet.fields.values()) == len(stack)
    for sheet in sheets:
        assert len({cell.text for cell in sheet.fields.values() if cell.status == "ok"}) <= 1


def test_each_cell_names_its_page_and_a_sum_is_checked_across_pages():
    layout = build_layout(f"{FIELDS},p1", page_count=2)
    equal, unequal = assemble("51 52 51 62", layout)
    assert (summarize(equal), summarize(unequal)) == ("5/5", "5?/6?")
    assert [cell["page"] for cell in unequal.to_dict()["fields"].values()] == [2, 3]
