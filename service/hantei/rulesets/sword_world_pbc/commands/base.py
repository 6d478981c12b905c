"""What the commands share: base classes, the usual guards, and the usual choices."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import Annotated, Any, ClassVar, Final, TypeVar

from msgspec import Meta

from hantei.kernel import (
    GM_ONLY,
    MAX_CHARACTERS,
    YES_NO,
    CharacterCommand,
    CharacterId,
    Command,
    Described,
    Labelled,
    Narration,
    Pick,
    StepAnswer,
    cached_check,
    folded,
    in_japanese,
    one_of,
    some_of,
)
from hantei.kernel import refusals as common_refusals

from .. import refusals
from ..rules import arithmetic
from ..rules.arithmetic import Suits
from ..rules.races import require_distinct
from ..state.cards import Card, spelled
from ..state.sheet import Item, MonsterAttack, Spell, Weapon
from ..state.statuses import StatusEffect
from ..state.table import MAX_STEPS, Condition, Pbc, Stage
from ..view import PbcView, PersonView, SpellView, WeaponView
from . import descriptions

Named = TypeVar("Named", bound=Weapon | MonsterAttack | Spell | Item)

OptionCheck = Callable[[Any], object] | None

ANY_OPTION: Final = cached_check(lambda option: None)
"""For a pick of which every option is as good as the accepted example's."""

ELLIPSIS = "…"
"""Stands in an action's example for narration that the player has yet to write."""


Narrated = Annotated[
    Narration,
    Meta(description="How it happens in the story. The rules ask for it, and the log shows it."),
    in_japanese("演出: 物語の中でどう行うか。ルール上必要で、ログに残ります。"),
]
Targets = Annotated[
    list[CharacterId],
    Meta(min_length=1, max_length=MAX_CHARACTERS, description="The characters whom it affects."),
    in_japanese("対象: 効果を受けるキャラクター。"),
]

PbcCommand = Command[Pbc, PbcView]


class PersonCommand(CharacterCommand[Pbc, PbcView]):
    """A command for a character who is in play."""

    pcs_only: ClassVar[bool] = False

    @classmethod
    def among(cls, view: PbcView) -> list[PersonView]:
        return view.party() if cls.pcs_only else view.in_play()

    def check(self, view: PbcView) -> None:
        """A draft, or an NPC where a PC is needed, is refused as such and not as unknown."""
        if self.roles != GM_ONLY:
            view.my(self.character)
        self.verify(view, view.pc(self.character) if self.pcs_only else view.character(self.character))


class Answer(StepAnswer[Pbc, PbcView]):
    """A command that a pending step is waiting for."""

    def refuse_unawaited(self, view: PbcView, who: PersonView) -> None:
        if any(wait.step == self.step and wait.character == who.id for wait in view.waits("discard")):
            raise refusals.DISCARD_FIRST(name=who.name)
        view.awaited(self.answers, self.step, who.id)


def require_scenario(view: PbcView) -> None:
    if not view.running:
        raise refusals.NO_SCENARIO()


def require_option(on: bool, option: str) -> None:
    if not on:
        raise refusals.OPTION_OFF(option=option)


def require_room_for_step(view: PbcView) -> None:
    if len(view.pending) >= MAX_STEPS and len({wait.step for wait in view.pending}) >= MAX_STEPS:
        raise refusals.TOO_MANY_STEPS(most=MAX_STEPS)


def require_room_in_scenario(view: PbcView) -> None:
    require_scenario(view)
    require_room_for_step(view)


def require_targets(view: PbcView, targets: Sequence[str]) -> list[PersonView]:
    require_distinct("targets", targets)
    return [view.character(target) for target in targets]


def require_living(who: PersonView) -> None:
    if who.condition is Condition.DEAD:
        raise refusals.ALREADY_DEAD(name=who.name)


def require_active(who: PersonView) -> None:
    if who.condition is not Condition.ACTIVE:
        raise refusals.OUT_OF_ACTION(name=who.name)


def require_without(who: PersonView, effect: StatusEffect) -> None:
    if status := who.status_with(effect):
        raise refusals.HELD_BY_STATUS(name=who.name, status=status.label)


def require_able(who: PersonView) -> None:
    require_active(who)
    require_without(who, StatusEffect.LOSES_TURN)


def require_free(view: PbcView, who: PersonView) -> None:
    """The character must be free to begin something."""
    require_scenario(view)
    require_able(who)
    require_room_for_step(view)
    if who.must_discard:
        raise refusals.DISCARD_FIRST(name=who.name)
    for wait in view.pending:
        if wait.character == who.id and not wait.optional:
            raise refusals.STEPS_PENDING(step=wait.step)


def require_turn(view: PbcView, who: PersonView, *, attacking: bool = False) -> None:
    """PBC-B6: those in a combat act in their turn, once the last action has run its course."""
    combat = view.combat
    if combat is None or who.id not in combat.order:
        return
    if combat.held_by:
        raise refusals.STEPS_PENDING(step=combat.held_by)
    if combat.turn != who.id:
        raise refusals.NOT_YOUR_TURN(name=who.name)
    if combat.quarry and not attacking:
        raise refusals.ATTACKS_ALREADY_BOUGHT(name=who.name)
    if who.attacks and not attacking and any(each.left < each.attack.count for each in who.attacks):
        raise refusals.ATTACKS_BEGUN(name=who.name)


def require_action(view: PbcView, who: PersonView) -> None:
    """Why a character can take no action now, for an action list to say once and not for every option."""
    require_free(view, who)
    require_turn(view, who, attacking=True)


