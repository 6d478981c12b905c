"""The document's paths: each operation with its parameters, answers and examples."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from hantei.api.http import Problem
from hantei.api.openapi.examples import Examples
from hantei.api.openapi.schemas import Json, Schemas, extras
from hantei.api.operation import LONGEST_KEY, Access, Operation
from hantei.api.rest import IF_MATCH, ViewRequest
from hantei.engine.log import CURSOR_PATTERN
from hantei.kernel import Command, Upload
from hantei.kernel.records.model import kebab
from hantei.kernel.records.shapes import alternatives, description_of, fields_of, shape_of, struct_shape
from hantei.kernel.ruleset import AnyRuleset

FAILURE = (
    "The server or its store failed, and a change may or may not have been made. "
    "Send the request again with the same `Idempotency-Key`, and it happens exactly once."
)
HEADERS = {
    "Accept-Language": ("`ja` or `en`: the language of texts.", {"type": "string"}),
    "X-Seat": (
        "With `X-API-Key`, the seat that the backend acts as; by default the GM's.",
        {"type": "string"},
    ),
    "Idempotency-Key": (
        "Makes a retry safe. Where the answer holds tokens and no API key is sent, 20 characters or more.",
        {"type": "string", "minLength": 1, "maxLength": LONGEST_KEY},
    ),
    "If-Match": (
        "A quoted revision, to refuse with 412 at any other.",
        {"type": "string", "pattern": IF_MATCH},
    ),
    "Last-Event-ID": (
        "A cursor, which overrides `after`.",
        {"type": "string", "pattern": f"^$|{CURSOR_PATTERN}"},
    ),
}
SECURITY: dict[Access, list[Json]] = {
    Access.ANYONE: [],
    Access.GUEST: [{}, {"apiKey": []}],
    Access.CREATOR: [{}, {"apiKey": []}],
    Access.SEAT: [{"seatToken": []}, {"apiKey": []}],
    Access.BACKEND: [{"apiKey": []}],
}


def openapi(
    operations: Iterable[Operation], rulesets: Collection[AnyRuleset], *, small_answers: bool = False
) -> Json:
    """`small_answers` declares `?view=` on commands, and so a `view` that can be missing from their answers.

    The whole service's document cannot, since clients that were generated from it count on the view.
    """
    schemas = Schemas(rulesets, small_answers=small_answers)
    examples = Examples(rulesets)
    served = [operation for operation in operations if operation.in_rest]
    paths: dict[str, Json] = defaultdict(dict)
    for operation in served:
        paths[operation.path][operation.method.lower()] = _operation(operation, served, schemas, examples)
    problem = {"schema": schemas.of(shape_of(Problem), is_input=False)}
    refusal, failure = (
        {"application/problem+json": problem | {"example": each}} for each in examples.problems()
    )
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Hantei",
            "version": "1",
            "description": (
                "A referee for five Japanese tabletop rule sets. "
                "Answers may gain fields, enum values and event types."
            ),
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "tags": [{"name": ruleset.id, "description": ruleset.title.en} for ruleset in rulesets],
        "paths": paths,
        "components": {
            "schemas": dict(sorted(schemas.named.items())),
            "examples": dict(sorted(examples.named.items())),
            "parameters": {
                name: {"name": name, "in": "header", "description": meaning, "schema": schema}
                for name, (meaning, schema) in HEADERS.items()
            },
            "responses": {
                "Problem": {"description": "A refusal. Nothing has changed.", "content": refusal},
                "Failure": {"description": FAILURE, "content": failure},
            },
            "securitySchemes": {
                "seatToken": {"type": "http", "scheme": "bearer"},
                "apiKey": {"type": "apiKey", "in": "header", "name": "X-API-Key"},
            },
        },
    }


def _operation(operation: Operation, served: list[Operation], schemas: Schemas, examples: Examples) -> Json:
    described: Json = {
        "operationId": operation.name,
        "summary": _summary(operation),
        "description": operation.description,
        "tags": [operation.ruleset.id if operation.ruleset else "service"],
        "security": SECURITY[operation.access] + ([{}] if operation.streams and operation.in_session else []),
        "parameters": _parameters(operation, schemas, examples),
        "responses": {
            str(operation.status): _success(operation, served, schemas, examples),
            "4XX": {"$ref": "#/components/responses/Problem"},
            "5XX": {"$ref": "#/components/responses/Failure"},
        },
    }
    if operation.streams and operation.in_session:
        described["responses"]["204"] = {"description": "The session closed at `Last-Event-ID`."}
    elif operation.method == "GET" and not operation.streams:
        described["responses"]["304"] = {"description": "The same as the ETag in `If-None-Match`."}
    if operation.body:
        schema = {"schema": schemas.of(shape_of(operation.body), is_input=True)}
        content = {"application/json": schema | {"example": examples.request(operation)}}
        if issubclass(operation.body, Upload):
            content["multipart/form-data"] = schema
        required = any(field.required for field in fields_of(struct_shape(operation.body)))
        described["requestBody"] = {"required": required, "content": content}
    return described


def _summary(operation: Operation) -> str:
    """A command's label, or else the operation's name in words."""
    if operation.body and issubclass(operation.body, Command):
        return operation.body.label.en
    name = operation.name.removeprefix(operation.ruleset.prefix if operation.ruleset else "")
    verb = "stream " if operation.streams else "get " if operation.method == "GET" else ""
    return (verb + kebab(name).replace("-", " ")).capitalize()


def _placeholder(operation: Operation, name: str, examples: Examples) -> Json:
    """It is the id of one of what the path names before it."""
    kind = operation.path.partition(f"/{{{name}}}")[0].rpartition("/")[2].removesuffix("s")
    return {
        "name": name,
        "in": "path",
        "required": True,
        "description": f"The {kind}'s id.",
        "schema": {"type": "string"},
        "example": examples.id_of(kind, operation),
    }


def _parameters(operation: Operation, schemas: Schemas, examples: Examples) -> list[Json]:
    parameters = [_placeholder(operation, name, examples) for name in operation.placeholders]
    query = ViewRequest if operation.takes_view_mode and schemas.small_answers else operation.parameters
    for field in fields_of(struct_shape(query)) if query else []:
        schema = schemas.of(alternatives(field.type)[0][0], is_input=True) | extras(field.type)
        parameters.append(
            {"name": field.name, "in": "query", "description": field.description, "schema": schema}
        )
    sent = {
        "Accept-Language": True,
        "X-Seat": operation.in_session,
        "Idempotency-Key": operation.mutates,
        "If-Match": operation.mutates and operation.in_session,
        "Last-Event-ID": operation.streams,
    }
    return parameters + [{"$ref": f"#/components/parameters/{name}"} for name in HEADERS if sent[name]]


def _success(operation: Operation, served: list[Operation], schemas: Schemas, examples: Examples) -> Json:
    if operation.binary_answer:
        file = {"schema": {"type": "string", "format": "binary"}, "example": "(the file's bytes)"}
        return {"description": operation.description, "content": {operation.binary_answer: file}}
    if operation.text_answers:
        texts = operation.text_answers.items()
        content = {kind: {"schema": {"type": "string"}, "example": example} for kind, example in texts}
        return {"description": operation.description, "content": content}
    response: Json = {"description": description_of(operation.result) or operation.description}
    results = [
        schemas.of(shape_of(each), is_input=False) for each in (operation.result, *operation.other_results)
    ]
    if operation.streams:
        ending = "`end` when the session closes, or " if operation.in_session else ""
        response["description"] = (
            "Each message's `data` is a frame and its `id` a cursor. "
            f"The stream ends with the event {ending}`error` with a problem."
        )
        stream = {"schema": {"type": "string"}, "x-frame": results[0], "example": examples.message(operation)}
        response["content"] = {"text/event-stream": stream}
    elif operation.status != 204:
        schema = results[0] if len(results) == 1 else {"anyOf": results}
        response["content"] = {"application/json": {"schema": schema, "examples": examples.answer(operation)}}
    if operation.name.endswith("CreateSession"):
        opened = {"id": "$response.body#/id", "header.Authorization": "Bearer {$response.body#/token}"}
        response["links"] = {
            other.name: {"operationId": other.name, "parameters": opened}
            for other in served
            if other.ruleset is operation.ruleset and other.in_session and not other.streams
        }
    return response
