"""The bans that one play leaves to the next (MC-10)."""

from collections.abc import Iterator, Mapping

from hantei.kernel import EVERYONE, Step, Table, Wait

from ..events.bans import BansFixed, BansPicked, UsesTied
from ..state import Element, MagicCircle, Persona
from .names import among, distinct


class TieStep(Step[MagicCircle]):
    """One character's most-used elements tie. All are banned unless the SD picks among them."""

    character: str
    elements: list[str]

    def awaits(self, game: MagicCircle) -> Iterator[Wait]:
        yield self.wait_for_gm("pick-bans")

    def cancel(self, game: MagicCircle, table: Table) -> None:
        _announce_once_settled(game, table)


def most_used(uses: Mapping[str, int]) -> list[str]:
    """All that tie, and never an unused element."""
    most = max(uses.values(), default=0)
    return [name for name, count in uses.items() if count == most > 0]


def fix_bans(game: MagicCircle, table: Table) -> None:
    """MC-R5: an element that is still secret counts for nothing, since its ban would name it."""
    game.final_uses = {
        character.id: {element.name: element.uses for element in character.known_elements}
        for character in game.characters
    }
    game.banned = _bans_due(game)
    if game.options.pick_tied_bans:
        for character in game.characters:
            if len(tied := most_used(game.final_uses[character.id])) > 1:
                game.steps.append(TieStep(table.new_id("step"), character.id, tied))
                table.emit("MC-10", UsesTied(character.id, character.name, tied), to=EVERYONE)
    _announce_once_settled(game, table)


def pick_bans(game: MagicCircle, table: Table, tie: TieStep, picked: list[str]) -> None:
    """What is not picked is spared, unless another character's uses ban it."""
    before = _bans_due(game)
    game.steps.remove(tie)
    game.picked_bans[tie.character] = picked
    spared = distinct(before, but=_bans_due(game))
    game.banned = distinct(game.banned, but=spared)
    table.emit("MC-10", BansPicked(tie.character, game.character(tie.character).name, picked), to=EVERYONE)
    _announce_once_settled(game, table)


def recount_bans(game: MagicCircle, table: Table, character: Persona, element: Element) -> None:
    """Fix the bans afresh if the corrected count changes which elements were used most."""
    before = _bans_due(game)
    game.final_uses[character.id][element.name] = element.uses
    if (after := _bans_due(game)) != before:
        game.banned = after
        table.emit("MC-10", BansFixed(after), to=EVERYONE)


def _bans_due(game: MagicCircle) -> list[str]:
    """A pick holds for as long as something that was picked is among the most used."""
    due = []
    for character, uses in game.final_uses.items():
        tied, picked = most_used(uses), game.picked_bans.get(character, ())
        due += [name for name in tied if among(name, picked)] or tied
    return distinct(due)


def _announce_once_settled(game: MagicCircle, table: Table) -> None:
    if not game.steps_of(TieStep):
        table.emit("MC-10", BansFixed(game.banned), to=EVERYONE)
