"""Fatigue, wounds and what comes of them (TD-B1, TD-1)."""

from hantei.kernel import Text

from .base import About, Toll, counted


class Harmed(Toll):
    """A character took wounds or fatigue. An enemy pays for both in vigor."""

    def describe(self) -> Text:
        return self.worded(Text("{name} takes {toll}.", "{name}は{toll}を受けました。"))


class Healed(Toll):
    """Treatment or an effect healed a character. An enemy takes it as vigor."""

    def describe(self) -> Text:
        if not (self.wounds or self.fatigue):
            return Text(f"{self.name} has none of that to heal.", f"{self.name}に回復する分はありません。")
        return self.worded(Text("{name} is healed of {toll}.", "{name}の{toll}が回復しました。"))


class BoostersSpent(About):
    """A PC spent boosters."""

    boosters: int
    """How many."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} spends {counted(self.boosters, 'booster')}.",
            f"{self.name}がブースターを{self.boosters}点消費しました。",
        )


class SeriouslyWounded(About):
    """A PC is seriously wounded, or counts as such: sleep will heal no wound."""

    def describe(self) -> Text:
        return Text(f"{self.name} is seriously wounded.", f"{self.name}は重傷になりました。")


class SeriousWoundEnded(About):
    """A PC is no longer seriously wounded."""

    def describe(self) -> Text:
        return Text(f"{self.name} is no longer seriously wounded.", f"{self.name}は重傷を脱しました。")


class Fainted(About):
    """A PC has no active dice, or the GM made an enemy faint."""

    def describe(self) -> Text:
        return Text(f"{self.name} faints.", f"{self.name}は気絶しました。")


class Died(About):
    """A PC is out of active dice at the serious-wound point, or an enemy is out of vigor."""

    def describe(self) -> Text:
        return Text(f"{self.name} dies.", f"{self.name}は死亡しました。")


class WillLost(About):
    """An enemy lost the will to fight."""

    def describe(self) -> Text:
        return Text(f"{self.name} loses the will to fight.", f"{self.name}は戦意を喪失しました。")


class Recovered(About):
    """A character can act again."""

    def describe(self) -> Text:
        return Text(f"{self.name} can act again.", f"{self.name}は再び行動できるようになりました。")
