"""Offering held, new, temporary and helpers' elements, and the SD's ruling on them (MC-4, MC-11, MC-15)."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    ADVANCED,
    EVERYONE,
    PLACEHOLDER,
    CharacterId,
    Command,
    Id,
    Narration,
    Offer,
    Pick,
    StepId,
    Table,
    Text,
    find,
    some_of,
    tidied,
)

from .. import refusals
from ..events.offers import ElementsOffered, HelpOffered, Offered, OffersRuled
from ..rules.guards import check_at, held, open_check, require_registrable, require_usable, the_actor
from ..rules.names import MAX_PHRASE, ElementName, Phrase, among, key, named, require_legible
from ..rules.pool import EXPERT_BONUS, CharacterRole, OfferKind, pool_of
from ..rules.registration import register, unused
from ..rules.secrets import show
from ..rules.statuses import kept_from_helping
from ..state import MAX_ELEMENTS, MAX_OFFERS, MAX_TEMPORARY, NEGOTIATING, MagicCircle, OfferedElement, Stage
from ..view import CheckView, MagicCircleView, PersonaView
from .base import SdAnswer
from .descriptions import describe_offer, element_options
from .examples import NEW_ELEMENT, OPPORTUNITY, as_many_as_allowed, first_allowed, placeholder
from .requests import Elements

OfferIds = Annotated[list[Id], Meta(max_length=MAX_OFFERS)]

LABELS = {
    OfferKind.HELD: Text("{element} ({name})", "{element}（{name}）"),
    OfferKind.NEW: Text("{element} ({name}, new)", "{element}（{name}・新規登録）"),
    OfferKind.TEMPORARY: Text("{element} ({name}, temporary)", "{element}（{name}・一時的成功要素）"),
}


class Offering(Command[MagicCircle, MagicCircleView], kw_only=True):
    """What the actor's offers and a helper's share."""

    step: StepId
    character: CharacterId
    elements: Annotated[Elements, PLACEHOLDER] = []
    """Held elements that bear on the action."""
    """成功要素: 登録済みの成功要素のうち、この行動に役立つもの。"""
    new_element: Annotated[ElementName | None, PLACEHOLDER] = None
    """The check's one new element (MC-5), which is registered if the SD accepts it."""
    """新しい成功要素: 判定中に1個だけ登録できる成功要素。SD が採用すると登録されます。"""

    @property
    def ordinary(self) -> list[str]:
        return [*self.elements, self.new_element] if self.new_element else self.elements

    def check_ordinary(self, view: MagicCircleView, check: CheckView, character: PersonaView) -> None:
        require_legible("elements", self.elements)
        for name in self.elements:
            held(character, name)
        for name in self.ordinary:
            self._require_free(view, check, name)
        if self.new_element:
            require_legible("newElement", [self.new_element])
            require_registrable(view, character, [self.new_element])
            if any(offer.character == character.id and offer.kind is OfferKind.NEW for offer in check.offers):
                raise refusals.ONE_NEW_ELEMENT()

    def option_check(self, view: MagicCircleView, field: str) -> Callable[[str], None] | None:
        return partial(self._require_free, view, open_check(view, self.step)) if field == "elements" else None

    def _require_free(self, view: MagicCircleView, check: CheckView, name: str) -> None:
        require_usable(view, name)
        if key(name) in check.temporary_keys:
            raise refusals.ELEMENT_IN_USE(element=tidied(name))
        if (self.character, key(name)) in check.offered:
            raise refusals.ALREADY_OFFERED(element=tidied(name))

    def put_forward(self, game: MagicCircle, table: Table, temporary: Sequence[str] = ()) -> list[Offered]:
        character = game.character(self.character)
        names = [(character.element(name).name, OfferKind.HELD) for name in self.elements]
        for name in self.elements:
            show(table, character, name)
        if self.new_element:
            names.append((tidied(self.new_element), OfferKind.NEW))
        names += [(tidied(phrase), OfferKind.TEMPORARY) for phrase in temporary]
        offers = [OfferedElement(table.new_id("offer"), character.id, name, kind) for name, kind in names]
        game.open_check.offers += offers
        return [Offered.of(offer) for offer in offers]


