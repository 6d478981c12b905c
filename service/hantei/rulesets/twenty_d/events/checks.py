"""Checks, and the combat-idea gauge (TD-B2, TD-5)."""

from enum import auto

from hantei.kernel import Event, Term, Text

from ..state.abilities import ABILITIES, STAND_INS, Ability
from ..state.pcs import Weapon
from .base import About, Contested, faces

WEAPONS = {
    Weapon.MAIN: Text("main weapon", "メインの射撃武器"),
    Weapon.SUB: Text("sub-weapon", "サブの射撃武器"),
    Weapon.THROW: Text("throw", "投擲"),
}


class RolledBy(Term):
    """Where a check's result came from. EXAMPLE_RECIPE is Hantei's own, and not the author's check."""

    TABLE = auto()
    TABLE_RECIPE = auto()
    EXAMPLE_RECIPE = auto()


ROLLED_BY = {
    RolledBy.TABLE: Text("as entered", "入力値"),
    RolledBy.TABLE_RECIPE: Text("by the table's recipe", "卓のレシピ"),
    RolledBy.EXAMPLE_RECIPE: Text(
        "by Hantei's example recipe, not the author's", "Hantei 独自のレシピ例。原作の判定方法ではありません"
    ),
}


class CheckMade(Contested):
    """A PC made a check."""

    ability: Ability
    """The ability that it is a check of."""
    stand_in: Ability | None
    """The ability whose check gauge stood in for melee."""
    weapon: Weapon | None
    """What a ranged check was made with."""
    fatigue: int
    """How many dice it tired."""
    dice: list[int]
    """The faces, if the service rolled."""
    rolled_by: RolledBy
    """Where the result came from."""

    def describe(self) -> Text:
        notes = [ROLLED_BY[self.rolled_by]]
        if self.stand_in:
            notes.insert(0, Text("{it} standing in", "【{it}】で代用").format(it=ABILITIES[self.stand_in]))
        if self.weapon:
            notes.insert(0, WEAPONS[self.weapon])
        return Text(
            "{name}'s {ability} check{dice}: achievement {total}{against}, {fatigue} fatigue ({notes}).",
            "{name}の【{ability}】判定{dice}: 達成度{total}{against}、疲労{fatigue}({notes})。",
        ).format(
            name=self.name,
            ability=ABILITIES[self.ability],
            dice=f" {faces(self.dice)}" if self.dice else "",
            total=self.achievement,
            against=self.against(),
            fatigue=self.fatigue,
            notes=Text.listing(notes),
        )


class IdeaGaugeRose(About):
    """A melee check raised the combat-idea gauge."""

    before: int
    """The gauge before."""
    after: int
    """The gauge now."""

    def describe(self) -> Text:
        return Text(
            "{name}'s combat-idea gauge rises to {gauge}: {abilities} can now stand in for melee.",
            "{name}の戦闘発想力ゲージが{gauge}マスになり、{abilities}の判定ゲージを白兵戦に代用できるようになりました。",
        ).format(
            name=self.name,
            gauge=self.after,
            abilities=Text.listing(ABILITIES[ability] for ability in STAND_INS[self.before : self.after]),
        )


class PlaySessionEnded(Event):
    """A play session ended, and every combat-idea gauge with it."""

    def describe(self) -> Text:
        return Text(
            "The play session ends, and the combat-idea gauges are cleared.",
            "今回のセッションが終わり、戦闘発想力ゲージが0に戻りました。",
        )
