"""Gives each generated case a table, a seat's token and real ids, and counts what came of it."""

from collections import Counter
from functools import cache
from typing import Any, Final

import httpx
from schemathesis import Case, Response

from hantei.api.operation import Operation
from hantei.kernel.records.shapes import fields_of, struct_shape
from hantei.testing.schemathesis import inputs
from hantei.testing.schemathesis.operations import is_graphql, operation_of
from hantei.testing.schemathesis.refusals import asking_for_refusal, refusal_in_payload
from hantei.testing.schemathesis.tables import Table, open_table_for

STAND_IN: Final = "Bearer stand-in"


class Director:
    def __init__(self) -> None:
        self.sent: Counter[str] = Counter()
        self.accepted: Counter[str] = Counter()
        self._idle: dict[str, Table] = {}
        """By operation: a table that no case has changed, and none is using."""
        self._in_use: dict[str, Table] = {}
        """By case."""
        self._gm_tokens: dict[str, str] = {}
        """By id, for the sessions that cases have made."""

    def seat(self, case: Case[Any]) -> None:
        operation = operation_of(case)
        if operation and operation.mutates and is_graphql(case) and _is_well_formed(case):
            case.body = asking_for_refusal(str(case.body))
        if operation and not operation.in_session and _is_well_formed(case):
            case.headers.pop("Idempotency-Key", None)  # Generated ones are too short to guard tokens with.
        if wants_token := case.headers.get("Authorization") == STAND_IN:
            del case.headers["Authorization"]
        if not (operation and operation.in_session and (wants_token or operation.streams)):
            return
        token = self._gm_tokens.get(str(case.path_parameters.get("id")))
        if token and _is_linked(case) and not operation.streams:
            case.headers["Authorization"] = f"Bearer {token}"
            return
        table = self._idle.pop(operation.name, None)
        if not (table and table.is_fresh):
            table = open_table_for(operation, _client_for(case))
        self._in_use[case.id] = table
        if not is_graphql(case):
            _seat_request(case, operation, table)
        elif _is_well_formed(case):
            case.body = inputs.seated_document(
                str(case.body), operation, table, case.operation.definition.raw
            )
        if wants_token:
            case.headers["Authorization"] = f"Bearer {table.token}"

    def record(self, case: Case[Any], response: Response) -> None:
        if not (operation := operation_of(case)):
            return
        accepted = 200 <= response.status_code < 300
        if accepted and is_graphql(case):
            accepted = "errors" not in response.json() and not refusal_in_payload(response)
        elif response.status_code == 201 and {"id", "token", "seats"} <= (made := response.json()).keys():
            self._gm_tokens[made["id"]] = made["token"]
        if (table := self._in_use.pop(case.id, None)) is None:
            return
        if not (accepted and operation.mutates):
            self._idle[operation.name] = table
        if "/commands/" in operation.path and _is_well_formed(case):
            self.sent[operation.name] += 1
            self.accepted[operation.name] += accepted


def _seat_request(case: Case[Any], operation: Operation, table: Table) -> None:
    real = {"id": table.id, "seat": inputs.PLAYER_SEAT, "character": "character-1"}
    case.path_parameters.update({name: real[name] for name in operation.placeholders if name in real})
    if not _is_well_formed(case):
        return
    if operation.body and isinstance(case.body, dict):
        required = {field.name for field in fields_of(struct_shape(operation.body)) if field.required}
        body = inputs.mixed(case.body, *inputs.real_input(operation, table), repr(case.body))
        case.body = {name: value for name, value in case.body.items() if name in required} | body
        if table.example:  # A generated revision would turn nearly every command away.
            case.headers.pop("If-Match", None)


def _is_well_formed(case: Case[Any]) -> bool:
    return case.meta is None or case.meta.generation.mode.is_positive


def _is_linked(case: Case[Any]) -> bool:
    return case.meta is not None and case.meta.phase.name == "stateful"


def _client_for(case: Case[Any]) -> httpx.Client:
    schema = case.operation.schema
    headers = httpx.Headers(schema.config.headers_for(operation=case.operation))
    return _client(schema.get_base_url().rstrip("/").removesuffix("/graphql"), headers.get("X-API-Key"))


@cache
def _client(url: str, api_key: str | None) -> httpx.Client:
    return httpx.Client(base_url=url, headers={"X-API-Key": api_key} if api_key else {}, timeout=60)
