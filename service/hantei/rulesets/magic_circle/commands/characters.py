"""Characters and their roles (MC-12, MC-14)."""

from collections.abc import Iterator
from typing import Final, Self

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    Admission,
    CharacterCommand,
    Name,
    Offer,
    Removal,
    Table,
    Text,
    one_of,
    tidied,
)

from .. import refusals
from ..events.characters import CharacterAdded, CharacterRemoved, RoleChanged
from ..rules.guards import require_admissible
from ..rules.names import require_legible
from ..rules.registration import propose, register
from ..rules.requests import RequestStep
from ..rules.scene import lift
from ..state import CharacterRole, MagicCircle, Persona
from ..view import MagicCircleView, PersonaView
from .requests import Elements

ROLES: Final = one_of("role", CharacterRole.options())


class AddCharacter(Admission[MagicCircle, MagicCircleView]):
    """Add a character: a player for their own seat, the SD for any."""

    rules = ("MC-3", "MC-5", "MC-6", "MC-12", "MC-14")

    name: Name
    role: CharacterRole = CharacterRole.ORDINARY
    """Their role."""
    elements: Elements = []
    """Their first success elements: registered if the SD sends them, and proposed if a player does."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        example = cls(f"PC{len(view.characters) + 1}", seat=view.me.id)
        yield Offer(example, view.seat_pick(), ROLES)

    def check(self, view: MagicCircleView) -> None:
        super().check(view)
        require_legible("name", [self.name])
        require_legible("elements", self.elements)
        require_admissible(view, self.elements)

    def apply(self, game: MagicCircle, table: Table) -> None:
        character = Persona(*self.identity(table, tidied(self.name)), self.role)
        game.characters.append(character)
        table.emit(None, CharacterAdded(character.id, character.name, character.seat, self.role), to=EVERYONE)
        if self.elements and table.actor.is_gm:
            register(game, table, character, self.elements)
        elif self.elements:
            propose(game, table, character, self.elements)


class RemoveCharacter(Removal[MagicCircle, MagicCircleView]):
    """Remove a character, with their requests and any adverse element that hindered them alone."""

    def verify(self, view: MagicCircleView, character: PersonaView) -> None:
        check = view.check
        if check and character.id in (check.character, *(helper.character for helper in check.help)):
            raise refusals.CHARACTER_IN_CHECK(name=character.name)

    def apply(self, game: MagicCircle, table: Table) -> None:
        character = game.character(self.character)
        game.characters.remove(character)
        for request in game.steps_of(RequestStep):
            if request.character == character.id:
                game.steps.remove(request)
        if game.check and character.id in game.check.registered:
            game.check.registered.remove(character.id)
        table.emit(None, CharacterRemoved(character.id, character.name), to=EVERYONE)
        lift(game, table, [adverse for adverse in game.adverse if adverse.characters == [character.id]])
        for adverse in game.adverse:
            adverse.characters = [other for other in adverse.characters if other != character.id]


class SetRole(CharacterCommand[MagicCircle, MagicCircleView]):
    """Change a character's role. It counts in an open check too, until that is rolled."""

    label = Text("Change a role", "役割を変更する")
    rules = ("MC-12", "MC-14")
    roles = GM_ONLY
    aside = True

    role: CharacterRole
    """The new role."""

    @classmethod
    def offer(cls, view: MagicCircleView, character: PersonaView) -> Offer[Self]:
        return Offer(cls(character.id, character.role), ROLES)

    def apply(self, game: MagicCircle, table: Table) -> None:
        character = game.character(self.character)
        character.role = self.role
        table.emit(None, RoleChanged(character.id, character.name, self.role), to=EVERYONE)
