import copy
import dataclasses
import random
from contextlib import closing

import pytest

from hantei.kernel import Refused
from tests.faults import harness
from tests.faults.audit import audit
from tests.faults.players import Player, Tally


def test_no_command_is_lost_or_doubled_whatever_fails(tmp_path):
    counts = harness.run(tmp_path, commands=600, between_faults=50, seconds=600, seed=1)
    faults = ("kill a replica", "kill redis", "flush scripts", "cut replies", "fill redis", "hang redis")
    for happening in (*faults, "STORE_UNAVAILABLE", "STORE_FULL", "ruleset commands that drew chance"):
        assert counts[happening], happening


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
