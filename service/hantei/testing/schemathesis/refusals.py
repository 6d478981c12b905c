"""Which of Schemathesis's failures are only Hantei saying no, or being lenient on purpose."""

from collections.abc import Iterator
from typing import Any, Final
from urllib.parse import parse_qsl, urlsplit

from msgspec import to_builtins
from msgspec.inspect import BytesType
from schemathesis import Case, Response
from schemathesis.core.failures import AcceptedNegativeData, Failure
from schemathesis.graphql.checks import GraphQLClientError, GraphQLServerError
from schemathesis.openapi.checks import IgnoredAuth, RejectedPositiveData

from hantei.api.answers import StreamTicket
from hantei.kernel import Grounds, Model, Refused, Upload, read_as
from hantei.kernel.inputs import wording
from hantei.kernel.records.shapes import alternatives, fields_of, struct_shape
from hantei.testing.schemathesis.operations import operation_of

_ALIAS: Final = "hanteiRefusal"


def is_refusal(failure: Failure, case: Case[Any], response: Response) -> bool:
    if isinstance(failure, GraphQLClientError | GraphQLServerError):
        return all(map(_is_refusal_in_graphql, response.json()["errors"]))
    if not isinstance(failure, RejectedPositiveData):
        return False
    if response.status_code == Grounds.STALE:
        return True
    return response.status_code == Grounds.MALFORMED and _fits_its_type(case)


def is_leniency(failure: Failure, case: Case[Any], response: Response) -> bool:
    operation = operation_of(case)
    if isinstance(failure, IgnoredAuth):
        # Schemathesis tries a wrong token after the right one, by when the session is gone.
        return bool(operation and operation.name.endswith("DeleteSession")) and "got `404" in failure.message
    if not (operation and isinstance(failure, AcceptedNegativeData)):
        return False
    query = dict(parse_qsl(urlsplit(str(response.request.url)).query))
    if "null" in map(str.lower, query.values()):
        return True  # It stands for a parameter that was left out.
    if operation.body and _is_tidied(operation.body, case.body):
        return True
    # These are safe to repeat as they are, and so never read the key.
    is_repeatable = operation.result is StreamTicket or issubclass(operation.body or object, Upload)
    return is_repeatable and "Idempotency-Key" in failure.message


def asking_for_refusal(text: str) -> str:
    """A mutation that selects its payload's `refusal`, which is where a fault shows too."""
    end = text.rindex("}", 0, text.rindex("}"))
    return f"{text[:end]}  {_ALIAS}: refusal {{ status code }}\n  {text[end:]}"


def refusal_in_payload(response: Response) -> dict[str, Any] | None:
    payloads = (response.json().get("data") or {}).values()
    return next((each.get(_ALIAS) for each in payloads if isinstance(each, dict)), None)


def _is_refusal_in_graphql(error: dict[str, Any]) -> bool:
    if error["message"].startswith(("OneOf Input Object", "Within OneOf")):
        return True  # Schemathesis takes no account of `@oneOf`.
    return bool(400 <= error.get("extensions", {}).get("status", 500) < 500)


def _is_tidied(kind: type[Model], body: object) -> bool:
    """Whether Hantei reads a text in it as another, such as `player` for `PLAYER`, or a cleaned name."""
    try:
        return not set(_texts(body)) <= set(_texts(to_builtins(read_as(kind, body))))
    except Refused:
        return False


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _texts(each)


def _fits_its_type(case: Case[Any]) -> bool:
    """If so, a rule refused it, such as one between two fields. If not, the schema is too loose."""
    operation = operation_of(case)
    if operation and operation.body and isinstance(case.body, dict):
        try:
            read_as(operation.body, case.body)
        except Refused as refused:
            # Whether a name can be seen turns on Unicode's categories, which a pattern cannot portably name.
            # A file's `contentEncoding` is only an annotation, of which Schemathesis takes no account.
            files = _files_in(operation.body)
            return all(problem == wording.BLANK or field in files for field, problem in refused.faults)
    return operation is not None


def _files_in(kind: type[Model]) -> set[str]:
    fields = fields_of(struct_shape(kind))
    return {field.name for field in fields if isinstance(alternatives(field.type)[0][0], BytesType)}
