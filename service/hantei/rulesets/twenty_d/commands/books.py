"""Finding, sharing and reading books (TD-11)."""

from functools import partial
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    ADVANCED,
    EVERYONE,
    GM_ONLY,
    CharacterId,
    Name,
    Offer,
    Pick,
    Table,
    Text,
    in_japanese,
    one_of,
)

from .. import refusals
from ..events.books import BookDiscarded, BookNotFound, BookPassed, Means
from ..rules.books import obtain
from ..rules.checks import Approach
from ..state.abilities import Ability, Achievement
from ..state.effects import EffectId
from ..state.pcs import MAX_BOOKS, BookId, Pc
from ..state.table import Book, TwentyD
from ..view import BookView, PcView, TwentyDView
from .base import OptionCheck, PcCommand
from .checks import CheckCommand

Title = Annotated[
    Name,
    Meta(description="The book's title; the effect's name if left out."),
    in_japanese("題名: 本の題名。省略すると能力効果の名前になります。"),
]

MEANS_PICK = one_of("means", Means.options())


def require_shelf_room(view: TwentyDView) -> None:
    if len(view.books) >= MAX_BOOKS:
        raise refusals.TOO_MANY_BOOKS(limit=MAX_BOOKS)


def likely_effect(view: TwentyDView, pc: PcView) -> str:
    """For an example: an effect that the PC lacks, if there is one."""
    unlocked = set(pc.effects)
    return next((effect for effect in view.effects if effect.id not in unlocked), view.effects[0]).id


class BuyBook(CheckCommand):
    """In peace, seek an effect's book with a society check that must reach its unlock value + 5."""

    """平時に【社会】判定で能力効果の本を探します。難易度はアンロック値+5です。"""

    label = Text("Seek a book", "本を入手する")
    rules = ("TD-11.1",)

    effect: EffectId
    title: Title | None = None
    means: Means = Means.BUY
    """How they go about it, which changes nothing but the story."""
    """入手方法: 演出が変わるだけで、判定は同じです。"""
    difficulty: Annotated[Achievement | None, Meta(title="Book difficulty"), ADVANCED] = None
    """From the GM, a difficulty for this one book."""
    """本の入手難易度: この1冊だけの難易度。指定できるのは GM だけです。"""

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        example = cls(pc.id, likely_effect(view, pc))
        return example.with_roll(view, pc, view.effect_pick, MEANS_PICK)

    def approach(self, pc: Pc | PcView) -> Approach:
        return Approach(Ability.SOCIETY)

    def check(self, view: TwentyDView) -> None:
        view.require_peace()
        super().check(view)

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        super().verify(view, pc)
        if self.difficulty is not None and not view.me.is_gm:
            raise refusals.GM_SETS_DIFFICULTY()
        require_shelf_room(view)
        view.effect(self.effect)

    def option_check(self, view: TwentyDView, field: str) -> OptionCheck | None:
        return view.effect if field == "effect" else None

    def apply(self, game: TwentyD, table: Table) -> None:
        pc, effect = game.pc(self.character), game.effect(self.effect)
        difficulty = effect.difficulty if self.difficulty is None else self.difficulty
        if self.make_check(game, table, pc, difficulty) >= difficulty:
            obtain(game, table, pc, effect, self.title, self.means)
        else:
            not_found = BookNotFound(pc.id, pc.name, effect.id, effect.name, effect.name_ja)
            table.emit("TD-11.1", not_found, to=EVERYONE)


class GrantBook(PcCommand):
    """Give a PC a book with no check, as loot or a reward."""

    """戦利品や報酬として、判定なしで PC に本を与えます。"""

    label = Text("Grant a book", "本を与える")
    rules = ("TD-11.1",)
    roles = GM_ONLY

    effect: EffectId
    title: Title | None = None

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        return Offer(cls(pc.id, likely_effect(view, pc)), view.effect_pick)

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        require_shelf_room(view)
        view.effect(self.effect)

    def option_check(self, view: TwentyDView, field: str) -> OptionCheck | None:
        return view.effect if field == "effect" else None

    def apply(self, game: TwentyD, table: Table) -> None:
        obtain(game, table, game.pc(self.character), game.effect(self.effect), self.title, means=None)


class BookCommand(PcCommand):
    book: BookId

    @staticmethod
    def shelf_of(view: TwentyDView, pc: PcView) -> tuple[BookView, Pick]:
        """A book for the example, and the choice among them all."""
        if not (books := view.books_of(pc)):
            raise refusals.NO_BOOKS(name=pc.name)
        return books[0], one_of("book", view.book_options(pc))

    def check(self, view: TwentyDView) -> None:
        # A fallen PC's books can still be handed on.
        view.held_book(view.control([view.pc(self.character)], self.character), self.book)

    def give_up(self, game: TwentyD) -> tuple[Pc, Book]:
        """The holder stops reading the book, and keeps their progress."""
        pc = game.pc(self.character)
        pc.today.books = [book for book in pc.today.books if book != self.book]
        return pc, game.book(self.book)


class PassBook(BookCommand):
    """Give a book to another PC, who reads it with a gauge of their own."""

    """本をほかの PC に譲ります。読書ゲージは読む人ごとに別です。"""

    label = Text("Pass a book on", "本を譲る")
    rules = ("TD-11.1", "TD-11.2")

    target: Annotated[CharacterId, Meta(title="Recipient")]
    """The PC who gets the book."""
    """譲る相手: 本を受け取る PC。"""

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        book, books = cls.shelf_of(view, pc)
        return Offer(cls(pc.id, book.id, pc.id), view.pc_pick, books)

    def check(self, view: TwentyDView) -> None:
        super().check(view)
        self._require_taker(view, self.target)

    def option_check(self, view: TwentyDView, field: str) -> OptionCheck | None:
        return partial(self._require_taker, view) if field == "target" else None

    def _require_taker(self, view: TwentyDView, target_id: str) -> None:
        target = view.pc(target_id)
        target.require_in_play()
        if target.id == self.character:
            raise refusals.BOOK_ALREADY_HELD(name=target.name)

    def apply(self, game: TwentyD, table: Table) -> None:
        pc, book = self.give_up(game)
        target = game.pc(self.target)
        book.holder = target.id
        passed = BookPassed(pc.id, pc.name, book.id, book.name, book.name_ja, target.id, target.name)
        table.emit("TD-11.1", passed, to=EVERYONE)


class DiscardBook(BookCommand):
    """Sell, return or lose a book."""

    """本を売る、返す、なくすなどして手放します。"""

    label = Text("Discard a book", "本を手放す")
    rules = ("TD-11.1",)

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        book, books = cls.shelf_of(view, pc)
        return Offer(cls(pc.id, book.id), books)

    def apply(self, game: TwentyD, table: Table) -> None:
        pc, book = self.give_up(game)
        game.books.remove(book)
        table.emit("TD-11.1", BookDiscarded(pc.id, pc.name, book.id, book.name, book.name_ja), to=EVERYONE)
