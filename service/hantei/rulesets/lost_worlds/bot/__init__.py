"""The computer's fighter. EASY moves by lot, NORMAL looks at this turn's blows, and HARD solves the duel."""

from collections.abc import Iterable

from hantei.kernel import Advice, Bot, BotLevel, Situation, Text

from ..commands.choices import SealSign
from ..events.choices import Sign
from ..view import LostWorldsView
from . import cards, easy, normal, targets
from .library import studies

EVEN_SIGNS = Text(
    "Each sign a third of the time cannot be read.", "3つの手を同じ確率で出せば、読まれることはありません。"
)


def advise(situation: Situation[LostWorldsView]) -> Iterable[Advice]:
    wait, level = situation.wait, situation.level
    fighter = situation.view.fighter(wait.character)
    match wait.kind:
        case "janken":
            return [Advice(SealSign(wait.step, fighter.id, sign), EVEN_SIGNS) for sign in Sign]
        case "cards":
            return (easy.hands if level is BotLevel.EASY else cards.hands)(situation, fighter)
        case "targets":
            return situation.at_random() if level is BotLevel.EASY else targets.advise(situation, fighter)
    if level is BotLevel.HARD:
        from . import hard  # It brings in numpy, which is slow to load.

        return hard.moves(situation, fighter)
    return (easy.moves if level is BotLevel.EASY else normal.moves)(situation, fighter)


BOT = Bot(advise, studies=studies)
