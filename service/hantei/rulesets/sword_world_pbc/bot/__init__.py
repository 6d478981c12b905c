"""The computer's adventurer and monster. It names no price, calls for no check and narrates nothing."""

from collections.abc import Callable, Iterable
from typing import Final

from hantei.kernel import Advice, Bot, Situation, Text, refusal_of

from ..commands.combat import EndCombat
from ..rules.creation import Awaited
from ..view import PbcView
from . import checks, conveniences, creation, hands, readings, turns
from .asked import Asked

NOBODY_CAN_ACT: Final = Text("Nobody in the combat can act.", "戦闘に参加している全員が行動できません。")


def _play(asked: Asked) -> Iterable[Advice]:
    return checks.play(asked) if asked.view.check_at(asked.step) else readings.play(asked)


ANSWERS: Final[dict[str, Callable[[Asked], Iterable[Advice]]]] = {
    "play": _play,
    "turn": turns.take_turn,
    "discard": hands.discard,
    "swap": checks.swap,
    "feint": conveniences.feint,
    "buy-success": conveniences.buy_success,
    "hit": conveniences.take_hit,
    "cover": conveniences.cover,
    "pay": conveniences.pay,
    Awaited.GOOD_SUIT: creation.good_suit,
    Awaited.DEAD_SUIT: creation.dead_suit,
    Awaited.BIRTH: creation.birth,
    Awaited.FINISH: creation.finish,
}


def advise(situation: Situation[PbcView]) -> list[Advice]:
    view, wait = situation.view, situation.wait
    advice: Iterable[Advice] = []
    if wait.character and wait.kind in ANSWERS:
        advice = ANSWERS[wait.kind](Asked(view, wait.step, view.anyone(wait.character), situation.level))
    elif wait.is_turn:
        advice = [Advice(EndCombat(), NOBODY_CAN_ACT)]
    return [each for each in advice if not refusal_of(each.command, view)]


BOT = Bot(advise)
