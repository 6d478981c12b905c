"""The bans that one play leaves to the next (MC-10)."""

from collections.abc import Iterable, Mapping

from hantei.kernel import EVERYONE, Table

from ..events.plays import BansFixed
from ..state import Element, MagicCircle, Persona
from .names import key


def most_used(sheets: Iterable[Mapping[str, int]]) -> list[str]:
    """MC-10: the top of each character's uses. All that tie are taken, and an unused element never is."""
    names: dict[str, str] = {}
    for uses in sheets:
        most = max(uses.values(), default=0)
        for name, count in uses.items():
            if count == most > 0:
                names.setdefault(key(name), name)
    return list(names.values())


def recount_bans(game: MagicCircle, table: Table, character: Persona, element: Element) -> None:
    """MC-10: fix the bans afresh if the corrected count changes which elements were used most."""
    before = most_used(game.final_uses.values())
    game.final_uses[character.id][element.name] = element.uses
    if (after := most_used(game.final_uses.values())) != before:
        game.banned = after
        table.emit("MC-10", BansFixed(after), to=EVERYONE)
