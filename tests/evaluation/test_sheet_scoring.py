import csv
import json
import shutil

import numpy as np
import pytest

from inkdigits.evaluation.grid_alignment import align_grids
from inkdigits.evaluation.matching import MatchRule, is_number_label, is_print_match
from inkdigits.evaluation.sheet_labels import load_form_labels, load_table_labels, parse_cell_label
from inkdigits.evaluation.sheet_scoring import (
    compare_fields,
    compare_tables,
    compute_form_metrics,
    compute_table_metrics,
)
from inkdigits.system.places import EXAMPLE_FORM
from inkdigits.types.box import Box
from inkdigits.types.errors import BadInputError
from inkdigits.types.results import Status
from inkdigits.types.sheets import Cell, Content, Sheet
from tests.support.commands import parse_json_lines, run_inkdigits


def build_cell(text):
    """`P:` marks print, and a trailing `?` an unsure cell."""
    status = Status.UNSURE if text.endswith("?") else Status.OK if text else Status.EMPTY
    content = Content.PRINT if text.startswith("P:") else Content.NUMBER
    return Cell(text.removeprefix("P:").rstrip("?"), 1, status, content, Box(0, 0, 1, 1))


def parse_grid(text, parse_cell):
    return [[parse_cell(cell) for cell in row.split("|")] for row in text.split(";")]


def score_tables(label_grid, *tables):
    sheet = Sheet(0, tables=[parse_grid(table, build_cell) for table in tables])
    return compute_table_metrics(
        compare_tables([parse_grid(label_grid, parse_cell_label)], [sheet])
    )


@pytest.mark.parametrize(
    ("label", "text", "matching_rules"),
    [
        ("6,200", "6.200", "EXACT ROWS CELL DIGITS"),
        ("12 34", "12\n34", "EXACT ROWS CELL DIGITS"),
        ("1843", "18 43", "ROWS CELL DIGITS"),
        ("1843,", "1843/-", "CELL DIGITS"),
        ("529.6", "5296", "DIGITS"),
        ("-5", "5", "DIGITS"),
        ("809g", "8099", ""),
    ],
)
def test_match_rules_ignore_only_what_they_document(label, text, matching_rules):
    assert [rule.name for rule in MatchRule if rule.is_match(label, text)] == matching_rules.split()


def test_print_needs_nine_tenths_of_its_characters_in_any_case():
    assert is_print_match("Total price", "TOTALPR1CE")
    assert not is_print_match("Unit price", "Unit pr1ce")
    assert not is_print_match("Total", "Total price")


def test_a_label_with_a_unit_is_a_number_and_a_word_is_not():
    assert all(map(is_number_label, ("809g", "<0.5", "€37", "½")))
    assert not any(map(is_number_label, ("A1", "+", "\\pi")))


@pytest.mark.parametrize("seed", range(20))
def test_alignment_recovers_a_grid_among_inserted_rows_and_columns(seed):
    rng = np.random.default_rng(seed)
    predicted = rng.permutation(120).reshape(12, 10).astype(str)
    rows, columns = (np.sort(rng.choice(size, 5, replace=False)) for size in predicted.shape)
    alignment = align_grids(predicted[np.ix_(rows, columns)].tolist(), predicted.tolist())
    assert alignment == (dict(enumerate(rows)), dict(enumerate(columns)), 25)


def test_a_row_or_column_without_a_match_follows_its_neighbour():
    expected, predicted = (parse_grid(text, str) for text in ("a|b;1|c;d|e", "t|t;u|v;1|w;x|y"))
    assert align_grids(expected, predicted) == ({0: 1, 1: 2, 2: 3}, {0: 0, 1: 1}, 1)


def test_the_best_table_is_scored_and_a_shifted_value_is_wrong():
    metrics = score_tables("1|2|3;4|5|6;7|8|9", "1", "1|2|3;4|5|6;|7|8")
    assert metrics["numbers"] == pytest.approx(
        {"count": 9, "accuracy": 6 / 9, "ok": 8 / 9, "accuracy_when_ok": 6 / 8}
        | {"unsure": 0, "lost": 1 / 9, "missing": 0}
    )


