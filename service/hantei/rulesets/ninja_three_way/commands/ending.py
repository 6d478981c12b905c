"""Cutting the battle short, and awarding its objective (NS-9, NS-10)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import GM_ONLY, Command, GmAside, Offer, StepId, Table, Text, one_of

from .. import refusals
from ..rules.ending import ObjectiveStep, award, conclude
from ..state import Battle, Ending, TeamName
from ..view import BattleView


class AwardObjective(Command[Battle, BattleView]):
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


class CutShort(GmAside[Battle, BattleView]):
    """End the battle now, ranking the teams by their share of health. A blow not yet evaded is dropped."""

    label = Text("Cut the battle short", "イクサを切り上げる")
    rules = ("NS-9", "NS-10")

    def check(self, view: BattleView) -> None:
        view.require_battle()
        if not view.options.cut_short:
            raise refusals.CUT_SHORT_OFF()

    def apply(self, game: Battle, table: Table) -> None:
        conclude(game, table, Ending.CUT_SHORT)