class OfferElements(Offering, kw_only=True):
    """Offer the actor's elements, even none. Until the roll, the actor may come back with more."""

    """判定に使う成功要素を提出します。0個でもかまいません。ダイスロールまでは追加できます。"""

    label = Text("Offer success elements", "成功要素を提出する")
    rules = ("MC-4", "MC-5", "MC-10", "MC-11")

    temporary: Annotated[
        list[Phrase], Meta(max_length=MAX_ELEMENTS, title="Temporary elements"), PLACEHOLDER
    ] = []
    """Temporary elements (一時的成功要素) drawn from the situation: any phrases, and two to a check."""
    """一時的成功要素: その場の状況から挙げる自由な語句。1回の判定につき2個までです。"""
    reason: Narration | None = None
    """The actor's case that they bear on the action."""
    """理由: それらがこの行動に役立つ理由。"""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        for wait in view.waits("offer-elements"):
            check, actor = open_check(view, wait.step), find(view.characters, wait.character)
            example = first_allowed(
                view,
                cls(step=check.step, character=actor.id, elements=unoffered(check, actor)),
                cls(
                    step=check.step,
                    character=actor.id,
                    temporary=[placeholder(view, OPPORTUNITY, any_phrase=True)],
                ),
                cls(step=check.step, character=actor.id, new_element=placeholder(view, NEW_ELEMENT)),
            )
            yield Offer(example, _pick_elements(actor))

    def check(self, view: MagicCircleView) -> None:
        check = check_at(view, self.step, *NEGOTIATING)
        actor = the_actor(view, check, self.character)
        if not (self.ordinary or self.temporary or check.stage is Stage.OFFER):
            raise refusals.NOTHING_OFFERED()
        self.check_ordinary(view, check, actor)
        self._check_temporary(view, check, actor)

    def _check_temporary(self, view: MagicCircleView, check: CheckView, actor: PersonaView) -> None:
        """MC-11: two to a check, under the same bans, and no ordinary element that is in use."""
        require_legible("temporary", self.temporary, MAX_PHRASE)
        if len(self.temporary) > check.temporary_left:
            raise refusals.TOO_MANY_TEMPORARY(limit=MAX_TEMPORARY)
        for phrase in self.temporary:
            require_usable(view, phrase)
            offered = named(check.offers, phrase)
            if offered and offered.kind is OfferKind.TEMPORARY:
                raise refusals.ALREADY_OFFERED(element=offered.name)
            if offered or named(actor.elements, phrase) or among(phrase, self.ordinary):
                raise refusals.ELEMENT_IN_USE(element=tidied(phrase))
        if actor.role is CharacterRole.EXPERT and among(EXPERT_BONUS, self.temporary):
            raise refusals.EXPERT_BONUS_IS_AUTOMATIC()

    def apply(self, game: MagicCircle, table: Table) -> None:
        actor = game.character(self.character)
        offers = self.put_forward(game, table, self.temporary)
        game.open_check.stage = Stage.RULING
        table.emit("MC-4", ElementsOffered(actor.id, actor.name, offers, self.reason), to=EVERYONE)


