"""Holds what happened with no request against the waits that a replay of the journal finds.

Nothing here reads the times, alarms or outbox that the server kept.
"""

from collections import Counter
from datetime import datetime
from typing import NamedTuple

import msgspec

from hantei.engine.journal import read_entry
from hantei.engine.replay import Replay

CLOCK_SECONDS = 1
MOST_TIMEOUTS = 4
MOST_BOT_MOVES = 16
"""These two in a row, after which a table rests. So one that nobody plays at has a known end."""
BY_THE_CLOCK = ("run-out", "give-grace", "abandon-table")
ROUNDING = 0.02


class Awaited(NamedTuple):
    seat: str
    step: str
    kind: str
    character: str | None
    optional: bool


class Moment(NamedTuple):
    """A journal's entry, and how it left the game."""

    entry: dict
    waits: set
    decided: bool

    @property
    def at(self):
        return datetime.fromisoformat(self.entry["at"]).timestamp()

    def times_out(self, wait):
        meant = self.entry["input"] if self.entry["command"] == "run-out" else {}
        is_meant = meant.get("step") == wait.step and meant.get("character") in (wait.character, None)
        return is_meant and not wait.optional

    @property
    def takes_back(self):
        """Under a clock, a player's undo gives a wait back as it was."""
        return self.entry["command"] == "undo" and self.entry["seat"] != "gm"


def moments_of(ruleset, works, export):
    replay, moments = Replay(ruleset, works), []
    for entry in export["entries"]:
        replay.follow(entry, read_entry(msgspec.json.encode(entry), ruleset))
        match = replay.timeline.match
        waits = {Awaited(*(getattr(wait, name) for name in Awaited._fields)) for wait in match.waiting_for()}
        moments.append(Moment(entry, waits, ruleset.outcome(match.game) is not None))
    return moments


def is_unattended(ledger, entry):
    return entry["command"] in BY_THE_CLOCK or entry["seat"] in ledger.bots


def is_at_rest(ledger, session, has_a_move=lambda seat: True):
    """Whether neither the clock nor a bot owes the table a move. One that misses its turn never gets here.

    A bot that is awaited may have no move, as when it passes only after the people have acted.
    """
    needed = [wait for wait in session["waitingFor"] if not wait["optional"]]
    if ledger.on_timeout:
        return not needed or session["clock"]["paused"]
    last_by_a_person = max((told.revision for told in ledger.acknowledged), default=len(ledger.bots))
    owes = any(wait["seat"] in ledger.bots and has_a_move(wait["seat"]) for wait in needed)
    return not owes or session["revision"] >= last_by_a_person + MOST_BOT_MOVES


def audit_moves(ledger, moments):
    """A timeout that was doubled is early, or one too many; a bot's move, out of turn or one too many."""
    counts, began, before = Counter(), {}, set()
    timeouts = bot_moves = 0
    for moment in moments:
        command, seat = moment.entry["command"], moment.entry["seat"]
        where = f"{ledger.id}: revision {moment.entry['revision']}"
        assert ledger.on_timeout or command not in BY_THE_CLOCK, f"{where} is of a clock that is not there"
        if command == "run-out":
            waited = [moment.at - began[wait] for wait in before if moment.times_out(wait)]
            assert waited, f"{where} times out a move that was not awaited"
            assert max(waited) >= CLOCK_SECONDS - ROUNDING, f"{where} times a move out early"
            timeouts += 1
            assert timeouts <= MOST_TIMEOUTS, f"{where} is one timeout too many"
            counts["timeouts"] += 1
        elif command == "give-grace":
            began |= dict.fromkeys(before, moment.at)
            counts["grace periods"] += 1
        elif command == "abandon-table":
            assert timeouts == MOST_TIMEOUTS, f"{where} gives the table up after {timeouts} timeouts"
        elif seat in ledger.bots:
            assert any(wait.seat == seat for wait in before), f"{where} is a bot's move out of turn"
            bot_moves += 1
            assert bot_moves <= MOST_BOT_MOVES, f"{where} is one bot's move too many"
            counts["bots' moves"] += 1
        else:
            timeouts = bot_moves = 0
        for wait in _begun(before, moment):
            if not (moment.takes_back and wait in began):
                began[wait] = moment.at
        before = moment.waits
    return counts


def notices_owed(ledger, moments):
    """Those that must come, and those that may: each as its type, its revision and any wait."""
    owed, allowed, before, was_decided, bots = set(), set(), set(), False, set()
    for revision, moment in enumerate(moments):
        command = moment.entry["command"]
        if command == "set-bot":
            bots.add(moment.entry["input"]["seat"])
        told = allowed if moment.takes_back and ledger.on_timeout else owed
        for wait in _begun(before, moment):
            if not (wait.seat in bots and wait.character):
                told.add(("seat.awaited", revision, wait))
        if moment.decided and not was_decided:
            owed.add(("session.decided", revision, None))
        if command == "close":
            owed.add(("session.closed", revision, None))
        before, was_decided = moment.waits, moment.decided
    return owed, allowed


def notices_received(deliveries):
    """The ids under which each came, in the form of `notices_owed`. An outage may leave no time to remind."""
    ids = {}
    for delivery in deliveries:
        notice, data = delivery.type, delivery.data
        if notice not in ("seat.reminded", "seat.joined"):
            wait = Awaited(*(data[name] for name in Awaited._fields)) if notice == "seat.awaited" else None
            ids.setdefault((notice, data["revision"], wait), set()).add(delivery.id)
    return ids


def audit_notices(ledger, moments, deliveries):
    (owed, allowed), ids = notices_owed(ledger, moments), notices_received(deliveries)
    assert not (lost := owed - ids.keys()), f"{ledger.id}: notices were lost: {lost}"
    assert not (more := ids.keys() - owed - allowed), f"{ledger.id}: notices of what never happened: {more}"
    assert all(len(each) == 1 for each in ids.values()), f"{ledger.id}: a notice came under two ids"
    distinct = {delivery.id for delivery in deliveries}
    return Counter({"notices": len(distinct), "notices delivered again": len(deliveries) - len(distinct)})


def _begun(before, moment):
    return {wait for wait in moment.waits if wait not in before or moment.times_out(wait)}
