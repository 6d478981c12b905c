"""The chance that a total wins a check, from what a seat can see of the other side."""

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Final

from ..rules.arithmetic import Score, Suits, prevails, score
from ..rules.checks import CheckKind
from ..rules.figures import AVERAGE_ROLL, Footing
from ..state.cards import Card, pack
from ..view import CheckView, PersonView, SideView

Chances = tuple[tuple[Score, float], ...]
WinChance = Callable[[Score], float]

GUESSED_NEEDS: Final = range(5, 13)
"""What the cards are taken to need, each as likely as the next, if the target value is unknown."""
_PACK: Final = pack(1, aces=4, fumbles=4)


@lru_cache(maxsize=256)
def hidden_play(footing: Footing) -> Chances:
    """An unknown card. Someone skilled is taken to choose the better of two, and to keep any ace."""
    cards = Counter(score(footing.base_value, [card], Suits()) for card in _PACK)
    if not footing.skilled:
        return tuple((each, copies / len(_PACK)) for each, copies in cards.items())
    plain = [each for each in cards if not (each.ace or each.fumble)]
    better = Counter(max(one, other) for one in plain for other in plain)
    fumble = score(footing.base_value, [Card.FUMBLE], Suits())
    risk = cards[fumble] / len(_PACK)
    return (fumble, risk), *((each, (1 - risk) * ways / better.total()) for each, ways in better.items())


def is_fixed(who: PersonView) -> bool:
    return bool(who.monster and who.monster.fixed)


def play_of(who: PersonView, footing: Footing) -> Chances:
    return ((Score(footing.base_value + AVERAGE_ROLL), 1),) if is_fixed(who) else hidden_play(footing)


@lru_cache(maxsize=4096)
def chance_to_prevail(
    attempts: Chances, defences: Chances, attempt_fixed: bool, defence_fixed: bool
) -> float:
    return sum(
        one * other
        for attempt, one in attempts
        for defence, other in defences
        if prevails(attempt, defence, attempt_fixed=attempt_fixed, defence_fixed=defence_fixed)
    )


def shown(side: SideView) -> Score | None:
    cards = side.cards or ()
    return None if side.total is None else Score(side.total, Card.ACE in cards, Card.FUMBLE in cards)


def rival_of(check: CheckView, side: SideView) -> SideView | None:
    return next((other for other in check.sides if other is not side), None)


def is_known(check: CheckView, side: SideView) -> bool:
    """Whether the seat knows just what it must reach."""
    rival = rival_of(check, side)
    return (
        rival.total is not None
        if rival
        else check.target_value is not None or check.kind in (CheckKind.ATTACK, CheckKind.SPELL)
    )


def win_chance(check: CheckView, side: SideView) -> WinChance:
    rival = rival_of(check, side)

    def against(rival_plays: Chances, fixed: bool, own: Score) -> float:
        if side is check.sides[0]:
            return chance_to_prevail(((own, 1),), rival_plays, side.fixed, fixed)
        return 1 - chance_to_prevail(rival_plays, ((own, 1),), fixed, side.fixed)

    if rival:
        seen = shown(rival)
        plays = ((seen, 1.0),) if seen else hidden_play(Footing(rival.base_value, rival.skilled))
        return cache(partial(against, plays, rival.fixed))
    if is_known(check, side):
        return lambda own: own.reaches(own.total if check.target_value is None else check.target_value)
    return cache(
        lambda own: sum(own.reaches(side.base_value + need) for need in GUESSED_NEEDS) / len(GUESSED_NEEDS)
    )
