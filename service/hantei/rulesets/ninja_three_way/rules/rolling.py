"""What any roll is held to, and what it spends (NS-R1, NS-U2, NS-U3)."""

from hantei.kernel import Table, status_with

from .. import refusals
from ..events.checks import ResponseDiceSpent
from ..options import Options
from ..state import Battle, Fighter
from ..view import FighterView
from .dice import Difficulty, Roll
from .pools import EvasionForm, Pool
from .secrecy import tell
from .statuses import StatusEffect


def require_free_of(character: FighterView, *effects: StatusEffect) -> None:
    for effect in effects if character.statuses else ():
        if status := status_with(character.statuses, effect):
            raise refusals.STATUS_FORBIDS(name=character.name, status=status.label, effect=effect.label)


def check_roll(
    options: Options, roller: FighterView, response_dice: int, *difficulties: Difficulty | None
) -> None:
    if not options.multiple_sixes and any(each and each.needs > 1 for each in difficulties):
        raise refusals.MULTIPLE_SIXES_OFF()
    if response_dice and not options.response_dice:
        raise refusals.RESPONSE_DICE_OFF()
    if response_dice > roller.response_dice:
        raise refusals.NOT_ENOUGH_RESPONSE_DICE(name=roller.name, left=roller.response_dice)


def check_evasion(options: Options, defender: FighterView, form: EvasionForm) -> None:
    if form.dice or form.emergency_dice or form.response_dice:
        require_free_of(defender, StatusEffect.CANNOT_EVADE)
    if form.dice > defender.evasion_dice:
        raise refusals.NOT_ENOUGH_EVASION_DICE(name=defender.name, left=defender.evasion_dice)
    if form.emergency_dice > defender.emergency_dice:
        raise refusals.NOT_ENOUGH_EMERGENCY_DICE(name=defender.name, left=defender.emergency_dice)
    check_roll(options, defender, form.response_dice, form.difficulty)


def roll(game: Battle, table: Table, roller: Fighter, pool: Pool, response_dice: int) -> Roll:
    """Roll a pool, of which so many are response dice."""
    if response_dice:
        roller.response_dice_spent += response_dice
        tell(game, table, "NS-U2", roller, ResponseDiceSpent(roller.id, roller.name, response_dice))
    return Roll.of(table.chance.dice(pool.dice), pool.difficulty)
