"""What was offered for a check, and what the SD made of it."""

from typing import Self

from hantei.kernel import CharacterId, Id, Model, Narration, Text

from ..rules.names import Phrase
from ..rules.pool import OfferKind, Pool
from ..state import OfferedElement
from .base import PersonaEvent, StoryEvent, quoted


class Offered(Model):
    """An offered element, as the log records it."""

    id: Id
    """What the SD accepts it by."""
    character: CharacterId
    name: Phrase
    kind: OfferKind
    """Whether it is held already, is to be registered, or serves this check alone."""

    @classmethod
    def of(cls, offer: OfferedElement) -> Self:
        return cls(offer.id, offer.character, offer.name, offer.kind)


class ElementsOffered(PersonaEvent):
    """The actor offered elements for the SD to rule on."""

    offers: list[Offered]
    """What was offered."""
    reason: str | None
    """The actor's case for them."""

    def describe(self) -> Text:
        return self.say(
            "{name} offers {offers}.",
            "{name}が提出した成功要素：{offers}",
            offers=quoted(offer.name for offer in self.offers),
        )


class HelpOffered(PersonaEvent):
    """Another character offered to cooperate."""

    own_words = "how"

    offers: list[Offered]
    """What was offered."""
    how: Narration
    """How they help."""

    def describe(self) -> Text:
        return self.say(
            "{name} offers to help with {offers}.",
            "{name}が{offers}での協力を申し出ました。",
            offers=quoted(offer.name for offer in self.offers),
        )


class OffersRuled(StoryEvent):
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
        return self.say(
            "The SD accepts {accepted} and declines {declined}. Dice in the pool: {size}.",
            "SD の裁定は、採用：{accepted}、不採用：{declined}。ダイスは{size}個です。",
            accepted=quoted(offer.name for offer in self.accepted),
            declined=quoted(offer.name for offer in self.declined),
            size=self.pool.size,
        )