class OfferHelp(Offering, kw_only=True):
    """Offer another character's elements for the check, at any time from its difficulty until its roll."""

    """ほかのキャラクターの判定に成功要素を提出します。難易度の設定からダイスロールまで行えます。"""

    label = Text("Offer to help", "協力を申し出る")
    rules = ("MC-5", "MC-10", "MC-15", "MC-16")

    how: Annotated[Narration, Meta(title="How they help")]
    """How the character helps."""
    """協力の方法: どのように手を貸すか。"""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        check = view.check
        if not check or check.stage not in NEGOTIATING:
            return
        for helper in view.mine(view.characters):
            example = first_allowed(
                view,
                cls(step=check.step, character=helper.id, how="…", elements=unoffered(check, helper)[:1]),
                cls(
                    step=check.step, character=helper.id, how="…", new_element=placeholder(view, NEW_ELEMENT)
                ),
            )
            yield Offer(example, _pick_elements(helper))

    def check(self, view: MagicCircleView) -> None:
        check = check_at(view, self.step, *NEGOTIATING)
        helper = view.own(view.characters, self.character)
        if helper.id == check.character:
            raise refusals.CANNOT_HELP_ONESELF(name=helper.name)
        if helper.acted:
            raise refusals.ALREADY_ACTED(name=helper.name)
        if status := kept_from_helping(helper):
            raise refusals.KEPT_FROM_HELPING(name=helper.name, status=status.label)
        if not self.ordinary:
            raise refusals.NOTHING_OFFERED()
        self.check_ordinary(view, check, helper)

    def apply(self, game: MagicCircle, table: Table) -> None:
        check, helper = game.open_check, game.character(self.character)
        offers = self.put_forward(game, table)
        check.help[helper.id] = self.how
        if check.stage is Stage.ROLL:
            check.stage = Stage.RULING
        table.emit("MC-15", HelpOffered(helper.id, helper.name, offers, self.how), to=EVERYONE)


class RuleOnOffers(SdAnswer):
    """Rule on held, new, temporary and helpers' elements at once. What is not accepted is declined."""

    """協力者の分も含め、提出された成功要素をまとめて裁定します。選ばなかったものは不採用です。"""

    label = Text("Rule on the offers", "成功要素を確定する")
    rules = ("MC-4", "MC-5", "MC-11", "MC-12", "MC-14", "MC-15")
    stage = Stage.RULING

    accept: Annotated[OfferIds, Meta(title="Offers to accept")]
    """The ids of the offers that count."""
    """採用する提出: 採用する提出の ID。1個につきダイスが1個増えます。"""
    seen: Annotated[OfferIds | None, Meta(title="Offers seen"), ADVANCED] = None
    """The offers that the SD has read; all, by default. Any that arrived since wait for another ruling."""
    """確認した提出: SD が目を通した提出。省略するとすべてです。それ以外は次の裁定を待ちます。"""
    reason: Narration | None = None
    """A comment on the ruling."""
    """理由: 裁定に添えるコメント。"""

    @classmethod
    def offer(cls, view: MagicCircleView, check: CheckView) -> Offer[Self]:
        ids = list(check.undecided)
        ruling = partial(cls, check.step, seen=ids)
        names = {character.id: character.name for character in view.characters}
        options = [
            (
                offer.id,
                LABELS[offer.kind].format(element=offer.name, name=names[offer.character]),
                describe_offer(offer.kind, helping=offer.character != check.character),
            )
            for offer in check.undecided.values()
        ]
        picks = some_of("accept", options), some_of("seen", [option[:2] for option in options])
        return Offer(as_many_as_allowed(view, ruling, ids), *picks)

    def check(self, view: MagicCircleView) -> None:
        undecided = check_at(view, self.step, self.stage).undecided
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
            if offer.id in self.accept and offer.kind is OfferKind.NEW:
                register(game, table, game.character(offer.character), unused([offer.name]))
        for offer in covered:  # Only now, so that the pool grows with the ruling's own event.
            offer.accepted = offer.id in self.accept
        check.keep_offers([offer for offer in check.offers if offer.accepted or offer not in covered])
        if all(offer.accepted for offer in check.offers):
            check.stage = Stage.ROLL
        table.emit("MC-4", OffersRuled(accepted, declined, pool_of(game, check), self.reason), to=EVERYONE)

    def _covers(self, offer_id: str) -> bool:
        return self.seen is None or offer_id in self.seen or offer_id in self.accept


def unoffered(check: CheckView, character: PersonaView) -> list[str]:
    """The held elements that the character could still offer."""
    return [
        element.name
        for held_key, element in character.held.items()
        if not (
            element.banned or held_key in check.temporary_keys or (character.id, held_key) in check.offered
        )
    ]


def _pick_elements(character: PersonaView) -> Pick:
    return some_of("elements", element_options(character))
