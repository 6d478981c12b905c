"""The stars that the stamp card pays (TD-12)."""

from hantei.kernel import EVERYONE, Table

from ..events.stamps import StarEarned, StarWithheld
from ..state.pcs import Pc
from ..state.stamp_card import Cell, Course
from ..state.table import MAX_COUNT


def pay_star(table: Table, pc: Pc, cell: Cell) -> None:
    """TD-12.2: of the rapport and combat courses, the first to pay is the only one that does."""
    if cell.id in pc.paid_cells:
        return
    if cell.course is not Course.COMMON:
        pc.paying_course = pc.paying_course or cell.course
        if pc.paying_course is not cell.course:
            table.emit("TD-12.2", StarWithheld(pc.id, pc.name, cell.id, cell.name, cell.name_ja), to=EVERYONE)
            return
    pc.paid_cells.append(cell.id)
    pc.unspent_stars = min(pc.unspent_stars + 1, MAX_COUNT)
    table.emit("TD-12.1", StarEarned(pc.id, pc.name, cell.id, cell.name, cell.name_ja), to=EVERYONE)
