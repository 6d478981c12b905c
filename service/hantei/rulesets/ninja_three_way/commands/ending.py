"""Cutting the battle short, and the switches that players should know of beforehand (NS-9, NS-10)."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from hantei.kernel import EVERYONE, GM_ONLY, Name, Offer, StepId, Table, Text, one_of

from .. import refusals
from ..battle.ending import ObjectiveStep, award, conclude
from ..battle.turns import carry_on
from ..events.roster import SWITCHES, OptionsChanged
from ..state import Battle, Ending, TeamName
from ..view import BattleView
from .base import ON_OFF, BattleCommand, Ruling


class AwardObjective(BattleCommand):
    """Choose which of the teams that share first place takes the objective."""

    label = Text("Award the objective", "目的を達成するチームを決める")
    rules = ("NS-9",)
    roles = GM_ONLY

    step: StepId
    team: TeamName

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        for wait in view.waits("objective"):
            teams = [(standing.name, standing.name) for standing in view.standings]
            yield Offer(cls(wait.step, view.standings[0].name), one_of("team", teams))

    def check(self, view: BattleView) -> None:
        view.awaited("objective", self.step)
        team = view.team(self.team)
        if all(standing.rank > 1 for standing in view.standings if standing.name == team.name):
            raise refusals.NOT_IN_FIRST_PLACE(team=team.name)

    def apply(self, game: Battle, table: Table) -> None:
        game.steps.remove(game.step(ObjectiveStep, self.step))
        award(game, table, game.team(self.team).name)


class CutShort(Ruling):
    """End the battle now, ranking the teams by their share of health. A blow not yet evaded is dropped."""

    label = Text("Cut the battle short", "イクサを切り上げる")
    rules = ("NS-9", "NS-10")

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        yield Offer(cls())

    def check(self, view: BattleView) -> None:
        view.require_battle()
        if not view.options.cut_short:
            raise refusals.CUT_SHORT_OFF()

    def apply(self, game: Battle, table: Table) -> None:
        conclude(game, table, Ending.CUT_SHORT)


class SetOptions(Ruling):
    """Change switches in front of everyone. One left out stays as it is."""

    label = Text("Change the options", "設定を変更する")
    rules = ("NS-7", "NS-8", "NS-10", "NS-B5")

    back_to_back: bool | None = None
    """Let adjacent team-mates give each other dice."""
    counters: bool | None = None
    """Let an evasion that outdoes a melee attack deal 1 damage."""
    cut_short: bool | None = None
    """Let the NM end the battle early."""
    auto_lift: bool | None = None
    """Lift the targeting restriction as soon as two PCs are down."""
    objective: Name | None = None
    """What the teams are fighting for."""

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        now = view.options
        example = cls(now.back_to_back, now.counters, now.cut_short, now.auto_lift)
        yield Offer(example, *(one_of(switch, ON_OFF) for switch in SWITCHES))

    def apply(self, game: Battle, table: Table) -> None:
        sent = {name: getattr(self, name) for name in (*SWITCHES, "objective")}
        before = game.options
        game.options = replace(before, **{name: value for name, value in sent.items() if value is not None})
        rule = "NS-10" if game.options.cut_short != before.cut_short else None
        table.emit(rule, OptionsChanged(game.options), to=EVERYONE)
        carry_on(game, table)