def test_extra_ok_numbers_are_errors_only_between_the_paired_rows():
    metrics = score_tables("1|2|?;3||W:x", "9|9|9;1|2|9;8|7?|;3|6|5;9|9|9")
    assert (metrics["numbers"]["accuracy"], metrics["numbers"]["accuracy_when_ok"]) == (1, 3 / 6)


def test_print_and_words_are_scored_apart_from_numbers():
    metrics = score_tables("P:Site|P:Count;W:oak|12;W:ash|7", "P:SITE|P:Coat;|12;ash?|7")
    assert [metrics[group]["accuracy"] for group in ("print", "words", "numbers")] == [0.5, 0.5, 1]
    assert metrics["handwriting"]["lost"] == 1 / 4


def test_a_page_without_a_table_has_every_cell_missing():
    numbers = score_tables("1|2")["numbers"]
    assert (numbers["accuracy"], numbers["missing"]) == (0, 1)


def test_filled_fields_empty_fields_and_ticks_are_scored_apart(tmp_path):
    (tmp_path / "fields.csv").write_text("name,kind\nA,\nB,\nC,\nD,\nE,\nF,tick\n")
    (tmp_path / "labels.csv").write_text('file,A,B,C,D,E,F\na.jpg,"1,5",7,,,?,0\n')
    cells = dict(zip("ABCDEF", map(build_cell, ("1.5", "", "", "1", "9", "0")), strict=True))
    (labels,) = load_form_labels(tmp_path).values()
    metrics = compute_form_metrics(compare_fields(labels, [Sheet(0, fields=cells)]))
    accuracies = {name: (group["count"], group["accuracy"]) for name, group in metrics.items()}
    assert accuracies == {
        "filled": (2, 0.5),
        "empty": (2, 0.5),
        "fields": (4, 0.5),
        "ticks": (1, 1),
    }
    assert (metrics["filled"]["lost"], metrics["fields"]["accuracy_when_ok"]) == (0.5, 0.5)

    (tmp_path / "labels.csv").write_text("file,A,G\na.jpg,1,2\n")
    with pytest.raises(BadInputError, match="not fields of the form: g"):
        load_form_labels(tmp_path)


def test_numbered_grids_share_a_page_and_a_grid_without_one_is_refused(tmp_path):
    for name in ("a.pdf", "a.1.csv", "a.2.csv", "b.1.jpg", "b.1.csv"):
        (tmp_path / name).write_text("1,2\n")
    grid_counts = {file.name: len(grids) for file, grids in load_table_labels(tmp_path).items()}
    assert grid_counts == {"a.pdf": 2, "b.1.jpg": 1}
    (tmp_path / "c.csv").write_text("1,2\n")
    with pytest.raises(BadInputError, match=r"c\.csv has no page file"):
        load_table_labels(tmp_path)


def test_evaluate_scores_forms_and_tables_and_lists_their_errors(tmp_path):
    form, tables = shutil.copytree(EXAMPLE_FORM, tmp_path / "forms/exam"), tmp_path / "tables"
    (copy,) = parse_json_lines(
        run_inkdigits("extract", "--json", "--form", form, form / "copies/1.jpg")
    )
    name, cell = next(iter(copy["fields"].items()))
    with (form / "labels.csv").open("w", newline="") as file:
        rows = ("copies/1.jpg", cell["text"]), ("copies/2.jpg", "0"), ("absent.jpg", "1")
        csv.writer(file).writerows([("file", name), *rows])
    tables.mkdir()
    (tables / "page.jpg").write_text("not an image")
    (tables / "page.csv").write_text("P:Count,12\n")

    process = run_inkdigits("evaluate", "--json", "--errors", "--breakdown", form.parent, tables)
    form_report, table_report = map(json.loads, process.stdout.splitlines())
    assert process.returncode == 1
    assert form_report["filled"] == form_report["breakdown"]["exam"]["filled"]
    assert (form_report["filled"]["accuracy"], form_report["unreadable"]) == (1 / 3, 1)
    assert [error["label"] for error in form_report["errors"]] == ["0", "1"]
    assert (table_report["numbers"]["missing"], table_report["print"]["count"]) == (1, 1)
    assert "row 1, column 2: expected '12'" in run_inkdigits("evaluate", "--errors", tables).stdout
