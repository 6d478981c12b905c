"""Every operation, on both APIs, with every kind of caller."""

import json
import re
from functools import cache

import msgspec
import pytest
from msgspec import inspect as mi

from hantei.api.graphql.examples import as_graphql_input
from hantei.api.graphql.roots import argument_names
from hantei.api.operations import all_operations
from hantei.kernel import Role
from hantei.kernel.records.shapes import alternatives, fields_of, struct_shape
from tests.support.live import frames
from tests.support.probes import refusal_in
from tests.support.rulesets import ALL_RULESETS
from tests.support.selections import schema
from tests.support.table import BACKEND_KEY, OTHER_BACKEND_KEY, Table, bearer, ok

OWNER = {"X-API-Key": BACKEND_KEY}
ADMITTED = "admitted"
STATUS_OF = {
    "TOKEN_REQUIRED": 401,
    "BAD_TOKEN": 401,
    "API_KEY_REQUIRED": 401,
    "BAD_API_KEY": 401,
    "NOT_YOUR_SESSION": 403,
    "ROLE_NOT_ALLOWED": 403,
    "BACKEND_ONLY": 403,
}
SEATED = {"gm": Role.GM, "backend": Role.GM, "player": Role.PLAYER, "backend as player": Role.PLAYER}
SEATED["spectator"] = Role.SPECTATOR
STRANGERS = {
    "nobody": "TOKEN_REQUIRED",
    "another session's gm": "BAD_TOKEN",
    "another backend": "NOT_YOUR_SESSION",
    "unknown backend": "BAD_API_KEY",
}
GMS_COMMANDS = r"correct.*|set-options|remove-character"


def expected(operation, caller):
    """From the manual's table, by an operation's method and path."""
    _, in_session, rest = operation.path.partition("/sessions/{id}")
    if not in_session:
        shelves = [each.shelf.name for each in ALL_RULESETS.values() if each.shelf]
        guarded = operation.path.rpartition("/")[2] in ["sessions", "imports", *shelves]
        is_open = not guarded or (operation.method == "GET" and not operation.path.endswith("/sessions"))
        if is_open and not operation.path.startswith(("/api/v1/webhooks", "/api/v1/notices")):
            return ADMITTED
        if caller == "unknown backend":
            return "BAD_API_KEY"
        return ADMITTED if "backend" in caller else "API_KEY_REQUIRED"
    if caller in STRANGERS:
        return STRANGERS[caller]
    if (operation.method, rest) == ("POST", "/seats/{seat}/token") and "backend" in caller:
        return ADMITTED  # A backend reissues in its own right, whichever seat it acts as.
    if (rest, caller) == ("/metadata", "gm"):
        return "BACKEND_ONLY"
    if rest.startswith("/commands/"):
        roles = operation.body.roles - {Role.SPECTATOR}
        roles = {Role.GM} if re.fullmatch(GMS_COMMANDS, rest.rpartition("/")[2]) else roles
    elif rest in ("/state", "/invitations"):
        roles = {Role.GM}
    elif operation.method == "GET" or rest.startswith(("/queries/", "/stream-tickets", "/dry-runs")):
        roles = set(Role)
    else:
        roles = {Role.GM}
    return ADMITTED if SEATED[caller] in roles else "ROLE_NOT_ALLOWED"


def least(shape):
    """The least value of a type. Input is read before the caller is known, so it must be well formed."""
    match shape := alternatives(shape)[0][0]:
        case mi.StructType():
            tag = {shape.tag_field: shape.tag} if shape.tag_field else {}
            return tag | {each.name: least(each.type) for each in fields_of(shape) if each.required}
        case mi.ListType():
            return [least(shape.item_type)] * (shape.min_length or 0)
        case mi.IntType():
            return shape.ge or 0
        case mi.EnumType():
            return next(iter(shape.cls)).value
        case mi.StrType():
            fitting = (text for text in ("a", "1", "A1", "0" * 64) if re.search(shape.pattern or "", text))
            return next(text for text in fitting if len(text) >= (shape.min_length or 0))
        case mi.BoolType():
            return False
        case mi.BytesType():
            return ""
    return {}


