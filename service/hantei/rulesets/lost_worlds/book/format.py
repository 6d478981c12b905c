"""A book: a fighter's sheet, result pages, matrix and cards (LW-B1)."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from hantei.kernel import AS_NAME, Model, Narration, Term, in_japanese, labelled

from .additions import unset_if_empty
from .instructions import Instructions, PageNumber
from .limits import Height, Limits, Weight
from .moves import MAX_NAMED_GEAR, Gear, Modifier, Move, MoveNumber, MoveSet, Named, NamedGear, Piece
from .numbers import EMPTY, EXTENDED, MOVES, ROWS, SPECIAL, columns_of, is_distant

MAX_CARDS = 32

CardId = Annotated[
    str,
    Meta(min_length=1, max_length=60, description="A card's id in its book."),
    in_japanese("カード: ブックの中でのカードの ID。"),
    AS_NAME,
]
Cells = Mapping[tuple[int, int], int]
"""Page numbers by row and column."""


class Critical(Model):
    """What a hard enough blow adds to a page."""

    damage: Annotated[int, Meta(ge=1, le=99)]
    """The critical number: the least damage that counts."""
    instructions: Instructions
    """What then befalls the fighter as well."""


class Page(Named, kw_only=True):
    """A result page. It shows the book's owner, whom its instructions bind."""

    number: PageNumber
    score: Modifier | None = None
    """Its SCORE, if it has one. 0 and less are SCOREs too."""
    critical: Critical | None = None
    """Its critical number and instructions."""
    instructions: Instructions = []
    """What it tells the fighter."""


class Row(Model):
    """A line of the matrix: on paper, the table on one even-numbered page."""

    row: MoveNumber
    """The opponent's move."""
    pages: Annotated[list[PageNumber], Meta(max_length=64)]
    """The page for each of the owner's moves: 2 to 48, or 50 to 64 and then any of 70 to 84. 0 is empty."""


class CardKind(Term):
    """An ABILITY works once in a fight. An ITEM, once played, stays in play."""

    ABILITY = labelled("ability", "能力")
    ITEM = labelled("item", "アイテム")


class Card(Named, kw_only=True):
    """A card that the fighter may take into a fight."""

    id: CardId
    kind: CardKind = CardKind.ABILITY
    """Whether it works once or lasts."""
    """種類: 能力は1回限り、アイテムは戦闘の終わりまで働きます。"""
    cost: Annotated[int, Meta(ge=0, le=99)] = 1
    """How many of the sheet's card points it takes."""
    """コスト: 持ち込むのに必要なカードの持ち点。"""
    converts: MoveNumber | None = None
    """For a conversion card (技変換), the move with which it is played."""
    """技変換する行動: 技変換カードの場合、一緒に使う行動の番号。"""
    mod: Annotated[Modifier | None, Meta(title="MOD")] = None
    """For a conversion card, the MOD that replaces the sheet's."""
    """修整値: 技変換カードの場合、シートの値の代わりに使う修整値。"""
    bonus: Modifier = 0
    """What it adds to damage."""
    """ボーナス: 与えるダメージに加える点数。"""
    on: Annotated[MoveSet | None, Meta(title="Moves with the bonus")] = None
    """The moves that get the bonus; all of them if null."""
    """ボーナスの対象: ボーナスが付く行動。指定がなければすべての行動です。"""
    armour: Annotated[int, Meta(ge=0, le=99)] = 0
    """What it takes off each blow that its owner suffers."""
    """防御: 受けるダメージから、攻撃1回ごとに引く点数。"""
    instructions: Instructions = []
    """What it tells its owner in each exchange in which it is played."""
    """指示: カードを使ったターンに、持ち主が従う指示。"""


class Book(Named, kw_only=True, dict=True):
    """All that defines one kind of fighter."""

    format: Annotated[int, Meta(ge=1, le=1)] = 1
    """The version of this format."""
    notes: Narration | None = None
    """Anything for people to read, such as a credit."""
    height: Height
    body_points: Annotated[int, Meta(ge=1, le=499)]
    """Body points at the start of a career."""
    attacks: Annotated[int, Meta(ge=1, le=9)] = 1
    """How many opponents the fighter can damage, or close with, in a turn."""
    weight: Weight | None = None
    """The weight, if it is not the starting body points."""
    humanoid: bool = True
    """Whether the fighter has a human shape."""
    gear: Annotated[list[Gear], Meta(max_length=2)] = []
    """Whether the fighter carries a weapon, a shield or both."""
    named_gear: Annotated[list[NamedGear], Meta(max_length=MAX_NAMED_GEAR)] | UnsetType | None = UNSET
    """What else they carry."""
    claw_like: bool = False
    """Whether the weapon is as small as a claw, and so loses nothing at point-blank range."""
    throw_limits: Limits | None = None
    """Whom the fighter can throw, in place of the usual limits."""
    grab_limits: Limits | None = None
    """Whom the fighter can grab, if not everyone."""
    card_points: Annotated[int, Meta(ge=0, le=99)] = 0
    """How many points of cards the fighter can take into a fight."""
    moves: Annotated[list[Move], Meta(max_length=64)]
    """The sheet's moves."""
    pages: Annotated[list[Page], Meta(max_length=200)]
    """The result pages."""
    cards: Annotated[list[Card], Meta(max_length=MAX_CARDS)] = []
    """The cards to choose from."""
    matrix: Annotated[list[Row], Meta(max_length=64)] = []
    """The 32 rows. An upload may leave them out and send `matrixCsv`."""

    def __post_init__(self) -> None:
        unset_if_empty(self, "named_gear")

    @cached_property
    def named(self) -> dict[Piece, NamedGear]:
        return {gear.piece: gear for gear in self.named_gear or ()}

    def gear_called(self, typed: str) -> NamedGear | None:
        return next((gear for gear in self.named.values() if gear.is_called(typed)), None)

    @cached_property
    def pieces(self) -> list[Piece]:
        """All that the fighter carries."""
        return [*self.gear, *self.named]

    @cached_property
    def without_x(self) -> list[int]:
        """The close moves that have no X number."""
        return [move.number for move in self.moves if move.x is None and not is_distant(move.number)]

    @cached_property
    def move(self) -> dict[int, Move]:
        return {move.number: move for move in self.moves}

    @cached_property
    def all_moves(self) -> MoveSet:
        """The sheet, by every group, name and number on it."""
        names = [name for move in self.moves for name in move.spellings]
        return MoveSet(groups=[move.group for move in self.moves], names=names, numbers=list(self.move))

    @cached_property
    def page(self) -> dict[int, Page]:
        return {page.number: page for page in self.pages}

    @cached_property
    def card(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}

    @cached_property
    def cells(self) -> Cells:
        return {
            (line.row, column): page
            for line in self.matrix
            for column, page in zip(columns_of(line.row), line.pages, strict=False)
        }


def as_rows(cells: Cells, moves: Collection[int] = MOVES) -> list[Row]:
    """A matrix in its one standard form, so that the same book has the same id however it was typed.

    Only the columns of these moves are kept.
    """
    cells = {(row, column): page for (row, column), page in cells.items() if column in moves}
    has_special = any(page and column in SPECIAL for (_, column), page in cells.items())
    return [
        Row(row, [cells.get((row, column), EMPTY) for column in columns])
        for row in ROWS
        for columns in [EXTENDED if is_distant(row) and not has_special else columns_of(row)]
    ]
