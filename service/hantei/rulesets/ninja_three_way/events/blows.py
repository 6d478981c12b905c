"""Attacks, evasions and what comes of them."""

from hantei.kernel import CharacterId, JapaneseName, Name, Text

from ..dice import Critical, Roll
from ..state import Remark
from ..targeting import Basis
from .base import CharacterEvent, because

BASES = {
    Basis.CENTRE: Text("It targets {target}, at its centre.", "ターゲットは中心点にいる{target}です。"),
    Basis.STRONGER_EFFECT: Text(
        "It targets {target}, who takes the stronger effect.",
        "ターゲットは、より強い効果を受ける{target}です。",
    ),
    Basis.ONLY_BOSS: Text(
        "It targets {target}, the only boss-class enemy inside.",
        "ターゲットは範囲内で唯一のボス級の敵、{target}です。",
    ),
    Basis.EQUAL_EFFECT: Text(
        "No boss-class enemy takes more than the rest, so it has no target.",
        "ボス級の敵への効果に差がないため、ターゲットはいません。",
    ),
    Basis.NO_BOSS: Text(
        "No boss-class enemy is inside, so it has no target.",
        "範囲内にボス級の敵がいないため、ターゲットはいません。",
    ),
}


class AreaAimed(CharacterEvent):
    """An area attack was aimed, and its target worked out."""

    caught: list[CharacterId]
    """Everyone that it would hit."""
    caught_names: list[Name]
    """Their names."""
    counts_against: CharacterId | None
    """Its target for the targeting restriction, if it has one."""
    counts_against_name: Name | None
    basis: Basis
    """Why."""

    def describe(self) -> Text:
        return Text(
            "{name}'s area covers {caught}. {verdict}", "{name}の攻撃範囲には{caught}がいます。{verdict}"
        ).format(
            name=self.name,
            caught=Text.listing(self.caught_names),
            verdict=BASES[self.basis].format(target=self.counts_against_name),
        )


class AttackRolled(CharacterEvent):
    """An attack was rolled."""

    technique: Name
    technique_ja: JapaneseName | None
    victims: list[CharacterId]
    """Those whom it threatens."""
    victim_names: list[Name]
    """Their names."""
    roll: Roll
    """The dice."""
    damage: int
    """What a hit takes, before an area's centre or added damage."""
    mind_spent: int
    """What the technique cost."""
    scored: Critical | None
    """A Satsubatsu or a Namuamidabutsu, if its 6s make one."""

    def describe(self) -> Text:
        if self.scored:
            result = Text("{critical}!", "{critical}!").format(critical=self.scored.label)
        elif successes := self.roll.successes:
            result = Text(f"Successes: {successes}.", f"成功数{successes}。")
        else:
            result = Text("A miss.", "失敗。")
        return Text(
            "{name} attacks {victims} with {technique}: {roll}. {result}",
            "{name}が{technique}で{victims}を攻撃: {roll}。{result}",
        ).format(
            name=self.name,
            victims=Text.listing(self.victim_names),
            technique=Text.named(self.technique, self.technique_ja),
            roll=self.roll,
            result=result,
        )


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
