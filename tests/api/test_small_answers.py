"""Answers without the view or with a patch to it, and actions that are filtered or tried out."""

import json
from random import Random

import jsonpatch
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import to_builtins

from hantei import open_table
from hantei.api.patches import patch_between
from hantei.registry import RULESETS
from tests.support.table import Table, bearer, ok, refused
from tests.support.transports import RestStream, WebSocketStream

NOTE = {"text": "…"}
CHANGES = {"params": {"view": "changes"}}

leaves = st.none() | st.integers(0, 3) | st.sampled_from("ab")
records = lambda inner: st.dictionaries(st.sampled_from("xyz"), inner)  # noqa: E731
documents = st.recursive(leaves, lambda inner: st.lists(inner, max_size=5) | records(inner), max_leaves=20)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(documents, documents)
def test_a_patch_turns_one_document_into_the_other(old, new):
    assert jsonpatch.apply_patch({"it": old}, to_builtins(patch_between({"it": old}, {"it": new}))) == {
        "it": new
    }


def test_a_card_that_leaves_a_hand_is_one_removal():
    patch = patch_between({"hand": ["S2", "H5", "D9", "CK"]}, {"hand": ["S2", "D9", "CK"]})
    assert to_builtins(patch) == [{"op": "remove", "path": "/hand/1", "value": None}]


def random_moves(ruleset, count):
    """A seeded game with some undos, as it is played in process."""
    table, rng = open_table(ruleset, demo=True, seed=5), Random(5)
    for number in range(1, count):
        offered = [(seat.id, each) for seat in table.seats for each in table.actions(seat.id, allowed=True)]
        ways_on = [(seat, each) for seat, each in offered if not each.aside]
        seat, action = rng.choice([each for each in ways_on if each[1].step] or ways_on)
        move = ("gm", "undo", {}) if number % 7 == 0 else (seat, action.command, action.example)
        table.play(*move)
        yield move


@pytest.mark.parametrize("ruleset", RULESETS)
def test_patches_give_the_view_through_undos_retries_and_reconnections(hantei, ruleset):
    table = Table.open(hantei, ruleset, demo=True, seed=5)
    moves, cursor, patch_bytes, view_bytes = list(random_moves(ruleset, 31)), "0", 0, 0
    for stretch in (moves[:15], moves[15:]):
        with RestStream(table, "seat-1", view="changes", after=cursor) as stream:
            streamed, revision = stream.frames[-1]["view"], stream.frames[-1]["revision"]
            for seat, command, body in stretch:
                before = table.get(seat)
                answer, retry = (
                    table.play(seat, command, body, key=f"k{revision}", **CHANGES) for _ in range(2)
                )
                view = table.get(seat)["view"]
                assert ("view" in answer, answer["baseRevision"]) == (False, before["revision"])
                assert jsonpatch.apply_patch(before["view"], answer["patch"]) == view
                assert ("patch" in retry, retry["view"]) == (False, view)
                patch_bytes += len(json.dumps(answer["patch"]))
                view_bytes += len(json.dumps(view))

                frame = stream.read()
                assert (frame["view"], frame["baseRevision"]) == (None, revision)
                streamed, revision = jsonpatch.apply_patch(streamed, frame["patch"]), frame["revision"]
                assert streamed == table.get("seat-1")["view"]
            cursor = stream.cursor
    assert patch_bytes < view_bytes / 4


def test_a_patch_tells_nothing_of_anothers_sealed_bet(hantei):
    def patch_after(call):
        table = Table.open(hantei, "cho-han", demo=True)
        table.play("gm", "shake-cup")
        with RestStream(table, "seat-2", view="changes") as stream:
            table.play_example("seat-1", "place-bet", call=call)
            return stream.read()["patch"]

    assert patch_after("CHO") == patch_after("HAN") != []


@pytest.mark.parametrize(
    "asked", [{"params": {"view": "none"}}, {"headers": {"Prefer": "wait=5, return=minimal"}}]
)
def test_an_answer_without_the_view(hantei, asked):
    table = Table.open(hantei, "cho-han")
    assert list(table.play("gm", "note", NOTE, **asked)) == ["revision", "cursor", "replayed", "events"]
    assert list(table.play("gm", "note", NOTE)) == ["revision", "cursor", "replayed", "events", "view"]
    assert refused(table.send("gm", "note", NOTE, params={"view": "some"})) == (422, "INVALID_INPUT")
    assert table.get("gm")["revision"] == 2


def test_a_stream_without_the_view_still_knows_that_the_session_has_closed(hantei):
    table = Table.open(hantei, "cho-han")
    ok(table.request("gm", "POST", "/close"))
    with RestStream(table, "gm", view="none") as stream:
        assert [(frame["view"], len(frame["events"])) for frame in stream.frames] == [(None, 2)]
    resumed = table.request("gm", "GET", "/stream?view=none", headers={"Last-Event-ID": stream.cursor})
    assert resumed.status_code == 204


@pytest.mark.parametrize("executor", ["hantei", "replica"])
def test_graphql_selects_a_patch_and_the_allowed_actions(request, executor):
    server = request.getfixturevalue(executor)
    table = Table.open(server, "cho-han", demo=True)
    fields = "baseRevision patch { op path value }"

    def ask(query):
        return ok(server.http.post("/graphql", json={"query": query}, headers=bearer(table.tokens["gm"])))[
            "data"
        ]

    before = table.get("gm")["view"]
    with WebSocketStream(table, "gm", view="CHANGES", selection=f"{{ {fields} }}") as stream:
        answer = ask(f'mutation {{ it: choHanShakeCup(session: "{table.id}") {{ {fields} }} }}')["it"]
        assert [stream.frames[0], stream.read()] == [{"baseRevision": None, "patch": None}, answer]
    assert jsonpatch.apply_patch(before, answer["patch"]) == table.get("gm")["view"]

    actions = table.get("gm", "/actions")["actions"]
    allowed = table.get("gm", "/actions", params={"allowed": "true"})["actions"]
    assert allowed == [each for each in actions if each["allowed"]] != actions
    listed = ask(f'{{ it: choHanSession(id: "{table.id}") {{ allowedActions {{ command }} }} }}')["it"]
    assert listed["allowedActions"] == [{"command": each["command"]} for each in allowed]
