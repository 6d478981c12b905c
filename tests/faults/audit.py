"""Holds a closed session's export against what its players were told."""

import msgspec

from hantei.engine.export import read_export
from hantei.engine.verification import verify
from hantei.registry import RULESETS


def audit(ledger, export):
    """Returns how many of the ruleset's own commands drew chance.

    Every request was sent until it had a definite answer. So the journal must hold what was acknowledged
    and nothing else: a command that was lost leaves a revision told twice, and one that was doubled, or
    that was refused and yet carried out, leaves a revision that nobody was told of.
    """
    entries = export["entries"]
    revisions = sorted(each.revision for each in ledger.acknowledged)
    assert revisions == list(range(1, len(entries))), f"{ledger.id}: the journal is not what was acknowledged"
    for told in ledger.acknowledged:
        entry, where = entries[told.revision], f"{ledger.id}: revision {told.revision}"
        assert (entry["seat"], entry["command"]) == (told.seat, told.command), f"{where} is another command"
        for event in told.events:
            assert event["at"] == entry["at"], f"{where} was made at another time"
            assert any(_tells(event, each["event"]) for each in entry["events"]), f"{where} has other events"
    assert verify(RULESETS[ledger.ruleset], read_export(msgspec.json.encode(export))).replayed
    return sum(bool(entry["draws"]) for entry in entries[1:] if entry["command"] != "roll")


def _tells(answered, journalled):
    return all(answered[name] == value for name, value in journalled.items())
