"""Evasions, and what comes of a blow."""

from hantei.kernel import CharacterEvent, CharacterId, Name, Text

from ..rules.dice import Critical, Roll
from ..state import Remark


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

    sentence = Text("{name} counters {target_name}.", "{name}が{target_name}にカウンターカラテ!")

    target: CharacterId
    target_name: Name


class DamageTaken(CharacterEvent):
    """A character was hurt."""

    sentence = Text(
        "{name} takes {damage} damage, and has {health} health left.",
        "{name}に{damage}ダメージ。残り体力は{health}です。",
    )

    damage: int
    """The damage dealt, which may be more than the health that was left."""
    health: int
    """What is left."""


class EffectInflicted(CharacterEvent):
    """The character that an area attack singled out was hit. The NM applies the effect."""

    sentence = Text("{name} also suffers: {effect}.", "{name}は追加効果「{effect}」を受けます。")

    effect: Name
    """The effect, as the table entered it."""


class KnockedOut(CharacterEvent):
    """A character's health reached 0."""

    sentence = Text("{name} is down.", "{name}は戦闘不能になりました。")


class Forfeited(CharacterEvent):
    """A character whose time was up lost all its health. `KnockedOut` follows."""

    sentence = Text("{name} forfeits, and drops to 0 health.", "{name}は不戦敗となり、体力が0になります。")


class SatsubatsuRolled(CharacterEvent):
    """A Satsubatsu or a Namuamidabutsu hit this character, and its die was rolled."""

    sentence = Text("{critical} on {name}: the die shows {die}.", "{name}への{critical}。出目は{die}です。")

    critical: Critical
    """A Satsubatsu for two 6s, or a Namuamidabutsu for more."""
    die: int
    """The face to look up in the rulebook."""


class SatsubatsuApplied(CharacterEvent):
    """The NM applied a Satsubatsu's effect."""

    damage: int
    """The further damage."""
    mind_damage: int
    """The mind lost."""
    reason: Remark | None

    def describe(self) -> Text:
        return self.say(
            "The NM rules that {name} loses {damage} more health and {mind_damage} mind.",
            "NM の裁定: {name}に追加ダメージ{damage}、精神力ダメージ{mind_damage}。",
        ).aside(self.reason)
