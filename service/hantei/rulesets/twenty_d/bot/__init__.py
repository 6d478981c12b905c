"""The computer's PCs and enemies. They strike where the table has a recipe for blows, and never `harm`."""

from collections.abc import Iterable
from typing import Final

from hantei.kernel import Advice, Bot, Situation

from ..rules.blows import DEFEND
from ..rules.psychological_warfare import RESIST
from ..rules.rounds import ADRENALINE, BOOSTERS
from ..view import PcView, TwentyDView
from . import adrenaline, defence, enemies, rounds

REMEMBERS: Final = 80
"""Commands: a round of a full table, with what the GM enters between. Only the log says what came of it."""


def advise(situation: Situation[TwentyDView]) -> Iterable[Advice]:
    view, wait, level = situation.view, situation.wait, situation.level
    if wait.is_turn:
        return rounds.take_turn(view, wait.character, level, situation.events)
    if not wait.character:
        return []  # The next round begins by itself once every PC has chosen, and nobody is hurried.
    if wait.kind == RESIST:
        return [enemies.resist(view, wait.step, view.enemy(wait.character))]
    if wait.kind == DEFEND:
        if isinstance(target := view.character(wait.character), PcView):
            return defence.defend(view, wait.step, target, level)
        return [enemies.defend(view, wait.step, target)]
    answer = {ADRENALINE: adrenaline.weigh, BOOSTERS: adrenaline.take_boosters}[wait.kind]
    return answer(view, wait.step, view.pc(wait.character), level)


BOT = Bot(advise, remembers=REMEMBERS)
