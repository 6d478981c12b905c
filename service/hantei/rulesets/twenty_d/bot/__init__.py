"""The computer's PCs and enemies. What an achievement does is not in the document, so it harms nobody."""

from collections.abc import Iterable
from typing import Final

from hantei.kernel import Advice, Bot, Situation

from ..rules.psychological_warfare import RESIST
from ..rules.rounds import ADRENALINE, BOOSTERS
from ..view import TwentyDView
from . import adrenaline, enemies, rounds

REMEMBERS: Final = 80
"""Commands: a round of a full table, with what the GM enters between. Only the log says who has acted."""


def advise(situation: Situation[TwentyDView]) -> Iterable[Advice]:
    view, wait, level = situation.view, situation.wait, situation.level
    if wait.is_turn:
        return rounds.take_turn(view, wait.character, level, situation.events)
    if not wait.character:
        return []  # The next round begins by itself once every PC has chosen, and nobody is hurried.
    if wait.kind == RESIST:
        return [enemies.resist(view, wait.step, view.enemy(wait.character))]
    answer = {ADRENALINE: adrenaline.weigh, BOOSTERS: adrenaline.take_boosters}[wait.kind]
    return answer(view, wait.step, view.pc(wait.character), level)


BOT = Bot(advise, remembers=REMEMBERS)
