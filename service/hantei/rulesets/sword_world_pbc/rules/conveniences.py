"""A convenience that a player has asked for, waiting for its price and then for payment (PBC-O4.5)."""

from collections.abc import Iterator

from hantei.kernel import Wait

from ..state.table import CharacterStep, Pbc


class ConvenienceStep(CharacterStep):
    narration: str
    price: int | None = None

    def awaits(self, game: Pbc) -> Iterator[Wait]:
        if self.price is None:
            yield self.wait_for_gm("price")
        yield self.wait_on(game.character(self.character), "pay", optional=self.price is None)
