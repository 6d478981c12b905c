import json
from pathlib import Path

import pytest
from msgspec import inspect as mi

from hantei.api.operations import all_operations
from hantei.kernel.inputs.names import is_name
from hantei.kernel.records.shapes import alternatives, reachable
from hantei.registry import RULESETS
from tests.support.table import Table, bearer, ok, refused

CLEANED = {
    "Al\0do": "Aldo",
    "\x1b[1;32mAldo\x1b[0m": "Aldo",
    "\x1b[2JAldo\x9b\x7f": "[2JAldo",
    "Aldo\r\nGM: roll\u2028again\n": "Aldo GM: roll again",
    "Aldo\u202eMG\u202c\u2067": "AldoMG",
    "\ufeffAl\u200bdo": "Aldo",
}
INVISIBLE = ["\u200b", "\u200d\ufe0f", "\u3164", "\u2800", "\xa0\u2003", "\u202e \n", "\U000e0041", "\u0301"]
REAL = [
    "👩\u200d👩\u200d👧",
    "❤\ufe0f",
    "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "🫨",
    "葛\U000e0100城\u3000太郎",
    "علی\u200cرضا",
    "Ame\u0301lie  O’Brien",
    "ｱﾘｽ",
]


@pytest.fixture
def table(hantei):
    return Table.open(hantei, "cho-han")


def outcome(table, errors):
    """The newest seat's name, or the fields that were refused."""
    return [error["field"] for error in errors] if errors else table.get("gm", "/seats")["seats"][-1]["name"]


def seated_by_rest(table, name):
    answer = table.request("gm", "POST", "/seats", json={"name": name}).json()
    return outcome(table, answer.get("errors"))


def seated_by_graphql(table, name):
    query = """mutation ($id: ID!, $name: String!) {
        added: choHanAddSeat(session: $id, input: {name: $name}) { refusal { errors { field } } } }"""
    request = {"query": query, "variables": {"id": table.id, "name": name}}
    added = ok(table.server.http.post("/graphql", json=request, headers=bearer(table.tokens["gm"])))
    return outcome(table, (added["data"]["added"]["refusal"] or {}).get("errors"))


@pytest.mark.parametrize("seated", [seated_by_rest, seated_by_graphql])
class TestASeatsName:
    def test_loses_its_controls(self, table, seated):
        assert {typed: seated(table, typed) for typed in CLEANED} == CLEANED

    def test_is_refused_if_it_cannot_be_seen(self, table, seated):
        assert [seated(table, typed) for typed in INVISIBLE] == [["name"]] * len(INVISIBLE)

    def test_is_kept_if_it_is_real(self, table, seated):
        assert [seated(table, typed) for typed in REAL] == REAL


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_characters_name_is_cleaned_in_every_game(hantei, ruleset):
    table = Table.open(hantei, ruleset)
    seat = table.add_seat("Ann")
    example = table.allowed(seat, "add-character")[0]["example"]
    assert refused(table.send(seat, "add-character", example | {"name": "\u200b"})) == (422, "INVALID_INPUT")
    added = table.play(seat, "add-character", example | {"name": "Al\0do\u202e\nJr"})
    assert '"name": "Aldo Jr"' in json.dumps(added["view"])


def test_elements_are_names_too(hantei):
    table = Table.open(hantei, "magic-circle")
    seat = table.add_seat("Ann")
    added = table.play(seat, "add-character", {"name": "Aoi", "elements": ["剣\x1b術\u202e"]})
    assert '"剣術"' in json.dumps(added["view"], ensure_ascii=False)


def test_every_short_text_that_a_caller_sends_is_a_name_or_is_known_not_to_be():
    """Ids have 64 characters and narration 2,000; between them lies what is shown on one line."""
    inputs = {
        each for operation in all_operations(RULESETS) for each in (operation.body, operation.parameters)
    }
    uncleaned = set()
    for record in reachable(inputs - {None}):
        for field in getattr(record, "fields", ()):
            shape = field.type
            while isinstance(first := alternatives(shape)[0][0], mi.ListType):
                shape = first.item_type
            if isinstance(first, mi.StrType) and first.max_length in (60, 200) and not is_name(shape):
                uncleaned.add(field.encode_name)
    assert uncleaned <= {"externalId", "waitingFor", "reason", "ticket"}


def test_an_export_made_before_names_were_cleaned_replays_and_keeps_them(hantei):
    export = (Path(__file__).parent / "unclean-names.json").read_bytes()
    table = Table(
        hantei, "magic-circle", ok(hantei.http.post("/api/v1/magic-circle/imports", content=export))
    )
    table.play("gm", "note", {"text": "Play goes on."})
    assert [seat["name"] for seat in table.created["seats"]] == ["Al\0do\n", "\u200b"]
    assert json.dumps("\x1b[31mRed\u202e") in json.dumps(table.get("gm")["view"])
