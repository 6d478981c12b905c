"""Creating a character, as far as the cards go before the player must choose (PBC-1.1 to 1.5)."""

from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum

from hantei.kernel import EVERYONE, Table, Term, Wait, folded, labelled

from ..events.characters import CharacterRemoved, SuitsSet
from ..events.creation import AbilitiesDrawn, BirthLeftOpen, BirthSettled, BirthSkipped, MoneyDrawn
from ..options import Birth, DeadSuitRule, Race
from ..state.cards import Card, Suit, pack
from ..state.sheet import MAX_OTHER_SKILLS, Abilities
from ..state.table import CharacterStep, Pbc, Person
from .dealing import take
from .races import HUMAN, birth_at, race_named, read_formula


class SubAbility(Term):
    """One of the eight numbers that add up, in pairs, to the six abilities."""

    A = labelled("A", "A")
    B = labelled("B", "B")
    C = labelled("C", "C")
    D = labelled("D", "D")
    E = labelled("E", "E")
    F = labelled("F", "F")
    G = labelled("G", "G")
    H = labelled("H", "H")


NEIGHBOURS = [(SubAbility(one), SubAbility(other)) for one, other in ("AB", "BC", "CD", "EF", "FG", "GH")]
"""PBC-B2, O1: the pairs that make dexterity, agility, intelligence, strength, life and mind."""

MAX_DRAWN = 15
"""Eight sub-abilities, a birth and two cards of money, with the four aces that are drawn past."""


class Awaited(StrEnum):
    GOOD_SUIT = "good-suit"
    DEAD_SUIT = "dead-suit"
    BIRTH = "birth"
    FINISH = "finish"


def creation_deck() -> list[Card]:
    return pack(1, aces=4, fumbles=4)


def abilities_of(sub_abilities: Sequence[int]) -> Abilities:
    points = dict(zip(SubAbility, sub_abilities, strict=True))
    return Abilities(*[points[one] + points[other] for one, other in NEIGHBOURS])


def good_suits(cards: Sequence[Card]) -> list[Suit]:
    """PBC-1.2: the suits drawn most."""
    counts = _by_suit(cards)
    return [suit for suit, count in counts.items() if count == max(counts.values())]


def dead_suits(cards: Sequence[Card], good_suit: Suit | None, rule: DeadSuitRule) -> list[Suit]:
    """PBC-O2.1: the suits not drawn, or those drawn least; never the good one."""
    counts = {suit: count for suit, count in _by_suit(cards).items() if suit is not good_suit}
    fewest = min(counts.values()) if rule is DeadSuitRule.LEAST_DRAWN else 0
    return [suit for suit, count in counts.items() if count == fewest and rule is not DeadSuitRule.OFF]


def money_multiplier(row: int | None) -> int:
    """PBC-1.4, R9."""
    return 50 if row == 2 else 250 if row == 12 else 100


def _by_suit(cards: Sequence[Card]) -> dict[Suit, int]:
    return {suit: sum(card.suit is suit for card in cards) for suit in Suit}


