"""What attacking and assisting have in common: choosing a technique, paying for it and rolling it (NS-B3)."""

from collections.abc import Sequence
from typing import ClassVar, Final

from hantei.kernel import CharacterId, Name, Refused

from .. import refusals
from ..rules.attacks import T, checked_pool, spend_strike, technique_named
from ..rules.pools import ExtraDice, OtherDifficulty, Pool, ResponseDice, technique_pool
from ..rules.rolling import require_free_of
from ..rules.statuses import StatusEffect
from ..rules.techniques import Technique, Use
from ..rules.turns import ActionStep
from ..state import Battle, Fighter
from ..view import BattleView, FighterView, TechniqueView
from .base import ActionCommand

_USED_OTHERWISE: Final = {
    Use.ATTACK: refusals.NOT_AN_AREA_TECHNIQUE,
    Use.AREA_ATTACK: refusals.AREA_TECHNIQUE,
    Use.ASSIST: refusals.AID_TECHNIQUE,
}


class TechniqueCommand(ActionCommand, kw_only=True):
    """One use of a technique."""

    use: ClassVar[Use]
    """Which techniques it is made with."""

    target: CharacterId | None = None
    technique: Name | None = None
    """The technique's name; by default the one already begun, or the character's first of this kind."""
    """攻撃手段: 省略すると、この手番で使い始めたもの。まだなければ、この種類の最初の攻撃手段。"""
    extra_dice: ExtraDice = 0
    difficulty: OtherDifficulty = None
    response_dice: ResponseDice = 0

    def dice_share(self) -> int | None:
        return None

    @classmethod
    def suited(cls, techniques: Sequence[T], owner: str) -> list[T]:
        if suited := [technique for technique in techniques if technique.use is cls.use]:
            return suited
        raise refusals.NO_SUCH_TECHNIQUE(name=owner)

    def chosen(self, techniques: Sequence[T], owner: str, begun: str | None) -> T:
        name = self.technique or begun
        return technique_named(techniques, name) if name else self.suited(techniques, owner)[0]

    def armed(self, view: BattleView, user: FighterView) -> TechniqueView:
        """The technique, refused unless it can be used now."""
        require_free_of(user, StatusEffect.LOSES_TURN)
        action = view.open_action
        technique = self.chosen(user.techniques, user.name, action.technique)
        if technique.use is not self.use:
            wrong = _USED_OTHERWISE[technique.use]
            raise (refusals.NOT_AN_AID if self.use is Use.ASSIST else wrong)(technique=technique.label)
        if action.technique not in (None, technique.name):
            raise refusals.TECHNIQUE_BEGUN(technique=action.technique)
        if not action.technique and technique.mind_cost > user.mind:
            raise refusals.NOT_ENOUGH_MIND(
                technique=technique.label, cost=technique.mind_cost, name=user.name, mind=user.mind
            )
        pool = checked_pool(view, user, technique, self, self.dice_share())
        if pool.dice <= self.response_dice and not technique.automatic:
            raise refusals.NO_DICE(name=user.name, technique=technique.label)
        return technique

    def is_armed(self, view: BattleView, user: FighterView) -> bool:
        try:
            self.armed(view, user)
        except Refused:
            return False
        return True

    def wielded(self, game: Battle) -> tuple[Fighter, Technique]:
        user = game.fighter(self.character)
        return user, self.chosen(user.techniques, user.name, game.open_action.technique)

    def spend(self, game: Battle) -> tuple[Pool, int]:
        """Use up one strike. Returns what it is to roll, and the mind that it cost."""
        (user, technique), share = self.wielded(game), self.dice_share()
        pool = technique_pool(game.options, user, technique, game.action, self, share)
        game.steps.remove(game.step(ActionStep, self.step))
        return pool, spend_strike(game, user, technique, share)
