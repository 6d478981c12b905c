"""Rounds, blows, spells and wounds."""

from hantei.kernel import CharacterEvent, Event, Name, Text

from ..state.table import Condition
from .base import TargetEvent

CONDITIONS = {
    Condition.ACTIVE: Text("{name} can act again.", "{name}は再び行動できます。"),
    Condition.UNCONSCIOUS: Text("{name} is unconscious.", "{name}は気絶しています。"),
    Condition.DOWN: Text("{name} is down.", "{name}は倒れています。"),
    Condition.DEAD: Text("{name} is dead.", "{name}は死亡しました。"),
}


class RoundBegan(Event):
    """A round of combat began. Round 1 begins the combat."""

    sentence = Text("Round {round} begins.", "第{round}ラウンドを開始します。")

    round: int
    """Which round of the combat it is, counting from 1."""


class TurnBegan(CharacterEvent):
    """It is a character's turn."""

    sentence = Text("It is {name}'s turn.", "{name}の手番です。")


class TurnEnded(CharacterEvent):
    """A character gave up the rest of its turn."""

    sentence = Text("{name} ends the turn.", "{name}が手番を終えました。")


class TurnLost(CharacterEvent):
    """A status cost a character its turn."""

    status_name: Name
    """The status, as far as everyone knows it."""
    status_name_ja: Name
    """The same in Japanese."""

    sentence = Text(
        "{name} loses the turn to {status_name}.", "{name}は{status_name_ja}のため、手番を失いました。"
    )


class CombatEnded(Event):
    """The combat is over."""

    sentence = Text("The combat ends.", "戦闘が終了しました。")


class AttackDeclared(TargetEvent):
    """A character attacked another."""

    weapon: str | None
    """The weapon's name; null for bare hands, or a monster's own."""

    def describe(self) -> Text:
        return self.say("{name} attacks {target_name}.", "{name}が{target_name}を攻撃します。").aside(
            self.weapon
        )


class EvasionDenied(CharacterEvent):
    """The target of an attack is out of action, or under a status, and so does not evade."""

    sentence = Text("{name} cannot evade.", "{name}は回避できません。")


class HitTaken(CharacterEvent):
    """Nobody covered a character."""

    sentence = Text("{name} takes the hit.", "{name}がそのまま攻撃を受けます。")


class DamageTaken(CharacterEvent):
    """A character was struck by a blow or a spell."""

    sentence = Text(
        "{name} takes {amount} damage ({damage} less {reduction}), and has {life_points} life left.",
        "{name}に{amount}点のダメージ({damage}−{reduction})。残り生命点は{life_points}です。",
    )

    damage: int
    """The damage dealt."""
    reduction: int
    """What armour and level took off it."""
    amount: int
    """The life points lost."""
    life_points: int
    """What is left."""


class Healed(CharacterEvent):
    """A character regained life points."""

    sentence = Text(
        "{name} regains {amount} life, and has {life_points}.",
        "{name}の生命点が{amount}点回復し、{life_points}になりました。",
    )

    amount: int
    """How many life points were regained."""
    life_points: int
    """What it has now."""


class MentalDamageTaken(CharacterEvent):
    """Something struck at a character's mind."""

    sentence = Text(
        "{name} loses {amount} mental points ({damage} less {reduction}), and has {mental_points} left.",
        "{name}の精神点に{amount}点のダメージ({damage}−{reduction})。残り精神点は{mental_points}です。",
    )

    damage: int
    """The damage dealt."""
    reduction: int
    """What level took off it."""
    amount: int
    """The mental points lost."""
    mental_points: int
    """What is left."""


class MentalPointsRegained(CharacterEvent):
    """A character regained mental points."""

    sentence = Text(
        "{name} regains {amount} mental points, and has {mental_points}.",
        "{name}の精神点が{amount}点回復し、{mental_points}になりました。",
    )

    amount: int
    """How many were regained."""
    mental_points: int
    """What it has now."""


class ConditionChanged(CharacterEvent):
    """A character fell, fainted, died or recovered."""

    condition: Condition
    """How it is now."""

    def describe(self) -> Text:
        return CONDITIONS[self.condition].format(name=self.name)


class DeathCheckCalled(CharacterEvent):
    """A character at 0 life or less must make a death check."""

    sentence = Text(
        "{name} makes a death check: base value {base_value} against {target_value}.",
        "{name}の生死判定です。基準値{base_value}、目標値{target_value}。",
    )

    base_value: int
    """Its level and life bonus."""
    target_value: int
    """The total that it needs in order to live."""


class SpellCast(CharacterEvent):
    """A character cast a spell."""

    sentence = Text(
        "{name} casts {spell} at a cost of {cost}, and has {mental_points} mental points left.",
        "{name}が{spell}を唱えました(消費{cost}、残り精神点{mental_points})。",
    )

    spell: str
    """The spell's name."""
    cost: int
    """Its cost, in mental points or convenience cards."""
    expansion: int
    """How many times over it was paid for."""
    mental_points: int
    """What the caster has left."""


class SpellLanded(TargetEvent):
    """A spell reached one of its targets."""

    spell: str
    """The spell's name."""
    resisted: bool
    """Whether the target resisted, which weakens damage and stops any other effect."""

    def describe(self) -> Text:
        if self.resisted:
            return self.say("{target_name} resists {spell}.", "{target_name}は{spell}に抵抗しました。")
        return self.say("{spell} takes hold of {target_name}.", "{spell}が{target_name}にかかりました。")


class SpellFailed(CharacterEvent):
    """The caster fumbled, and the spell touches nobody."""

    sentence = Text("{name} fails to bring off {spell}.", "{name}の{spell}は発動しませんでした。")

    spell: str
    """The spell's name."""
