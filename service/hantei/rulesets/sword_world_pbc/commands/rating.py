"""Beginning a read of the rating table (PBC-4)."""

from typing import Final, Self

from hantei.kernel import GM_ONLY, Offer, Table, Text, between

from ..rules.arithmetic import NO_CRITICAL
from ..rules.rating import RatingStep
from ..rules.rating_table import MAX_KEY
from ..state.cards import Card
from ..state.sheet import CriticalValue, Key, Modifier
from ..state.table import Pbc
from ..view import PbcView, PersonView
from . import base
from .base import PersonCommand

TERMS: Final = between("key", 0, MAX_KEY), between("critical_value", 3, NO_CRITICAL)


class Read(PersonCommand):
    """What any rating read is made with."""

    key: Key
    bonus: Modifier = 0
    """Added once, after the last read."""
    """追加値: 表の結果の合計に、最後に1回だけ足します。"""
    critical_value: CriticalValue = 10

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        usual = who.weapons[0].weapon if who.weapons else None
        example = cls(who.id, usual.key, critical_value=usual.critical_value) if usual else cls(who.id, 10)
        return Offer(example, *TERMS)

    def open(self, game: Pbc, table: Table) -> RatingStep:
        step = RatingStep(
            table.new_id("step"),
            character=self.character,
            key=self.key,
            bonus=self.bonus,
            critical_value=self.critical_value,
        )
        step.begin(game, table)
        return step


class ReadRating(Read):
    """Read the rating table at once. A critical waits for another card."""

    """その場でレーティング表を引きます。クリティカルすると、次のカードを待ちます。"""

    label = Text("Read the rating table", "レーティング表を引く")
    rules = ("PBC-4.1", "PBC-4.2", "PBC-4.3", "PBC-4.4", "PBC-B1")

    card: Card | None = None
    """The card to play from the hand. Without one, the top card is played."""
    """カード: 手札から切るカード。省略すると山の一番上を切ります。"""

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        base.require_free(view, who)
        return Offer(super().offer(view, who).example, *TERMS, base.pick_card(who))

    def verify(self, view: PbcView, who: PersonView) -> None:
        base.require_free(view, who)
        if self.card:
            base.require_playable(view, who, [self.card])
        else:
            base.require_card_to_draw(view, who)

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        who = view.character(self.character)
        return lambda card: base.require_playable(view, who, [card])

    def apply(self, game: Pbc, table: Table) -> None:
        self.open(game, table).read(game, table, self.card)


class CallRating(Read):
    """Call for a rating read, which its player answers with the top card or a card of the hand."""

    """レーティング表を引かせます。プレイヤーは山の一番上か、手札の1枚で応じます。"""

    label = Text("Call for a rating read", "レーティング表を引かせる")
    rules = ("PBC-4.1", "PBC-B1")
    roles = GM_ONLY

    def verify(self, view: PbcView, who: PersonView) -> None:
        base.require_room_in_scenario(view)

    def apply(self, game: Pbc, table: Table) -> None:
        self.open(game, table)
