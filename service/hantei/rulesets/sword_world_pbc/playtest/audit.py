"""What must hold of any table, whether it was played here, imported or edited by a tester."""

from collections import Counter
from collections.abc import Iterator

from hantei.kernel import MAX_CHARACTERS, folded

from ..options import DeadSuitRule
from ..rules import dealing
from ..rules.creation import CreationStep
from ..rules.races import require_sound
from ..rules.upkeep import DiscardStep
from ..state.cards import Card, in_order
from ..state.sheet import MAX_COUNT, MAX_ITEMS, MAX_LEVEL, MAX_OTHER_SKILLS, MAX_POINTS
from ..state.table import JUDGEMENT_CARDS, Combat, Deck, Kind, Pbc, Person, fresh_decks
from .step_audit import out_of_range, step_faults


def audit(game: Pbc) -> Iterator[str]:
    require_sound(game.options, within="options.")
    ids = {who.id for who in game.characters}
    strangers = [(step.id, party) for step in game.pending() for party in step.parties() if party not in ids]
    yield from (f"{step} involves {party}, who is not at the table" for step, party in strangers)
    if strangers:
        return
    yield from _table_faults(game)
    for deck, whole in zip((game.players_deck, game.master_deck), fresh_decks(game.options), strict=True):
        yield from (f"the {whole.name} deck {fault}" for fault in _card_faults(game, deck, whole))
    for who in (*game.characters, *game.hidden_characters):
        yield from (f"{who.name} ({who.id}) {fault}" for fault in _character_faults(game, who))
    for step in game.pending():
        yield from (f"{step.id} {fault}" for fault in step_faults(game, step))
    if game.combat:
        yield from (f"the combat {fault}" for fault in _combat_faults(game, game.combat))


def _table_faults(game: Pbc) -> Iterator[str]:
    numbers = out_of_range(0, MAX_COUNT, scenario=game.scenario, turnsBegun=game.turns_begun)
    yield from (f"the table {fault}" for fault in numbers)
    if len(game.characters) > MAX_CHARACTERS:
        yield f"the table has more than {MAX_CHARACTERS} characters"
    if sum(who.is_pc for who in game.characters) * game.options.hand_size > game.options.dealable:
        yield "the deck cannot deal every PC a hand"
    named = Counter([*game.outcome.winners, *game.outcome.losers] if game.outcome else [])
    yield from (f"the outcome names {who} {count} times" for who, count in named.items() if count > 1)


def _card_faults(game: Pbc, deck: Deck, whole: Deck) -> Iterator[str]:
    masters, sides = deck is game.master_deck, game.sides_on(deck)
    held = game.master_hand if masters else [card for who in game.characters for card in who.hand]
    offered = [card for side in sides for card in side.offers.values()]
    found = Counter(deck.cards + dealing.pile(deck) + held + offered)
    found.update(card for side in sides for card in side.cards)
    if deck.name is not whole.name:
        yield f"is named {deck.name}"
    if lost := Counter(whole.cards) - found:
        yield f"has lost {', '.join(in_order(lost.elements()))}: put each in the deck, the pile or a hand"
    if spare := found - Counter(whole.cards):
        yield f"has too many of {', '.join(in_order(spare.elements()))}: take each out of the deck or a hand"
    if any(Card.FUMBLE in cards for cards in (held, offered, *deck.face_down.values())):
        yield "has a FUMBLE in a hand, on offer or face down, where none can go"
    if held and not game.running:
        yield "has cards in a hand, though no scenario is running"
    if masters and len(held) + sum(side.borrowed for side in sides) > JUDGEMENT_CARDS:
        yield f"has more than {JUDGEMENT_CARDS} cards in the master's hand"
    shown = game.public_count(deck)
    if shown.size < shown.reserved and dealing.pile(deck):
        yield "must keep a card for each sealed play that might draw"


def _character_faults(game: Pbc, who: Person) -> Iterator[str]:
    yield from out_of_range(0, MAX_COUNT, stock=who.stock, experience=who.experience, money=who.money)
    yield from out_of_range(1, MAX_LEVEL, **who.skills)
    yield from out_of_range(-MAX_POINTS, 0 if who.dead else who.abilities.life, lifePoints=who.life_points)
    yield from out_of_range(0, who.abilities.mind, mentalPoints=who.mental_points)
    yield from out_of_range(0, 1, deadCardsPlayed=who.dead_cards_played)
    yield from out_of_range(2, 12, birth=who.birth)
    if who.dead_suit and (who.dead_suit is who.good_suit or game.options.dead_suit is DeadSuitRule.OFF):
        yield "has a deadSuit that is its goodSuit, or the option deadSuit is OFF"
    if (who.monster is None) == (who.kind is Kind.MONSTER):
        yield "must have both the kind MONSTER and a monster's figures, or neither"
    if (who.secret_figures and who.is_pc) or (who.attacks and not who.monster):
        yield "has secretFigures and is a PC, or has attacks and is no monster"
    yield from out_of_range(0, MAX_ITEMS, items=len(who.items))
    yield from out_of_range(0, MAX_OTHER_SKILLS, otherSkills=len(who.other_skills))
    for things in (who.items, who.attacks, who.other_skills):
        if len({folded(thing.name) for thing in things}) < len(things):
            yield "has two items, attacks or otherSkills of one name"
    if (who.hand or who.stock) and (who.draft or not who.is_pc or who in game.hidden_characters):
        yield "has cards or stock, and is not a PC in play"
    if who.is_pc and not who.draft and who.good_suit is None:
        yield "has no goodSuit"
    if [step.character for step in game.steps_of(CreationStep)].count(who.id) != who.draft:
        yield "must have one CreationStep while it is a draft, and none otherwise"
    excess = game.excess(who)
    if [step.character for step in game.steps_of(DiscardStep)].count(who.id) != bool(excess):
        step = f'{{"type": "DiscardStep", "id": "step-1", "character": "{who.id}"}}'
        yield f"is {excess} over the hand limit, so steps needs {'one' if excess else 'none'} like {step}"


def _combat_faults(game: Pbc, combat: Combat) -> Iterator[str]:
    """Its lists may name characters who have left, and so may its turn while a step holds that."""
    if not game.running:
        yield "is outside a scenario"
    yield from out_of_range(1, MAX_COUNT, round=combat.round)
    in_turn = combat.turn is not None and not game.held_by()
    yield from out_of_range(int(in_turn), MAX_COUNT, actionsLeft=combat.actions_left)
    standing = [who.id for who in game.turn_order() if who.takes_turns]
    listed = [*combat.acted, *combat.bystanders, *filter(None, [combat.turn, combat.quarry])]
    known = {who.id for who in game.characters}
    if not_ids := [each for each in listed if each not in known and not each.startswith("character-")]:
        yield f"lists {not_ids[0]} where it takes a character's id, such as character-1"
    elif in_turn and combat.turn not in standing:
        yield f"gives the turn to {combat.turn}, who is not in it or cannot act"
    elif combat.turn is not None and combat.turn not in combat.acted:
        yield f"gives the turn to {combat.turn}, who must then be listed in acted"
    elif in_turn and (who := game.character(combat.turn or "")).attacks:
        left = [game.attacks_left(who, attack) for attack in who.attacks]
        if min(left) < 0 or not any(left):
            yield f"lists in attacksMade more of an attack than {who.id} has, or all of them"
    elif combat.turn is None and standing and not game.held_by():
        yield "gives nobody the turn, though someone can act"
