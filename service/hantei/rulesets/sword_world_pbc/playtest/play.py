"""How the conformance suite plays Sword World PBC."""

from random import Random
from typing import Any

from msgspec.structs import replace

from hantei.kernel import GM_SEAT, Command, Playtest, Seat

from ..commands import (
    characters,
    checks,
    combat,
    conveniences,
    corrections,
    creation,
    magic,
    rating,
    scenarios,
    stock,
    suits,
)
from ..commands.base import Answer
from ..options import DeadSuitRule, Options, Race
from ..rules.checks import Trial
from ..state.cards import Card
from ..state.sheet import Armour, Effect, Skill, SkillLevel, Spell, Weapon
from ..state.table import Deck, Pbc, Side, Stage
from ..view import PbcView
from ..view.look import sees_cards
from .audit import audit

ELF = Race("Elf", ["1D+6", "1D+6", "1D+6", "1D+6", "1D", "1/2D", "1D+4", "2D"], [SkillLevel(Skill.SHAMAN, 1)])


def options(rng: Random) -> Options:
    def often() -> bool:
        return rng.random() < 0.6

    return Options(
        hand_size=rng.choice([5, 5, 5, 1, 3, 7, 18]),
        aces=rng.choice([8, 8, 2, 0]),
        fumbles=rng.choice([8, 8, 2, 1]),
        master_fumbles=rng.choice([4, 1, 0]),
        master_sees_hands=not often(),
        human_sevens=often(),
        dead_suit=rng.choice(list(DeadSuitRule)),
        dead_stock=often(),
        convenience_cards=often(),
        extra_attacks_per_card=often(),
        creation_dice=not often(),
        complete_edition=often(),
        races=[replace(ELF, forbidden_skills=[Skill.PRIEST])],
    )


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


KEENNESS: dict[type[Command[Pbc, PbcView]], float] = {
    scenarios.StartScenario: 10,
    scenarios.EndScenario: 0.2,
    scenarios.RaiseSkill: 0.2,
    characters.AddCharacter: 0.15,
    characters.AddMonster: 0.3,
    characters.RemoveCharacter: 0.4,
    creation.CreateCharacter: 0.5,
    conveniences.Feint: 20,
    conveniences.BuySuccess: 20,
    conveniences.PayConvenience: 20,
    conveniences.WithdrawConvenience: 1,
    combat.Attack: 6,
    combat.BuyAttacks: 10,
    combat.Cover: 20,
    combat.EndCombat: 0.2,
    combat.EndTurn: 0.5,
    magic.CastSpell: 1.5,
    checks.CallCheck: 0.5,
    checks.CallOpposedCheck: 0.5,
    checks.MakeCheck: 0.5,
    rating.CallRating: 0.2,
    rating.ReadRating: 0.3,
    stock.BuyStock: 0.2,
    stock.GrantStock: 0.3,
    stock.ConfiscateStock: 0.1,
}


def weight(command: type[Command[Pbc, PbcView]], game: Pbc) -> float:
    if command is characters.AddCharacter and len(game.party()) < 2:
        return 10
    return KEENNESS.get(command, 5 if issubclass(command, Answer) else 1)


def improvise(command: Command[Pbc, PbcView], view: PbcView, rng: Random) -> Command[Any, Any]:
    """Bring the numbers down to where a game is played, and arm the newcomers."""
    match command:
        case checks.MakeCheck() | checks.CallCheck():
            target_value = rng.choice([None, *range(6, 22)])
            return replace(command, target_value=target_value, by_level=rng.random() < 0.5)
        case checks.CallOpposedCheck():
            return replace(command, by_level=rng.random() < 0.8, target_by_level=rng.random() < 0.8)
        case stock.SpendStock() | stock.GrantStock() if rng.random() < 0.9:
            return replace(command, amount=rng.randint(1, 3))
        case corrections.Correct() | corrections.CorrectStep() | corrections.CorrectTable():
            return replace(command, field=rng.choice(list(type(command.field))), value=rng.randint(-3, 12))
        case conveniences.PriceConvenience():
            return replace(command, price=rng.randint(1, 12))
        case characters.AddMonster():
            figures = replace(command.monster, fixed=rng.random() < 0.5, strike=rng.randint(5, 25))
            return replace(command, monster=figures)
        case characters.AddCharacter():
            spell = Spell(
                "Charm", Skill.SHAMAN, rng.randint(1, 40), rng.choice(list(Effect)), key=20, area=True
            )
            return replace(
                command,
                skills=[SkillLevel(skill, rng.randint(1, 4)) for skill in (Skill.FIGHTER, Skill.SHAMAN)],
                experience=rng.choice([0, 3000]),
                weapons=[Weapon("Spear", rng.randint(0, 50), rng.randint(7, 13))],
                armour=Armour(rng.randint(0, 20)),
                spells=[replace(spell, resistible=rng.random() < 0.7)],
            )
    return command


PLAYTEST = Playtest[Pbc, PbcView](
    audit=audit,
    options=options,
    scramble=scramble,
    moves=60,
    weight=weight,
    improvise=improvise,
    restating=(
        characters.Equip,
        suits.ChangeGoodSuit,
        suits.ChangeDeadSuit,
        corrections.Correct,
        corrections.CorrectTable,
    ),
    derived_figures=("bonuses", "baseStock", "evasion", "lifeResistance", "mentalResistance"),
)
