"""What a Lost Worlds table holds."""

from typing import Annotated, Any, Final, Self

from msgspec import UNSET, Meta, UnsetType

from hantei.kernel import (
    Character,
    CharacterId,
    Game,
    GameOutcome,
    Model,
    Term,
    Tracked,
    labelled,
    modifier_to,
    status_with,
    with_id,
)

from .book.format import Book, Card, CardId, CardKind
from .book.instructions import Standing
from .book.moves import Move, MoveNumber, Piece, Range
from .book.shelf import BOOKS
from .options import Options
from .statuses import Status, StatusEffect, StatusFigure

MAX_FIGHTERS: Final = 16
MAX_OPPONENTS: Final = 4
MAX_BOOKS: Final = 16
MAX_EXPERIENCE: Final = 1_000_000
DEATH: Final = -5


class Health(Term):
    """A fighter is BEATEN at 0 body points or less, and DEAD at -5 or less."""

    STANDING = labelled("standing", "健在")
    BEATEN = labelled("beaten", "戦闘不能")
    DEAD = labelled("dead", "死亡")


def health_at(body_points: int) -> Health:
    """LW-B6."""
    if body_points > 0:
        return Health.STANDING
    return Health.BEATEN if body_points > DEATH else Health.DEAD


class GearState(Term):
    """Where a piece of gear is."""

    HELD = labelled("held", "所持")
    DROPPED = labelled("dropped", "落とした状態")
    DESTROYED = labelled("destroyed", "破壊")


class Effect(Model):
    """An instruction that still binds a fighter."""

    instruction: Standing
    opponent: str | None
    """Whose exchange it came from; None for a card's."""


class Fighter(Character):
    tracked_figures = Tracked(
        "body_points", "max_body_points", "experience", "height", "weight", "attacks", "card_points"
    )

    book_id: str
    height: int
    weight: int
    attacks: int
    card_points: int
    body_points: int
    max_body_points: int
    gear: dict[Piece, GearState]
    experience: int = 0
    mods: dict[int, int] = {}
    """By move, the MODs that are no longer the sheet's."""
    effects: list[Effect] = []
    hand: list[str] = []
    """The cards taken into the fight and not yet played, which are secret."""
    played: list[str] = []
    statuses: list[Status] = []

    @classmethod
    def from_book(cls, id: str, name: str, seat: str, book_id: str) -> Self:
        return cls.of_book(id, name, seat, book_id, BOOKS[book_id])

    @classmethod
    def of_book(cls, id: str, name: str, seat: str, book_id: str, book: Book, **more: Any) -> Self:
        """LW-1: weight is the starting body points, unless the book states it."""
        return cls(
            id,
            name,
            seat,
            book_id,
            height=book.height,
            weight=book.body_points if book.weight is None else book.weight,
            attacks=book.attacks,
            card_points=book.card_points,
            body_points=book.body_points,
            max_body_points=book.body_points,
            gear=dict.fromkeys(book.pieces, GearState.HELD),
            **more,
        )

    @property
    def book(self) -> Book:
        return BOOKS[self.book_id]

    @property
    def health(self) -> Health:
        return health_at(self.body_points)

    def holds(self, piece: Piece) -> bool:
        return self.gear.get(piece) is GearState.HELD

    def under(self, effect: StatusEffect) -> Status | None:
        return status_with(self.statuses, effect) if self.statuses else None

    def modifier(self, figure: StatusFigure) -> int:
        return modifier_to(self.statuses, figure) if self.statuses else 0

    def mod(self, move: Move) -> int | None:
        return self.mods.get(move.number, move.mod)

    def items_in_play(self) -> list[Card]:
        cards = (self.book.card[card] for card in self.played)
        return [card for card in cards if card.kind is CardKind.ITEM]


class Declaration(Model):
    """What a fighter does in one exchange. Move, card and escape are sealed as one."""

    move: MoveNumber
    card: CardId | None = None
    escape: bool = False
    """Whether the fighter is trying to escape."""
    """逃走: 逃走を試みるかどうか。"""


class Exchange(Model):
    """An exchange whose moves are shown, with what has been settled of it so far."""

    declared: dict[str, Declaration]
    janken: dict[str, str | None] = {}
    """By opponent, who won that pair's rock-paper-scissors; None after a draw."""
    targets: list[str] | None = None
    closing_with: list[str] | None = None


