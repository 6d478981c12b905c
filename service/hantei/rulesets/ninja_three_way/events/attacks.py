"""Attacks, as they are aimed and rolled."""

from hantei.kernel import CharacterEvent, CharacterId, JapaneseName, Name, Text

from ..rules.area_target import Basis
from ..rules.dice import Critical, Roll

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
    """Their names, in the same order."""
    counts_against: CharacterId | None
    """Its target for the targeting restriction, if it has one."""
    counts_against_name: Name | None
    basis: Basis
    """The test that picked the target, or that left the attack with none."""

    def describe(self) -> Text:
        return self.say(
            "{name}'s area covers {caught}. {verdict}",
            "{name}の効果範囲には{caught}がいます。{verdict}",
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
    """Their names, in the same order."""
    roll: Roll
    """The one roll, which serves for every victim."""
    damage: int
    """What a hit takes, before an area's centre or added damage."""
    mind_spent: int
    """What the technique cost."""
    scored: Critical | None
    """A Satsubatsu or a Namuamidabutsu, if its 6s make one."""

    def describe(self) -> Text:
        if self.scored:
            result = self.say("{scored}!", "{scored}!")
        elif self.roll.successes:
            result = self.say("Successes: {roll.successes}.", "成功数{roll.successes}。")
        else:
            result = Text("A miss.", "失敗。")
        return self.say(
            "{name} attacks {victims} with {technique}: {roll}. {result}",
            "{name}が{technique}で{victims}を攻撃: {roll}。{result}",
            victims=Text.listing(self.victim_names),
            technique=Text.named(self.technique, self.technique_ja),
            result=result,
        )
