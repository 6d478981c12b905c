"""The scenario runner's table, on a running server."""

from hantei.api.graphql.examples import as_graphql_input
from hantei.engine.opening import opening_type
from hantei.kernel.records.shapes import struct_shape
from tests.support.contract import assert_as_declared
from tests.support.drivers import Denied, as_json
from tests.support.selections import document, everything, schema
from tests.support.table import bearer


class ApiDriver:
    def __init__(self, ruleset, server):
        self.ruleset, self.http = ruleset, server.http
        self.tokens, self.told, self.views = {}, {}, {}
        self.latest = "0"

    def open(self, body):
        created = self._create(body)
        self.id = created["id"]
        self.tokens = {"gm": created["token"]} | {seat["id"]: seat["token"] for seat in created["seats"]}
        return {seat["name"]: seat["id"] for seat in created["seats"]}

    def add_seat(self, name, role):
        seat = self._add_seat({"name": name, "role": role})
        self.tokens[seat["id"]] = seat["token"]
        self.views = {}
        return seat["id"]

    def command(self, seat, name, body):
        self.views = {}
        result = self._command(seat, name, body)
        self.told, self.views = {seat: result["events"]}, {seat: result["view"]}
        self.latest = f"{result['revision']}.0"

    def view(self, seat):
        if seat not in self.views:
            self.views[seat] = self._view(seat)
        return self.views[seat]

    def script_left(self):
        return self.view("gm")["table"]["scriptLeft"]

    def latest_events(self, seat):
        return self.told[seat] if seat in self.told else self._events(seat)


class RestDriver(ApiDriver):
    def query(self, seat, name, body):
        if name in self.ruleset.queries:
            return self._send("POST", f"/queries/{name}", json=body)
        return self._send("POST", f"/sessions/{{id}}/queries/{name}", seat, json=body)

    def upload(self, body):
        return self._send("POST", f"/{self.ruleset.shelf.name}", json=body)

    def actions(self, seat):
        return self._send("GET", "/sessions/{id}/actions", seat)["actions"]

    def _create(self, body):
        return self._send("POST", "/sessions", json=body)

    def _add_seat(self, body):
        return self._send("POST", "/sessions/{id}/seats", "gm", json=body)

    def _command(self, seat, name, body):
        return self._send("POST", f"/sessions/{{id}}/commands/{name}", seat, json=body)

    def _view(self, seat):
        return self._send("GET", "/sessions/{id}", seat)["view"]

    def _events(self, seat):
        return self._send("GET", "/sessions/{id}/events", seat, params={"after": self.latest})["events"]

    def _send(self, method, path, seat=None, **sent):
        template = f"/api/v1/{self.ruleset.id}{path}"
        url, headers = (template.format(id=self.id), bearer(self.tokens[seat])) if seat else (template, {})
        response = self.http.request(method, url, headers=headers, **sent)
        assert_as_declared(template, response)
        if not response.is_success:
            raise Denied(response.json())
        return response.json()


class GraphQLDriver(ApiDriver):
    def query(self, seat, name, body):
        if name in self.ruleset.queries:
            return self._with_input(self.ruleset.queries[name], body)
        return self._with_input(self.ruleset.session_queries[name], body, seat)

    def upload(self, body):
        shelf = self.ruleset.shelf
        return self._send(
            f"Upload{shelf.work.__name__}", input=as_graphql_input(body, struct_shape(shelf.upload))
        )

    def actions(self, seat):
        return self._read(seat, "actions")

    def _create(self, body):
        return self._with_input(opening_type(self.ruleset), body)

    def _add_seat(self, body):
        return self._send("AddSeat", "gm", session=self.id, input=body)

    def _command(self, seat, name, body):
        return self._with_input(self.ruleset.commands[name], body, seat)

    def _view(self, seat):
        return self._read(seat, "view")

    def _events(self, seat):
        return self._read(seat, "events", f'(after: "{self.latest}")')["events"]

    def _read(self, seat, field, arguments=""):
        session = schema().core.query_type.fields[f"{self.ruleset.prefix}Session"].type
        selection = f"{{ {field}{arguments} {everything(session.fields[field].type, self.ruleset)} }}"
        return self._send("Session", seat, selection, id=self.id)[field]

    def _with_input(self, kind, body, seat=None):
        variables = {"session": self.id} if seat else {}
        return self._send(kind.__name__, seat, input=as_graphql_input(body, struct_shape(kind)), **variables)

    def _send(self, name, seat=None, selection=None, **variables):
        name = self.ruleset.prefix + name
        request = {"query": document(name, self.ruleset, selection), "variables": as_json(variables)}
        answer = self.http.post(
            "/graphql", json=request, headers=bearer(self.tokens[seat]) if seat else {}
        ).json()
        for error in answer.get("errors", []):
            refusal = error["extensions"]
            # What GraphQL's own types refuse, REST refuses as invalid input.
            if refusal["code"] == "INVALID_GRAPHQL" and error["message"].startswith("Variable"):
                refusal = {"code": "INVALID_INPUT", "rule": None, "status": 422}
            raise Denied(refusal | {"message": error["message"]})
        if refusal := answer["data"][name].get("refusal"):
            raise Denied(refusal)
        return answer["data"][name]
