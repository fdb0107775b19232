"""Serves ReviewService to the window. It only converts messages, and delegates."""

import functools
import hmac
import inspect
import secrets
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import grpc

from inkdigits.client import Client
from inkdigits.jobs.legacy import LegacyCorrection
from inkdigits.jobs.store import JobStore
from inkdigits.jobs.table_edits import Operation
from inkdigits.pictures.decode import encode_preview
from inkdigits.system.progress import escape_unprintable
from inkdigits.types.errors import BadInputError, InkDigitsError
from inkdigits.types.inputs import Options
from inkdigits.types.sheets import Form, Sheet
from inkdigits.v1 import recognizer_pb2
from inkdigits.v1 import review_pb2 as pb
from inkdigits.v1.review_pb2_grpc import add_ReviewServiceServicer_to_server
from inkdigits.window import form_files
from inkdigits.window.session import CellIndex, ReviewSession
from inkdigits.wire.readings import preview_message
from inkdigits.wire.sheets import sheet_message

THREAD_COUNT = 8


@contextmanager
def serve_review(client: Client, startup_job: pb.JobSpec | None = None) -> Iterator[dict[str, str]]:
    """Listen on a free loopback port, and yield the environment that tells the window of it."""
    token = secrets.token_urlsafe()  # The service reads and writes the user's files.
    options = [("grpc.max_receive_message_length", -1), ("grpc.so_reuseport", 0)]
    with ExitStack() as resources:
        server = grpc.server(
            ThreadPoolExecutor(THREAD_COUNT),
            interceptors=[_TokenInterceptor(token)],
            options=options,
        )
        servicer = ReviewServicer(client, startup_job, resources)
        add_ReviewServiceServicer_to_server(servicer, server)
        port = server.add_insecure_port("127.0.0.1:0")
        server.start()
        try:
            yield {"INKDIGITS_REVIEW_SERVER": f"127.0.0.1:{port}", "INKDIGITS_REVIEW_TOKEN": token}
        finally:
            server.stop(None).wait()


class _TokenInterceptor(grpc.ServerInterceptor):
    def __init__(self, token: str) -> None:
        self._authorization = f"Bearer {token}".encode()

    def intercept_service(self, continuation: Any, details: grpc.HandlerCallDetails) -> Any:
        offered = str(dict(details.invocation_metadata).get("authorization", ""))
        if hmac.compare_digest(offered.encode(), self._authorization):
            return continuation(details)
        return grpc.unary_unary_rpc_method_handler(
            lambda _, context: context.abort(grpc.StatusCode.UNAUTHENTICATED, "wrong token")
        )


def _rpc(method: Callable[[Any, Any], Any]) -> Callable[[Any, Any, grpc.ServicerContext], Any]:
    """Adapt a method to gRPC's signature, and send its errors' messages to the window."""

    def call_unary(servicer: Any, request: Any, context: grpc.ServicerContext) -> Any:
        with _abort_on_error(context):
            return method(servicer, request)

    def call_streaming(servicer: Any, request: Any, context: grpc.ServicerContext) -> Any:
        with _abort_on_error(context):
            yield from method(servicer, request)

    return call_streaming if inspect.isgeneratorfunction(method) else call_unary


@contextmanager
def _abort_on_error(context: grpc.ServicerContext) -> Iterator[None]:
    try:
        yield
    except (InkDigitsError, OSError) as error:
        context.abort(grpc.StatusCode.FAILED_PRECONDITION, escape_unprintable(str(error))[:600])


