"""Psychological warfare (心理戦): the wait for its target to resist, and what comes of it (TD-4.2).

The target's own seat answers, for how many dice the answer takes turns on the target's hidden figures.
"""

from collections.abc import Iterator

from hantei.kernel import EVERYONE, Step, Table, Wait

from ..events.psychological_warfare import MeteorsShakenOff, PsychologicalWarfareResolved
from ..state.enemies import Enemy, Morale
from ..state.pcs import Pc
from ..state.table import TwentyD
from .arithmetic.morale import Verdict, meteors_shaken_off, overwhelms, verdict_of

RESIST = "resist"


class ResistStep(Step[TwentyD]):
    """Cancelling it leaves the target untouched, and the check's fatigue paid."""

    attacker: str
    target: str
    achievement: int

    def awaits(self, game: TwentyD) -> Iterator[Wait]:
        yield self.wait_for(game.enemy(self.target), RESIST)


def shake(table: Table, pc: Pc, enemy: Enemy, achievement: int, resistance: int) -> None:
    """TD-4.2, against the meteors that the enemy has left once it has paid for its stance."""
    table.reveal()
    margin = achievement - resistance
    verdict = verdict_of(margin, enemy.meteors)
    resolved = PsychologicalWarfareResolved(
        pc.id, pc.name, enemy.id, enemy.name, achievement, resistance, margin, verdict
    )
    table.emit("TD-4.2", resolved, to=EVERYONE)
    if verdict is Verdict.BROKEN:
        enemy.morale = Morale.OVERWHELMED if overwhelms(margin, enemy.meteors) else Morale.BROKEN
    elif verdict is Verdict.SHAKEN:
        roll, before = table.chance.die(), enemy.meteors
        enemy.meteors = max(before - meteors_shaken_off(roll), 0)
        shaken_off = MeteorsShakenOff(enemy.id, enemy.name, roll, before, enemy.meteors)
        table.emit("TD-4.2", shaken_off, to=enemy.keepers)
