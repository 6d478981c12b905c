"""Meals, sleep and reading, all judged at the day's end (TD-9, TD-11.3)."""

from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import EVERYONE, GM_ONLY, YES_NO, Offer, Table, Text, between, invalid, one_of, some_of

from .. import refusals
from ..events.days import DayEnded, DayLogged, HealthRegained
from ..rules.books import read
from ..rules.days import pass_the_night
from ..state.pcs import HOURS_IN_A_DAY, MAX_BOOKS, USUAL_SLEEP, BookId, Condition, DayLog, Hours, Pc
from ..state.statuses import STATUSES, StatusUnit
from ..state.table import MAX_COUNT, TwentyD
from ..view import PcView, TwentyDView
from .base import PcCommand, TableCommand

MEAL_PICKS = [one_of(meal, YES_NO) for meal in ("breakfast", "lunch", "dinner")]


class LogDay(PcCommand):
    """Say how a PC spends today, replacing any earlier log. Nothing is applied until the day ends."""

    """PC の今日の過ごし方を記録します。前の記録は置き換わり、1日を終えるときに適用されます。"""

    label = Text("Log the day", "1日の過ごし方を記録する")
    rules = ("TD-9.1", "TD-11.3")

    breakfast: bool = True
    """Missing both this and lunch is a wound."""
    """朝食: 朝食と昼食を両方抜くと、負傷1を受けます。"""
    lunch: bool = True
    """Missing both this and breakfast is a wound."""
    """昼食: 朝食か昼食のどちらかをとれば足ります。"""
    dinner: bool = True
    """Missing it is a wound."""
    """夕食: 抜くと負傷1を受けます。"""
    sleep_hours: Hours = USUAL_SLEEP
    """Whole hours. Under 3 is a wound, and recovers nothing."""
    """睡眠時間: 1時間単位。3時間未満だと負傷1を受け、回復もしません。"""
    reading_hours: Hours = 0
    """Whole hours. 2 roll a D6, and each further 3 another."""
    """読書時間: 1時間単位。2時間で1D6、さらに3時間ごとに1D6を振ります。"""
    books: Annotated[list[BookId], Meta(max_length=MAX_BOOKS)] = []
    """The books to read at once; if none is named, all of theirs that they can learn from."""
    """読む本: 同時に読む本。省略すると手持ちの未読の本すべて。1冊増えるごとに進みが1マス減ります。"""

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        today = pc.today
        reading = today.reading_hours if today.books else 0
        unread = [book.id for book in view.books_of(pc) if book.effect not in pc.effects]
        books = today.books or unread  # Naming none would read them all, so a form is to show them.
        return Offer(
            cls(pc.id, today.breakfast, today.lunch, today.dinner, today.sleep_hours, reading, books),
            *MEAL_PICKS,
            between("sleep_hours", 0, HOURS_IN_A_DAY - reading),
            between("reading_hours", 0, HOURS_IN_A_DAY - today.sleep_hours if unread else 0),
            some_of("books", view.book_options(pc), least=min(len(unread), 1)),
        )

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        if self.sleep_hours + self.reading_hours > HOURS_IN_A_DAY:
            problem = Text("with sleep, it comes to over 24 hours", "睡眠と合わせて24時間を超えています")
            raise invalid("readingHours", problem)
        for book in (view.held_book(pc, book_id) for book_id in self.books):
            if book.effect in pc.effects:
                raise refusals.ALREADY_UNLOCKED(name=pc.name, effect=view.effect(book.effect).label)
        if self.reading_hours and all(book.effect in pc.effects for book in view.books_of(pc)):
            raise refusals.NOTHING_TO_READ(name=pc.name)

    def apply(self, game: TwentyD, table: Table) -> None:
        pc = game.pc(self.character)
        books = self._books(game, pc) if self.reading_hours else []
        pc.today = DayLog(
            self.breakfast, self.lunch, self.dinner, self.sleep_hours, self.reading_hours, books
        )
        table.emit("TD-9.1", DayLogged(pc.id, pc.name, pc.today), to=EVERYONE)

    def _books(self, game: TwentyD, pc: Pc) -> list[str]:
        """One book for each effect: a second copy neither helps nor hinders."""
        chosen = [game.book(book) for book in self.books] or [
            book
            for book in game.books
            if book.holder == pc.id and not pc.has_unlocked(game.effect(book.effect))
        ]
        return list({book.effect: book.id for book in chosen}.values())


class EndDay(TableCommand):
    """End the day. Each PC in turn reads, pays for missed meals and short sleep, and recovers."""

    """1日を終えます。PC ごとに、読書、食事や睡眠の不足による負傷、睡眠での回復の順に処理します。"""

    label = Text("End the day", "1日を終える")
    rules = ("TD-9.1", "TD-9.2", "TD-1.1", "TD-11.2", "TD-11.3")

    def check(self, view: TwentyDView) -> None:
        view.require_peace()

    def apply(self, game: TwentyD, table: Table) -> None:
        for pc in game.pcs_in_play():
            if pc.condition is Condition.ABLE:
                read(game, table, pc)
            pass_the_night(game, table, pc)
        for pc in game.pcs:
            pc.today = DayLog()
        ended, game.day = game.day, min(game.day + 1, MAX_COUNT)
        table.emit("TD-9.1", DayEnded(ended), to=EVERYONE)
        STATUSES.outlast(game, table, [StatusUnit.ROUND], game.cast())
        STATUSES.elapse(game, table, StatusUnit.DAY, game.cast())


class DeclareHealthy(PcCommand):
    """Say that a run-down PC lives healthily again, so that sleep heals them as before."""

    """体を壊した PC が健康的な生活に戻ったと認めます。睡眠で再び負傷が回復するようになります。"""

    label = Text("Declare a healthy life", "健康的な生活に戻ったと認める")
    rules = ("TD-9.2",)
    roles = GM_ONLY

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        if not pc.run_down:
            raise refusals.NOT_RUN_DOWN(name=pc.name)

    def apply(self, game: TwentyD, table: Table) -> None:
        pc = game.pc(self.character)
        pc.run_down = False
        table.emit("TD-9.2", HealthRegained(pc.id, pc.name), to=EVERYONE)
