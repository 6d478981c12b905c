"""What the action list tells a player about each option, so that they can choose."""

from functools import cache, lru_cache
from typing import Final

from hantei.kernel import Described, Text

from ..rules.pool import CharacterRole, OfferKind
from ..view import MagicCircleView, PersonaView

ROLE_EFFECTS: Final = {
    CharacterRole.ORDINARY: Text("No dice are added or taken away.", "ダイスの増減はありません。"),
    CharacterRole.EXPERT: Text(
        "A die more (専門家修正), unless someone helps.",
        "協力のない判定でダイスが1個増えます（専門家修正）。",
    ),
    CharacterRole.MASCOT: Text(
        "A die fewer (おちゃめ), unless someone helps.", "協力のない判定でダイスが1個減ります（おちゃめ）。"
    ),
}

_OFFER_EFFECTS: Final = {
    OfferKind.HELD: Text("Adds a die, and counts a use.", "ダイスが1個増え、使用回数に数えます。"),
    OfferKind.NEW: Text(
        "Is registered, adds a die, and counts a use.", "登録したうえでダイスが1個増え、使用回数に数えます。"
    ),
    OfferKind.TEMPORARY: Text("Adds a die to this check alone.", "この判定に限り、ダイスが1個増えます。"),
}
_HELP_EFFECT: Final = Text(
    "{effect} Help takes the helper's action, and sets the actor's role aside.",
    "{effect}協力者は行動済みになり、判定する本人の役割の効果はなくなります。",
)


def element_options(character: PersonaView) -> list[Described]:
    """Each with its uses, since the most used is banned in the next play (MC-10)."""
    return [(it.name, it.name, _describe_uses(it.uses, it.lifetime_uses)) for it in character.elements]


def adverse_options(view: MagicCircleView) -> list[Described]:
    names = {character.id: character.name for character in view.characters}
    return [
        (adverse.name, adverse.name, _describe_adverse(*map(names.__getitem__, adverse.characters)))
        for adverse in view.adverse
    ]


@cache
def describe_offer(kind: OfferKind, *, helping: bool) -> Text:
    return _HELP_EFFECT.format(effect=_OFFER_EFFECTS[kind]) if helping else _OFFER_EFFECTS[kind]


@cache
def describe_share(percent: int) -> Text:
    """MC-8. Of an element that several hold, it is the highest share."""
    return Text(f"Used in {percent}% of its holder's checks.", f"使用率 {percent}%")


@lru_cache(maxsize=1024)
def _describe_uses(uses: int, lifetime_uses: int) -> Text:
    return Text(
        f"Uses: {uses} in this play, {lifetime_uses} in all.", f"使用回数 {uses}（通算 {lifetime_uses}）"
    )


@lru_cache(maxsize=256)
def _describe_adverse(*hindered: str) -> Text:
    whom = Text.listing(hindered or [Text("everyone", "全員")])
    return Text("Takes a die from {whom}.", "{whom}のダイスを1個減らします。").format(whom=whom)