class CreationStep(CharacterStep):
    dice: bool
    awaited: Awaited = Awaited.GOOD_SUIT
    sub_abilities: list[int] = []
    cards: list[Card] = []
    """Those that count towards the suits."""
    drawn: list[Card] = []
    """Every card that has left this creation's deck."""
    suits: list[Suit] = []
    """Those on offer, while a suit is awaited."""

    def awaits(self, game: Pbc) -> Iterator[Wait]:
        yield self.wait_for(game.character(self.character), self.awaited.value)

    def cancel(self, game: Pbc, table: Table) -> None:
        """The unfinished character is dropped."""
        who = game.character(self.character)
        game.characters.remove(who)
        table.emit(None, CharacterRemoved(who.id, who.name), to=EVERYONE)

    def begin(self, game: Pbc, table: Table, race: Race, sevens: Collection[SubAbility]) -> None:
        who = game.character(self.character)
        game.steps.append(self)
        for sub_ability, formula in zip(SubAbility, map(read_formula, race.formulas), strict=True):
            if sub_ability in sevens:
                self.sub_abilities.append(7)
                continue
            self.cards.append(card := self._draw_past_aces(table))
            rolled = formula.of_roll(sum(table.chance.dice(formula.dice))) if self.dice else None
            self.sub_abilities.append(formula.of_card(card.points) if rolled is None else rolled)
        who.abilities = abilities_of(self.sub_abilities)
        who.life_points, who.mental_points = who.abilities.life, who.abilities.mind
        drawn = AbilitiesDrawn(who.id, who.name, list(self.cards), list(self.sub_abilities), who.abilities)
        table.emit("PBC-N2" if self.dice else "PBC-1.1", drawn, to=EVERYONE)
        self.suits = good_suits(self.cards)
        if len(self.suits) == 1:
            self.settle_good_suit(game, table, self.suits[0])

    def settle_good_suit(self, game: Pbc, table: Table, suit: Suit) -> None:
        who = game.character(self.character)
        who.good_suit = suit
        table.emit("PBC-1.2", SuitsSet(who.id, who.name, suit, None), to=EVERYONE)
        self.awaited, self.suits = Awaited.DEAD_SUIT, dead_suits(self.cards, suit, game.options.dead_suit)
        if len(self.suits) <= 1:
            self.settle_dead_suit(game, table, next(iter(self.suits), None))

    def settle_dead_suit(self, game: Pbc, table: Table, suit: Suit | None) -> None:
        who = game.character(self.character)
        if suit and game.options.dead_suit is not DeadSuitRule.OFF:
            who.dead_suit = suit
            table.emit("PBC-O2.1", SuitsSet(who.id, who.name, who.good_suit, suit), to=EVERYONE)
        self.awaited, self.suits = Awaited.BIRTH, []
        if (race := race_named(game.options, who.race) or HUMAN).no_birth:
            _endow(game, who, Birth(race.name, race.experience))
            table.emit("PBC-R9", BirthSkipped(who.id, who.name, who.experience), to=EVERYONE)
            self._settle_money(table, who)
        elif self.dice:
            self.settle_birth(game, table, sum(table.chance.dice(2)))
        elif (card := self._draw(table)) is not Card.ACE:
            self.settle_birth(game, table, card.points)
        else:
            table.emit("PBC-1.3", BirthLeftOpen(who.id, who.name), to=EVERYONE)

    def settle_birth(self, game: Pbc, table: Table, row: int) -> None:
        who = game.character(self.character)
        who.birth, birth = row, birth_at(game.options, who.race, row)
        _endow(game, who, birth)
        settled = BirthSettled(who.id, who.name, row, birth.name, birth.name_ja or birth.name, who.experience)
        table.emit("PBC-1.3", settled, to=EVERYONE)
        self._settle_money(table, who)

    def _settle_money(self, table: Table, who: Person) -> None:
        values = [
            sum(table.chance.dice(2)) if self.dice else self._draw_past_aces(table).points for _ in range(2)
        ]
        who.money = sum(values) * money_multiplier(who.birth)
        table.emit("PBC-1.4", MoneyDrawn(who.id, who.name, values, who.money), to=EVERYONE)
        self.awaited = Awaited.FINISH

    def _draw(self, table: Table) -> Card:
        deck = creation_deck()
        take(deck, self.drawn)
        self.drawn.append(card := table.chance.card(deck))
        return card

    def _draw_past_aces(self, table: Table) -> Card:
        while (card := self._draw(table)) is Card.ACE:
            pass
        return card


def _endow(game: Pbc, who: Person, birth: Birth) -> None:
    """PBC-1.5: the birth's skills and experience, or the master's, and the race's own skills."""
    options = game.options
    race = race_named(options, who.race) or HUMAN
    skills = birth.skills if options.starting_skills is None else options.starting_skills
    for known in (*race.skills, *skills):
        if known.skill not in race.forbidden_skills:
            who.skills[known.skill] = max(known.level, who.level_in(known.skill))
    others = [*race.other_skills, *(birth.other_skills if options.starting_skills is None else ())]
    highest = {folded(known.name): known for known in sorted(others, key=lambda known: known.level)}
    who.other_skills = list(highest.values())[-MAX_OTHER_SKILLS:]
    who.experience = birth.experience if options.starting_experience is None else options.starting_experience
