"""Offering held, new, temporary and helpers' elements, and the SD's ruling on them (MC-4, MC-11, MC-15)."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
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
from ..rules.names import MAX_PHRASE, ElementName, Phrase, among, as_options, key, named, require_legible
from ..rules.pool import EXPERT_BONUS, pool_of
from ..rules.registration import register
from ..state import (
    MAX_ELEMENTS,
    MAX_OFFERS,
    MAX_TEMPORARY,
    NEGOTIATING,
    CharacterRole,
    MagicCircle,
    OfferedElement,
    OfferKind,
    Stage,
)
from ..view import CheckView, MagicCircleView, PersonaView
from .base import SdAnswer
from .examples import as_many_as_allowed, first_allowed, placeholder
from .requests import Elements

OfferIds = Annotated[list[Id], Meta(max_length=MAX_OFFERS)]

LABELS = {
    OfferKind.HELD: Text("{element} ({name})", "{element}（{name}）"),
    OfferKind.NEW: Text("{element} ({name}, new)", "{element}（{name}・新規登録）"),
    OfferKind.TEMPORARY: Text("{element} ({name}, temporary)", "{element}（{name}・一時的）"),
}


class Offering(Command[MagicCircle, MagicCircleView], kw_only=True):
    """What the actor's offers and a helper's share."""

    step: StepId
    character: CharacterId
    elements: Elements = []
    """Held elements that bear on the action."""
    new_element: ElementName | None = None
    """The check's one new element (MC-5), which is registered if the SD accepts it."""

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
        if self.new_element:
            names.append((tidied(self.new_element), OfferKind.NEW))
        names += [(tidied(phrase), OfferKind.TEMPORARY) for phrase in temporary]
        offers = [OfferedElement(table.new_id("offer"), character.id, name, kind) for name, kind in names]
        game.open_check.offers += offers
        return [Offered.of(offer) for offer in offers]


class OfferElements(Offering, kw_only=True):
    """Offer the actor's elements, even none. Until the roll, the actor may come back with more."""

    label = Text("Offer success elements", "成功要素を提出する")
    rules = ("MC-4", "MC-5", "MC-10", "MC-11")

    temporary: Annotated[list[Phrase], Meta(max_length=MAX_ELEMENTS)] = []
    """Temporary elements (一時的成功要素) drawn from the situation: any phrases, and two to a check."""
    reason: Narration | None = None
    """The case for them."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        for wait in view.waits("offer-elements"):
            check, actor = open_check(view, wait.step), find(view.characters, wait.character)
            example = first_allowed(
                view,
                cls(step=check.step, character=actor.id, elements=_unoffered(check, actor)),
                cls(step=check.step, character=actor.id, temporary=[placeholder(view, "好機")]),
                cls(step=check.step, character=actor.id, new_element=placeholder(view, "新要素")),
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

    label = Text("Offer to help", "協力を申し出る")
    rules = ("MC-5", "MC-10", "MC-15", "MC-16")

    how: Narration
    """How the character helps."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        check = view.check
        if not check or check.stage not in NEGOTIATING:
            return
        for helper in view.mine(view.characters):
            example = first_allowed(
                view,
                cls(step=check.step, character=helper.id, how="…", elements=_unoffered(check, helper)[:1]),
                cls(step=check.step, character=helper.id, how="…", new_element=placeholder(view, "新要素")),
            )
            yield Offer(example, _pick_elements(helper))

    def check(self, view: MagicCircleView) -> None:
        check = check_at(view, self.step, *NEGOTIATING)
        helper = view.own(view.characters, self.character)
        if helper.id == check.character:
            raise refusals.CANNOT_HELP_ONESELF(name=helper.name)
        if helper.acted:
            raise refusals.ALREADY_ACTED(name=helper.name)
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

    label = Text("Rule on the offers", "成功要素を確定する")
    rules = ("MC-4", "MC-5", "MC-11", "MC-12", "MC-14", "MC-15")
    stage = Stage.RULING

    accept: OfferIds
    """The ids of the offers that count."""
    seen: OfferIds | None = None
    """The offers that the SD has read; all, by default. Any that arrived since wait for another ruling."""
    reason: Narration | None = None
    """A comment on the ruling."""

    @classmethod
    def offer(cls, view: MagicCircleView, check: CheckView) -> Offer[Self]:
        ids = list(check.undecided)
        ruling = partial(cls, check.step, seen=ids)
        names = {character.id: character.name for character in view.characters}
        options = [
            (offer.id, LABELS[offer.kind].format(element=offer.name, name=names[offer.character]))
            for offer in check.undecided.values()
        ]
        return Offer(as_many_as_allowed(view, ruling, ids), some_of("accept", options))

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
            offer.accepted = offer.id in self.accept
            if offer.accepted and offer.kind is OfferKind.NEW:
                register(game, table, game.character(offer.character), [offer.name])
        check.keep_offers([offer for offer in check.offers if offer.accepted or offer not in covered])
        if all(offer.accepted for offer in check.offers):
            check.stage = Stage.ROLL
        table.emit("MC-4", OffersRuled(accepted, declined, pool_of(game, check), self.reason), to=EVERYONE)

    def _covers(self, offer_id: str) -> bool:
        return self.seen is None or offer_id in self.seen or offer_id in self.accept


def _unoffered(check: CheckView, character: PersonaView) -> list[str]:
    """The held elements that the character could still offer."""
    return [
        element.name
        for held_key, element in character.held.items()
        if not (
            element.banned or held_key in check.temporary_keys or (character.id, held_key) in check.offered
        )
    ]


def _pick_elements(character: PersonaView) -> Pick:
    return some_of("elements", as_options(element.name for element in character.elements))
