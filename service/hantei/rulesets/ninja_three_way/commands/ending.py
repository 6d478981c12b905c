"""Cutting the battle short, awarding its objective, and going on to the next (NS-9, NS-10, NS-R4)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import GM_ONLY, YES_NO, Command, GmAside, Offer, StepId, Table, Text, one_of

from .. import refusals
from ..rules.ending import ObjectiveStep, award, call_next_battle, conclude
from ..state import Battle, Ending, Phase, TeamName
from ..view import BattleView
from .choices import as_contender


class AwardObjective(Command[Battle, BattleView]):
    """Choose which of the teams that share first place takes the objective."""

    """同率1位のチームのうち、どれが目的を達成するかを決めます。"""

    label = Text("Award the objective", "目的を達成するチームを決める")
    rules = ("NS-9",)
    roles = GM_ONLY

    step: StepId
    team: TeamName
    """One of those in first place."""
    """チーム: 同率1位のチームのいずれか。"""

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        for wait in view.waits("objective"):
            teams = map(as_contender, view.standings)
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

    """イクサをここで終え、残り体力の割合で順位を決めます。回避待ちの攻撃は無効になります。"""

    label = Text("Cut the battle short", "イクサを切り上げる")
    rules = ("NS-9", "NS-10")

    def check(self, view: BattleView) -> None:
        view.require_battle()
        if not view.options.cut_short:
            raise refusals.CUT_SHORT_OFF()

    def apply(self, game: Battle, table: Table) -> None:
        conclude(game, table, Ending.CUT_SHORT)


class NextBattle(GmAside[Battle, BattleView]):
    """Once a battle is decided, go back to setting up: for another battle, or for characters to grow."""

    """イクサの勝敗が決まったあと、次のイクサやキャラクターの成長のために準備中に戻ります。"""

    label = Text("Prepare the next battle", "次のイクサを準備する")
    rules = ("NS-R4",)

    rest: bool = True
    """Whether every PC, and every NPC who still stands, recovers all that it lost or spent."""
    """休息する: すべての PC と戦える NPC が、負傷と消耗からすべて回復するかどうか。"""

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        yield Offer(cls(), one_of("rest", YES_NO))

    def check(self, view: BattleView) -> None:
        if view.phase is not Phase.OVER or view.table.pending:
            raise refusals.BATTLE_NOT_OVER()

    def apply(self, game: Battle, table: Table) -> None:
        call_next_battle(game, table, rest=self.rest)
