"""Characters and their roles (MC-12, MC-14)."""

from collections.abc import Iterator
from typing import Final, Self

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    CharacterCommand,
    Name,
    Offer,
    Revelation,
    StagedRemoval,
    Staging,
    Table,
    Text,
    one_of,
    tidied,
)

from .. import refusals
from ..events.characters import CharacterRemoved, RoleChanged
from ..rules.characters import enter
from ..rules.guards import require_admissible, require_may_keep_secrets, require_one_new_at_most
from ..rules.names import require_legible
from ..rules.pool import CharacterRole
from ..rules.registration import unused
from ..rules.requests import RequestStep
from ..rules.scene import lift
from ..state import MagicCircle, Persona
from ..view import MagicCircleView, PersonaView
from .descriptions import ROLE_EFFECTS
from .requests import Elements
from .secrets import SecretFigures

ROLES: Final = one_of("role", [(role, role.label, effect) for role, effect in ROLE_EFFECTS.items()])


class AddCharacter(Staging[MagicCircle, MagicCircleView]):
    """Add a character: a player for their own seat, the SD for any."""

    """キャラクターを追加します。プレイヤーは自分の席に、SD はどの席にも追加できます。"""

    rules = ("MC-3", "MC-5", "MC-6", "MC-12", "MC-14", "MC-R2", "MC-R5")
    enter = staticmethod(enter)

    name: Name
    role: CharacterRole = CharacterRole.ORDINARY
    """In a check with no help, an expert has a die more and a mascot one fewer."""
    """役割: 協力のない判定で、専門家はダイスが1個増え、マスコットは1個減ります。"""
    elements: Elements = []
    """Their first success elements: registered if the SD sends them, and proposed if a player does."""
    """成功要素: 最初の成功要素。SD が送ると登録され、プレイヤーが送ると申請になります。"""
    secret_figures: SecretFigures = False

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        example = cls(f"PC{len(view.characters) + 1}", seat=view.me.id)
        yield Offer(example, view.seat_pick(), ROLES)

    def check(self, view: MagicCircleView) -> None:
        super().check(view)
        if self.secret_figures:
            require_may_keep_secrets(view)
        require_legible("name", [self.name])
        require_legible("elements", self.elements)
        require_admissible(view, self.elements)
        if not self.hidden:
            require_one_new_at_most(view, self.elements)

    def apply(self, game: MagicCircle, table: Table) -> None:
        identity = self.identity(table, tidied(self.name))
        character = Persona(*identity, self.role, unused(self.elements), secret_figures=self.secret_figures)
        self.admit(game, table, character)


class RevealCharacter(Revelation[MagicCircle, MagicCircleView]):
    """Bring a hidden character into the story, with their action for this turn."""

    """非公開のキャラクターを登場させます。このターンから行動できます。"""

    rules = ("MC-R2",)
    enter = staticmethod(enter)


class RemoveCharacter(StagedRemoval[MagicCircle, MagicCircleView]):
    """Remove a character, with their requests and any adverse element that hindered them alone."""

    """キャラクターを退場させます。その申請と、そのキャラクターだけにかかる逆成功要素もなくなります。"""

    def verify(self, view: MagicCircleView, character: PersonaView) -> None:
        check = view.check
        if check and character.id in (check.character, *(helper.character for helper in check.help)):
            raise refusals.CHARACTER_IN_CHECK(name=character.name)
        if any(tie.character == character.id for tie in view.ties):
            raise refusals.BANS_PENDING()

    def remove(self, game: MagicCircle, table: Table) -> None:
        character = game.character(self.character)
        game.characters.remove(character)
        game.queue = [each for each in game.queue if each.actor != character.id]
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

    """役割を変更します。ダイスロールの前なら、進行中の判定にも反映されます。"""

    label = Text("Change a role", "役割を変更する")
    rules = ("MC-12", "MC-14")
    roles = GM_ONLY
    aside = True

    role: CharacterRole
    """In a check with no help, an expert has a die more and a mascot one fewer."""
    """役割: 協力のない判定で、専門家はダイスが1個増え、マスコットは1個減ります。"""

    @classmethod
    def offer(cls, view: MagicCircleView, character: PersonaView) -> Offer[Self]:
        return Offer(cls(character.id, character.role), ROLES)

    def apply(self, game: MagicCircle, table: Table) -> None:
        character = game.character(self.character)
        character.role = self.role
        table.emit(None, RoleChanged(character.id, character.name, self.role), to=EVERYONE)
