"""What must hold of any table, whether it was played here or imported."""

from collections import Counter
from collections.abc import Iterator

from hantei.kernel import MAX_CHARACTERS

from ..options import DeadSuitRule
from ..rules.creation import CreationStep
from ..rules.dealing import pile
from ..rules.upkeep import DiscardStep
from ..state.cards import Card
from ..state.sheet import MAX_COUNT, MAX_LEVEL, MAX_POINTS
from ..state.table import JUDGEMENT_CARDS, Deck, Kind, Pbc, Person, Stage, fresh_decks


def audit(game: Pbc) -> Iterator[str]:
    ids = {who.id for who in game.characters}
    if not len(ids) == len(game.characters) <= MAX_CHARACTERS:
        yield "characters share an id, or are too many"
    if any(party not in ids for step in game.pending() for party in step.parties()):
        yield "a step involves a character who is not at the table"
        return
    for deck, whole in zip((game.players_deck, game.master_deck), fresh_decks(game.options), strict=True):
        yield from _card_faults(game, deck, whole)
    for who in game.characters:
        yield from (f"{who.id} {fault}" for fault in _character_faults(game, who))
    if sum(who.is_pc for who in game.characters) * game.options.hand_size > game.options.dealable:
        yield "the deck cannot deal every PC a hand"
    if sorted(step.character for step in game.steps_of(CreationStep)) != sorted(
        who.id for who in game.characters if who.draft
    ):
        yield "drafts and creation steps do not match"
    if game.combat and not (game.running and game.combat.actions_left >= 0):
        yield "the combat is outside a scenario, or has overspent a turn"


def _card_faults(game: Pbc, deck: Deck, whole: Deck) -> Iterator[str]:
    masters = deck is game.master_deck
    held = game.master_hand if masters else [card for who in game.characters for card in who.hand]
    sides = game.sides_on(deck)
    set_aside = [card for side in sides for card in (*side.cards, *side.offers.values())]
    if deck.name is not whole.name or Counter(deck.cards + pile(deck) + held + set_aside) != Counter(
        whole.cards
    ):
        yield f"the cards of the {whole.name} deck are not conserved"
    if Card.FUMBLE in held or any(Card.FUMBLE in cards for cards in deck.face_down.values()):
        yield "a fumble has been in a hand"
    if any(side.stage is Stage.SEALED and not side.cards for side in sides):
        yield "a sealed play has no card"
    if held and not game.running:
        yield "cards are held between scenarios"
    if masters and len(held) + sum(side.borrowed for side in sides) > JUDGEMENT_CARDS:
        yield "the master holds too many cards"


def _character_faults(game: Pbc, who: Person) -> Iterator[str]:
    if not all(0 <= count <= MAX_COUNT for count in (who.stock, who.experience, who.money)):
        yield "has stock, experience or money out of range"
    if not all(1 <= level <= MAX_LEVEL for level in who.skills.values()):
        yield "has a skill level out of range"
    if not (
        -MAX_POINTS <= who.life_points <= who.abilities.life and 0 <= who.mental_points <= who.abilities.mind
    ):
        yield "has life points or mental points out of range"
    if who.dead_suit and (who.dead_suit is who.good_suit or game.options.dead_suit is DeadSuitRule.OFF):
        yield "has a dead suit that it cannot have"
    if who.dead_cards_played not in (0, 1):
        yield "is owed stock for dead cards"
    if (who.monster is None) == (who.kind is Kind.MONSTER):
        yield "is and is not a monster"
    if (who.hand or who.stock) and (who.draft or not who.is_pc):
        yield "has cards or stock, and is not a PC in play"
    if who.is_pc and not who.draft and who.good_suit is None:
        yield "has no good suit"
    if bool(game.excess(who)) != any(step.character == who.id for step in game.steps_of(DiscardStep)):
        yield "is asked to discard other than when over the limit"
