"""A spell from its casting to its effect on each target (PBC-B8)."""

from copy import deepcopy

from msgspec.structs import replace

from hantei.kernel import EVERYONE, Table

from ..events.combat import SpellFailed, SpellLanded
from ..state.sheet import Ability, Effect, Spell
from ..state.table import Pbc, Person, Side
from . import figures
from .arithmetic import NO_CRITICAL
from .checks import CheckKind, Trial, side_for
from .effects import read_effect


class SpellStep(Trial, kw_only=True):
    """The caster's check, against one target's resistance if anyone resists."""

    kind = CheckKind.SPELL

    spell: Spell
    further: list[str] = []
    """The other targets, whom the spell reaches once the caster's total is known."""

    def aimed_at(self) -> list[str]:
        return [self.opponent.character, *self.further] if self.opponent else list(self.further)

    def parties(self) -> list[str]:
        return [*super().parties(), *self.further]

    def concluded(self, game: Pbc, table: Table, success: bool) -> None:
        caster = game.character(self.actor.character)
        if self.actor.fumbled:
            table.emit("PBC-B8", SpellFailed(caster.id, caster.name, self.spell.name), to=EVERYONE)
            return
        if self.opponent:
            land(
                game, table, caster, game.character(self.opponent.character), self.spell, resisted=not success
            )
        for target in map(game.character, self.further):
            if resists(caster, target, self.spell):
                _contest(game, table, deepcopy(self.actor), target, self.spell, further=[])
            else:
                land(game, table, caster, target, self.spell)


def resists(caster: Person, target: Person, spell: Spell) -> bool:
    return spell.resistible and spell.effect is not Effect.HEALING and target is not caster


def cast(game: Pbc, table: Table, caster: Person, targets: list[Person], spell: Spell, modifier: int) -> None:
    """Every spell can be fumbled: in its check, or else on the rating table."""
    first = next((target for target in targets if resists(caster, target, spell)), None)
    if first or spell.effect is Effect.OTHER:
        side = side_for(caster, figures.casting(caster, spell).plus(modifier))
        _contest(game, table, side, first, spell, [target.id for target in targets if target is not first])
    else:
        for target in targets:
            land(game, table, caster, target, spell)


def land(
    game: Pbc, table: Table, caster: Person, target: Person, spell: Spell, *, resisted: bool = False
) -> None:
    landed = SpellLanded(caster.id, caster.name, target.id, target.name, spell.name, resisted)
    table.emit("PBC-B8", landed, to=EVERYONE)
    if resisted:
        spell = replace(spell, key=figures.resisted_key(spell.key), status=None, cures=None)
    critical_value = NO_CRITICAL if resisted or spell.effect is Effect.HEALING else spell.critical_value
    power = figures.magic_power(caster, spell)
    read_effect(game, table, caster, target, spell, bonus=power, critical_value=critical_value)


def _contest(
    game: Pbc, table: Table, caster: Side, target: Person | None, spell: Spell, further: list[str]
) -> None:
    resistance = side_for(target, figures.with_level(target, Ability.MIND)) if target else None
    SpellStep(
        table.new_id("step"),
        actor=caster,
        opponent=resistance,
        purpose=spell.name,
        spell=spell,
        further=further,
    ).begin(game, table)
