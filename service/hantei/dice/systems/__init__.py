"""The game systems, by the ids that clients ask for."""

from hantei.dice.refusals import UNKNOWN_DICE_SYSTEM, field_refusal
from hantei.dice.system import DICE_BOT, DiceSystem
from hantei.dice.systems.magic_circle import MAGIC_CIRCLE
from hantei.dice.systems.ninja_slayer import NINJA_SLAYER_2
from hantei.dice.systems.sword_world import SWORD_WORLD
from hantei.dice.systems.sword_world_pbc import SWORD_WORLD_PBC
from hantei.dice.systems.twenty_d import TWENTY_D

_ALL = (DICE_BOT, MAGIC_CIRCLE, NINJA_SLAYER_2, SWORD_WORLD, SWORD_WORLD_PBC, TWENTY_D)
SYSTEMS = {system.id: system for system in sorted(_ALL, key=lambda system: system.sort_key)}


def system_called(system_id: str) -> DiceSystem:
    if system := SYSTEMS.get(system_id):
        return system
    raise field_refusal("system", UNKNOWN_DICE_SYSTEM, systems=", ".join(SYSTEMS))
