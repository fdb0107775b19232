"""The Python half of the review view and the form editor, through its gRPC service."""

import csv
import shutil

import grpc
import openpyxl
import pytest

from inkdigits.system.places import EXAMPLE_FORM
from inkdigits.v1 import review_pb2 as pb
from inkdigits.v1.review_pb2_grpc import ReviewServiceStub
from inkdigits.window.review_service import serve_review
from tests.window.seeded_jobs import seed_copies

DATE, Q2 = 1, 3


class ReviewCaller:
    def __init__(self, channel, token):
        self.stub, self.metadata = (
            ReviewServiceStub(channel),
            [("authorization", f"Bearer {token}")],
        )

    def call(self, method, **fields):
        request = getattr(pb, f"{method}Request")(**fields)
        return getattr(self.stub, method)(request, metadata=self.metadata)

    def open_job(self, *paths, form=EXAMPLE_FORM):
        job = pb.JobSpec(input_paths=map(str, paths), form_directory=str(form))
        return [response.sheet for response in self.call("OpenJob", job=job)][:-1]

    def correct_cell(self, sheet, cell, text):
        edit = pb.CellEdit(index=pb.CellIndex(sheet=sheet, cell=cell), text=text)
        return self.call("CorrectCells", edits=[edit]).sheets[sheet].fields[cell]


@pytest.fixture
def service(client):
    with (
        serve_review(client) as environment,
        grpc.insecure_channel(
            environment["INKDIGITS_REVIEW_SERVER"], [("grpc.enable_http_proxy", 0)]
        ) as channel,
    ):
        yield ReviewCaller(channel, environment["INKDIGITS_REVIEW_TOKEN"])


@pytest.fixture
def copies(client, tmp_path):
    return seed_copies(client, tmp_path / "copies")


def read_csv(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_a_call_without_the_token_is_refused(service, copies):
    service.metadata = []
    for make_call in (lambda: service.open_job(copies), lambda: service.call("GetStartupJob")):
        with pytest.raises(grpc.RpcError) as error:
            make_call()
        assert error.value.code() == grpc.StatusCode.UNAUTHENTICATED


def test_linked_directories_are_listed_and_bad_files_get_a_row(service, copies, tmp_path):
    (scans := tmp_path / "scans").mkdir()
    with pytest.raises(grpc.RpcError, match="no images"):
        service.open_job(scans)
    (scans / "linked").symlink_to(copies)
    (copies / "cycle").symlink_to(scans)
    (scans / "z\udce9.png").write_text("junk")
    sheets = service.open_job(scans)
    assert [(len(sheet.fields), bool(sheet.error)) for sheet in sheets] == [
        (7, False),
        (7, False),
        (0, True),
    ]


def test_an_overtaken_call_does_not_replace_the_open_job(service, copies):
    job = pb.JobSpec(input_paths=[str(copies / "2.jpg")], form_directory=str(EXAMPLE_FORM))
    list(service.call("OpenJob", job=job, sequence_number=2))
    with pytest.raises(grpc.RpcError, match="another job"):
        service.open_job(copies)
    assert service.call("GetCellImage", index=pb.CellIndex(cell=DATE)).jpeg


def test_a_control_character_does_not_stop_later_corrections(service, copies):
    service.open_job(copies)
    assert service.correct_cell(0, DATE, "3/2/\x0127\x00").text == "3/2/27"
    service.correct_cell(1, DATE, "4/2/27")
    assert [sheet.fields[DATE].text for sheet in service.open_job(copies)] == ["3/2/27", "4/2/27"]


def test_an_export_never_drops_rows_or_edits_unless_told_to(service, copies, tmp_path):
    output = tmp_path / "marks.csv"

    def export(overwrite=False):
        return service.call("ExportJob", path=str(output), overwrite=overwrite).conflict

    service.open_job(copies)
    assert not export()
    service.correct_cell(1, DATE, "4/2/27")
    assert not export()
    service.open_job(copies / "1.jpg")
    assert "2.jpg" in export()
    assert [row["date"] for row in read_csv(output)] == ["1/2/27", "4/2/27"]
    service.open_job(copies)
    output.write_bytes(edited := output.read_bytes().replace(b"1/2/27", b"9/9/27"))
    assert "edited" in export()
    assert output.read_bytes() == edited
    assert not export(overwrite=True)
    assert read_csv(output)[0]["date"] == "1/2/27"


def test_a_workbook_has_the_ink_of_cached_unsure_cells(service, copies, tmp_path):
    service.open_job(copies)
    service.correct_cell(0, Q2, "2")
    service.call("ExportJob", path=str(tmp_path / "marks.xlsx"))
    assert sum(len(tab._images) for tab in openpyxl.load_workbook(tmp_path / "marks.xlsx")) == 2


def test_a_changed_input_is_never_shown_beside_the_old_values(service, copies):
    service.open_job(copies)
    shutil.copy(copies / "2.jpg", copies / "1.jpg")
    with pytest.raises(grpc.RpcError, match="has changed"):
        service.call("GetPageImage", sheet=0)


def test_a_saved_form_reopens_with_its_rules_notes_and_lists(service, tmp_path):
    original = shutil.copytree(EXAMPLE_FORM, tmp_path / "original")
    header, *lines = (original / "fields.csv").read_text().splitlines()
    (original / "fields.csv").write_text(
        "\n".join([f"{header},note", *(f"{line},Élève" for line in lines)])
    )
    form = service.call("LoadForm", path=str(original))
    settings = {"blank_path": form.blank_path, "columns": form.columns, "fields": form.fields}
    service.call("SaveForm", directory=str(tmp_path / "new" / "copy"), **settings)
    assert (
        service.call("LoadForm", path=str(tmp_path / "new/copy/fields.csv")).fields == form.fields
    )
    assert read_csv(tmp_path / "new/copy/fields.csv")[0]["note"] == "Élève"

    form.fields[0].values["max"] = "many"
    with pytest.raises(grpc.RpcError, match="many"):
        service.call("SaveForm", directory=str(original), **settings)
    assert "many" not in (original / "fields.csv").read_text()