@cache
def body_for(operation):
    body = least(struct_shape(operation.body))
    msgspec.convert(body, operation.body)
    return body


class Room:
    """A backend's table with a seat of each role, and one more for requests that name a seat."""

    def __init__(self, server, ruleset):
        self.table = table = Table.open(server, ruleset, OWNER)
        player, spectator = table.add_seat("P"), table.add_seat("S", role="SPECTATOR")
        self.path = {"id": table.id, "seat": table.add_seat("Q")}
        invitation = ok(table.request("gm", "POST", "/invitations"))["id"]
        self.path |= {"invitation": invitation, "character": "character-1"}
        self.callers = {
            "gm": bearer(table.tokens["gm"]),
            "player": bearer(table.tokens[player]),
            "spectator": bearer(table.tokens[spectator]),
            "backend": OWNER,
            "backend as player": OWNER | {"X-Seat": player},
            "nobody": {},
            "another session's gm": bearer(Table.open(server, ruleset, OWNER).tokens["gm"]),
            "another backend": {"X-API-Key": OTHER_BACKEND_KEY},
            "unknown backend": {"X-API-Key": BACKEND_KEY[::-1]},
        }


def by_rest(operation, room):
    body = body_for(operation) if operation.body else None
    return {"method": operation.method, "url": operation.path.format(**room.path), "json": body}


def by_graphql(operation, room):
    kind = "mutation" if operation.mutates else "subscription" if operation.streams else "query"
    field = getattr(schema().core, f"{kind}_type").fields[operation.name]
    variables = {name: room.path[placeholder] for placeholder, name in argument_names(operation).items()}
    if "input" in field.args:
        variables["input"] = as_graphql_input(body_for(operation), struct_shape(operation.body))
    declared = " ".join(f"${name}: {field.args[name].type}" for name in variables)
    passed = " ".join(f"{name}: ${name}" for name in variables)
    head = f"({declared}) {{ {operation.name}({passed})" if variables else f"{{ {operation.name}"
    query = f"{kind} {head} {{ {'refusal { code status }' if operation.mutates else '__typename'} }} }}"
    return {"method": "POST", "url": "/graphql", "json": {"query": query, "variables": variables}}


def outcome(server, request, headers):
    headers = headers | {"Accept": "application/json, text/event-stream"}
    with server.http.stream(**request, headers=headers) as response:
        if "content-disposition" in response.headers:
            return ADMITTED
        streams = response.headers.get("content-type", "").startswith("text/event-stream")
        answer = next(frames(response)) if streams else json.loads(response.read() or "{}")
    refusal = refusal_in(answer)
    if refusal is None:
        return ADMITTED
    if refusal["code"] in STATUS_OF and refusal["status"] == STATUS_OF[refusal["code"]]:
        return refusal["code"]
    # The rules, or the least of inputs, may still refuse a caller who was let in.
    return ADMITTED if refusal.get("status") in (403, 404, 409, 422) else refusal["code"]


@pytest.mark.parametrize("api", ["rest", "graphql"])
@pytest.mark.parametrize("ruleset", [None, *ALL_RULESETS])
def test_each_caller_is_admitted_to_just_what_the_manual_says(guarded, ruleset, api):
    operations = [
        each
        for each in all_operations(ALL_RULESETS)
        if (each.ruleset and each.ruleset.id) == ruleset and getattr(each, f"in_{api}")
    ]
    assert operations
    write = by_rest if api == "rest" else by_graphql
    room, wrong = Room(guarded, ruleset or "cho-han"), {}
    for operation in operations:
        for caller in (*STRANGERS, *SEATED):
            found = outcome(guarded, write(operation, room), room.callers[caller])
            if found != expected(operation, caller):
                wrong[operation.name, caller] = found
            if found == ADMITTED and operation.name.endswith(("CloseSession", "DeleteSession", "RemoveSeat")):
                room = Room(guarded, ruleset)
    assert wrong == {}
