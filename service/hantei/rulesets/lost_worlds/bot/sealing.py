"""What every level needs in order to seal a move: whom the fighter faces, and the command."""

from typing import NamedTuple

from hantei.kernel import Text, Wait

from ..commands.exchange import Seal, SealEscape, SealMove
from ..view import FighterView, LostWorldsView
from .duel import Choice, Duel, Stance, StandIn

TRADE = Text(
    "On average it deals {dealt:.1f} damage this turn, and takes {taken:.1f}.",
    "このターンは平均で{dealt:.1f}点を与え、{taken:.1f}点を受けます。",
)


class Front(NamedTuple):
    """A fighter, who is the duel's first, against one opponent."""

    duel: Duel
    stance: Stance
    opponent: FighterView


def fronts(view: LostWorldsView, fighter: FighterView) -> list[Front]:
    fight, own, found = view.ongoing_fight(), StandIn.seen(fighter), []
    for pair in fight.pairs:
        if pair.ending is None and fighter.id in (fight.lone, pair.opponent):
            opponent = view.fighter(pair.opponent if fighter.id == fight.lone else fight.lone)
            other = StandIn.seen(opponent)
            duel = Duel.between(own, other, view.options.height_rule)
            found.append(Front(duel, Stance.of(pair.range, own, other), opponent))
    return found


def open_to(fighter: FighterView) -> list[int]:
    return [move.number for move in fighter.moves if move.allowed]


def sealed(wait: Wait, choice: Choice) -> Seal:
    assert wait.character
    if choice.escape:
        return SealEscape(wait.step, wait.character, choice.card)
    return SealMove(wait.step, wait.character, choice.move, choice.card)
