"""Extracts the files and options from a multipart form or a raw request body."""

from typing import Any, NamedTuple

from fastapi import Request
from pydantic import BaseModel
from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartParser

from inkdigits.types import limits
from inkdigits.types.errors import BadInputError

# Starlette would write a large upload to disk, and the server never stores ink.
MultiPartParser.spool_max_size = limits.MESSAGE_BYTES


class File(NamedTuple):
    name: str
    content: bytes


async def parse_upload[Query: BaseModel](
    request: Request, query: Query, *parts: str
) -> tuple[list[list[File]], Query]:
    """Return the files under each name in `parts`, and `query` updated with the form's fields.

    A body that is not a multipart form is the only file of the first part.
    """
    files: dict[str, list[File]] = {name: [] for name in parts}
    if not request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        if body := await request.body():
            files[parts[0]].append(File("-", body))
        return [*files.values()], query
    fields: dict[str, Any] = {}
    async with request.form(max_files=limits.UPLOADED_FILES) as form:
        for name, value in form.multi_items():
            if isinstance(value, UploadFile) and name in files:
                files[name].append(File(value.filename or "-", await value.read()))
            elif isinstance(value, UploadFile) or name in files:
                raise BadInputError(
                    f"send each picture as a file named `{parts[0]}`: -F file=@PATH"
                )
            else:
                fields[name] = form.getlist(name) if name == "model" else value
    if fields:
        query = type(query).model_validate(query.model_dump() | fields)
    return [*files.values()], query


def describe_upload(**parts: str) -> dict[str, object]:
    """Return the OpenAPI description of a request body with the file fields `parts`."""
    binary = {"type": "string", "format": "binary"}
    properties = {
        name: {"type": "array", "items": binary, "description": description}
        for name, description in parts.items()
    }
    form = {"type": "object", "properties": properties, "required": [next(iter(parts))]}
    content = {"multipart/form-data": {"schema": form}, "*/*": {"schema": binary}}
    return {"requestBody": {"required": True, "content": content}}
