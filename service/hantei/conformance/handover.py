"""A sealed choice must leave no trace once its character changes hands, whatever is cancelled or undone."""

from collections.abc import Iterator
from random import Random

from hantei.conformance import secrecy
from hantei.conformance.invariants import play_soundly, require
from hantei.engine.timeline import AnyTimeline
from hantei.kernel.common_commands.referee import AssignCharacter, CancelStep
from hantei.kernel.common_commands.seating import ReissueToken
from hantei.kernel.common_commands.talk import Note
from hantei.kernel.common_commands.undo import Undo
from hantei.kernel.requests.actions import AnyCommand, checked_offers, refusal_of
from hantei.kernel.requests.random_moves import vary
from hantei.kernel.state.seats import GM_SEAT

Twins = tuple[AnyTimeline, AnyTimeline]


def sealed_choices_are_withdrawn(table: AnyTimeline, actor: str, command: AnyCommand, rng: Random) -> None:
    """Seal two different choices at twin tables. From a handover on, every seat must see the twins alike."""
    step, character = getattr(command, "step", None), getattr(command, "character", None)
    others = [seat.id for seat in table.match.view(actor).playing_seats() if seat.id != actor]
    if not (step and character and others) or type(command) in table.ruleset.playtest.lasting_choices:
        return
    taker = rng.choice(others)
    if not (twins := _sealed_twins(table, actor, command, taker, rng)):
        return
    played: list[AnyCommand] = []
    exposed = False
    for sent in _sequence(actor, taker, step, character, rng):
        if refusal_of(sent, twins[0].match.view(GM_SEAT)):
            continue
        for twin in twins:
            play_soundly(twin, GM_SEAT, sent)
        played.append(sent)
        exposed |= isinstance(sent, AssignCharacter | ReissueToken)
        for seat in (actor, taker) if exposed else (taker,):
            difference = secrecy.views_differ(twins[0].match, twins[1].match, seat)
            require(not difference, f"after {played}, {seat} can still tell {command!r}: {difference}")


def _sealed_twins(
    table: AnyTimeline, actor: str, command: AnyCommand, onlooker: str, rng: Random
) -> Twins | None:
    """The table after this command and after another like it, if only their sender can tell them apart.

    A command that drew or showed something cannot be taken back, and so seals nothing.
    """
    view, step, character = table.match.view(actor), command.step, command.character  # type: ignore[attr-defined]
    for offer in checked_offers(type(command), view):
        if not offer.refused and (offer.step, offer.character) == (step, character):
            twins = table.branch(), table.branch()
            twins[0].play(actor, command)
            twins[1].play(actor, vary(offer, view, rng))
            one, other = twins[0].match, twins[1].match
            sealed = (
                all(any(each.id == step for each in match.game.steps) for match in (one, other))
                and not _asks_for_more(table, twins[0], step, character)
                and one.state.may_take_back == other.state.may_take_back == actor
                and secrecy.views_differ(one, other, actor)
                and not secrecy.views_differ(one, other, onlooker)
            )
            return twins if sealed else None
    return None


def _asks_for_more(before: AnyTimeline, after: AnyTimeline, step: str, character: str) -> bool:
    """Whether the command only cleared the way for the character's real answer, as a forced discard does."""
    earlier = before.match.waiting_for()
    return any(
        (wait.step, wait.character) == (step, character) and not wait.optional and wait not in earlier
        for wait in after.match.waiting_for()
    )


def _sequence(actor: str, taker: str, step: str, character: str, rng: Random) -> Iterator[AnyCommand]:
    """A handover among notes and a cancel, and then undos that go back to the seal, at once or in stages."""
    commands: list[AnyCommand] = [rng.choice([AssignCharacter(character, taker), ReissueToken(actor)])]
    commands += rng.sample([Note("…"), CancelStep(step)], rng.randint(0, 2))
    rng.shuffle(commands)
    yield from commands
    left = sum(command.undoable for command in commands)
    while left:
        count = rng.randint(1, left)
        yield Undo(count)
        left -= count
