"""One parameter of a request, from its query or a form in its body, in whatever encoding it came."""

import codecs
from io import BytesIO
from urllib.parse import unquote_to_bytes

from python_multipart import parse_form
from python_multipart.multipart import Field, File
from starlette.requests import Request


async def parameter(request: Request, name: str) -> str:
    """The body's value if it has one, or else the query's, or else the empty string."""
    key, value = name.encode(), None
    if request.method == "POST":
        body, kind = await request.body(), request.headers.get("content-type", "")
        multipart = kind.lower().startswith("multipart/form-data")
        value = _from_multipart(body, kind, key) if multipart else _from_url_encoded(body, key)
    return _decoded(value or _from_url_encoded(request.scope["query_string"], key) or b"")


def _from_url_encoded(form: bytes, key: bytes) -> bytes | None:
    _, found, rest = (b"&" + form).rpartition(b"&" + key + b"=")
    return unquote_to_bytes(rest.partition(b"&")[0].replace(b"+", b" ")) if found else None


def _from_multipart(form: bytes, content_type: str, key: bytes) -> bytes | None:
    values: dict[bytes | None, bytes | None] = {}
    files: list[File] = []

    def on_field(field: Field) -> None:
        values[field.field_name] = field.value

    try:
        parse_form({"Content-Type": content_type.encode("latin-1")}, BytesIO(form), on_field, files.append)
    except ValueError:
        values.clear()
    for file in files:
        file.file_object.seek(0)
        values[file.field_name] = file.file_object.read()
        file.close()
    return values.get(key)


def _decoded(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", "replace")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp932", "replace")
