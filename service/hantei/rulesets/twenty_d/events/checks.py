"""Checks, and the combat-idea gauge (TD-B2, TD-5)."""

from hantei.kernel import CharacterEvent, Event, Id, JapaneseName, Name, Term, Text, labelled

from ..state.abilities import STAND_INS, Ability
from ..state.boosts import Boost
from ..state.pcs import Weapon
from .base import Contested, Toll, faces


class RolledBy(Term):
    """Where a check's result came from. EXAMPLE_RECIPE is Hantei's own, and not the author's check."""

    TABLE = labelled("as entered", "入力値")
    TABLE_RECIPE = labelled("by the table's recipe", "卓のレシピ")
    EXAMPLE_RECIPE = labelled(
        "by Hantei's example recipe, not the author's", "Hantei 独自のレシピ例。原作の判定方法ではありません"
    )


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
        notes = [self.rolled_by.label]
        if self.stand_in:
            notes.insert(0, Text("{it} standing in", "【{it}】で代用").format(it=self.stand_in.label))
        if self.weapon:
            notes.insert(0, self.weapon.label)
        return self.say(
            "{name}'s {ability} check{dice}: achievement {achievement}{against}, {fatigue} fatigue ({how}).",
            "{name}の【{ability}】判定{dice}: 達成度{achievement}{against}、疲労{fatigue}({how})。",
            dice=f" {faces(self.dice)}" if self.dice else "",
            against=self.against(),
            how=Text.listing(notes),
        )


class EffectUsed(Toll):
    """A PC used an effect in the check that follows, and paid any wounds and fatigue for it."""

    effect: Id
    """The effect's id."""
    effect_name: Name
    effect_name_ja: JapaneseName | None

    def describe(self) -> Text:
        what = Text.named(self.effect_name, self.effect_name_ja)
        if not (self.wounds or self.fatigue):
            return self.say("{name} uses {what}.", "{name}が『{what}』を使いました。", what=what)
        return self.say(
            "{name} pays {toll} to use {what}.", "{name}が{toll}を支払い、『{what}』を使いました。", what=what
        )


class CheckModified(CharacterEvent):
    """What statuses, effects and boosters add to the check or the stance that follows."""

    modifier: int
    """Added to the achievement."""
    extra_dice: int = 0
    """Dice rolled beside the active ones."""
    relief: int = 0
    """Taken off the fatigue."""

    def describe(self) -> Text:
        parts = Text.listing(Boost(self.modifier, self.extra_dice, self.relief).parts())
        return self.say("{name}'s roll is modified: {parts}.", "{name}の判定への修正: {parts}。", parts=parts)


class IdeaGaugeRose(CharacterEvent):
    """A melee check raised the combat-idea gauge."""

    before: int
    """The gauge before."""
    after: int
    """The gauge now."""

    def describe(self) -> Text:
        return self.say(
            "{name}'s combat-idea gauge rises to {after}: {abilities} can now stand in for melee.",
            "{name}の戦闘発想力ゲージが{after}マスになり、{abilities}の判定ゲージを白兵戦に代用できるようになりました。",
            abilities=Text.listing(ability.label for ability in STAND_INS[self.before : self.after]),
        )


class PlaySessionEnded(Event):
    """A play session ended, and every combat-idea gauge with it."""

    sentence = Text(
        "The play session ends, and the combat-idea gauges are cleared.",
        "今回のセッションが終わり、戦闘発想力ゲージが0に戻りました。",
    )
