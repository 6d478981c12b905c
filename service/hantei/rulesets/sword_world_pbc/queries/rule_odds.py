"""Odds for a situation that the caller describes, with no session."""

from collections import Counter
from fractions import Fraction
from itertools import product
from typing import Annotated

from msgspec import Meta

from hantei.kernel import ADVANCED, Model, Query, Text, invalid

from .. import refusals
from ..options import UpToEight
from ..rules.arithmetic import Suits
from ..rules.odds import Unseen
from ..rules.races import read_formula
from ..state.cards import MAX_HELD, Card, Cards, Suit, pack, spelled
from ..state.sheet import CriticalValue, Key, Modifier, Points
from .answers import CheckChances, Distribution, RatingChances, tabulate


class Situation(Model, kw_only=True):
    """What a player knows of the cards. With no fields, the players' deck is whole."""

    good_suit: Suit | None = None
    """The suit whose cards combine and make criticals."""
    """グッドスート: 組み合わせて切ることができ、クリティカルも出せるスート。"""
    dead_suit: Suit | None = None
    """The suit whose cards count 0."""
    """デッドスート: カードの値が0になるスート。"""
    hand: Cards = []
    """The cards that the character holds."""
    """手札: キャラクターが持っているカード。"""
    seen: Annotated[list[Card], Meta(max_length=96), Meta(title="Cards seen"), ADVANCED] = []
    """Other cards known to be out of the deck, such as those face up on the pile."""
    """見えているカード: 表向きの捨て札など、山にないと分かっているほかのカード。"""
    hidden_cards: Annotated[int, Meta(ge=0, le=MAX_HELD), ADVANCED] = 0
    """How many more are out of the deck unseen, in other hands or face down."""
    """見えないカードの枚数: ほかの人の手札や伏せた捨て札の枚数。"""
    packs: Annotated[int, Meta(ge=1, le=2), ADVANCED] = 2
    """2 for the players' deck, 1 for the master's."""
    """トランプの組数: プレイヤーの山は2、マスターの山は1です。"""
    aces: Annotated[UpToEight | None, ADVANCED] = None
    """The deck's aces, if not four a pack."""
    """エースの枚数: 1組につき4枚でないときに指定します。"""
    fumbles: Annotated[UpToEight | None, ADVANCED] = None
    """The deck's fumbles, if not four a pack."""
    """ファンブルの枚数: 1組につき4枚でないときに指定します。"""

    def suits(self) -> Suits:
        if self.good_suit and self.good_suit is self.dead_suit:
            raise refusals.SUITS_CLASH()
        return Suits(self.good_suit, self.dead_suit)

    def unseen(self, playing: Card | None = None) -> Unseen:
        """The card being played from the hand need not be listed in it."""
        if Card.FUMBLE in (*self.hand, playing):
            problem = Text("a hand never holds a fumble", "ファンブルは手札に入りません")
            raise invalid("hand" if Card.FUMBLE in self.hand else "card", problem)
        aces, fumbles = (4 * self.packs if count is None else count for count in (self.aces, self.fumbles))
        whole = Counter(pack(self.packs, aces, fumbles))
        known = (Counter(self.hand) | Counter([playing] if playing else [])) + Counter(self.seen)
        if surplus := known - whole:
            problem = Text("the deck has no more of {cards}", "{cards}が山の枚数を超えています")
            raise invalid("seen" if self.seen else "hand", problem.format(cards=spelled(surplus)))
        unseen = Unseen(whole - known, whole.total() - known.total() - self.hidden_cards)
        if unseen.deck_size < max(unseen.fumbles, 1):
            raise invalid(
                "hiddenCards", Text("that leaves too few cards for a deck", "山に残るカードが足りません")
            )
        return unseen


class CheckOdds(Situation, Query[CheckChances]):
    """Draw, or play from the hand? The chance of a check under each operation."""

    """判定の成功率: 引くか、手札から切るか。基本操作ごとの成功率を求めます。"""

    rules = ("PBC-2.1", "PBC-3.2", "PBC-3.6", "PBC-N1")

    base_value: Modifier
    """What the cards are added to."""
    """基準値: カードの値を足す元の数。"""
    target_value: Points
    """The total to reach."""
    """目標値: 成功に必要な達成値。"""

    def answer(self) -> CheckChances:
        needed = self.target_value - self.base_value
        return CheckChances.of(self.unseen(), self.hand, self.suits(), needed, skilled=None)


class RatingOdds(Situation, Query[RatingChances]):
    """Every total that a rating read can come to, criticals included, with its chance."""

    """レーティングの確率: クリティカルも含めて、出る可能性のある合計とその確率を求めます。"""

    rules = ("PBC-4.1", "PBC-4.2", "PBC-4.3")
    cost = 60

    key: Key
    bonus: Modifier = 0
    """Added once, after the last read."""
    """追加値: 表の結果の合計に、最後に1回だけ足します。"""
    critical_value: CriticalValue = 10
    card: Card | None = None
    """A card of the hand to play first. Without one, the top card is played."""
    """カード: 最初に手札から切るカード。省略すると山の一番上を切ります。"""
    complete_edition: Annotated[bool, ADVANCED] = False
    """Read the table of the 完全版."""
    """完全版のレーティング表: 完全版の表を使います。"""

    def answer(self) -> RatingChances:
        return RatingChances.of(
            self.unseen(self.card),
            self.suits(),
            key=self.key,
            bonus=self.bonus,
            critical_value=self.critical_value,
            complete_edition=self.complete_edition,
            card=self.card,
        )


class SubAbilityOdds(Query[Distribution]):
    """What one card of a fresh deck makes of a race's formula, or what dice do."""

    """副能力値の確率: 種族の式を、カード1枚かダイスで決めたときの分布を求めます。"""

    rules = ("PBC-1.1", "PBC-N2")

    formula: Annotated[str, Meta(max_length=20)]
    """Such as `2D`, `1D+6` or `1/2D`."""
    """副能力値の式: 2D、1D+6、1/2D のように書きます。"""
    dice: Annotated[bool, Meta(title="Use dice")] = False
    """Roll dice in place of the card."""
    """ダイスを使う: カードの代わりにダイスを振ります。"""

    def answer(self) -> Distribution:
        formula = read_formula(self.formula)
        if self.dice:
            rolls = product(range(1, 7), repeat=formula.dice)
            counts = Counter(formula.of_roll(sum(roll)) for roll in rolls)
        else:
            counts = Counter(formula.of_card(card.points) for card in pack(1, aces=0, fumbles=4))
        return Distribution(
            *tabulate({total: Fraction(count, counts.total()) for total, count in counts.items()})
        )