class ShownMove(Model):
    """One fighter's part in an exchange, which everyone has seen."""

    character: CharacterId
    move: MoveNumber
    card: CardId | None
    change: Annotated[int | None, Meta(title="Change in body points")]
    """What the exchange did to their body points; null until it is resolved."""
    """体力の増減: このターンでの体力の増減。解決するまでは空です。"""


class Ending(Term):
    """How the fight between a pair ended."""

    DEFEAT = labelled("defeat", "決着")
    DRAW = labelled("a draw", "引き分け")
    CONCESSION = labelled("concession", "降参")
    ESCAPE = labelled("escape", "逃走")
    CALLED_OFF = labelled("called off", "中止")
    FORFEIT = labelled("forfeit", "不戦敗")


class Pair(Model):
    """The lone fighter and one opponent. Range and result belong to the pair."""

    opponent: str
    range: Range = Range.EXTENDED
    ending: Ending | None = None
    winner: str | None = None


class Fight(Model):
    """One fighter against one to four. In a duel, the lone fighter is whoever began it."""

    lone: str
    pairs: list[Pair]
    turn: int = 0
    exchange: Exchange | None = None
    runners: list[str] = []

    @property
    def live_pairs(self) -> list[Pair]:
        return [pair for pair in self.pairs if pair.ending is None]

    @property
    def over(self) -> bool:
        return not self.live_pairs

    def everyone(self) -> list[str]:
        return [self.lone, *(pair.opponent for pair in self.pairs)]

    def fighting(self) -> list[str]:
        opponents = [pair.opponent for pair in self.live_pairs]
        return [self.lone, *opponents] if opponents else []

    def facing(self, fighter: str) -> dict[str, Pair]:
        """The pairs in which this fighter still stands, by the other fighter."""
        if fighter == self.lone:
            return {pair.opponent: pair for pair in self.live_pairs}
        return next(({self.lone: pair} for pair in self.live_pairs if pair.opponent == fighter), {})

    def winners(self) -> list[str]:
        """Once it is over: the opponents who beat the lone fighter, or else a lone fighter who prevailed."""
        if not self.over:
            return []
        if victors := [pair.opponent for pair in self.pairs if pair.winner == pair.opponent]:
            return victors
        endings = {pair.ending for pair in self.pairs}
        undecided = self.lone in self.runners or endings & {Ending.DRAW, Ending.CALLED_OFF}
        return [] if undecided or endings == {Ending.ESCAPE} else [self.lone]

    def losers(self) -> list[str]:
        """Whoever was beaten in their own pair, or conceded or forfeited it."""
        lost = {
            self.lone if pair.winner == pair.opponent else pair.opponent for pair in self.pairs if pair.winner
        }
        return [fighter for fighter in self.everyone() if fighter in lost]


class LostWorlds(Game):
    tracked_figures = Tracked(("fight.turn", "turn"))

    options: Options
    fighters: list[Fighter] = []
    latest_fight: Fight | None = None
    hidden: list[Fighter] = []
    books: list[str] = []
    """The ids of those that were put on the table, for new fighters."""
    last_exchange: list[ShownMove] | UnsetType = UNSET
    """The latest fight's last resolved exchange. No rule reads it, and the first release did not keep it."""

    def cast(self) -> list[Fighter]:
        return self.fighters

    def hidden_cast(self) -> list[Fighter]:
        return self.hidden

    def books_in_use(self) -> list[str]:
        return sorted({fighter.book_id for fighter in self.fighters + self.hidden}.union(self.books))

    def fighter(self, fighter_id: str) -> Fighter:
        return with_id(self.fighters, fighter_id)

    @property
    def fight(self) -> Fight:
        """The fight, for code that runs only once there is one."""
        assert self.latest_fight is not None
        return self.latest_fight

    @property
    def turn(self) -> int | None:
        return self.latest_fight.turn if self.latest_fight else None

    @property
    def fight_is_on(self) -> bool:
        return self.latest_fight is not None and not self.latest_fight.over

    def in_fight(self, fighter_id: str) -> bool:
        return self.latest_fight is not None and fighter_id in self.latest_fight.fighting()

    def outcome(self) -> GameOutcome | None:
        """LW-B6."""
        fight = self.latest_fight
        return GameOutcome(fight.winners(), fight.losers()) if fight and fight.over else None
