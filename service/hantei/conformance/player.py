"""A table of players who make random legal moves."""

from collections.abc import Iterator
from functools import cache
from random import Random

from msgspec.structs import replace

from hantei.engine.match import AnyMatch
from hantei.kernel.requests.actions import AnyCommand, CheckedOffer, checked_offers, refusal_of
from hantei.kernel.requests.offer import ChoiceKind, Pick
from hantei.kernel.state.seats import Role
from hantei.kernel.view import View


def choose(match: AnyMatch, rng: Random, *, aside: bool) -> tuple[str, AnyCommand] | None:
    """A seat and a command that it may send, from the asides or from those that move the game on."""
    view_of = cache(match.view)
    seats = [seat.id for seat in match.state.seats if seat.role is not Role.SPECTATOR]
    for command in _by_keenness(match, rng, aside):
        for seat in rng.sample(seats, len(seats)):
            view = view_of(seat)
            if allowed := [offer for offer in checked_offers(command, view) if not offer.refused]:
                chosen = vary(rng.choice(allowed), view, rng)
                improvised = match.ruleset.playtest.improvise(chosen, view, rng)
                return seat, chosen if refusal_of(improvised, view) else improvised
    return None


def vary(offer: CheckedOffer, view: View, rng: Random) -> AnyCommand:
    """The example with each choice made at random, as far as the rules allow."""
    command = offer.example
    assert command is not None
    for pick in offer.picks:
        for _ in range(3):
            varied = replace(command, **{pick.field: _value(pick, getattr(command, pick.field), rng)})
            if not refusal_of(varied, view):
                command = varied
                break
    return command


def _by_keenness(match: AnyMatch, rng: Random, aside: bool) -> Iterator[type[AnyCommand]]:
    weight = match.ruleset.playtest.weight
    commands = [command for command in match.ruleset.commands.values() if command.aside == aside]
    return iter(sorted(commands, key=lambda command: rng.expovariate(weight(command, match.game))))


def _value(pick: Pick, present: object, rng: Random) -> object:
    values = [value for value, _ in pick.options]
    least, most = pick.least or 0, pick.most or 0
    if pick.kind is ChoiceKind.NUMBER:
        return rng.randint(least, max(least, most))
    if pick.kind is ChoiceKind.SOME:
        most = min(most, len(values))
        return rng.sample(values, rng.randint(min(least, most), most))
    return rng.choice(values) if values else present
