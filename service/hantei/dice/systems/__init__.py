"""The game systems, by the ids that clients ask for."""

from hantei.dice.refusals import UNKNOWN_DICE_SYSTEM, blame
from hantei.dice.system import System
from hantei.dice.systems.dice_bot import DICE_BOT
from hantei.dice.systems.ninja_slayer import NINJA_SLAYER_2
from hantei.dice.systems.sword_world import SWORD_WORLD

_ALL = (DICE_BOT, NINJA_SLAYER_2, SWORD_WORLD)
SYSTEMS = {system.id: system for system in sorted(_ALL, key=lambda system: system.sort_key)}


def system_called(system_id: str) -> System:
    if system := SYSTEMS.get(system_id):
        return system
    raise blame("system", UNKNOWN_DICE_SYSTEM, systems=", ".join(SYSTEMS))
