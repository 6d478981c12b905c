"""A scenario's table, on a server, over GraphQL."""

from functools import cache
from typing import Any

from msgspec import Struct

from hantei.api.graphql.examples import as_graphql_input
from hantei.api.graphql.schema import build_schema
from hantei.api.operations import all_operations
from hantei.engine.opening import opening_type
from hantei.kernel.records.model import through_json
from hantei.kernel.records.shapes import struct_shape
from hantei.kernel.refusals import invalid
from hantei.kernel.ruleset import AnyRuleset
from hantei.testing.drivers import Denied, Json
from hantei.testing.drivers.api import ApiDriver
from hantei.testing.drivers.documents import Documents


@cache
def _documents(ruleset: AnyRuleset) -> Documents:
    return Documents(build_schema(all_operations({ruleset.id: ruleset}), [ruleset]), ruleset)


class GraphQLDriver(ApiDriver):
    def query(self, seat: str, name: str, body: Json) -> Any:
        if name in self.ruleset.queries:
            return self._with_input(self.ruleset.queries[name], body)
        return self._with_input(self.ruleset.session_queries[name], body, seat)

    def upload(self, body: Json) -> Any:
        shelf = self.ruleset.shelf
        assert shelf
        return self._send(
            f"Upload{shelf.work.__name__}", input=as_graphql_input(body, struct_shape(shelf.upload))
        )

    def actions(self, seat: str) -> Any:
        return self._read(seat, "actions")

    def _create(self, body: Json) -> Any:
        return self._with_input(opening_type(self.ruleset), body)

    def _add_seat(self, body: Json) -> Any:
        return self._send("AddSeat", "gm", session=self.id, input=body)

    def _command(self, seat: str, name: str, body: Json) -> Any:
        return self._with_input(self.ruleset.commands[name], body, seat)

    def _view(self, seat: str) -> Any:
        return self._read(seat, "view")

    def _events(self, seat: str, after: str) -> Any:
        return self._read(seat, "events", f'(after: "{after}")')

    def _read(self, seat: str, field: str, arguments: str = "") -> Any:
        selection = f"{{ {field}{arguments} {_documents(self.ruleset).of_session(field)} }}"
        return self._send("Session", seat, selection, id=self.id)[field]

    def _with_input(self, kind: type[Struct], body: Json, seat: str | None = None) -> Any:
        variables: Json = {"session": self.id} if seat else {}
        return self._send(kind.__name__, seat, input=as_graphql_input(body, struct_shape(kind)), **variables)

    def _send(
        self, name: str, seat: str | None = None, selection: str | None = None, **variables: Any
    ) -> Any:
        name = self.ruleset.prefix + name
        query = _documents(self.ruleset).operation(name, selection)
        request = {"query": query, "variables": through_json(variables)}
        answer = self.http.post("/graphql", json=request, headers=self._headers(seat)).json()
        if errors := answer.get("errors"):
            raise Denied(_refusal_of(errors))
        if refusal := answer["data"][name].get("refusal"):
            raise Denied(refusal)
        return answer["data"][name]


def _refusal_of(errors: list[Json]) -> Json:
    """What GraphQL's own types refuse in a variable, REST refuses as invalid input."""
    first = errors[0]
    if first["extensions"]["code"] == "INVALID_GRAPHQL" and first["message"].startswith("$"):
        places = [error["message"].partition(": ") for error in errors]
        faults = [(place.partition(".")[2], problem) for place, _, problem in places]
        refusal: Json = through_json(invalid(*faults[0]).at(*faults).told("en"))
        return refusal
    return {"detail": first["message"], **first["extensions"]}
