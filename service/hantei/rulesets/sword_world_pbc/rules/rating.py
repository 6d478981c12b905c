"""Reading the rating table, again and again while the cards make criticals (PBC-4.1 to 4.3)."""

from collections.abc import Iterator
from typing import ClassVar, Final

from hantei.kernel import Table, Term, Wait, labelled

from ..events.rating import RatingCalled, RatingRead, RatingResolved
from ..events.secrecy import CardsShown
from ..state.cards import Card, Operation
from ..state.sheet import Key
from ..state.table import Pbc, PbcStep
from . import arithmetic, dealing
from .arithmetic import NO_CRITICAL
from .secrecy import tell

MAX_READS: Final = 100


class ReadingKind(Term):
    """What a rating read decides."""

    RATING = labelled("rating", "レーティング")
    DAMAGE = labelled("damage", "ダメージ")
    ARMOUR = labelled("armour", "防御")
    SPELL = labelled("spell", "魔法")
    ITEM = labelled("item", "所持品")


class Reading(PbcStep, kw_only=True):
    kind: ClassVar[ReadingKind]

    character: str
    target: str | None = None
    key: Key
    bonus: int
    critical_value: int = NO_CRITICAL
    results: list[int] = []
    """What the criticals so far have given."""

    def concluded(self, game: Pbc, table: Table, total: int | None) -> None:
        """What the total leads to. It is None if the first card was a fumble."""

    def parties(self) -> list[str]:
        return [self.character, self.target] if self.target else [self.character]

    def holds_turn(self) -> bool:
        return self.kind is not ReadingKind.RATING

    def awaits(self, game: Pbc) -> Iterator[Wait]:
        yield self.wait_for_play(game, game.character(self.character))

    def begin(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        game.steps.append(self)
        called = RatingCalled(who.id, who.name, self.key, self.bonus, self.critical_value)
        tell(table, "PBC-4.1", called, who)

    def read(self, game: Pbc, table: Table, from_hand: Card | None) -> None:
        """PBC-4.1: operation 3 with a card of the hand, or else operation 2."""
        who = game.character(self.character)
        card = from_hand or dealing.turn_up(game, table, game.deck_of(who))
        (dealing.play_from_hand if from_hand else dealing.lay_face_up)(game, table, who, [card])
        critical_value = self.critical_value if len(self.results) + 1 < MAX_READS else NO_CRITICAL
        result, critical = arithmetic.read(
            self.key, card, critical_value, who.suits, complete_edition=game.options.complete_edition
        )
        operation = Operation.FROM_HAND if from_hand else Operation.TOP_CARD
        read = RatingRead(who.id, who.name, operation, card, self.key, result or 0, critical)
        with dealing.tallying_dead_card(table, who, card):
            tell(
                table,
                "PBC-4.2" if critical else "PBC-4.1",
                read,
                who,
                others=CardsShown(who.id, who.name, [card]),
            )
        if critical:
            self.results.append(result or 0)
            return
        game.steps.remove(self)
        total = arithmetic.rating_total([*self.results, result], self.bonus)
        resolved = RatingResolved(who.id, who.name, total or 0, len(self.results), fumble=total is None)
        tell(table, "PBC-4.3" if result is None else "PBC-4.1", resolved, who)
        self.concluded(game, table, total)


class RatingStep(Reading):
    """A read with nothing hanging on it but its total."""

    kind = ReadingKind.RATING
