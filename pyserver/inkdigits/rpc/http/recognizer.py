"""The routes under /v1: read, extract and models."""

import asyncio
import math
from pathlib import PureWindowsPath
from typing import Annotated, Literal, TypedDict

import msgspec
from fastapi import APIRouter, Query, Request, Response
from grpc import StatusCode
from pydantic import BaseModel, ConfigDict, Field

from inkdigits.client import calls
from inkdigits.client.calls import CallError
from inkdigits.formats import json_objects, sources, stroke_files
from inkdigits.formats.json_objects import ResultObject, SheetObject
from inkdigits.forms.assembly import assemble_copies
from inkdigits.forms.definition import layout_of
from inkdigits.rpc.http import uploads
from inkdigits.rpc.http.errors import build_error_response
from inkdigits.rpc.http.gateway import Gateway, run_conversion
from inkdigits.rpc.http.uploads import File
from inkdigits.types.errors import BadInputError, InkDigitsError
from inkdigits.types.inputs import Options
from inkdigits.types.results import ModelInfo
from inkdigits.types.sheets import Form, Sheet

MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_INT32_LIMIT = 2**31


class PageQuery(BaseModel):
    model_config = ConfigDict(extra="forbid")  # A misspelt option is an error.

    min_confidence: float | None = Field(None, description="The threshold for `ok`. Default: 0.8.")
    turn: int | None = Field(None, description="0, 90, 180 or 270. Default: detected per page.")
    first_page: int = Field(0, ge=0, lt=_INT32_LIMIT, description="Zero-based page index.")
    page_count: int = Field(0, ge=0, lt=_INT32_LIMIT, description="0 reads to the end.")


class ReadQuery(PageQuery):
    model: list[str] = Field([], description="Repeatable, or `all`. Default: `ink`.")
    digits: int = Field(0, description="The expected digit count, or 0 if unknown.")


class ExtractQuery(PageQuery):
    format: Literal["json", "csv", "xlsx"] = "json"
    decimal_mark: Literal["", ".", ","] = Field("", description="For xlsx. Default: the form's.")


class Extracted(TypedDict):
    sheets: list[SheetObject]


class Listed(TypedDict):
    models: list[ModelInfo]


def create_router(gateway: Gateway) -> APIRouter:
    router = APIRouter(prefix="/v1")

    @router.post(
        "/read",
        response_model=ResultObject,
        openapi_extra=uploads.describe_upload(
            file="One picture, or a stroke file with one drawing"
        ),
    )
    async def read(request: Request, url_query: Annotated[ReadQuery, Query()]) -> Response:
        """Read the numbers in a picture or a drawing. The response is that of `read --json`."""
        (files,), query = await uploads.parse_upload(request, url_query, "file")
        if len(files) != 1:
            raise BadInputError(f"send one `file` to read, and not {len(files)}")
        options = _merge_options(query, Options.asking(query.model, query.digits))
        try:
            return await _read_file(gateway, files[0], options)
        except InkDigitsError as error:
            return build_error_response(error, json_objects.outcome_object(files[0].name, error))

    @router.post(
        "/extract",
        response_model=Extracted,
        responses={200: {"content": {media_type: {} for media_type in MEDIA_TYPES.values()}}},
        openapi_extra=uploads.describe_upload(
            file="Photos, scans and PDFs", form="A form's blank.*, fields.csv and any lists"
        ),
    )
    async def extract(request: Request, url_query: Annotated[ExtractQuery, Query()]) -> Response:
        """Read a form's fields on each page, or with no form its tables."""
        (files, form_files), query = await uploads.parse_upload(request, url_query, "file", "form")
        if not files:
            raise BadInputError("send at least one `file` to extract from")
        # Some clients send a file's whole path as its name, with POSIX or Windows separators.
        form_contents = {PureWindowsPath(name).name: content for name, content in form_files}
        form = Form(form_contents) if form_contents else None
        if form:  # Writing no sheets only validates the form, so that a bad one fails the request.
            await gateway.run_call(calls.write_sheets([], form, True, ""))
        options = _merge_options(query, Options(include_glyphs=query.format == "xlsx"))
        sheets = [
            sheet for file in files for sheet in await _extract_file(gateway, file, form, options)
        ]
        if query.format == "json":
            return await asyncio.to_thread(_build_sheets_response, sheets, form)
        write_call = calls.write_sheets(sheets, form, query.format == "csv", query.decimal_mark)
        return Response(await gateway.run_call(write_call), media_type=MEDIA_TYPES[query.format])

    @router.get("/models", response_model=Listed)
    async def models() -> Response:
        """List the classifiers, the default first."""
        return _build_json_response(Listed(models=await gateway.run_call(calls.list_models())))

    return router


def _merge_options(query: PageQuery, base_options: Options) -> Options:
    return Options(**vars(base_options) | query.model_dump(include=set(PageQuery.model_fields)))


async def _read_file(gateway: Gateway, file: File, options: Options) -> Response:
    name, content = file
    # An image is forwarded unparsed. A stroke file is parsed, and may be compressed.
    size = len(content) if content.startswith(b"{") else math.inf
    call = await run_conversion(
        size if stroke_files.looks_like_strokes(content) else 0,
        lambda: calls.read(sources.only_ink_in(content), options),
    )
    return await gateway.run_call(
        call.then(lambda result: _build_json_response(json_objects.result_object(name, result)))
    )


async def _extract_file(
    gateway: Gateway, file: File, form: Form | None, options: Options
) -> list[Sheet]:
    try:
        sheets = await gateway.run_call(calls.extract(file.content, form, options))
    except CallError as error:
        if error.code != StatusCode.INVALID_ARGUMENT:
            raise
        sheets = [Sheet(options.first_page, error=str(error))]
    for sheet in sheets:
        sheet.source = file.name
    return sheets


def _build_sheets_response(pages: list[Sheet], form: Form | None) -> Response:
    copies = assemble_copies(pages, layout_of(form) if form else None)
    objects = [json_objects.sheet_object(copy, bool(form)) for copy in copies]
    return _build_json_response(Extracted(sheets=objects))


def _build_json_response(body: object) -> Response:
    return Response(msgspec.json.encode(body), media_type="application/json")
