"""The REST routes as an OpenAPI 3.1 document."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from http import HTTPStatus
from typing import Any

import msgspec
from msgspec import inspect as mi

from hantei.api import answers
from hantei.api.http import Problem
from hantei.api.operation import LONGEST_KEY, Access, Operation, type_name
from hantei.api.rest import IF_MATCH, ViewRequest
from hantei.kernel import Event, Upload
from hantei.kernel.records.shapes import (
    Field,
    alternatives,
    description_of,
    fields_of,
    shape_of,
    struct_shape,
)
from hantei.kernel.ruleset import AnyRuleset

Json = dict[str, Any]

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
    "Last-Event-ID": ("A cursor, which overrides `after`.", {"type": "string"}),
}
PLACEHOLDERS = {"id": "The id that it was given when it was made.", "seat": "A seat's id."}
SECURITY: dict[Access, list[Json]] = {
    Access.ANYONE: [],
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
    served = [operation for operation in operations if operation.in_rest]
    paths: dict[str, Json] = defaultdict(dict)
    for operation in served:
        paths[operation.path][operation.method.lower()] = _operation(operation, served, schemas)
    problem = {"application/problem+json": {"schema": schemas.of(shape_of(Problem), is_input=False)}}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Hantei",
            "version": "1",
            "description": "A referee for five Japanese tabletop rule sets. Answers may gain fields.",
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "tags": [{"name": ruleset.id, "description": ruleset.title.en} for ruleset in rulesets],
        "paths": paths,
        "components": {
            "schemas": dict(sorted(schemas.named.items())),
            "parameters": {
                name: {"name": name, "in": "header", "description": meaning, "schema": schema}
                for name, (meaning, schema) in HEADERS.items()
            },
            "responses": {
                "Problem": {"description": "A refusal. Nothing has changed.", "content": problem},
                "Failure": {"description": FAILURE, "content": problem},
            },
            "securitySchemes": {
                "seatToken": {"type": "http", "scheme": "bearer"},
                "apiKey": {"type": "apiKey", "in": "header", "name": "X-API-Key"},
            },
        },
    }


def _operation(operation: Operation, served: list[Operation], schemas: "Schemas") -> Json:
    described: Json = {
        "operationId": operation.name,
        "description": operation.description,
        "tags": [operation.ruleset.id if operation.ruleset else "service"],
        "security": SECURITY[operation.access] + ([{}] if operation.streams else []),
        "parameters": _parameters(operation, schemas),
        "responses": {
            str(operation.status): _success(operation, served, schemas),
            "4XX": {"$ref": "#/components/responses/Problem"},
            "5XX": {"$ref": "#/components/responses/Failure"},
        },
    }
    if operation.streams:
        described["responses"]["204"] = {"description": "The session closed at `Last-Event-ID`."}
    elif operation.method == "GET":
        described["responses"]["304"] = {"description": "The same as the ETag in `If-None-Match`."}
    if operation.body:
        schema = {"schema": schemas.of(shape_of(operation.body), is_input=True)}
        content = {"application/json": schema}
        if issubclass(operation.body, Upload):
            content["multipart/form-data"] = schema
        required = any(field.required for field in fields_of(struct_shape(operation.body)))
        described["requestBody"] = {"required": required, "content": content}
    return described


def _parameters(operation: Operation, schemas: "Schemas") -> list[Json]:
    parameters: list[Json] = [
        {
            "name": name,
            "in": "path",
            "required": True,
            "description": PLACEHOLDERS[name],
            "schema": {"type": "string"},
        }
        for name in operation.placeholders
    ]
    query = ViewRequest if operation.takes_view_mode and schemas.small_answers else operation.parameters
    for field in fields_of(struct_shape(query)) if query else []:
        schema = schemas.of(alternatives(field.type)[0][0], is_input=True) | _extras(field.type)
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


def _success(operation: Operation, served: list[Operation], schemas: "Schemas") -> Json:
    response: Json = {"description": HTTPStatus(operation.status).phrase}
    results = [
        schemas.of(shape_of(each), is_input=False) for each in (operation.result, *operation.other_results)
    ]
    if operation.streams:
        response["description"] = (
            "Each message's `data` is a frame and its `id` a cursor. The stream ends with the event `end` "
            "when the session closes, or `error` with a problem."
        )
        response["content"] = {"text/event-stream": {"schema": {"type": "string"}, "x-frame": results[0]}}
    elif operation.status != 204:
        response["content"] = {
            "application/json": {"schema": results[0] if len(results) == 1 else {"anyOf": results}}
        }
    if operation.name.endswith("CreateSession"):
        opened = {"id": "$response.body#/id", "header.Authorization": "Bearer {$response.body#/token}"}
        response["links"] = {
            other.name: {"operationId": other.name, "parameters": opened}
            for other in served
            if other.ruleset is operation.ruleset and other.in_session and not other.streams
        }
    return response


class Schemas:
    """JSON Schemas by public name. An input refuses unknown fields; an answer may gain them."""

    def __init__(self, rulesets: Collection[AnyRuleset], *, small_answers: bool = False) -> None:
        self.small_answers = small_answers
        self._rulesets = rulesets
        self._owners: dict[str, type] = {}
        self.named: dict[str, Json] = {}

    def of(self, shape: mi.Type, *, is_input: bool) -> Json:
        members, nullable = alternatives(shape)
        options = [self._single(member, is_input) for member in members]
        if len(options) > 1 and isinstance(members[0], mi.StructType) and issubclass(members[0].cls, Event):
            options = [self._events(members, options)]
        options += [{"type": "null"}] if nullable else []
        return options[0] if len(options) == 1 else {"anyOf": options}

    def _single(self, shape: mi.Type, is_input: bool) -> Json:
        match shape:
            case mi.StructType() | mi.EnumType():
                return self._reference(shape, is_input and isinstance(shape, mi.StructType))
            case mi.ListType():
                items = self.of(shape.item_type, is_input=is_input)
                limits = _stated(minItems=shape.min_length, maxItems=shape.max_length)
                return {"type": "array", "items": items} | (limits if is_input else {})
            case mi.DictType():
                values = self.of(shape.value_type, is_input=is_input)
                return {"type": "object", "additionalProperties": values}
            case mi.IntType():
                return {"type": "integer"} | (_stated(minimum=shape.ge, maximum=shape.le) if is_input else {})
            case mi.StrType():
                limits = _stated(
                    minLength=shape.min_length, maxLength=shape.max_length, pattern=shape.pattern
                )
                return {"type": "string"} | (limits if is_input else {})
            case mi.BytesType():
                return {"type": "string", "contentEncoding": "base64"}
            case mi.FloatType():
                return {"type": "number"} | (_stated(minimum=shape.ge, maximum=shape.le) if is_input else {})
            case mi.BoolType():
                return {"type": "boolean"}
            case mi.AnyType():
                return {}
        raise TypeError(f"{shape} cannot be served")

    def _reference(self, shape: mi.StructType | mi.EnumType, is_input: bool) -> Json:
        name = type_name(shape.cls, self._rulesets, is_input=is_input)
        if self._owners.setdefault(name, shape.cls) is not shape.cls:
            raise TypeError(f"{shape.cls} and {self._owners[name]} are both called {name}")
        if name not in self.named:
            self.named[name] = _stated(description=description_of(shape.cls))
            if isinstance(shape, mi.EnumType):
                self.named[name] |= {"type": "string", "enum": [member.value for member in shape.cls]}
            else:
                self.named[name] |= self._record(shape, is_input)
        return {"$ref": f"#/components/schemas/{name}"}

    def _record(self, shape: mi.StructType, is_input: bool) -> Json:
        fields = fields_of(shape)
        stamp = fields_of(struct_shape(answers.Event)) if issubclass(shape.cls, Event) else []
        properties = {field.name: self._property(field, is_input) for field in stamp + fields}
        required = [field.name for field in stamp + fields if field.required or not is_input]
        if issubclass(shape.cls, answers.CommandResult | answers.Frame):
            required = [name for name in required if name not in ("baseRevision", "patch")]
        if self.small_answers and issubclass(shape.cls, answers.CommandResult):
            required.remove("view")
        if shape.tag_field:
            properties[shape.tag_field] = {"type": "string", "const": shape.tag}
            required = list(dict.fromkeys([shape.tag_field, *required]))
        record = {"type": "object", "properties": properties, "required": required}
        return record | ({"additionalProperties": False} if is_input else {})

    def _property(self, field: Field, is_input: bool) -> Json:
        schema = self.of(field.type, is_input=is_input) | _stated(description=field.description)
        if is_input and not field.required and field.default not in (None, []):
            # Not `default`, which makes generated clients demand the field.
            default = msgspec.json.encode(field.default).decode()
            schema["description"] = f"{field.description} By default {default}."
        return schema

    def _events(self, members: list[mi.Type], options: list[Json]) -> Json:
        """A ruleset's events, named once rather than listed in each answer."""
        classes = {member.cls for member in members if isinstance(member, mi.StructType)}
        own = next(ruleset for ruleset in self._rulesets if classes == set(ruleset.events.values()))
        name = f"{own.prefix[0].upper()}{own.prefix[1:]}Event"
        self.named[name] = {"description": description_of(answers.Event), "oneOf": options}
        return {"$ref": f"#/components/schemas/{name}"}


def _extras(shape: mi.Type) -> Json:
    if isinstance(shape, mi.UnionType):
        return _extras(shape.types[0])
    extras = shape.extra_json_schema if isinstance(shape, mi.Metadata) else None
    return {key: value for key, value in (extras or {}).items() if key != "description"}


def _stated(**values: object) -> Json:
    return {key: value for key, value in values.items() if value is not None}
