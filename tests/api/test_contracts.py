"""One game's contracts."""

import json

import graphql
import jsonschema_rs
import pytest
from click.testing import CliRunner

from hantei.cli import main
from tests.support.table import Table, ok, refused

GAME = "/api/v1/lost-worlds"


def test_one_games_openapi_has_its_routes_alone_and_declares_small_answers(hantei):
    whole, own = (ok(hantei.http.get(f"{folder}/openapi.json")) for folder in ("", GAME))
    shared = {"/api/v1/rulesets", "/api/v1/sessions", "/api/v1/dice/roll", "/api/v1/notices/stream"}
    shared |= {"/api/v1/joins"}
    shared |= {path for path in whole["paths"] if path.startswith("/api/v1/webhooks")}
    assert set(own["paths"]) == shared | {path for path in whole["paths"] if path.startswith(GAME)}
    assert not [name for name in own["components"]["schemas"] if name.startswith(("Pbc", "Ninja"))]

    def accepts(document, answer):
        schema = {
            "$ref": "#/components/schemas/LostWorldsCommandResult",
            "components": document["components"],
        }
        return jsonschema_rs.Draft202012Validator(schema).is_valid(answer)

    table = Table.open(hantei, "lost-worlds", demo=True)
    for view in ("whole", "none", "changes"):
        answer = table.play("gm", "note", {"text": "…"}, params={"view": view})
        assert (accepts(own, answer), accepts(whole, answer)) == (True, view == "whole")


def test_a_document_for_one_games_graphql_schema_runs_on_the_server(hantei):
    schema = graphql.build_schema(hantei.http.get(f"{GAME}/schema.graphql").text)
    others = [name for name in schema.mutation_type.fields if not name.startswith("lostWorlds")]
    assert [name for name in others if "Webhook" not in name] == ["joinSession"]
    query = "mutation { lostWorldsCreateSession(input: {demo: true}) { seats { id } } }"
    assert graphql.validate(schema, graphql.parse(query)) == []
    assert ok(hantei.http.post("/graphql", json={"query": query}))["data"]["lostWorldsCreateSession"]["seats"]
    assert refused(hantei.http.post(f"{GAME}/schema.graphql")) == (405, "WRONG_METHOD")


@pytest.mark.parametrize(
    ("name", "read"),
    [("openapi.json", json.loads), ("openapi-flat.json", json.loads), ("schema.graphql", str)],
)
def test_the_command_writes_what_is_served(hantei, tmp_path, name, read):
    assert CliRunner().invoke(main, ["schema", str(tmp_path), "--ruleset", "lost-worlds"]).exit_code == 0
    assert read((tmp_path / name).read_text("utf-8")) == read(hantei.http.get(f"{GAME}/{name}").text)
