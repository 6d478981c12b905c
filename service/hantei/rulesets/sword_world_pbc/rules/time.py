"""How time outside a character's turn runs statuses down (PBC-R2)."""

from typing import Final

from hantei.kernel import Table

from ..state.statuses import STATUSES, StatusUnit
from ..state.table import Pbc

ROUNDS_AN_HOUR: Final = 360
HOURS_A_DAY: Final = 24
HOURS_A_NIGHT: Final = 8


def pass_time(game: Pbc, table: Table, unit: StatusUnit, count: int) -> None:
    """A unit passes as so many of each shorter one too. Short units never add up to a longer one."""
    STATUSES.elapse(game, table, unit, game.characters, count)
    if unit is StatusUnit.DAY:
        pass_time(game, table, StatusUnit.HOUR, count * HOURS_A_DAY)
    elif unit is StatusUnit.HOUR:
        pass_time(game, table, StatusUnit.ROUND, count * ROUNDS_AN_HOUR)


def pass_night(game: Pbc, table: Table) -> None:
    STATUSES.elapse(game, table, StatusUnit.DAY, game.characters)
    pass_time(game, table, StatusUnit.HOUR, HOURS_A_NIGHT)


def pass_scenario(game: Pbc, table: Table) -> None:
    STATUSES.outlast(game, table, (StatusUnit.ROUND, StatusUnit.HOUR, StatusUnit.DAY), game.characters)
    STATUSES.elapse(game, table, StatusUnit.SCENARIO, game.characters)
