"""What a book takes to find and to finish (TD-11)."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import Model, Query

from ..rules.arithmetic import reading
from ..state.abilities import MAX_STARS, StarCount
from ..state.pcs import MAX_BOOKS, Hours


class BookOutlook(Model):
    """A book for one reader."""

    """読書の見通し: ある読み手が1冊を読み終えるまでの見通し。"""

    difficulty: Annotated[int, Meta(title="Book difficulty")]
    """The society achievement that finds it."""
    """本の入手難易度: 入手に必要な【社会】判定の達成度。"""
    cells: Annotated[int, Meta(title="Gauge length")]
    """The length of the reader's gauge; 0 if their stars already unlock the effect."""
    """ゲージの長さ: 読書ゲージのマスの数。スターでアンロック済みなら0です。"""
    dice: int
    """The D6s that such a day rolls."""
    """ダイスの数: 1日の読書チェックで振る D6 の数。"""
    mean_gain: float
    """The cells that such a day fills, on average."""
    """1日の平均: 1日に進むマスの平均。"""
    expected_days: float | None
    """The mean number of such days to finish, or null if they never would."""
    """平均の日数: 読了までの日数の期待値。読み終えられないなら空です。"""
    fewest_days: int | None
    """The days that it takes with the best dice, or null if even they gain nothing."""
    """最短の日数: 最高の出目が続いたときの日数。それでも進まないなら空です。"""
    most_days: int | None
    """The days that it takes with the worst dice, or null if they gain nothing."""
    """最長の日数: 最低の出目が続いたときの日数。それでは進まないなら空です。"""


class Book(Query[BookOutlook]):
    """A book's difficulty, a reader's gauge, and the days that it should take."""

    """本の見積もり: 本の入手難易度、読書ゲージの長さ、読了までの日数を求めます。"""

    rules = ("TD-11.1", "TD-11.2", "TD-11.3")
    cost = 7

    unlock: Annotated[StarCount, Meta(title="Unlock value")]
    """The unlock value of the effect that it teaches."""
    """アンロック値: 本で学ぶ能力効果のアンロック値。"""
    stars: StarCount = 0
    """The reader's stars in the effect's ability."""
    """スター: その能力効果の能力について、読み手が持っているスター。"""
    hours: Annotated[Hours, Meta(title="Reading hours")] = reading.FIRST_DIE_HOURS
    """Whole hours of reading each day."""
    """読書時間: 1日に読む時間。1時間単位です。"""
    books: Annotated[int, Meta(ge=1, le=MAX_BOOKS), Meta(title="Books at once")] = 1
    """How many books are read at once, this one included."""
    """同時に読む冊数: この本を含めた冊数。"""
    filled: Annotated[int, Meta(ge=0, le=MAX_STARS * reading.CELLS_PER_STAR), Meta(title="Filled cells")] = 0
    """The cells filled so far."""
    """埋まったマス: これまでに読み進めたマスの数。"""

    def answer(self) -> BookOutlook:
        cells = reading.gauge_cells(self.unlock, self.stars)
        left = max(cells - self.filled, 0)
        gains = reading.daily_gains(self.hours, self.books)
        return BookOutlook(
            difficulty=reading.book_difficulty(self.unlock),
            cells=cells,
            dice=reading.reading_dice(self.hours),
            mean_gain=sum(gain * ways for gain, ways in gains.items()) / gains.total(),
            expected_days=reading.expected_days(left, self.hours, self.books),
            fewest_days=_days(left, max(gains)),
            most_days=_days(left, min(gains)),
        )


def _days(cells: int, gain: int) -> int | None:
    if not cells:
        return 0
    return -(-cells // gain) if gain else None
