"""Beginning a read of the rating table (PBC-4)."""

from collections.abc import Iterator
from typing import Final, Self

from hantei.kernel import GM_ONLY, Barred, CharacterId, Offer, Pick, Table, Text, between

from ..rules.arithmetic import NO_CRITICAL
from ..rules.rating import RatingStep
from ..rules.rating_table import MAX_KEY
from ..state.cards import Card
from ..state.sheet import CriticalValue, Key, Modifier
from ..state.table import Pbc
from ..view import PbcView, PersonView
from . import base
from .base import PbcCommand

TERMS: Final = between("key", 0, MAX_KEY), between("critical_value", 3, NO_CRITICAL)


class Read(PbcCommand):
    """What any rating read is made with."""

    character: CharacterId
    key: Key
    bonus: Modifier = 0
    """Added once, after the last read."""
    critical_value: CriticalValue = 10

    @classmethod
    def offer(cls, who: PersonView, *picks: Pick) -> Offer[Self]:
        example = cls(who.id, key=10)
        if who.weapons:
            usual = who.weapons[0].weapon
            example = cls(who.id, usual.key, critical_value=usual.critical_value)
        return Offer(example, *TERMS, *picks)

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

    label = Text("Read the rating table", "レーティング表を引く")
    rules = ("PBC-4.1", "PBC-4.2", "PBC-4.3", "PBC-4.4", "PBC-B1")

    card: Card | None = None
    """The card to play from the hand. Without one, the top card is played."""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self] | Barred]:
        for who in view.mine(view.in_play()):
            yield base.hindrance(view, who) or cls.offer(who, base.pick_card(who))

    def check(self, view: PbcView) -> None:
        who = base.actor(view, self.character)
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

    label = Text("Call for a rating read", "レーティング表を引かせる")
    rules = ("PBC-4.1", "PBC-B1")
    roles = GM_ONLY

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        return (cls.offer(who) for who in view.in_play())

    def check(self, view: PbcView) -> None:
        base.require_scenario(view)
        base.require_room_for_step(view)
        view.character(self.character)

    def apply(self, game: Pbc, table: Table) -> None:
        self.open(game, table)
