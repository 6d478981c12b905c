"""What a night does to a PC, by how they ate and slept (TD-9, TD-1.1)."""

from hantei.kernel import EVERYONE, Table

from ..events.days import NeedUnmet, RunDown, Slept
from ..state.pcs import Pc
from ..state.table import TwentyD
from .arithmetic.needs import RUN_DOWN_AT, Need, unmet_needs
from .consequences import judge_now


def pass_the_night(game: TwentyD, table: Table, pc: Pc) -> None:
    today, older_wounds = pc.today, pc.pool.wounded
    unmet = unmet_needs(
        breakfast=today.breakfast, lunch=today.lunch, dinner=today.dinner, sleep_hours=today.sleep_hours
    )
    for need in unmet:
        pc.pool.wound(1)
        table.emit("TD-9.1", NeedUnmet(pc.id, pc.name, need), to=EVERYONE)
    judge_now(game, table, pc)
    if not pc.in_play:
        return
    if Need.SLEEP not in unmet:
        sleep(game, table, pc, older_wounds)
    if len(unmet) >= RUN_DOWN_AT and not pc.run_down:
        pc.run_down = True
        table.emit("TD-9.2", RunDown(pc.id, pc.name), to=EVERYONE)
    judge_now(game, table, pc)


def sleep(game: TwentyD, table: Table, pc: Pc, older_wounds: int) -> None:
    """TD-1.1: sleep heals no wound of the seriously wounded. Nor does it undo that same day's hunger."""
    recovery = game.options.sleep_in_use
    rule = "TD-9.2" if pc.run_down else "TD-1.1" if pc.seriously_wounded else "TD-B2"
    wounds = 0 if pc.seriously_wounded else pc.pool.mend(min(recovery.wounds, older_wounds))
    table.emit(rule, Slept(pc.id, pc.name, wounds, pc.pool.refresh(recovery.fatigue)), to=EVERYONE)
