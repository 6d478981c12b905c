"""A table of players who make random legal moves."""

from collections.abc import Iterator
from functools import cache
from random import Random

from hantei.conformance.preparation import prepared
from hantei.engine.match import AnyMatch
from hantei.kernel.requests.actions import AnyCommand, checked_offers, refusal_of
from hantei.kernel.requests.random_moves import vary
from hantei.kernel.state.seats import Role


def choose(match: AnyMatch, rng: Random, *, aside: bool) -> tuple[str, AnyCommand] | None:
    """A seat and a command that it may send, from the asides or from those that move the game on."""
    view_of = cache(match.view)
    seats = [seat.id for seat in match.state.seats if seat.role is not Role.SPECTATOR]
    for command in _by_keenness(match, rng, aside):
        for seat in rng.sample(seats, len(seats)):
            view = view_of(seat)
            if allowed := [offer for offer in checked_offers(command, view) if not offer.refused]:
                chosen = vary(rng.choice(allowed), view, rng)
                improvised = match.ruleset.playtest.improvise(prepared(chosen, view, rng), view, rng)
                return seat, chosen if refusal_of(improvised, view) else improvised
    return None


def _by_keenness(match: AnyMatch, rng: Random, aside: bool) -> Iterator[type[AnyCommand]]:
    weight = match.ruleset.playtest.weight
    commands = [command for command in match.ruleset.commands.values() if command.aside == aside]
    return iter(sorted(commands, key=lambda command: rng.expovariate(weight(command, match.game))))
