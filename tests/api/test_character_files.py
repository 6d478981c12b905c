"""A character file is served and imported alike over REST and GraphQL."""

import json

import pytest

from tests.support.table import Table, bearer, ok, refused

SHIORI = {
    "name": "Shiori",
    "role": "EXPERT",
    "elements": [
        {"name": name, "uses": 0, "earlierUses": 0, "banned": False}
        for name in ("考古学", "古文書", "観察眼", "鍵開け", "ロープ")
    ],
    "heroPoints": 0,
    "checks": 0,
}


@pytest.fixture
def table(hantei):
    return Table.open(hantei, "magic-circle", demo=True)


def graphql(table, seat, query, **variables):
    body = {"query": query, "variables": {"session": table.id} | variables}
    return ok(table.server.http.post("/graphql", json=body, headers=bearer(table.tokens[seat])))


def one_by_graphql(table, seat, character):
    query = """query ($session: ID!, $character: ID!) {
        magicCircleCharacterFile(session: $session, character: $character) { file } }"""
    return graphql(table, seat, query, character=character)


def names(file):
    return [each["name"] for each in file["characters"]]


def test_both_apis_serve_one_character_as_the_same_file(table):
    file = table.get("seat-1", "/characters/character-2")
    assert (file["kind"], file["ruleset"], file["version"]) == ("hantei-characters", "magic-circle", 1)
    assert file["characters"] == [SHIORI]
    assert one_by_graphql(table, "seat-1", "character-2")["data"]["magicCircleCharacterFile"]["file"] == file


def test_a_tables_file_has_what_the_seat_may_know_or_one_seats_characters(table):
    staged = table.play("gm", "add-character", {"name": "黒幕", "hidden": True})
    hidden = staged["view"]["hiddenCharacters"][0]["id"]
    assert names(table.get("gm", "/characters")) == ["Akira", "Shiori", "Pochi", "黒幕"]
    assert names(table.get("seat-1", "/characters")) == ["Akira", "Shiori", "Pochi"]
    assert refused(table.request("seat-1", "GET", f"/characters/{hidden}")) == (409, "UNKNOWN_CHARACTER")
    assert one_by_graphql(table, "seat-1", hidden)["errors"][0]["extensions"]["code"] == "UNKNOWN_CHARACTER"

    bestiary = table.get("gm", "/characters", params={"seat": "gm"})
    assert names(bestiary) == ["黒幕"]
    query = 'query ($session: ID!) { magicCircleTableFile(session: $session, seat: "gm") { file } }'
    assert graphql(table, "gm", query)["data"]["magicCircleTableFile"]["file"] == bestiary
    assert refused(table.request("gm", "GET", "/characters", params={"seat": "x"})) == (404, "UNKNOWN_SEAT")


@pytest.mark.parametrize("as_sent", [dict, json.dumps, lambda file: [file]], ids=["json", "text", "list"])
def test_a_closed_tables_file_is_imported_over_either_api(hantei, table, as_sent):
    ok(table.request("gm", "POST", "/close"))
    sent = {"file": as_sent(table.get("seat-2", "/characters/character-2"))}
    other = Table.open(hantei, "magic-circle")
    assert other.play("gm", "import-character", sent)["events"][0]["type"] == "FileImported"
    mutation = """mutation ($session: ID!, $input: MagicCircleImportCharacterInput!) {
        magicCircleImportCharacter(session: $session, input: $input) { refusal { code } } }"""
    assert graphql(other, "gm", mutation, input=sent) == {
        "data": {"magicCircleImportCharacter": {"refusal": None}}
    }
    assert other.get("gm", "/characters")["characters"] == [SHIORI, SHIORI]


def test_a_character_from_a_view_gets_one_error_that_says_where_files_are(table):
    character = table.get("gm")["view"]["characters"][0]
    problem = table.send("gm", "import-character", {"file": character}).json()
    assert [each["field"] for each in problem["errors"]] == ["file"]
    assert "/characters/{character}" in problem["detail"]
