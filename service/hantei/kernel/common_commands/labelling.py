"""Changes to what a host keeps beside a game. The values are in the envelope, where no export shows them."""

from hantei.kernel import refusals
from hantei.kernel.common_commands.seating import Seating
from hantei.kernel.records.model import CharacterId
from hantei.kernel.state.game import Game
from hantei.kernel.state.table import Table


class LabelCharacter(Seating):
    character: CharacterId

    def apply(self, game: Game, table: Table) -> None:
        if all(character.id != self.character for character in game.cast()):
            raise refusals.UNKNOWN_CHARACTER(id=self.character)


class LabelSession(Seating):
    """Its title or its metadata. A closed session is still listed, so both can still be changed."""

    after_closing = True

    def apply(self, game: Game, table: Table) -> None:
        pass
