"""Psychological warfare, and what it does to an enemy's will to fight (TD-4.2)."""

from hantei.kernel import CharacterId, Name, Text

from ..rules.arithmetic.morale import Verdict
from .base import About, counted

VERDICTS = {
    Verdict.FAILED: Text("the psychological warfare fails", "失敗しました"),
    Verdict.SHAKEN: Text("the target is shaken", "相手は動揺しました"),
    Verdict.BROKEN: Text("the target breaks", "相手の心が折れました"),
}


class PsychologicalWarfareWaged(About):
    """A PC set to work on an enemy's nerve."""

    target: CharacterId
    target_name: Name

    def describe(self) -> Text:
        return Text(
            f"{self.name} works on {self.target_name}'s nerve.",
            f"{self.name}が{self.target_name}に心理戦を仕掛けました。",
        )


class PsychologicalWarfareLapsed(About):
    """An enemy was out of the fight before it could resist."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} is already out of the fight, and the psychological warfare lapses.",
            f"{self.name}はすでに戦えないため、心理戦は打ち切られました。",
        )


class PsychologicalWarfareResolved(About):
    """An enemy answered a PC's psychological warfare."""

    target: CharacterId
    target_name: Name
    achievement: int
    """The PC's achievement."""
    target_achievement: int
    """The enemy's achievement."""
    margin: int
    """The first less the second."""
    verdict: Verdict
    """What came of it."""

    def describe(self) -> Text:
        verdict, ours, theirs = VERDICTS[self.verdict], self.achievement, self.target_achievement
        return Text(
            f"{self.name}'s {ours} against {self.target_name}'s {theirs}: {verdict.en}.",
            f"{self.name}から{self.target_name}への心理戦({ours}対{theirs}): {verdict.ja}。",
        )


class MeteorsShakenOff(About):
    """Psychological warfare cost an enemy half a D6 of meteors. For those who see its figures."""

    roll: int
    """The D6."""
    before: int
    """Its meteors before."""
    after: int
    """Its meteors now."""

    def describe(self) -> Text:
        lost = self.before - self.after
        return Text(
            f"{self.name} loses {counted(lost, 'meteor')} on [{self.roll}], and has {self.after} left.",
            f"出目 [{self.roll}] で{self.name}の流星が{lost}点減り、残りは{self.after}点です。",
        )


class EnemyMayFaint(About):
    """The GM may make a broken enemy faint. For those who see its figures."""

    def describe(self) -> Text:
        return Text(f"The GM may have {self.name} faint.", f"GM は{self.name}を気絶させることもできます。")
