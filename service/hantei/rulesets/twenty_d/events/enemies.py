"""Enemies' nerve, stances and figures (TD-4.1, TD-8, TD-10). An event with figures is for its keepers."""

from hantei.kernel import Text

from ..rules.arithmetic.stance import RATES, Stance
from ..state.enemies import Meteors, Nerve
from .base import About, Contested

NERVES = {
    Nerve.STEADY: Text("open to psychological warfare in peace only", "平時のみ心理戦が可能"),
    Nerve.WAVERING: Text("open to psychological warfare, even in combat", "戦闘中も心理戦が可能"),
    Nerve.UNSHAKEABLE: Text("unshakeable", "心理戦は不可能"),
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


def _changed(now: int, by: int) -> str:
    return f"{now - by} → {now}" if by else str(now)
