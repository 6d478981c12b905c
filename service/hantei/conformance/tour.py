"""A way from the demo table to each command: the contract's examples, and where a fuzzer starts."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Final, NamedTuple

from hantei.conformance.player import choose
from hantei.engine import journal
from hantei.engine.match import AnyMatch
from hantei.engine.opening import opening_type
from hantei.engine.timeline import Timeline
from hantei.kernel.requests.actions import AnyCommand, checked_offers
from hantei.kernel.ruleset import AnyRuleset

SEED: Final = 1
ASIDE_RATES: Final = (0, 0, 0, 0.7)
"""For each game, the share of its moves that are asides, which give the occasion for others."""
MOVES: Final = 30


class Turn(NamedTuple):
    seat: str
    command: AnyCommand


@cache
def tour(ruleset: AnyRuleset) -> dict[str, list[Turn]]:
    """By command's name, turns that a demo with `SEED` accepts in order, ending with that command.

    They come from a few short random games. A command for which those never give the occasion is missing.
    """
    found: dict[str, list[Turn]] = {}
    for game, aside_rate in enumerate(ASIDE_RATES):
        for played, match in _positions(ruleset, Random(game), aside_rate):
            for seat in match.state.seats:
                view = match.view(seat.id)
                for name, command in ruleset.commands.items():
                    for offer in [] if name in found else checked_offers(command, view):
                        if offer.example and not offer.refused:
                            found.setdefault(name, [*played, Turn(seat.id, offer.example)])
    return found


def _positions(ruleset: AnyRuleset, rng: Random, aside_rate: float) -> Iterator[tuple[list[Turn], AnyMatch]]:
    timeline = Timeline(journal.opened(ruleset, opening_type(ruleset)(demo=True, seed=SEED))[0])
    played: list[Turn] = []
    yield played, (match := timeline.match)
    while len(played) < MOVES and (
        chosen := choose(match, rng, aside=bool(aside_rate) and rng.random() < aside_rate)
    ):
        timeline.play(*chosen)
        played = [*played, Turn(*chosen)]
        yield played, (match := timeline.match)
