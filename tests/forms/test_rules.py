from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkdigits.forms.rules import KINDS, Rule, apply_rule, apply_sum, find_violations
from inkdigits.forms.totals import apply_table_totals
from inkdigits.types.predictions import CellPrediction
from inkdigits.types.sheets import Content
from inkdigits.types.values import parse_number
from tests.support.sheets import build_layout


def predict(hypotheses, content=Content.NUMBER):
    """`hypotheses` is a certain text, or maps texts to probabilities with the best first."""
    hypotheses = {hypotheses: 1.0} if isinstance(hypotheses, str) else hypotheses
    return CellPrediction(content, next(iter(hypotheses)), hypotheses)


def test_a_rule_chooses_a_close_hypothesis_and_never_overrules_a_clear_one():
    close, clear = predict({"70": 0.55, "10": 0.44}), predict({"70": 0.99, "10": 0.009})
    for prediction in (close, clear):
        apply_rule(prediction, Rule(minimum=0, maximum=10))
    assert (close.text, close.problem) == ("10", "")
    assert close.confidence > 0.8
    assert (clear.text, clear.problem) == ("70", "it is not from 0 to 10")
    assert clear.confidence <= 0.5


def test_a_rule_never_turns_ink_into_an_empty_field():
    prediction = predict({"70": 0.6, "": 0.4})
    apply_rule(prediction, Rule(maximum=10))
    assert (prediction.text, prediction.problem) == ("70", "it is not at most 10")


def test_print_is_subject_to_the_rules():
    typed = CellPrediction(Content.PRINT, "741")
    apply_rule(typed, Rule(maximum=14))
    assert (typed.text, typed.problem) == ("741", "it is not at most 14")


def test_a_sum_repairs_one_close_hypothesis_or_flags_all_its_fields():
    repaired = {"a": predict({"7": 0.6, "1": 0.4}), "b": predict("4"), "c": predict("5")}
    wrong = {"a": predict("7"), "b": CellPrediction(), "c": predict("5")}
    for predictions in (repaired, wrong):
        apply_sum("c", ["a", "b"], predictions, dict.fromkeys("abc", Rule()))
    assert [cell.text for cell in repaired.values()] == ["1", "4", "5"]
    assert [bool(cell.problem) for cell in repaired.values()] == [True, False, False]
    assert [cell.text for cell in wrong.values()] == ["7", "", "5"]
    assert {cell.problem for cell in wrong.values()} == {"c is not the sum of a + b"}


def test_typed_values_are_checked_against_rules_and_sums():
    fields = build_layout(
        "name,left,top,right,bottom,max,sum\na,1,1,9,9,14\nb,1,1,9,9\nc,1,1,9,9,,a + b"
    ).fields
    assert find_violations(fields, {"a": "741"}) == {"a": "it is not at most 14"}
    assert find_violations(fields, {"a": "7½", "b": "½", "c": "8"}) == {}
    assert find_violations(fields, {"a": "7", "b": "—", "c": "8"}).keys() == {"a", "b", "c"}


@pytest.mark.parametrize(
    ("kind", "valid", "invalid"),
    [
        ("date", "3/4/27 29.2.2024 2027-01-31 12/31/99 31012027", "31/2/27 13/13/27 3/4 3/4-27"),
        ("time", "9:05 23:59:59 0930 12:09pm", "24:00 9:5 9:60"),
        ("integer", "0 -12 007", "1.5 1/2 12- 1,000 7½"),
        ("decimal", "1 -0,5 .5 7½ 2,125", "1.2.3 1. 5% <0.5 809g"),
        ("3 digits", "007", "07 0007 -07"),
        ("tick", "0 1", "2 ✓"),
        ("text", "Zoë 12", ""),
    ],
)
def test_each_kind_accepts_its_own_values(kind, valid, invalid):
    assert [text for text in valid.split() if Rule(kind).find_violation(text)] == []
    assert [text for text in invalid.split() if not Rule(kind).find_violation(text)] == []


def test_a_decimal_mark_is_never_guessed():
    values = [parse_number("1,250", mark) for mark in ("", ".", ",")]
    assert values == [None, 1250, Decimal("1.25")]
    assert {parse_number(text, ".") for text in ("12,50", "0,250", "1.2.3", "-", "3/4")} == {None}


def test_a_decimal_that_could_be_thousands_is_flagged_unless_its_range_decides():
    assert Rule("decimal", decimal_mark=".").find_violation("2,125") == "it could be 2.125 or 2125"
    assert not Rule("decimal", maximum=10, decimal_mark=".").find_violation("2,125")


@given(
    st.text("0123456789.,-+/½²٣ ", max_size=9),
    st.sampled_from(["", ".", ","]),
    st.sampled_from(["", *KINDS]),
)
def test_a_text_that_passes_a_range_has_its_value_in_that_range(text, mark, kind):
    rule = Rule(kind, 0, 9, decimal_mark=mark)
    assert not text or rule.find_violation(text) or 0 <= rule.parse_value(text) <= 9


def build_grid(text):
    return [
        [
            predict({word: 0.7}, Content.NUMBER if word[0].isdigit() else Content.PRINT)
            for word in line.split()
        ]
        for line in text.split("|")
    ]


def test_a_total_row_confirms_the_columns_that_add_up_and_flags_the_other():
    grid = build_grid("a 1 20 3|b 2 30 4|Total 3 50 9")
    apply_table_totals(grid)
    assert [cell.confidence > 0.9 for cell in grid[0]] == [False, True, True, False]
    assert [row[3].problem for row in grid] == ["its column does not add up to its total"] * 3


def test_a_total_column_repairs_a_close_hypothesis():
    grid = build_grid("1 2 3|4 5 9|7 8 9")
    grid[2][0].hypotheses = {"7": 0.6, "1": 0.4}
    apply_table_totals(grid)
    assert (grid[2][0].text, bool(grid[2][0].problem), grid[2][1].problem) == ("1", True, "")


def test_one_unlabelled_sum_is_taken_for_a_coincidence():
    grid = build_grid("1 20|2 35|3 41")
    apply_table_totals(grid)
    assert {(cell.confidence, cell.problem) for row in grid for cell in row} == {(0.7, "")}
