"""The shapes in which chances are told."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import Model, Odds

from ..rules import arithmetic, odds
from ..rules.arithmetic import Suits
from ..rules.odds import Spread, Unseen
from ..state.cards import Card


class PlayOutcome(Model):
    """What particular cards would come to."""

    total: int
    """The base value and the cards."""
    """達成値: 基準値とカードの合計。"""
    success: bool | None
    """Whether they would succeed; null if that turns on a total that is not known."""
    """成否: 成功するかどうか。目標値や相手の達成値が分からなければ空です。"""

    @classmethod
    def of(cls, cards: Sequence[Card], suits: Suits, base_value: int, target_value: int | None) -> Self:
        score = arithmetic.score(base_value, cards, suits)
        if target_value is None:
            return cls(score.total, score.ace if score.ace or score.fumble else None)
        return cls(score.total, score.reaches(target_value))


class CheckChances(Model):
    """The chance that a check succeeds under each operation, with the best play. A barred one is null."""

    """判定の成功率: 最善のカードを切ったときの、基本操作ごとの成功率。使えない操作は空です。"""

    draw_and_play: Annotated[Odds | None, Meta(title="Draw, then play")]
    """By operation 1."""
    """引いてから切る: 基本操作1での成功率。"""
    top_card: Odds | None
    """By operation 2."""
    """山の一番上を切る: 基本操作2での成功率。"""
    from_hand: Annotated[Odds | None, Meta(title="From the hand")]
    """By operation 3, which is either certain or impossible."""
    """手札から切る: 基本操作3での成功率。確実か不可能のどちらかです。"""
    fumble: Odds
    """That a card taken from the deck is a fumble."""
    """ファンブル: 山から引くカードがファンブルカードである確率。"""
    play: Annotated[list[Card] | None, Meta(title="Suggested play")]
    """A play from the hand that succeeds and spends little, if there is one."""
    """おすすめのカード: なるべく少ない消費で成功できる手札。なければ空です。"""
    selected: Annotated[PlayOutcome | None, Meta(title="The selected cards")] = None
    """What the `cards` that were asked about would come to, if any were."""
    """選んだカード: カードを指定したとき、それを切った場合の結果。"""

    @classmethod
    def of(
        cls, unseen: Unseen, hand: Sequence[Card], suits: Suits, needed: int, skilled: bool | None
    ) -> Self:
        play = arithmetic.cheapest_success(hand, suits, needed)
        chances = cls(
            draw_and_play=Odds.of(odds.draw_and_play(unseen, hand, suits, needed)),
            top_card=None if skilled else Odds.of(odds.top_card(unseen, suits, needed)),
            from_hand=Odds.of(Fraction(play is not None)),
            fumble=Odds.of(unseen.chances()[0]),
            play=play,
        )
        if skilled is False:
            chances.draw_and_play = chances.from_hand = chances.play = None
        return chances


class Mean(Model):
    """An exact average."""

    value: float
    """As a number."""
    """値: 小数で表した平均。"""
    fraction: str
    """In lowest terms, such as "41/11"."""
    """分数: 41/11 のような既約分数。"""


class Outcome(Model):
    """One total, and how likely it is."""

    total: int
    """One of the totals that can come up."""
    """合計: 出る可能性のある値。"""
    exactly: Odds
    """The chance of this total."""
    """ちょうど: この値になる確率。"""
    at_least: Odds
    """The chance of this total or a higher one that is listed."""
    """この値以上: この値以上になる確率。"""


class Distribution(Model):
    """Every total that can come up."""

    """分布: 出る可能性のあるすべての値と、その確率。"""

    outcomes: list[Outcome]
    """From the lowest total up."""
    """値ごとの確率: 小さい値から順に並びます。"""
    mean: Mean
    """Each total times its chance, summed; what is not listed counts as 0."""
    """期待値: それぞれの値に確率を掛けた合計。一覧にない結果は0として数えます。"""


def tabulate(chances: Mapping[int, Fraction]) -> tuple[list[Outcome], Mean]:
    outcomes, at_least = [], Fraction(0)
    for total in sorted(chances, reverse=True):
        at_least += chances[total]
        outcomes.append(Outcome(total, Odds.of(chances[total]), Odds.of(at_least)))
    mean = sum((total * chance for total, chance in chances.items()), Fraction(0))
    return outcomes[::-1], Mean(float(mean), str(mean))


class RatingChances(Distribution):
    """How a rating read may end, if each read after a critical takes the top card."""

    """レーティングの確率: クリティカルの後は山の一番上を切るとしたときの、結果の分布。"""

    fumble: Odds
    """That a fumble on the first read voids it."""
    """ファンブル: 最初の1枚がファンブルカードで、効果が現れない確率。"""
    deck_runs_out: Odds
    """That every card left in the deck is a critical, beyond which nothing is counted."""
    """山切れ: 山の残りがすべてクリティカルする確率。その先は数えません。"""

    @classmethod
    def of(
        cls,
        unseen: Unseen,
        suits: Suits,
        *,
        key: int,
        bonus: int,
        critical_value: int,
        complete_edition: bool,
        card: Card | None,
        so_far: Sequence[int] = (),
    ) -> Self:
        read = partial(
            arithmetic.read,
            key,
            critical_value=critical_value,
            suits=suits,
            complete_edition=complete_edition,
        )
        first = read(card) if card else None
        results = [*so_far, first.result or 0] if first else so_far
        if first and not first.critical:
            spread = Spread({sum(results): Fraction(1)}, Fraction(0), Fraction(0))
        else:
            spread = odds.rating_spread(unseen, read, results)
        totals = {total + bonus: chance for total, chance in spread.totals.items()}
        return cls(*tabulate(totals), Odds.of(spread.void), Odds.of(spread.deck_runs_out))
