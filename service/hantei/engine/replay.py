"""Playing a journal's commands again, to see that each gives what was recorded."""

from typing import Any

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from hantei.engine import formats, journal, refusals
from hantei.engine.log import event_decoder
from hantei.engine.match import AnyMatch, Match, Move
from hantei.engine.opening import opening_type
from hantei.engine.timeline import AnyTimeline, Timeline
from hantei.engine.timeouts import following
from hantei.kernel.records.model import through_json
from hantei.kernel.records.reason import Refused
from hantei.kernel.records.text import Text
from hantei.kernel.ruleset import AnyRuleset, Document
from hantei.kernel.state.shelf import Works
from hantei.kernel.state.table import TableState


class Differs(Exception):
    """An entry that was played under these very rules is not what its command gives."""

    def __init__(self, revision: int, problem: Text) -> None:
        super().__init__(problem.en)
        self.revision, self.problem = revision, problem


class Replay:
    """Takes a journal's entries in order.

    Earlier rules may have given other results. A journal that was played under them is followed for as long
    as today's agree, and where they part, the replay ends without blaming the journal.
    """

    def __init__(self, ruleset: AnyRuleset, works: Works) -> None:
        self.ruleset = ruleset
        self.timeline: AnyTimeline | None = None
        """The table after the latest entry; None before the first, and once the replay has ended."""
        self.same_rules = True
        """Whether all the entries so far were played under today's rules."""
        self._works = works

    def follow(self, stored: Document, entry: journal.Entry) -> None:
        """Play the next entry, given both as it was stored and as it has been read."""
        if entry.revision and self.timeline is None:
            return
        self.same_rules &= not self._rules_have_changed(stored)
        if not 1 <= entry.rules_version <= self.ruleset.version:
            self.timeline = None
        elif problem := (self._play(stored, entry) if entry.revision else self._open(stored, entry)):
            # Some chat dice were corrected in format 2. They leave the game alone, so only they are excused.
            if self.same_rules and (stored["format"], entry.command) != (1, "roll"):
                raise Differs(entry.revision, problem)
            self.timeline = None

    def follow_stored(self, stored: bytes) -> None:
        """Play the next entry of a journal that we wrote ourselves."""
        try:
            self.follow(msgspec.json.decode(stored), journal.read_entry(stored, self.ruleset))
        except Differs as differs:
            raise refusals.CANNOT_REPLAY() from differs

    def reached(self) -> AnyMatch:
        if self.timeline is None:
            raise refusals.CANNOT_REPLAY()
        return self.timeline.match

    def _rules_have_changed(self, stored: Document) -> bool:
        return (
            stored["rulesVersion"] != self.ruleset.version
            or stored.get("stateVersion", 0) != self.ruleset.state_version
            # Since format 2, an undo withdraws the sealed moves that someone could since see.
            or (stored["format"], stored["command"]) == (1, "undo")
        )

    def _open(self, stored: Document, entry: journal.Entry) -> Text | None:
        match = match_from(self.ruleset, stored["opening"], stored["format"], self._works)
        self.timeline = Timeline(match)
        if entry.command != journal.OPEN:
            return None
        problem = Text("the table does not open like this", "卓はこのようには始まりません")
        try:
            opening = msgspec.convert(entry.input, opening_type(self.ruleset))
            reopened, move = Match.open(self.ruleset, opening, match.state.chance.secret)
        except Exception:
            return problem
        same = _gives(self.ruleset, move, entry) and is_state(reopened, match, stored["opening"])
        return None if same else problem

    def _play(self, stored: Document, entry: journal.Entry) -> Text | None:
        assert self.timeline
        try:
            command, *moves = (
                msgspec.convert(sent.input, self.ruleset.journalled[sent.command])
                for sent in (journal.Sent(entry.command, entry.input), *entry.stand_in_moves)
            )
            move = self.timeline.play(
                entry.seat, command, stand_in=following(moves), numbers_namesakes=stored["format"] > 1
            )
        except Exception as error:
            if isinstance(error, Refused) and error.reason.code == "UNKNOWN_DICE_SYSTEM":
                self.same_rules = False  # It was rolled with a plug-in that is not loaded here.
            return Text(f"its command cannot be played there ({error})", "その操作はそこでは行えません")
        if _gives(self.ruleset, move, entry):
            return None
        return Text("its command gives other draws or events", "その操作からは別の出目やイベントが生じます")


def match_from(ruleset: AnyRuleset, state: Document, format_: int, works: Works) -> AnyMatch:
    """A match from a `journal.State` as it was stored, which is left as it is."""
    copy = through_json(state | {"format": format_})
    snapshot = formats.upgraded(copy, "snapshot", ruleset)
    table = through_json(snapshot["table"], TableState)
    game = through_json(snapshot["game"], ruleset.stored_game)
    return Match(ruleset, table, game, works)


def is_state(replayed: AnyMatch, recorded: AnyMatch, stored: Document) -> bool:
    """Whether a replay came to a recorded state. What an earlier release did not yet keep is passed over.

    So is a field of the game that is `UNSET`, as it stays until a session from such a release first sets it.
    """
    unkept = [name for name in recorded.game.__struct_fields__ if getattr(recorded.game, name) is UNSET]
    ours = journal.State(replayed.state, replace(replayed.game, **dict.fromkeys(unkept, UNSET)))
    if journal.canonical(ours) == journal.canonical(journal.State(recorded.state, recorded.game)):
        return True
    return "exposedAt" not in stored["table"] and _holds(msgspec.to_builtins(ours), stored)


def _holds(whole: Any, part: Any) -> bool:
    if isinstance(whole, dict) and isinstance(part, dict):
        return all(name in whole and _holds(whole[name], value) for name, value in part.items())
    if isinstance(whole, list | tuple) and isinstance(part, list):
        return len(whole) == len(part) and all(map(_holds, whole, part))
    return bool(whole == part)


def _gives(ruleset: AnyRuleset, move: Move, entry: journal.Entry) -> bool:
    """An earlier release may have tracked fewer figures, so those that it left out are passed over."""
    for replayed, recorded in zip(move.events, entry.events, strict=False):
        replayed.figure_changes = [
            each for each in replayed.figure_changes if each in recorded.figure_changes
        ]
    events = journal.canonical(move.events)
    return move.draws == entry.draws and (
        events == journal.canonical(entry.events) or events == _with_defaults(ruleset, entry)
    )


def _with_defaults(ruleset: AnyRuleset, entry: journal.Entry) -> bytes | None:
    """An entry's events as the log reads them, with the defaults of any fields that were added since."""
    decode = event_decoder(ruleset).decode
    try:
        read = [replace(each, event=decode(msgspec.json.encode(each.event))) for each in entry.events]
    except msgspec.ValidationError:
        return None
    return journal.canonical(read)
