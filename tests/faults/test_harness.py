import copy
import dataclasses
import random
from contextlib import closing

import pytest

from hantei.kernel import Refused
from tests.faults import harness
from tests.faults.audit import audit
from tests.faults.background_audit import audit_moves, audit_notices, is_at_rest
from tests.faults.players import Player, Tally


@pytest.fixture(scope="module")
def storm(tmp_path_factory):
    return harness.run(tmp_path_factory.mktemp("storm"), commands=400, between_faults=50, seconds=600, seed=1)


def test_no_command_timeout_bots_move_or_notice_is_lost_or_doubled_whatever_fails(storm):
    faults = ("kill a replica", "kill the worker", "fail deliveries", "kill redis", "flush scripts")
    faults += ("cut replies", "fill redis", "hang redis", "STORE_UNAVAILABLE", "STORE_FULL")
    for happening in (*faults, "ruleset commands that drew chance", "timeouts", "bots' moves", "notices"):
        assert storm.tally[happening], happening


@pytest.mark.parametrize("kind", [("DEFAULT", ()), (None, ("seat-1", "seat-2"))], ids=["clock", "bots"])
def test_the_audit_notices_a_doubled_and_a_missed_move_at_an_unattended_duel(storm, kind):
    duels = (each for each in storm.evidence if len(each[0].acknowledged) == 1)
    ledger, moments, _ = next(each for each in duels if (each[0].on_timeout, each[0].bots) == kind)
    moves = [each for each in moments if each.entry["command"] == "run-out" or each.entry["seat"] != "gm"]
    last = moves[-1].entry["revision"]
    with pytest.raises(AssertionError, match=r"early|too many|not awaited|out of turn"):
        audit_moves(ledger, [*moments[: last + 1], moments[last]])
    waits = [wait._asdict() for wait in moments[last - 1].waits]
    stalled = {"waitingFor": waits, "clock": {"paused": False}, "revision": len(ledger.bots) + 1}
    assert not is_at_rest(dataclasses.replace(ledger, acknowledged=[]), stalled)


def test_the_audit_notices_a_lost_an_unfounded_and_a_renamed_notice(storm):
    ledger, moments, deliveries = next(each for each in storm.evidence if each[0].ruleset == "lost-worlds")
    closed = next(each for each in deliveries if each.type == "session.closed")
    renamed = closed._replace(headers={"webhook-id": "msg_another"})
    for fault, happened, delivered in (
        ("lost", moments, [each for each in deliveries if each.id != closed.id]),
        ("never happened", moments[:-1], deliveries),
        ("two ids", moments, [*deliveries, renamed]),
    ):
        with pytest.raises(AssertionError, match=fault):
            audit_notices(ledger, happened, delivered)


def test_the_audit_notices_a_lost_a_doubled_and_a_swapped_command_and_a_wrong_snapshot(server):
    with closing(Player([server.port], random.Random(1), Tally())) as player:
        ledger = player.open_table("magic-circle")
        player.send(ledger, "gm", "note", {"text": "said"})
        player.send(ledger, "gm", "close", {})
        export = player.read(ledger, "gm", "/export")
    audit(ledger, export)
    note, close = ledger.acknowledged
    another = copy.deepcopy(note)
    another.events[0]["narration"] = "also said"

    for told in ([note, another, close], [close], [another, close]):
        with pytest.raises(AssertionError, match=ledger.id):
            audit(dataclasses.replace(ledger, acknowledged=told), export)
    export["final"]["table"]["seats"][0]["name"] = "Another"
    with pytest.raises(Refused, match="last state is not what the commands lead to"):
        audit(ledger, export)
