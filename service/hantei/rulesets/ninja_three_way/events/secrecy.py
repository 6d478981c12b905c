"""What everyone is told of an NPC whose figures are secret. Those who know them get the usual event too."""

from hantei.kernel import CharacterEvent, CharacterId, JapaneseName, Name, Term, Text, labelled

from ..rules.dice import Critical
from .checks import verdict


class FiguresShown(CharacterEvent):
    """The NM made an NPC's figures public, or secret."""

    shown: bool
    """True if everyone sees them now."""

    def describe(self) -> Text:
        if self.shown:
            return self.say("{name}'s figures are now public.", "{name}のデータが公開されました。")
        return self.say("{name}'s figures are now secret.", "{name}のデータは非公開になりました。")


class SecretAttackRolled(CharacterEvent):
    """`AttackRolled`, without the dice or the cost."""

    technique: Name
    technique_ja: JapaneseName | None
    victims: list[CharacterId]
    """Those whom it threatens."""
    victim_names: list[Name]
    """Their names, in the same order."""
    succeeded: bool
    """Whether the roll succeeded."""
    scored: Critical | None
    """A Satsubatsu or a Namuamidabutsu, if its 6s make one."""

    def describe(self) -> Text:
        return self.say(
            "{name} attacks {victims} with {technique}.",
            "{name}が{technique}で{victims}を攻撃。",
            victims=Text.listing(self.victim_names),
            technique=Text.named(self.technique, self.technique_ja),
        ).then(self.say("{scored}!", "{scored}!") if self.scored else verdict(self.succeeded))


class RollPurpose(Term):
    """What a pool was rolled for, if not an attack."""

    EVASION = labelled("evasion", "回避判定")
    AID = labelled("aid", "支援の判定")
    CHECK = labelled("check", "能力値判定")


class SecretPoolRolled(CharacterEvent):
    """`EvasionRolled`, `AidRolled` or `CheckRolled`, without the dice."""

    purpose: RollPurpose
    """Which of them it stands for."""
    succeeded: bool
    """Whether the roll succeeded."""

    def describe(self) -> Text:
        if self.succeeded:
            return self.say("{name}'s {purpose} succeeds.", "{name}の{purpose}は成功しました。")
        return self.say("{name}'s {purpose} fails.", "{name}の{purpose}は失敗しました。")


class SecretDiceGiven(CharacterEvent):
    """`DiceGiven`, without what they cost."""

    sentence = Text(
        "Back to back, {name} gives {target_name} dice: {given_dice}.",
        "{name}は背中を預け合う{target_name}に緊急回避ダイスを{given_dice}個渡しました。",
    )

    target: CharacterId
    target_name: Name
    given_dice: int
    """How many emergency dice were given."""


class SecretDamageTaken(CharacterEvent):
    """`DamageTaken`, without the health that is left."""

    sentence = Text("{name} takes {damage} damage.", "{name}に{damage}ダメージ。")

    damage: int
    """The damage dealt."""