def spend_action(game: Pbc, character: str) -> None:
    if game.combat and game.combat.turn == character:
        game.combat.actions_left -= 1


def require_held(who: PersonView, cards: Sequence[Card]) -> None:
    if who.hand is None:
        raise refusals.MASTERS_DECK()
    held = who.cards
    for card in cards:
        if cards.count(card) > held.count(card):
            missing = Counter(cards) - Counter(held)
            raise refusals.CARD_NOT_HELD(name=who.name, cards=spelled(missing.elements()))


def require_playable(view: PbcView, who: PersonView, cards: Sequence[Card], step: str | None = None) -> None:
    """The cards must be in a hand within its limit, and leave one for each other check that has drawn."""
    if who.must_discard:
        raise refusals.DISCARD_FIRST(name=who.name)
    require_held(who, cards)
    if view.checks and len(who.cards) - len(cards) < _cards_owed(view, who, step):
        raise refusals.CARD_OWED(name=who.name)


def _cards_owed(view: PbcView, who: PersonView, but_for_step: str | None) -> int:
    sharing = {who.id} if who.is_pc else {other.id for other in view.characters if not other.is_pc}
    return sum(
        side.character in sharing and (check.step, side.character) != (but_for_step, who.id)
        for check in view.checks
        for side in check.sides
        if side.drew and side.stage is Stage.CHOOSING and not side.cards
    )


def require_card_to_draw(view: PbcView, who: PersonView, *, concealed: bool = False) -> None:
    """A concealed side draws the card that the deck keeps in reserve for it."""
    if view.deck_of(who).drawable + concealed < 1:
        raise refusals.NOT_ENOUGH_CARDS(needed=1, left=0)


def require_cards_to_deal(view: PbcView, count: int) -> None:
    """PBC-2.2: fumbles are never dealt, so they do not count."""
    left = max(view.players_deck.drawable - view.options.fumbles, 0)
    if count > left:
        raise refusals.NOT_ENOUGH_CARDS(needed=count, left=left)


def pick_character(field: str, characters: Iterable[PersonView]) -> Pick:
    return _shared_pick(one_of, field, tuple([(who.id, who.name) for who in characters]))


def pick_characters(field: str, characters: Iterable[PersonView], least: int = 0) -> Pick:
    return _shared_pick(some_of, field, tuple([(who.id, who.name) for who in characters]), least=least)


def pick_targets(kind: Callable[..., Pick], field: str, targets: Iterable[PersonView], **limits: int) -> Pick:
    """Characters to harm or heal, each with how it stands."""
    return _shared_pick(
        kind, field, tuple([(who.id, who.name, descriptions.of_target(who)) for who in targets]), **limits
    )


@lru_cache(maxsize=512)
def _shared_pick(
    kind: Callable[..., Pick], field: str, options: tuple[Labelled | Described, ...], **limits: int | None
) -> Pick:
    return kind(field, options, **limits)


@lru_cache(maxsize=256)
def pick_weapon(weapons: tuple[WeaponView, ...]) -> Pick:
    return one_of(
        "weapon", [(held.weapon.name, held.weapon.name, descriptions.of_weapon(held)) for held in weapons]
    )


@lru_cache(maxsize=256)
def pick_spell(spells: tuple[SpellView, ...]) -> Pick:
    return one_of(
        "spell", [(known.spell.name, known.spell.name, descriptions.of_spell(known)) for known in spells]
    )


@lru_cache(maxsize=256)
def pick_item(items: tuple[Item, ...]) -> Pick:
    return one_of("item", [(item.name, item.name, descriptions.of_item(item)) for item in items])


def called(things: Sequence[Named], typed: str) -> Named | None:
    """The thing of this name. Folding is slow, and most names come back just as they went out."""
    names = [thing.name for thing in things]
    if typed not in names:
        names, typed = list(map(folded, names)), folded(typed)
    return things[names.index(typed)] if typed in names else None


def others(characters: Iterable[PersonView], who: PersonView) -> list[PersonView]:
    return [other for other in characters if other.id != who.id]


def card_option(card: Card, suits: Suits) -> Described:
    return card, card.label, descriptions.of_card(card, suits)


def pick_cards(who: PersonView, *, least: int = 1, most: int | None = None) -> Pick:
    return _pick_cards(tuple(who.cards), who.suits, least, most)


@lru_cache(maxsize=512)
def _pick_cards(hand: tuple[Card, ...], suits: Suits, least: int, most: int | None) -> Pick:
    return some_of("cards", [card_option(card, suits) for card in hand], least=least, most=most)


def pick_card(who: PersonView) -> Pick:
    return _pick_card(tuple(who.cards), who.suits)


@lru_cache(maxsize=512)
def _pick_card(hand: tuple[Card, ...], suits: Suits) -> Pick:
    return one_of("card", [card_option(card, suits) for card in dict.fromkeys(hand)])


def weakest(who: PersonView, count: int = 1) -> list[Card]:
    return arithmetic.weakest(who.cards, who.suits, count)


def require_cards(who: PersonView) -> None:
    if not who.hand:
        raise refusals.HAND_EMPTY(name=who.name)


def first(characters: Sequence[PersonView]) -> PersonView:
    """The target for an action's example."""
    if not characters:
        raise common_refusals.NOT_NOW()
    return characters[0]


@cache
def yes_or_no(field: str) -> Pick:
    return one_of(field, YES_NO)


def other_than(who: PersonView, other: PersonView) -> PersonView:
    if other.id == who.id:
        raise refusals.SAME_CHARACTER(name=who.name)
    return other
