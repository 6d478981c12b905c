"""What an earlier release stored opens, whole, in this one."""

import json
from base64 import b64decode
from pathlib import Path
from random import Random

import msgspec
import pytest

from hantei.engine import formats
from hantei.kernel import Refused
from hantei.registry import RULESETS
from hantei.testing import assert_matches
from tests.support.table import Table, ok

FILES = sorted(Path(__file__).parent.glob("format-*/*.json"))


def thaw(file, hantei, redis_server):
    frozen = json.loads(file.read_bytes())
    with redis_server.client() as redis:
        redis.delete(*frozen["hashes"], *frozen["lists"])
        for key, fields in frozen["hashes"].items():
            redis.hset(key, mapping=fields)
        for key, items in frozen["lists"].items():
            redis.rpush(key, *map(b64decode, items))
        for key, value in frozen["strings"].items():
            redis.set(key, value)
    return frozen, Table(hantei, frozen["ruleset"], frozen["created"])


def with_cards_sorted(session):
    """Format 1's release listed PBC's hidden cards as they arrived, an order that gave sealed plays away."""
    view = session["view"]
    if "masterHand" in view:
        for hand in filter(None, [view["masterHand"], *(who["hand"] for who in view["characters"])]):
            hand.sort(key=lambda held: held["card"])
        for discarded in filter(None, (who["discarded"] for who in view["characters"])):
            discarded.sort()
    return session


def without_turns(session):
    """Turns are worked out from the game and not stored, and earlier releases did not list them."""
    for holder in (session, session["view"]["table"]):
        holder["waitingFor"] = [wait for wait in holder["waitingFor"] if not wait["step"].startswith("turn-")]
    return session


def test_every_ruleset_is_frozen_in_the_current_format():
    names = {file.stem for file in FILES if file.parent.name == f"format-{formats.FORMAT}"}
    assert names == {f"{ruleset}-{moment}" for ruleset in RULESETS for moment in ("closed", "mid-step")}


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_it_opens_and_play_goes_on(file, hantei, redis_server):
    frozen, table = thaw(file, hantei, redis_server)
    for seat, seen in frozen["seen"].items():
        assert_matches(*(without_turns(with_cards_sorted(it)) for it in (seen["session"], table.get(seat))))
        facts = [{name: value for name, value in event.items() if name != "text"} for event in seen["events"]]
        assert_matches(facts, table.events(seat))
    assert table.play("seat-1", "roll", {"command": "S2D6 隠れる"}, key="frozen")["replayed"]

    copy = Table(
        hantei, table.ruleset, ok(hantei.http.post(f"/api/v1/{table.ruleset}/imports", json=frozen["export"]))
    )
    waits = frozen["seen"]["seat-1"]["session"]["waitingFor"]
    begun_afresh = [{name: value for name, value in wait.items() if name != "since"} for wait in waits]
    assert_matches(begun_afresh, without_turns(copy.get("seat-1"))["waitingFor"])
    if file.stem.endswith("mid-step"):
        revision = table.get("gm")["revision"]
        table.play_at_random(Random(1), 3)
        assert table.play("gm", "undo", {"count": 5})["revision"] == revision + 4


class Pet(msgspec.Struct):
    format: int
    name: str
    legs: int


def test_migrations_run_in_order_as_a_document_is_read(monkeypatch):
    monkeypatch.setattr(formats, "FORMAT", 3)
    monkeypatch.setitem(formats.MIGRATIONS, 1, lambda kind, old: old | {"name": old["called"]})
    monkeypatch.setitem(formats.MIGRATIONS, 2, lambda kind, old: old | {"legs": len(old["name"])})

    def read(stored):
        return formats.read(stored, msgspec.json.Decoder(Pet), "work", RULESETS["lost-worlds"])

    assert read(b'{"format": 1, "called": "Tama"}') == Pet(3, "Tama", 4)
    with pytest.raises(Refused, match="format 4"):
        read(b'{"format": 4, "name": "Tama", "legs": 4}')
