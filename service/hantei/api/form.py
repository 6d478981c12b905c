"""What a request's query or form holds. It stays bytes until `decode_text` reads it."""

from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from typing import Final, NamedTuple
from urllib.parse import unquote_to_bytes

from python_multipart import parse_form
from python_multipart.multipart import Field, File, parse_options_header
from starlette.requests import Request
from starlette.types import Scope

from hantei.kernel import Text, invalid
from hantei.kernel.inputs import decode_text

MAX_PARTS: Final = 64


class Part(NamedTuple):
    """One value of a multipart form."""

    content: bytes
    charset: str | None


@lru_cache(maxsize=64)
def charset_of(content_type: str | None) -> str | None:
    return (
        parse_options_header((content_type or "").lower())[1].get(b"charset", b"").decode("latin-1") or None
    )


def is_multipart(content_type: str) -> bool:
    return content_type.lower().startswith("multipart/form-data")


def query_parameters(scope: Scope, names: Iterable[str]) -> dict[str, str]:
    """Those of the named parameters that the query has."""
    query = scope["query_string"]
    found = ((name, _from_url_encoded(query, name)) for name in names)
    return {name: decode_text(value, place=name) for name, value in found if value is not None}


async def parameter(request: Request, name: str) -> str:
    """The body's value if it has one, or else the query's, or else the empty string."""
    value, charset = None, None
    if request.method == "POST":
        body, kind = await request.body(), request.headers.get("content-type", "")
        if is_multipart(kind):
            value, charset = parts_of(body, kind).get(name, (None, None)) if body else (None, None)
        else:
            value, charset = _from_url_encoded(body, name), charset_of(kind)
    if value:
        return decode_text(value, charset, place=name)
    return query_parameters(request.scope, [name]).get(name, "")


def parts_of(form: bytes, content_type: str) -> dict[str, Part]:
    """A multipart form's fields and files, by name."""
    sent: list[Field | File] = []

    def keep(part: Field | File) -> None:
        sent.append(part)
        if len(sent) > MAX_PARTS:
            problem = Text("a form has {most} parts at most", "フォームの項目は{most}個までです")
            raise invalid("", problem.format(most=MAX_PARTS))

    try:
        parse_form({"Content-Type": content_type.encode("latin-1")}, BytesIO(form), keep, keep)
        return {
            decode_text(part.field_name or b""): Part(
                _content(part), charset_of(part.content_type) or charset_of(content_type)
            )
            for part in sent
        }
    except ValueError:
        raise invalid("", Text("the form cannot be read", "フォームを読み取れません")) from None
    finally:
        for part in sent:
            part.close()


def _content(part: Field | File) -> bytes:
    if isinstance(part, Field):
        return part.value or b""
    part.file_object.seek(0)
    return part.file_object.read()


def _from_url_encoded(form: bytes, name: str) -> bytes | None:
    _, found, rest = (b"&" + form).rpartition(b"&%b=" % name.encode())
    return unquote_to_bytes(rest.partition(b"&")[0].replace(b"+", b" ")) if found else None
