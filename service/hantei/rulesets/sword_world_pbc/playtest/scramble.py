"""Changing all that a seat may not know, to show that nothing it can read turns on a secret."""

from random import Random

from msgspec.structs import astuple, replace

from hantei.kernel import GM_SEAT, Seat

from ..rules.checks import CheckKind, Trial
from ..rules.combat import ArmourStep
from ..rules.rating import Reading
from ..state.cards import Card
from ..state.sheet import Abilities, Armour, Item, Monster, MonsterAttack, OtherSkill, Skill, Spell, Weapon
from ..state.table import Deck, Pbc, Person, Side, Stage
from ..view.sheets import sees_cards


def scramble(game: Pbc, seat: Seat, rng: Random) -> None:
    """Deal the unseen cards afresh, replay the sealed plays at random, and change the master's secrets."""
    for deck in (game.players_deck, game.master_deck):
        _scramble_cards(game, deck, seat, rng)
    # Even of the cards that a seat sees, the order of arrival is not its to know.
    for cards in (
        game.master_hand,
        *(who.hand for who in game.characters),
        *game.players_deck.face_down.values(),
    ):
        rng.shuffle(cards)
    for step in [] if seat.is_gm else game.steps_of(Trial):
        knows_price = step.buyer and game.character(step.buyer).seat == seat.id
        if step.secret and step.target_value is not None and not knows_price:
            step.target_value += rng.randint(1, 5)
        for side in step.open_sides():
            side.dead_stock = game.character(side.character).is_pc and rng.random() < 0.5
    for who in game.characters:
        if not who.shows_figures_to(seat.id):
            _scramble_sheet(game, who, rng)
            _scramble_steps(game, who, seat, rng)


def _scramble_sheet(game: Pbc, who: Person, rng: Random) -> None:
    """Play shows only whether it stands, and its place in the order of turns."""
    order, agility = game.turn_order(), who.abilities.agility
    who.abilities = Abilities(*[points and points + rng.randint(1, 9) for points in astuple(who.abilities)])
    if game.combat and game.turn_order() != order:
        who.abilities = replace(who.abilities, agility=agility)
    who.life_points += 1 if who.life_points > 0 else -1
    who.mental_points += who.mental_points > 0
    who.money, who.experience, who.armour = rng.randint(0, 99), rng.randint(0, 99), Armour(rng.randint(0, 9))
    who.skills = who.skills | {rng.choice(list(Skill)): rng.randint(1, 9)}
    who.weapons = [*who.weapons, Weapon("Scrambled", 1)]
    who.spells = [*who.spells, Spell("Scrambled", Skill.SHAMAN, 1)]
    who.items, who.other_skills = (
        [*who.items, Item("Scrambled")],
        [*who.other_skills, OtherSkill("Scrambled", 1)],
    )
    if who.monster:
        numbers = (field for field in Monster.__struct_fields__ if field != "fixed")
        who.monster = replace(who.monster, **{field: rng.randint(1, 20) for field in numbers})
        who.attacks = [*who.attacks, MonsterAttack("Scrambled")]


def _scramble_steps(game: Pbc, who: Person, seat: Seat, rng: Random) -> None:
    for trial in game.steps_of(Trial):
        knows_price = trial.buyer and game.character(trial.buyer).seat == seat.id
        for side in [] if knows_price else [side for side in trial.sides if side.character == who.id]:
            side.base_value += rng.randint(1, 5)
            if trial.kind is CheckKind.DEATH:
                trial.target_value = rng.randint(7, 20)
    for reading in [each for each in game.steps_of(Reading) if each.character == who.id]:
        reading.key, reading.bonus, reading.critical_value = (
            rng.randint(0, 50),
            rng.randint(0, 9),
            rng.randint(3, 13),
        )
        reading.results = [result + 1 for result in reading.results]
        if isinstance(reading, ArmourStep):
            reading.damage += 1


def _scramble_cards(game: Pbc, deck: Deck, seat: Seat, rng: Random) -> None:
    seen = {who.id for who in game.characters if sees_cards(game.options, seat, who)}
    sides = [side for side in game.sides_on(deck) if side.character not in seen]
    if deck is game.master_deck:
        hands = [] if seat.id == GM_SEAT else [game.master_hand]
    else:
        hands = [who.hand for who in game.characters if who.id not in seen]
    replayed = [side for side in sides if side.concealed and not side.offers]
    for side in replayed:
        _unplay(side, deck, game.hand_of(game.character(side.character)))
    places = [deck.cards, *hands, *(cards for holder, cards in deck.face_down.items() if holder not in seen)]
    unseen: list[Card] = [card for place in places for card in place if card is not Card.FUMBLE]
    unseen += [card for side in sides for card in side.offers.values()]
    rng.shuffle(unseen)
    for place in places:
        place[:] = [card if card is Card.FUMBLE else unseen.pop() for card in place]
    for side in sides:
        side.offers = {helper: unseen.pop() for helper in side.offers}
    for side in replayed:
        _replay(side, deck, game.hand_of(game.character(side.character)), rng)


def _unplay(side: Side, deck: Deck, hand: list[Card]) -> None:
    if side.fumbled:
        deck.cards.append(Card.FUMBLE)
    else:
        hand += side.cards
        if side.drew:
            deck.cards.append(hand.pop())
    side.drew, side.cards = False, []


def _replay(side: Side, deck: Deck, hand: list[Card], rng: Random) -> None:
    sealed = side.stage is Stage.SEALED
    if not (sealed or side.skilled):
        return
    if deck.cards and (not side.skilled or len(hand) < 3 or rng.random() < 0.5):
        side.drew = True
        card = deck.cards.pop(rng.randrange(len(deck.cards)))
        (side.cards if card is Card.FUMBLE or not side.skilled else hand).append(card)
    if sealed and not side.cards:
        side.cards = [hand.pop()]
