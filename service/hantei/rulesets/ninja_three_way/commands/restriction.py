"""The NM's hand on the targeting restriction (NS-3, NS-7)."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import EVERYONE, GmAside, Offer, Table, Text, one_of

from .. import refusals
from ..events.corrections import BarCorrected
from ..events.restriction import ReachRecorded, RestrictionRestored
from ..rules.restriction import lift
from ..state import Battle, Remark, TeamName
from ..view import BattleView

REACH = [(True, Text("Out of reach", "狙えない")), (False, Text("Within reach", "狙える"))]
NO_BAR = (None, Text("No bar", "制限なし"))


class LiftRestriction(GmAside[Battle, BattleView]):
    """Let everyone target any team from now on. `view.liftAdvised` says when that is advised."""

    """以後、どのチームでも狙えるようにします。PC が2人戦闘不能になったら解除をおすすめします。"""

    label = Text("Lift the targeting restriction", "ターゲット制限を解除する")
    rules = ("NS-7",)

    def check(self, view: BattleView) -> None:
        view.require_not_over()
        if view.restriction_lifted:
            raise refusals.RESTRICTION_LIFTED()

    def apply(self, game: Battle, table: Table) -> None:
        lift(game, table, automatic=False)


class RestoreRestriction(GmAside[Battle, BattleView]):
    """Bring the restriction back. It judges the present turn when that ends."""

    """ターゲット制限を再び有効にします。現在のターンの攻撃から数えます。"""

    label = Text("Restore the targeting restriction", "ターゲット制限を戻す")
    rules = ("NS-7",)

    def check(self, view: BattleView) -> None:
        view.require_not_over()
        if not view.restriction_lifted:
            raise refusals.RESTRICTION_IN_FORCE()
        if view.options.auto_lift:
            raise refusals.AUTO_LIFT_ON()

    def apply(self, game: Battle, table: Table) -> None:
        game.lifted = False
        table.emit("NS-7", RestrictionRestored(), to=EVERYONE)


class SetReach(GmAside[Battle, BattleView]):
    """Record that a team cannot target a rival, for a reason of the scenario's, until this is reversed.

    The rival no longer counts among those that were open to the team in the present turn.
    """

    """シナリオ上の理由で相手チームを狙えないことを記録します。現在のターンから、取り消すまで続きます。"""

    label = Text("Record a rival out of reach", "狙えないチームを記録する")
    rules = ("NS-3",)

    team: TeamName
    """The team that would attack."""
    """チーム: 攻撃する側のチーム。"""
    rival: TeamName
    """The team that would be targeted."""
    """相手チーム: 狙われる側のチーム。"""
    out_of_reach: bool = True
    """False opens the rival again."""
    """状況により狙えない: オフにすると、再び狙えるようになります。"""
    reason: Remark | None = None

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        view.require_battle()
        if teams := _teams(view):
            team = view.teams[0]
            rival = team.out_of_reach[-1] if team.out_of_reach else view.teams[-1].name
            example = cls(team.name, rival, rival in team.out_of_reach)
            yield Offer(example, one_of("team", teams), one_of("rival", teams), one_of("out_of_reach", REACH))

    def check(self, view: BattleView) -> None:
        view.require_battle()
        _check_rivals(view, self.team, self.rival)

    def apply(self, game: Battle, table: Table) -> None:
        team, rival = game.team(self.team), game.team(self.rival).name
        team.out_of_reach = [name for name in team.out_of_reach if name != rival]
        if self.out_of_reach:
            team.out_of_reach.append(rival)
            team.choice = [name for name in team.choice if name != rival]
        table.emit("NS-3", ReachRecorded(team.name, rival, self.out_of_reach, self.reason), to=EVERYONE)


class CorrectBar(GmAside[Battle, BattleView]):
    """Set or clear a team's bar for the present turn, as if the turn had begun so."""

    """現在のターンのターゲット制限を、ターン開始時からそうだったものとして設定または解除します。"""

    label = Text("Correct a team's bar", "チームの制限を修正する")
    rules = ("NS-2", "NS-3")

    team: TeamName
    barred: Annotated[TeamName | None, Meta(title="Barred from")] = None
    """The rival that it may not target; left out, none."""
    """制限で狙えないチーム: このターンに狙えない相手チーム。省略すると制限なしです。"""
    reason: Remark | None = None

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        view.require_battle()
        if teams := _teams(view):
            team = view.teams[0]
            yield Offer(
                cls(team.name, team.barred), one_of("team", teams), one_of("barred", [*teams, NO_BAR])
            )

    def check(self, view: BattleView) -> None:
        view.require_battle()
        if view.restriction_lifted:
            raise refusals.RESTRICTION_LIFTED()
        _check_rivals(view, self.team, self.barred)

    def apply(self, game: Battle, table: Table) -> None:
        team = game.team(self.team)
        freed, team.barred = team.barred, game.team(self.barred).name if self.barred else None
        if freed and freed not in (*team.choice, *team.out_of_reach):
            team.choice.append(freed)
        team.choice = [name for name in team.choice if name != team.barred]
        table.emit("NS-2", BarCorrected(team.name, team.barred, self.reason), to=EVERYONE)


def _teams(view: BattleView) -> list[tuple[str, str]]:
    return [(team.name, team.name) for team in view.teams]


def _check_rivals(view: BattleView, name: str, rival: str | None) -> None:
    team = view.team(name)
    if rival and view.team(rival) is team:
        raise refusals.NOT_A_RIVAL(team=team.name)
