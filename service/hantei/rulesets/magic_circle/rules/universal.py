"""Striking out an element that fits too many checks (MC-8)."""

from hantei.kernel import EVERYONE, Table

from ..events.universal import RuledUniversal
from ..state import MagicCircle
from .names import named, without


def rule_universal(game: MagicCircle, table: Table, name: str, reason: str | None = None) -> None:
    game.universal.append(name)
    holders = [each.id for each in game.characters if named(each.known_elements, name)]
    for character in game.everyone:
        character.elements = without(character.elements, name)
    if game.check and not game.check.roll:
        game.check.keep_offers(without(game.check.offers, name))
    table.emit("MC-8", RuledUniversal(name, holders, reason), to=EVERYONE)
