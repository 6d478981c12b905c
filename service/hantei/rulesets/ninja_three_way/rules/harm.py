"""Damage and its further harms, and healing, as they are applied (NS-B4, NS-U4, NS-U7)."""

from hantei.kernel import EVERYONE, CharacterEvent, Table

from ..events.evasion import DamageTaken, KnockedOut
from ..events.harm import AmountRolled, Healed, Injured, MindDamaged, MindOverwhelmed, Quantity
from ..events.secrecy import SecretDamageTaken
from ..state import Battle, Fighter
from .durations import STATUSES
from .effects import Aid, AmountDice, Harm
from .movement import knock_back
from .secrecy import tell


def hurt(
    game: Battle,
    table: Table,
    victim: Fighter,
    damage: int,
    harm: Harm | None,
    rule: str,
    source: Fighter | None = None,
) -> bool:
    """Deal the damage, and then the rest unless that has felled the victim. Returns whether health was lost.

    Armour can make `damage` negative, which then comes off what is rolled.
    """
    rolled = _rolled(table, victim, harm.rolled_damage, Quantity.DAMAGE) if harm else 0
    total = max(damage + rolled, 0)
    if total or rolled or not harm:
        wound(game, table, victim, total, rule)
    if harm and not victim.down:
        _afflict(game, table, victim, harm, source)
    return total > 0


def wound(game: Battle, table: Table, victim: Fighter, damage: int, rule: str) -> None:
    """NS-B4: a character is down at 0 health."""
    victim.health = max(victim.health - damage, 0)
    taken = DamageTaken(victim.id, victim.name, damage, victim.health)
    tell(game, table, rule, victim, taken, SecretDamageTaken(victim.id, victim.name, damage))
    if victim.down:
        table.emit("NS-B4", KnockedOut(victim.id, victim.name), to=EVERYONE)


def fell(table: Table, victim: Fighter, rule: str | None, cause: CharacterEvent) -> None:
    """Put a character down, whatever health it has."""
    victim.health = 0
    table.emit(rule, cause, to=EVERYONE)
    table.emit("NS-B4", KnockedOut(victim.id, victim.name), to=EVERYONE)


def relieve(game: Battle, table: Table, friend: Fighter, aid: Aid) -> None:
    """NS-U4: nothing heals beyond the maximum."""
    health = aid.health + _rolled(table, friend, aid.rolled_health, Quantity.HEALING)
    if health or aid.mind:
        full = friend.figures
        friend.health = min(friend.health + health, full.max_health)
        friend.mind = min(friend.mind + aid.mind, full.max_mind)
        table.emit("NS-U4", Healed(friend.id, friend.name, health, aid.mind), to=EVERYONE)
    if cured := aid.cures:
        STATUSES.remove(game, table, friend, lambda status: status.is_called(cured))
    if aid.status:
        STATUSES.add(game, table, friend, aid.status)


def _afflict(game: Battle, table: Table, victim: Fighter, harm: Harm, source: Fighter | None) -> None:
    if mind := harm.mind_damage + _rolled(table, victim, harm.rolled_mind_damage, Quantity.MIND_DAMAGE):
        overwhelmed = victim.lose_mind(mind) and game.options.mind_knock_out
        table.emit("NS-U4", MindDamaged(victim.id, victim.name, mind), to=EVERYONE)
        if overwhelmed:
            fell(table, victim, "NS-U7", MindOverwhelmed(victim.id, victim.name))
            return
    if harm.injury and any(harm.injury.particulars()):
        old = victim.figures
        victim.suffer(harm.injury)
        victim.refit(old, game.phase)
        table.emit("NS-U4", Injured(victim.id, victim.name, harm.injury), to=EVERYONE)
    if harm.knock_back and source:
        knock_back(game, table, victim, source, harm.knock_back)
    if harm.status:
        STATUSES.add(game, table, victim, harm.status)


def _rolled(table: Table, subject: Fighter, dice: AmountDice | None, quantity: Quantity) -> int:
    if not dice:
        return 0
    faces = table.chance.dice(dice.count, dice.sides)
    table.emit("NS-U4", AmountRolled(subject.id, subject.name, quantity, dice.sides, faces), to=EVERYONE)
    return sum(faces)
