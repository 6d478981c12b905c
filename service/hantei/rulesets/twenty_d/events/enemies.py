"""Enemies' nerve, stances and figures (TD-4.1, TD-8, TD-10). An event with figures is for its keepers."""

from hantei.kernel import CharacterEvent, Text

from ..rules.arithmetic.stance import Stance
from ..state.enemies import Meteors, Nerve
from .base import Contested


class EnemyAdded(CharacterEvent):
    """An enemy or another NPC appeared."""

    sentence = Text("{name} appears.", "{name}が現れました。")


class EnemyShown(CharacterEvent):
    """The GM showed an enemy's figures, or hid them."""

    shown: bool
    """Whether everyone sees them now."""

    def describe(self) -> Text:
        if self.shown:
            return Text(f"{self.name}'s figures are shown.", f"{self.name}のデータが公開されました。")
        return Text(f"{self.name}'s figures are hidden.", f"{self.name}のデータが非公開になりました。")


class NerveSet(CharacterEvent):
    """The GM said when psychological warfare can reach an enemy."""

    sentence = Text("{name} is {nerve}.", "{name}に対しては、{nerve}です。")

    nerve: Nerve
    """When psychological warfare can reach the enemy from now on."""


class StanceRolled(CharacterEvent):
    """How an enemy came by its stance, and what that cost. For those who see its figures."""

    roll: int
    """What the D6 showed."""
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
        stance = self.rolled_stance.label
        if self.stance is not self.rolled_stance:
            stance = Text("{rolled}, down to {final}", "{rolled}から{final}に低下").format(
                rolled=stance, final=self.stance.label
            )
        return self.say(
            "{name} rolls [{roll}]: {stance}; successes {successes}{cap}; vigor {vigor}, meteors {meteors}.",
            "{name}のスタンス [{roll}]: {stance}、サクセス{successes}{cap}。活力{vigor}、流星{meteors}。",
            stance=stance,
            cap=Text(" (capped by vigor)", "(活力が上限)") if self.capped else "",
            vigor=_changed(self.vigor, self.vigor_change),
            meteors=_changed(self.meteors, -self.meteor_cost),
        )


class EnemyActed(Contested):
    """An enemy's final stance and achievement."""

    stance: Stance
    """How hard it tried."""

    def describe(self) -> Text:
        return self.say(
            "{name} acts ({stance}): achievement {achievement}{against}.",
            "{name}の行動({stance}): 達成度{achievement}{against}。",
            against=self.against(),
        )


class VigorChanged(CharacterEvent):
    """Harm or healing moved an enemy's vigor. For those who see its figures."""

    sentence = Text("{name}'s vigor: {before} → {after}.", "{name}の活力: {before} → {after}。")

    before: int
    """Its vigor before."""
    after: int
    """Its vigor now."""


class MeteorsRestored(CharacterEvent):
    """The GM gave an enemy meteors. For those who see its figures."""

    sentence = Text("{name}'s meteors: {before} → {after}.", "{name}の流星: {before} → {after}。")

    before: int
    """Its meteors before."""
    after: int
    """Its meteors now."""


def _changed(now: int, by: int) -> str:
    return f"{now - by} → {now}" if by else str(now)
