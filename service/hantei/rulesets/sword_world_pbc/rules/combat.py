"""A blow from first to last: attack against evasion, cover, damage, armour (PBC-B6, B7, O4.6, R6, R7)."""

from collections.abc import Iterator

from hantei.kernel import Table, Wait

from ..state.sheet import Arm, Gauge, MonsterAttack, Weapon
from ..state.table import Pbc, PbcStep, Person
from . import figures
from .checks import CheckKind, Trial
from .rating import Reading, ReadingKind
from .secrecy import hint_at
from .wounds import harm


class AttackStep(Trial, kw_only=True):
    kind = CheckKind.ATTACK

    weapon: Weapon
    attack: MonsterAttack | None = None
    """In place of the weapon, for a monster with several attacks."""
    helpless: str | None = None
    """A target who does not evade, and so is no opponent."""

    def aimed_at(self) -> list[str]:
        return [self.opponent.character] if self.opponent else [self.helpless] if self.helpless else []

    def parties(self) -> list[str]:
        return [*super().parties(), *self.aimed_at()]

    def concluded(self, game: Pbc, table: Table, success: bool) -> None:
        attacker = game.character(self.actor.character)
        for target in map(game.character, self.aimed_at() if success else ()):
            if (
                game.options.convenience_cards
                and not target.monster
                and coverers(game, attacker.id, target.id)
            ):
                game.steps.append(
                    HitStep(table.new_id("step"), attacker.id, target.id, self.weapon, self.attack)
                )
            else:
                strike(game, table, attacker, target, self.attack or self.weapon)


class HitStep(PbcStep):
    """PBC-O4.6: a hit that another PC may take. All are asked, whatever their hands hold."""

    attacker: str
    target: str
    weapon: Weapon
    attack: MonsterAttack | None = None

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
        strike(game, table, game.character(self.attacker), victim, self.attack or self.weapon)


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
        harm(
            game, table, game.character(self.character), Gauge.LIFE, self.damage, max(total or 0, 0), "PBC-B6"
        )


def coverers(game: Pbc, attacker: str, target: str) -> list[Person]:
    return [
        who for who in game.turn_order() if who.is_pc and who.takes_turns and who.id not in (attacker, target)
    ]


def strike(game: Pbc, table: Table, attacker: Person, target: Person, arm: Arm) -> None:
    if attacker.monster:
        hint_at(table, attacker)
        defend(game, table, target, figures.fixed_damage(attacker, arm))
        return
    assert isinstance(arm, Weapon)
    DamageStep(
        table.new_id("step"),
        character=attacker.id,
        target=target.id,
        key=figures.weapon_key(attacker, arm),
        bonus=figures.damage_bonus(attacker, arm),
        critical_value=arm.critical_value,
    ).begin(game, table)


def defend(game: Pbc, table: Table, target: Person, damage: int) -> None:
    reduction = figures.reduction(target)
    if target.monster:
        harm(game, table, target, Gauge.LIFE, damage, reduction, "PBC-B6")
        return
    ArmourStep(
        table.new_id("step"), character=target.id, key=target.armour.key, bonus=reduction, damage=damage
    ).begin(game, table)
