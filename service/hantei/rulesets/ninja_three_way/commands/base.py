"""What several commands have in common."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import Barred, CharacterCommand, Offer, Refused, StepAnswer

from .. import refusals
from ..state import Battle, Phase
from ..view import BattleView, FighterView


class ActionCommand(StepAnswer[Battle, BattleView]):
    """Something that a character does in its own action."""

    answers = "action"

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self] | Barred]:
        """Those who are not acting are listed too, with the reason."""
        view.require_battle()
        yield from super().ready(view)
        acting = [wait.character for wait in cls.waits(view)]
        yield from (
            Barred(_not_acting(each), each.id) for each in view.mine(view.characters) if each.id not in acting
        )

    def refuse_unawaited(self, view: BattleView, character: FighterView) -> None:
        view.own([character], character.id)
        view.require_battle()
        if not view.action or view.action.character != character.id:
            raise _not_acting(character)
        super().refuse_unawaited(view, character)


class SetupCommand(CharacterCommand[Battle, BattleView]):
    """Rewrites a character: the NM any, and a player their own until the battle begins."""

    aside = True
    gm_may = True

    def verify(self, view: BattleView, character: FighterView) -> None:
        if not view.me.is_gm and view.phase is not Phase.SETUP:
            raise refusals.GM_DECIDES()


def _not_acting(actor: FighterView) -> Refused:
    return (refusals.CHARACTER_DOWN if actor.down else refusals.NOT_YOUR_ACTION)(name=actor.name)
