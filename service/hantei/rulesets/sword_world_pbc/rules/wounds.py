"""Losing and regaining life and mental points, and the death check (PBC-B9)."""

from hantei.kernel import EVERYONE, Event, Table

from ..events.combat import (
    ConditionChanged,
    DamageTaken,
    DeathCheckCalled,
    Healed,
    MentalDamageTaken,
    MentalPointsRegained,
)
from ..events.secrecy import Recovered, Struck
from ..state.sheet import MAX_POINTS, Ability, Gauge
from ..state.statuses import STATUSES, StatusEffect
from ..state.table import Condition, Pbc, Person
from . import figures
from .checks import CheckKind, Trial, side_for
from .secrecy import tell


class DeathCheckStep(Trial):
    """Cancelled, it spares the character, who stays down."""

    kind = CheckKind.DEATH

    def concluded(self, game: Pbc, table: Table, success: bool) -> None:
        if not success:
            who = game.character(self.actor.character)
            who.dead = True
            table.emit("PBC-B9", ConditionChanged(who.id, who.name, Condition.DEAD), to=EVERYONE)


def harm(game: Pbc, table: Table, who: Person, gauge: Gauge, damage: int, reduction: int, rule: str) -> None:
    """PBC-B6, R5: damage stops at 0, and so do mental points."""
    amount = max(damage - reduction, 0)
    struck = Struck(who.id, who.name, gauge, hurt=amount > 0)
    if gauge is Gauge.MIND:
        left = max(who.mental_points - amount, 0)
        drained = MentalDamageTaken(who.id, who.name, damage, reduction, who.mental_points - left, left)
        set_mental(table, who, left, rule, drained, struck)
    else:
        left = max(who.life_points - amount, -MAX_POINTS)
        taken = DamageTaken(who.id, who.name, damage, reduction, who.life_points - left, left)
        if left < who.life_points:
            set_life(game, table, who, left, rule, taken, struck)
        else:
            tell(table, rule, taken, who, others=struck)
    if amount:
        STATUSES.remove(game, table, who, lambda status: StatusEffect.ENDS_WHEN_HURT in status.effects)


def restore(game: Pbc, table: Table, who: Person, gauge: Gauge, amount: int, rule: str) -> None:
    """Up to the full figure, and never for the dead."""
    if who.dead:
        return
    recovered = Recovered(who.id, who.name, gauge)
    if gauge is Gauge.MIND:
        points = min(who.mental_points + amount, who.abilities.mind)
        regained = MentalPointsRegained(who.id, who.name, points - who.mental_points, points)
        set_mental(table, who, points, rule, regained, recovered)
    else:
        points = min(who.life_points + amount, who.abilities.life)
        healed = Healed(who.id, who.name, points - who.life_points, points)
        set_life(game, table, who, points, rule, healed, recovered)


def set_life(
    game: Pbc,
    table: Table,
    who: Person,
    points: int,
    rule: str | None,
    cause: Event,
    others: Event | None = None,
) -> None:
    """A fall to 0 or less calls for a death check. One that is already pending follows the new figure."""
    condition, fell = who.condition, points < who.life_points
    who.life_points, who.dead = points, who.dead and points <= 0
    tell(table, rule, cause, who, others=others)
    _tell_condition(table, who, condition)
    target_value = game.options.death_check_base - points
    pending = next((step for step in game.steps_of(DeathCheckStep) if step.actor.character == who.id), None)
    if pending and points > 0:
        game.steps.remove(pending)
        pending.cancel(game, table)
    elif pending:
        pending.target_value = target_value
    elif fell and points <= 0 and game.running and not (who.dead or who.draft):
        footing = figures.with_level(who, Ability.LIFE)
        tell(table, "PBC-B9", DeathCheckCalled(who.id, who.name, footing.base_value, target_value), who)
        side = side_for(who, footing)
        DeathCheckStep(table.new_id("step"), actor=side, target_value=target_value).begin(game, table)


def set_mental(
    table: Table, who: Person, points: int, rule: str | None, cause: Event, others: Event | None = None
) -> None:
    condition, who.mental_points = who.condition, points
    tell(table, rule, cause, who, others=others)
    _tell_condition(table, who, condition)


def _tell_condition(table: Table, who: Person, before: Condition) -> None:
    if who.condition is not before:
        table.emit("PBC-B9", ConditionChanged(who.id, who.name, who.condition), to=EVERYONE)
