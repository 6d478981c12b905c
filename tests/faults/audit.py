"""Holds a closed session's export against what its players were told."""

import msgspec

from hantei.engine.export import read_export
from hantei.engine.verification import verify
from hantei.registry import RULESETS
from tests.faults.background_audit import is_unattended, moments_of


def audit(ledger, export):
    """Returns the moments that its replay goes through.

    Every request was sent until it had a definite answer. So the journal must hold what was acknowledged
    and no other command of a person's: one that was lost leaves a revision told twice, and one that was
    doubled, or refused and yet carried out, leaves a revision that nobody was told of.
    """
    entries = export["entries"]
    revisions = sorted(each.revision for each in ledger.acknowledged)
    sent = [entry for entry in entries[1:] if not is_unattended(ledger, entry)]
    handovers = [entry["input"]["seat"] for entry in sent if entry["command"] == "set-bot"]
    assert handovers == list(ledger.bots), f"{ledger.id}: other seats were handed to the computer"
    journalled = [entry["revision"] for entry in sent if entry["command"] != "set-bot"]
    assert revisions == journalled, f"{ledger.id}: the journal is not what was acknowledged"
    for told in ledger.acknowledged:
        entry, where = entries[told.revision], f"{ledger.id}: revision {told.revision}"
        assert (entry["seat"], entry["command"]) == (told.seat, told.command), f"{where} is another command"
        for event in told.events:
            assert event["at"] == entry["at"], f"{where} was made at another time"
            assert any(_tells(event, each["event"]) for each in entry["events"]), f"{where} has other events"
    ruleset = RULESETS[ledger.ruleset]
    verdict = verify(ruleset, read_export(msgspec.json.encode(export)))
    assert verdict.replayed
    return moments_of(ruleset, verdict.match.works, export)


def _tells(answered, journalled):
    return all(answered[name] == value for name, value in journalled.items())
