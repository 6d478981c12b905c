"""When statuses run down (NS-R1)."""

from typing import Any, Final

from hantei.kernel import Statuses, Table

from ..state import Action, Battle
from .statuses import Status, StatusUnit


class BattleStatuses(Statuses[Status]):
    def add(self, game: Any, table: Table, bearer: Any, status: Status, rule: str | None = None) -> None:
        """One gained by a character who has already used a technique in its action counts from the next."""
        super().add(game, table, bearer, status, rule)
        if (action := game.action) and action.character == bearer.id and action.technique:
            gained = (*action.gained, status.name)
            action.gained = [each.name for each in bearer.statuses if each.name in gained]


STATUSES: Final = BattleStatuses(Status, rule="NS-R1")


def action_passes(game: Battle, table: Table, action: Action) -> None:
    actor = game.fighter(action.character)
    STATUSES.elapse(game, table, StatusUnit.TURN, [actor], sparing=action.gained)


def turn_passes(game: Battle, table: Table) -> None:
    STATUSES.elapse(game, table, StatusUnit.TURN_END, game.fighters)


def battle_passes(game: Battle, table: Table) -> None:
    STATUSES.outlast(game, table, (StatusUnit.TURN, StatusUnit.TURN_END), game.fighters)
    STATUSES.elapse(game, table, StatusUnit.BATTLE, game.fighters)