class ReviewServicer:
    # ruff: noqa: N802
    def __init__(
        self, client: Client, startup_job: pb.JobSpec | None, resources: ExitStack
    ) -> None:
        self._client, self._startup_job, self._resources = client, startup_job, resources
        self._open_session: ReviewSession | None = None
        self._sequence_number, self._opening = 0, threading.Lock()

    @functools.cached_property
    def _store(self) -> JobStore:
        """Opened on first use, so that a window that only draws creates no file."""
        return self._resources.enter_context(JobStore.open())

    @property
    def _session(self) -> ReviewSession:
        if not self._open_session:
            raise BadInputError("no pages are open")
        return self._open_session

    @_rpc
    def GetStartupJob(self, _: pb.GetStartupJobRequest) -> pb.GetStartupJobResponse:
        return pb.GetStartupJobResponse(job=self._startup_job)

    @_rpc
    def OpenJob(self, request: pb.OpenJobRequest) -> Iterator[pb.OpenJobResponse]:
        job = request.job
        with self._opening:
            if request.sequence_number < self._sequence_number:
                raise BadInputError("another job has been opened since")
            self._sequence_number, self._open_session = request.sequence_number, None
            form = Form.load(job.form_directory) if job.form_directory else None
            session = self._open_session = ReviewSession(self._client, self._store, form, Options())
        for sheet, progress in session.read_inputs([*map(Path, job.input_paths)]):
            yield pb.OpenJobResponse(sheet=sheet_message(sheet), progress=progress)
        yield pb.OpenJobResponse(progress=1, assembly_doubt_count=session.count_assembly_doubts())

    @_rpc
    def CorrectCells(self, request: pb.CorrectCellsRequest) -> pb.CorrectCellsResponse:
        edits = [(_decode_index(edit.index), edit.text) for edit in request.edits]
        return pb.CorrectCellsResponse(sheets=_encode_sheets(self._session.correct_cells(edits)))

    @_rpc
    def EditTable(self, request: pb.EditTableRequest) -> pb.EditTableResponse:
        first, last = _decode_index(request.first_cell), _decode_index(request.last_cell)
        sheets = self._session.edit_table(
            first, last, Operation(request.operation), request.columns
        )
        return pb.EditTableResponse(sheets=_encode_sheets(sheets))

    @_rpc
    def UndoCorrection(self, _: pb.UndoCorrectionRequest) -> pb.UndoCorrectionResponse:
        index, sheets = self._session.undo_correction()
        first_cell = pb.CellIndex(sheet=index.sheet_index, cell=index.cell_index) if index else None
        return pb.UndoCorrectionResponse(sheets=_encode_sheets(sheets), first_cell=first_cell)

    @_rpc
    def GetPageImage(self, request: pb.GetPageImageRequest) -> pb.GetPageImageResponse:
        preview = encode_preview(self._session.get_page_image(request.sheet))
        return pb.GetPageImageResponse(preview=preview_message(preview))

    @_rpc
    def GetCellImage(self, request: pb.GetCellImageRequest) -> pb.GetCellImageResponse:
        jpeg = self._session.get_cell_image(_decode_index(request.index))
        return pb.GetCellImageResponse(jpeg=jpeg)

    @_rpc
    def ExportJob(self, request: pb.ExportJobRequest) -> pb.ExportJobResponse:
        conflict = self._session.export(Path(request.path), request.overwrite)
        return pb.ExportJobResponse(conflict=conflict)

    @_rpc
    def ListExamples(self, _: pb.ListExamplesRequest) -> Iterator[pb.ListExamplesResponse]:
        for jpeg, label in self._session.generate_examples():
            yield pb.ListExamplesResponse(jpeg=jpeg, label=label)

    @_rpc
    def LoadForm(self, request: pb.LoadFormRequest) -> pb.LoadFormResponse:
        return form_files.load_form(Path(request.path), self._client)

    @_rpc
    def SaveForm(self, request: pb.SaveFormRequest) -> pb.SaveFormResponse:
        form_files.save_form(request)
        return pb.SaveFormResponse()

    @_rpc
    def ImportCorrections(
        self, request: pb.ImportCorrectionsRequest
    ) -> pb.ImportCorrectionsResponse:
        keys = ((entry, *entry.key.partition(":")) for entry in request.entries)
        self._store.import_legacy_corrections(
            LegacyCorrection(entry.node, int(page), location_uuid, entry.value)
            for entry, page, _, location_uuid in keys
        )
        return pb.ImportCorrectionsResponse()


def _decode_index(index: pb.CellIndex) -> CellIndex:
    return CellIndex(index.sheet, index.cell)


def _encode_sheets(sheets: dict[int, Sheet]) -> dict[int, recognizer_pb2.Sheet]:
    return {index: sheet_message(sheet) for index, sheet in sheets.items()}
