"""Evasions, and what comes of a blow."""

from hantei.kernel import CharacterId, Name, Text

from ..rules.dice import Critical, Roll
from ..state import Remark
from .base import CharacterEvent, because


class DiceGiven(CharacterEvent):
    """A character gave an adjacent team-mate dice for one evasion."""

    target: CharacterId
    target_name: Name
    given_dice: int
    """How many emergency dice were given."""
    evasion_dice: int
    """The evasion dice that it cost."""
    emergency_dice: int
    """The emergency dice that it cost."""

    def describe(self) -> Text:
        dice = "an emergency die" if self.given_dice == 1 else f"{self.given_dice} emergency dice"
        return Text(
            f"Back to back, {self.name} gives {self.target_name} {dice}.",
            f"{self.name}は背中を預け合う{self.target_name}に緊急回避ダイスを{self.given_dice}個渡しました。",
        )


class EvasionRolled(CharacterEvent):
    """A victim answered a blow, with dice or without."""

    roll: Roll
    """The dice, if any."""
    evasion_dice: int
    """The evasion dice spent."""
    emergency_dice: int
    """The victim's own emergency dice spent."""
    given_dice: int
    """The dice that team-mates gave."""
    evaded: bool
    """Whether the blow misses."""

    def describe(self) -> Text:
        if not self.roll.faces:
            return Text(f"{self.name} does not evade.", f"{self.name}は回避しません。")
        if self.evaded:
            return Text(f"{self.name} evades: {self.roll}.", f"{self.name}は回避に成功: {self.roll}。")
        return Text(f"{self.name} fails to evade: {self.roll}.", f"{self.name}は回避に失敗: {self.roll}。")


class Countered(CharacterEvent):
    """An evasion had more successes than the melee attack that it answered."""

    target: CharacterId
    target_name: Name

    def describe(self) -> Text:
        return Text(
            f"{self.name} counters {self.target_name}.", f"{self.name}が{self.target_name}にカウンターカラテ!"
        )


class DamageTaken(CharacterEvent):
    """A character was hurt."""

    damage: int
    """How much."""
    health: int
    """What is left."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} takes {self.damage} damage, and has {self.health} health left.",
            f"{self.name}に{self.damage}ダメージ。残り体力は{self.health}です。",
        )


class EffectInflicted(CharacterEvent):
    """The character that an area attack singled out was hit. The NM applies the effect."""

    effect: Name
    """The effect, as the table entered it."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} also suffers: {self.effect}.", f"{self.name}は追加効果「{self.effect}」を受けます。"
        )


class KnockedOut(CharacterEvent):
    """A character's health reached 0."""

    def describe(self) -> Text:
        return Text(f"{self.name} is down.", f"{self.name}は戦闘不能になりました。")


class SatsubatsuRolled(CharacterEvent):
    """A Satsubatsu or a Namuamidabutsu hit this character, and its die was rolled."""

    critical: Critical
    """Which of the two."""
    die: int
    """The face to look up in the rulebook."""

    def describe(self) -> Text:
        return Text(
            "{critical} on {name}: the die shows {die}.", "{name}への{critical}。出目は{die}です。"
        ).format(critical=self.critical.label, name=self.name, die=self.die)


class SatsubatsuApplied(CharacterEvent):
    """The NM applied a Satsubatsu's effect."""

    damage: int
    """The further damage."""
    mind_damage: int
    """The mind lost."""
    reason: Remark | None

    def describe(self) -> Text:
        sentence = Text(
            f"The NM rules that {self.name} loses {self.damage} more health and {self.mind_damage} mind.",
            f"NM の裁定: {self.name}に追加ダメージ{self.damage}、精神力ダメージ{self.mind_damage}。",
        )
        return because(sentence, self.reason)
