"""Fatigue, wounds and what comes of them (TD-B1, TD-1)."""

from hantei.kernel import CharacterEvent, Text, counted

from .base import Toll


class Harmed(Toll):
    """A character took wounds or fatigue. An enemy pays for both in vigor."""

    sentence = Text("{name} takes {toll}.", "{name}は{toll}を受けました。")


class Healed(Toll):
    """Treatment or an effect healed a character. An enemy takes it as vigor."""

    def describe(self) -> Text:
        if not (self.wounds or self.fatigue):
            return Text(f"{self.name} has none of that to heal.", f"{self.name}に回復する分はありません。")
        return self.say("{name} is healed of {toll}.", "{name}の{toll}が回復しました。")


class BoostersSpent(CharacterEvent):
    """A PC spent boosters."""

    boosters: int
    """How many boosters were spent."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} spends {counted(self.boosters, 'booster')}.",
            f"{self.name}がブースターを{self.boosters}点消費しました。",
        )


class BoostersRestored(CharacterEvent):
    """The GM gave a PC boosters."""

    sentence = Text("{name}'s boosters: {before} → {after}.", "{name}のブースター: {before} → {after}。")

    before: int
    """Their boosters before."""
    after: int
    """Their boosters now."""


class SeriouslyWounded(CharacterEvent):
    """A PC is seriously wounded, or counts as such: sleep will heal no wound."""

    sentence = Text("{name} is seriously wounded.", "{name}は重傷になりました。")


class SeriousWoundEnded(CharacterEvent):
    """A PC is no longer seriously wounded."""

    sentence = Text("{name} is no longer seriously wounded.", "{name}は重傷を脱しました。")


class Fainted(CharacterEvent):
    """A PC has no active dice, or the GM made an enemy faint."""

    sentence = Text("{name} faints.", "{name}は気絶しました。")


class Died(CharacterEvent):
    """A PC is out of active dice at the serious-wound point, or an enemy is out of vigor."""

    sentence = Text("{name} dies.", "{name}は死亡しました。")


class WillLost(CharacterEvent):
    """An enemy lost the will to fight."""

    sentence = Text("{name} loses the will to fight.", "{name}は戦意を喪失しました。")


class Recovered(CharacterEvent):
    """A character can act again."""

    sentence = Text("{name} can act again.", "{name}は再び行動できるようになりました。")
