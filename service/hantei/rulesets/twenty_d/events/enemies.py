"""Enemies' stances, figures and morale (TD-4, TD-8, TD-10). An event with figures is for its keepers."""

from hantei.kernel import CharacterId, Name, Text

from ..arithmetic.morale import Verdict
from ..arithmetic.stance import RATES, Stance
from ..enemy import Meteors, Nerve
from .about import About, Contested, counted

NERVES = {
    Nerve.STEADY: Text("open to psychological warfare in peace only", "平時のみ心理戦が可能"),
    Nerve.WAVERING: Text("open to psychological warfare, even in combat", "戦闘中も心理戦が可能"),
    Nerve.UNSHAKEABLE: Text("unshakeable", "心理戦は不可能"),
}
VERDICTS = {
    Verdict.FAILED: Text("the psychological warfare fails", "失敗しました"),
    Verdict.SHAKEN: Text("the target is shaken", "相手は動揺しました"),
    Verdict.BROKEN: Text("the target breaks", "相手の心が折れました"),
}


class EnemyAdded(About):
    """An enemy or another NPC appeared."""

    def describe(self) -> Text:
        return Text(f"{self.name} appears.", f"{self.name}が現れました。")


class EnemyShown(About):
    """The GM showed an enemy's figures, or hid them."""

    shown: bool
    """Whether everyone sees them now."""

    def describe(self) -> Text:
        if self.shown:
            return Text(f"{self.name}'s figures are shown.", f"{self.name}のデータが公開されました。")
        return Text(f"{self.name}'s figures are hidden.", f"{self.name}のデータが非公開になりました。")


class NerveSet(About):
    """The GM said when psychological warfare can reach an enemy."""

    nerve: Nerve
    """When."""

    def describe(self) -> Text:
        nerve = NERVES[self.nerve]
        return Text(f"{self.name} is {nerve.en}.", f"{self.name}に対しては、{nerve.ja}です。")


class StanceRolled(About):
    """How an enemy came by its stance, and what that cost. For those who see its figures."""

    roll: int
    """The D6."""
    rolled_stance: Stance
    """The stance that the die gave."""
    stance: Stance
    """The stance after any step down."""
    successes: int
    """The successes after any cap."""
    capped: bool
    """Whether vigor cut them short."""
    vigor_change: int
    """The vigor regained, or paid if below 0."""
    meteor_cost: int
    """The meteors paid."""
    vigor: int
    """The vigor left."""
    meteors: Meteors

    def describe(self) -> Text:
        stance = RATES[self.rolled_stance].name
        if self.stance is not self.rolled_stance:
            stance = Text("{rolled}, down to {final}", "{rolled}から{final}に低下").format(
                rolled=stance, final=RATES[self.stance].name
            )
        return Text(
            "{name} rolls [{roll}]: {stance}; successes {successes}{cap}; vigor {vigor}, meteors {meteors}.",
            "{name}のスタンス [{roll}]: {stance}、サクセス{successes}{cap}。活力{vigor}、流星{meteors}。",
        ).format(
            name=self.name,
            roll=self.roll,
            stance=stance,
            successes=self.successes,
            cap=Text(" (capped by vigor)", "(活力が上限)") if self.capped else "",
            vigor=_changed(self.vigor, self.vigor_change),
            meteors=_changed(self.meteors, -self.meteor_cost),
        )


class EnemyActed(Contested):
    """An enemy's final stance and achievement."""

    stance: Stance
    """How hard it tried."""

    def describe(self) -> Text:
        stance, against = RATES[self.stance].name, self.against()
        return Text(
            f"{self.name} acts ({stance.en}): achievement {self.achievement}{against.en}.",
            f"{self.name}の行動({stance.ja}): 達成度{self.achievement}{against.ja}。",
        )


class VigorChanged(About):
    """Harm or healing moved an enemy's vigor. For those who see its figures."""

    before: int
    """Its vigor before."""
    after: int
    """Its vigor now."""

    def describe(self) -> Text:
        change = f"{self.before} → {self.after}"
        return Text(f"{self.name}'s vigor: {change}.", f"{self.name}の活力: {change}。")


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


def _changed(now: int, by: int) -> str:
    return f"{now - by} → {now}" if by else str(now)
