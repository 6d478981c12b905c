"""What a spell or an item does to one target: its damage or healing, and then its statuses (PBC-R5, R8)."""

from hantei.kernel import Table

from ..state.sheet import Effect, Gauge, Item, Spell
from ..state.statuses import STATUSES, Status
from ..state.table import Pbc, Person
from .arithmetic import NO_CRITICAL
from .figures import AVERAGE_ROLL
from .rating import Reading, ReadingKind
from .rating_table import rate
from .secrecy import hint_at
from .wounds import harm, restore


class EffectStep(Reading, kw_only=True):
    effect: Effect
    gauge: Gauge = Gauge.LIFE
    status: Status | None = None
    cures: str | None = None

    def concluded(self, game: Pbc, table: Table, total: int | None) -> None:
        if total is not None and self.target:
            take_effect(game, table, game.character(self.target), self, total, self.kind)


class SpellEffectStep(EffectStep, kw_only=True):
    kind = ReadingKind.SPELL


class ItemEffectStep(EffectStep, kw_only=True):
    kind = ReadingKind.ITEM


def read_effect(
    game: Pbc,
    table: Table,
    user: Person,
    target: Person,
    source: Spell | Item,
    *,
    bonus: int,
    critical_value: int = NO_CRITICAL,
) -> None:
    """Read the rating table for it, if it has a key and harms or heals. Fixed values read it at 7."""
    hint_at(table, user)
    step = SpellEffectStep if isinstance(source, Spell) else ItemEffectStep
    if source.effect is Effect.OTHER or source.key is None:
        take_effect(game, table, target, source, bonus, step.kind)
    elif user.monster and user.monster.fixed:
        take_effect(game, table, target, source, (rate(source.key, AVERAGE_ROLL) or 0) + bonus, step.kind)
    else:
        step(
            table.new_id("step"),
            character=user.id,
            target=target.id,
            key=source.key,
            bonus=bonus,
            critical_value=critical_value,
            effect=source.effect,
            gauge=source.gauge,
            status=source.status,
            cures=source.cures,
        ).begin(game, table)


def take_effect(
    game: Pbc, table: Table, target: Person, source: Spell | Item | EffectStep, total: int, kind: ReadingKind
) -> None:
    rule = "PBC-R8" if kind is ReadingKind.ITEM else "PBC-B8" if source.gauge is Gauge.LIFE else "PBC-R5"
    if source.effect is Effect.HEALING:
        restore(game, table, target, source.gauge, max(total, 0), rule)
    elif source.effect is Effect.DAMAGE:
        harm(game, table, target, source.gauge, total, target.level, rule)
    if cured := source.cures:
        STATUSES.remove(game, table, target, lambda status: status.is_called(cured))
    if source.status:
        STATUSES.add(game, table, target, source.status, "PBC-R8" if kind is ReadingKind.ITEM else "PBC-R5")
        combat = game.combat
        if combat and combat.turn == target.id and not combat.actions_left:
            combat.fresh_statuses.append(source.status.name)
