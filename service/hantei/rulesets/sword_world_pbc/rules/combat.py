"""A blow from first to last: attack against evasion, cover, damage, armour (PBC-B6, B7, O4.6)."""

from collections.abc import Iterator

from hantei.kernel import Table, Wait

from ..state.sheet import Weapon
from ..state.table import Pbc, PbcStep, Person
from . import figures
from .checks import CheckKind, Trial
from .rating import Reading, ReadingKind
from .wounds import wound


class AttackStep(Trial, kw_only=True):
    kind = CheckKind.ATTACK

    weapon: Weapon

    def concluded(self, game: Pbc, table: Table, success: bool) -> None:
        if not (success and self.opponent):
            return
        attacker, target = game.character(self.actor.character), game.character(self.opponent.character)
        if game.options.convenience_cards and not target.monster and coverers(game, attacker.id, target.id):
            game.steps.append(HitStep(table.new_id("step"), attacker.id, target.id, self.weapon))
        else:
            strike(game, table, attacker, target, self.weapon)


class HitStep(PbcStep):
    """PBC-O4.6: a hit that another PC may take. All are asked, whatever their hands hold."""

    attacker: str
    target: str
    weapon: Weapon

    def parties(self) -> list[str]:
        return [self.attacker, self.target]

    def holds_turn(self) -> bool:
        return True

    def awaits(self, game: Pbc) -> Iterator[Wait]:
        yield self.wait_on(game.character(self.target), "hit")
        yield from (
            self.wait_on(who, "cover", optional=True) for who in coverers(game, self.attacker, self.target)
        )

    def land(self, game: Pbc, table: Table, victim: Person) -> None:
        game.steps.remove(self)
        strike(game, table, game.character(self.attacker), victim, self.weapon)


class DamageStep(Reading, kw_only=True):
    kind = ReadingKind.DAMAGE

    def concluded(self, game: Pbc, table: Table, total: int | None) -> None:
        if total is not None and self.target:
            defend(game, table, game.character(self.target), total)


class ArmourStep(Reading, kw_only=True):
    kind = ReadingKind.ARMOUR

    damage: int

    def concluded(self, game: Pbc, table: Table, total: int | None) -> None:
        """PBC-B6: a fumble voids the level's reduction along with the armour's."""
        wound(game, table, game.character(self.character), self.damage, max(total or 0, 0), "PBC-B6")


def coverers(game: Pbc, attacker: str, target: str) -> list[Person]:
    return [
        who for who in game.turn_order() if who.is_pc and who.can_act and who.id not in (attacker, target)
    ]


def strike(game: Pbc, table: Table, attacker: Person, target: Person, weapon: Weapon) -> None:
    if attacker.monster:
        defend(game, table, target, attacker.monster.strike)
        return
    DamageStep(
        table.new_id("step"),
        character=attacker.id,
        target=target.id,
        key=weapon.key,
        bonus=figures.damage_bonus(attacker, weapon),
        critical_value=weapon.critical_value,
    ).begin(game, table)


def defend(game: Pbc, table: Table, target: Person, damage: int) -> None:
    if target.monster:
        wound(game, table, target, damage, target.monster.defence, "PBC-B6")
        return
    bonus = target.level + target.armour.reduction_modifier
    ArmourStep(
        table.new_id("step"), character=target.id, key=target.armour.key, bonus=bonus, damage=damage
    ).begin(game, table)
