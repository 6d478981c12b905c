"""The game systems, by the ids that clients ask for. Rulesets bring all but the plain one."""

from collections.abc import Iterable
from typing import Any, Final

from hantei.dice.refusals import UNKNOWN_DICE_SYSTEM, field_refusal
from hantei.dice.system import DICE_BOT as DICE_BOT
from hantei.dice.system import DiceSystem as DiceSystem

SYSTEMS: Final[dict[str, DiceSystem]] = {DICE_BOT.id: DICE_BOT}
"""In the order of clients' menus. Like an imported module, a system is there for the whole process."""


def register(systems: Iterable[Any]) -> None:
    if new := {system.id: system for system in systems if SYSTEMS.get(system.id) is not system}:
        ordered = sorted((SYSTEMS | new).values(), key=lambda system: system.sort_key)
        SYSTEMS.clear()
        SYSTEMS.update((system.id, system) for system in ordered)


def system_called(system_id: str) -> DiceSystem:
    if system := SYSTEMS.get(system_id):
        return system
    raise field_refusal("system", UNKNOWN_DICE_SYSTEM, systems=", ".join(SYSTEMS))
