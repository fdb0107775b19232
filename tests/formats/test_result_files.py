"""A result file is never replaced by one that holds less."""

import csv
import os
import resource
import signal

import openpyxl
import pytest

from inkdigits.formats.sheet_files import SheetFile
from inkdigits.formats.sources import items_in
from inkdigits.types.errors import BadInputError
from inkdigits.types.sheets import Sheet
from tests.support.sheets import build_layout, build_sheet

LAYOUT = build_layout("name,left,top,right,bottom\na,1,1,9,9")


@pytest.fixture(params=["out.csv", "out.xlsx"])
def output(request, tmp_path):
    return tmp_path / request.param


def write_pages(path, pages, text="7", source="scan.pdf", inputs=(), failure=None, overwrite=False):
    with SheetFile(path, inputs, LAYOUT, "", overwrite) as file:
        file.expect_pages(source, range(5))
        for page in pages:
            file.add(build_sheet({"a": text}, page, source))
        if failure:
            raise failure


def load_texts(path):
    """Return every cell of the file as text."""
    if path.suffix == ".csv":
        return [
            cell for row in csv.reader(path.read_text("utf-8-sig").splitlines()) for cell in row
        ]
    book = openpyxl.load_workbook(path)
    return [str(cell) for worksheet in book for row in worksheet.values for cell in row]


def list_directory(path):
    return sorted(other.stem for other in path.parent.glob("*out*"))


def test_a_run_that_covers_every_page_replaces_the_file(output):
    write_pages(output, [0])
    write_pages(output, [0, 1], "88")
    assert (load_texts(output).count("88"), list_directory(output)) == (2, ["out"])


def test_a_run_that_lacks_a_page_leaves_the_file_and_writes_beside_it(output):
    write_pages(output, [0, 1])
    before = output.read_bytes()
    with pytest.raises(BadInputError, match=r"lacks \(scan.pdf, fields of page 2\).* out.new"):
        write_pages(output, [0], "88")
    assert output.read_bytes() == before
    assert "88" in load_texts(output.with_stem("out.new"))
    write_pages(output, [0], "99", overwrite=True)
    assert "99" in load_texts(output)


def test_another_scan_under_the_same_name_does_not_replace_the_first(output):
    scan = output.with_name("scan.pdf")
    scan.write_text("Monday")
    write_pages(output, [0], source=str(scan), inputs=[scan])
    scan.write_text("Tuesday")
    with pytest.raises(BadInputError, match="lacks"):
        write_pages(output, [0], source=str(scan), inputs=[scan])


def test_an_edited_file_is_refused_before_the_work(output):
    write_pages(output, [0])
    output.write_bytes(output.read_bytes() + b"\n")
    with pytest.raises(BadInputError, match="was edited"):
        SheetFile(output, [], LAYOUT, "")


def test_a_correction_is_not_replaced_by_a_run_without_it(output):
    corrected = build_sheet({"a": "1"})
    corrected.fields["a"].checked = True
    with SheetFile(output, [], LAYOUT, "") as file:
        file.add(corrected)
    with pytest.raises(BadInputError, match="checked a, page 1"):
        write_pages(output, [0])


@pytest.mark.parametrize("overwrite", [False, True])
def test_a_run_that_reads_nothing_changes_nothing(output, overwrite):
    write_pages(output, [0])
    before = output.read_bytes()
    file = SheetFile(output, [], LAYOUT, "", overwrite)
    with pytest.raises(BadInputError, match="nothing was read"), file:
        file.add(Sheet(0, source="typo.pdf", error="the file cannot be opened"))
    assert (output.read_bytes(), list_directory(output)) == (before, ["out"])


def test_two_runs_at_once_keep_both_results_whole(output):
    first = SheetFile(output, [], LAYOUT, "")
    first.add(build_sheet({"a": "11"}, source="first.jpg"))
    write_pages(output, [0], "22")
    with pytest.raises(BadInputError, match=r"out\.new"), first:
        pass
    assert "22" in load_texts(output)
    assert "11" in load_texts(output.with_stem("out.new"))


def test_an_interrupted_run_keeps_its_pages_and_names_the_rest(output):
    with pytest.raises(KeyboardInterrupt):
        write_pages(
            output, [0, 1], inputs=[output.with_name("next.jpg")], failure=KeyboardInterrupt
        )
    texts = load_texts(output)
    assert texts.count("7") == 2
    assert "pages 3 to 5 were not read, because the run stopped early" in texts
    assert "the file was not read, because the run stopped early" in texts


@pytest.mark.parametrize("overwrite", [False, True])
def test_an_interrupted_run_leaves_a_fuller_file_alone(output, overwrite):
    write_pages(output, range(5))
    before = output.read_bytes()
    with pytest.raises(KeyboardInterrupt):
        write_pages(output, [0], "88", failure=KeyboardInterrupt, overwrite=overwrite)
    assert output.read_bytes() == before
    assert "88" in load_texts(output.with_stem("out.partial"))


def test_a_full_disk_leaves_the_old_file_and_no_half_row(output):
    write_pages(output, [0])
    before, limits = output.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    assert signal.getsignal(signal.SIGXFSZ) == signal.SIG_IGN  # so a write fails with EFBIG
    resource.setrlimit(resource.RLIMIT_FSIZE, (8000, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            write_pages(output, range(900))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (output.read_bytes(), list_directory(output)) == (before, ["out"])


def test_a_file_name_that_is_not_utf8_is_escaped(output):
    scan = output.with_name(os.fsdecode(b"caf\xe9.jpg"))
    scan.touch()
    (item,) = items_in(scan)
    write_pages(output, [0], source=item.source, inputs=[scan])
    assert f"{output.parent}/caf\\xe9.jpg" in load_texts(output)
