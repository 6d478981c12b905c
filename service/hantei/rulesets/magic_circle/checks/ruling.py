"""The SD's ruling on everything that is offered (MC-4, MC-11, MC-15)."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    Command,
    Event,
    Id,
    Narration,
    Offer,
    StepId,
    Table,
    Text,
    find,
    some_of,
)

from .. import refusals
from ..examples import as_many_as_allowed
from ..guards import check_at, require_registrable
from ..pool import pool_of
from ..registration import register
from ..state import MAX_OFFERS, MagicCircle, OfferKind, Pool, Stage
from ..view import MagicCircleView, OfferView
from ..wording import quoted, remark
from .offers import Offered

OfferIds = Annotated[list[Id], Meta(max_length=MAX_OFFERS)]

LABELS = {
    OfferKind.HELD: Text("{element} ({name})", "{element}（{name}）"),
    OfferKind.NEW: Text("{element} ({name}, new)", "{element}（{name}・新規登録）"),
    OfferKind.TEMPORARY: Text("{element} ({name}, temporary)", "{element}（{name}・一時的）"),
}


class OffersRuled(Event):
    """The SD ruled on the offered elements."""

    accepted: list[Offered]
    """What this ruling lets into the check."""
    declined: list[Offered]
    """What it keeps out."""
    pool: Pool
    """The dice as they now stand."""
    reason: str | None
    """The SD's comment."""

    def describe(self) -> Text:
        return Text(
            "The SD accepts {accepted} and declines {declined}. Dice in the pool: {size}.{reason}",
            "SD の裁定は、採用：{accepted}、不採用：{declined}。ダイスは{size}個です。{reason}",
        ).format(
            accepted=quoted(offer.name for offer in self.accepted),
            declined=quoted(offer.name for offer in self.declined),
            size=self.pool.size,
            reason=remark(self.reason),
        )


class RuleOnOffers(Command[MagicCircle, MagicCircleView]):
    """Rule on held, new, temporary and helpers' elements at once. What is not accepted is declined."""

    label = Text("Rule on the offers", "成功要素を確定する")
    rules = ("MC-4", "MC-5", "MC-11", "MC-12", "MC-14", "MC-15")
    roles = GM_ONLY

    step: StepId
    accept: OfferIds
    """The ids of the offers that count."""
    seen: OfferIds | None = None
    """The offers that the SD has read; all, by default. Any that arrived since wait for another ruling."""
    reason: Narration | None = None
    """A comment on the ruling."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        if (check := view.check) and check.stage is Stage.RULING:
            ids = list(check.undecided)
            ruling = partial(cls, check.step, seen=ids)
            options = [(offer.id, _label(view, offer)) for offer in check.undecided.values()]
            yield Offer(as_many_as_allowed(view, ruling, ids), some_of("accept", options))

    def check(self, view: MagicCircleView) -> None:
        undecided = check_at(view, self.step, Stage.RULING).undecided
        for offer_id in self.accept:
            offer = undecided.get(offer_id)
            if offer is None:
                raise refusals.UNKNOWN_OFFER(id=offer_id)
            if offer.kind is OfferKind.NEW:
                require_registrable(view, find(view.characters, offer.character), [offer.name])

    def apply(self, game: MagicCircle, table: Table) -> None:
        check = game.open_check
        covered = [offer for offer in check.offers if not offer.accepted and self._covers(offer.id)]
        accepted = [Offered.of(offer) for offer in covered if offer.id in self.accept]
        declined = [Offered.of(offer) for offer in covered if offer.id not in self.accept]
        for offer in covered:
            offer.accepted = offer.id in self.accept
            if offer.accepted and offer.kind is OfferKind.NEW:
                register(game, table, game.character(offer.character), [offer.name])
        check.keep_offers([offer for offer in check.offers if offer.accepted or offer not in covered])
        if all(offer.accepted for offer in check.offers):
            check.stage = Stage.ROLL
        table.emit("MC-4", OffersRuled(accepted, declined, pool_of(game, check), self.reason), to=EVERYONE)

    def _covers(self, offer_id: str) -> bool:
        return self.seen is None or offer_id in self.seen or offer_id in self.accept


def _label(view: MagicCircleView, offer: OfferView) -> Text:
    return LABELS[offer.kind].format(element=offer.name, name=find(view.characters, offer.character).name)
