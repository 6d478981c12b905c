"""What a Sword World PBC table holds."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, cast

from msgspec.structs import replace

from hantei.kernel import (
    GM_SEAT,
    Audience,
    Character,
    Game,
    GameOutcome,
    Model,
    Step,
    Term,
    Wait,
    labelled,
    only,
    status_with,
    with_id,
)

from ..options import Options
from ..rules.arithmetic import Score, Suits
from ..rules.figures import adventurer_level, bonuses_of
from ..rules.races import require_sound
from .cards import Card, Suit, pack
from .sheet import Abilities, Armour, Item, Monster, MonsterAttack, OtherSkill, Skill, Spell, Weapon
from .statuses import Status, StatusEffect
from .tracked import CombatFigures, DeckFigures, PersonFigures, TableFigures

MAX_STEPS: Final = 64
JUDGEMENT_CARDS: Final = 5
NO_ABILITIES: Final = Abilities(0, 0, 0, 0, 0, 0)
BLANK_MONSTER: Final = Monster(0, 0, 0, 0, 0, 0, 0)


class Kind(Term):
    """A PC holds action cards and stock. An NPC or a monster plays the master's judgement cards."""

    PC = labelled("PC", "PC")
    NPC = labelled("NPC", "NPC")
    MONSTER = labelled("monster", "モンスター")


class Condition(Term):
    """Whether a character can act: DOWN at 0 life or less, UNCONSCIOUS at 0 mental points."""

    ACTIVE = labelled("able to act", "行動可能")
    UNCONSCIOUS = labelled("unconscious", "気絶")
    DOWN = labelled("down", "倒れている")
    DEAD = labelled("dead", "死亡")


class Person(Character, omit_defaults=True):
    abilities: Abilities
    life_points: int
    mental_points: int
    kind: Kind = Kind.PC
    skills: dict[Skill, int] = {}
    good_suit: Suit | None = None
    dead_suit: Suit | None = None
    hand: list[Card] = []
    stock: int = 0
    dead_cards_played: int = 0
    """Since the last one that earned stock."""
    experience: int = 0
    money: int = 0
    race: str | None = None
    birth: int | None = None
    weapons: list[Weapon] = []
    armour: Armour = Armour()
    spells: list[Spell] = []
    monster: Monster | None = None
    dead: bool = False
    draft: bool = False
    """Still being created, and so not yet in play."""
    other_skills: list[OtherSkill] = []
    items: list[Item] = []
    attacks: list[MonsterAttack] = []
    statuses: list[Status] = []
    secret_figures: bool = False

    @property
    def is_pc(self) -> bool:
        return self.kind is Kind.PC

    @property
    def suits(self) -> Suits:
        return Suits(self.good_suit, self.dead_suit)

    @property
    def level(self) -> int:
        return self.monster.level if self.monster else adventurer_level(self.skills)

    @property
    def bonuses(self) -> Abilities:
        return bonuses_of(self.abilities)

    @property
    def condition(self) -> Condition:
        if self.dead:
            return Condition.DEAD
        if self.life_points <= 0:
            return Condition.DOWN
        return Condition.UNCONSCIOUS if self.mental_points <= 0 else Condition.ACTIVE

    @property
    def can_act(self) -> bool:
        return self.condition is Condition.ACTIVE and not self.draft

    @property
    def takes_turns(self) -> bool:
        return self.can_act and not (self.statuses and status_with(self.statuses, StatusEffect.LOSES_TURN))

    def shows_figures_to(self, seat: str) -> bool:
        return not self.secret_figures or seat in (GM_SEAT, self.seat)

    def masked(self) -> "Person":
        """PBC-R3: with nothing of its sheet. Play itself shows a good suit, and the use of fixed values."""
        monster = self.monster and replace(BLANK_MONSTER, fixed=self.monster.fixed)
        identity = self.id, self.name, self.seat
        return Person(
            *identity,
            NO_ABILITIES,
            0,
            0,
            self.kind,
            good_suit=self.good_suit,
            race=self.race,
            monster=monster,
        )

    @property
    def card_seat(self) -> str:
        """Who plays its cards. The judgement cards stay with the master, whoever runs an NPC."""
        return self.seat if self.is_pc else GM_SEAT

    def confides_in(self, seat: str) -> bool:
        return seat == self.card_seat

    def hand_size(self, open_sides: Iterable["Side"]) -> int:
        """How many action cards the table sees: those that are sealed or on offer still count."""
        size = len(self.hand)
        for side in open_sides:
            if side.character == self.id and self.is_pc and (side.concealed or side.offers):
                size += side.borrowed
        return size

    def level_in(self, skill: Skill) -> int:
        return self.skills.get(skill, 0)


class DeckName(Term):
    """The deck that the players share, or the master's own."""

    PLAYERS = labelled("the players' deck", "プレイヤーの山")
    MASTER = labelled("the master's deck", "マスターの山")


class Deck(Model, omit_defaults=True):
    name: DeckName
    cards: list[Card]
    played: list[Card] = []
    face_down: dict[str, list[Card]] = {}
    """Hand-limit discards, by who made them."""


class Stage(Term):
    """How far one side of a check has got with its cards."""

    CHOOSING = labelled("choosing", "選択中")
    SEALED = labelled("face down", "伏せ札")
    SHOWN = labelled("shown", "公開")


class Side(Model, omit_defaults=True):
    """One character's part in a check."""

    character: str
    base_value: int
    skilled: bool = True
    fixed: bool = False
    """A monster's fixed value, which needs no card."""
    dead_stock: bool = False
    stage: Stage = Stage.CHOOSING
    concealed: bool = False
    """Whether what it does is hidden until its opponent has played too."""
    drew: bool = False
    cards: list[Card] = []
    """Out of the hand and on no pile until they are shown; after that, only a record."""
    points: int = 0
    ace: bool = False
    may_feint: bool = False
    cooperated: bool = False
    offers: dict[str, Card] = {}
    """The cards held out to helpers who have yet to answer, by helper."""

    @property
    def fumbled(self) -> bool:
        return Card.FUMBLE in self.cards

    @property
    def score(self) -> Score:
        return Score(self.base_value + self.points, self.ace, self.fumbled)

    @property
    def borrowed(self) -> int:
        """What to add to the hand to make it the size that it had before this side began."""
        return len(self.cards) + len(self.offers) - self.drew


class Combat(Model, omit_defaults=True):
    round: int = 1
    bystanders: list[str] = []
    acted: list[str] = []
    """Who has had a turn this round."""
    turn: str | None = None
    actions_left: int = 0
    quarry: str | None = None
    """The target against which this turn's extra attacks were bought."""
    covered_level: int | None = None
    """The highest level that their cards covered. Read it through `Pbc.covered_level`."""
    contested: bool = False
    """Whether both sides have been in it, without which nobody can win."""
    attacks_made: list[str] = []
    """By name, those that a monster with several attacks has made of this turn's."""
    fresh_statuses: list[str] = []
    """By name, those that this turn's action has left on its own taker, for which the turn does not count."""


class PbcStep(Step["Pbc"]):
    """Cancelled, a step leaves its action without effect. What it has used stays used."""

    def parties(self) -> Iterable[str]:
        """The characters without whom the step cannot go on."""
        raise NotImplementedError

    def open_sides(self) -> Sequence[Side]:
        """The sides whose cards are not yet shown."""
        return ()

    def holds_turn(self) -> bool:
        """Whether a combat waits for this step before the next action."""
        return False

    def wait_on(self, who: Person, kind: str, *, optional: bool = False) -> Wait:
        return Wait(self.id, kind, who.card_seat, who.id, optional)

    def wait_for_play(self, game: "Pbc", who: Person) -> Wait:
        """PBC-1.7: a hand over the limit is discarded from before it is played from."""
        return self.wait_on(who, "discard" if game.excess(who) else "play")


class CharacterStep(PbcStep):
    character: str

    def parties(self) -> list[str]:
        return [self.character]


class Pbc(Game):
    options: Options
    players_deck: Deck
    master_deck: Deck
    master_hand: list[Card] = []
    characters: list[Person] = []
    scenario: int = 0
    """How many scenarios have been started."""
    running: bool = False
    combat: Combat | None = None
    turns_begun: int = 0
    """Over all combats. It numbers a turn, which a correction of the round then leaves alone."""
    outcome: GameOutcome | None = None
    """How the latest combat was decided. It may name characters who have since left."""
    hidden_characters: list[Person] = []

    def cast(self) -> list[Person]:
        return self.characters

    def hidden_cast(self) -> list[Person]:
        return self.hidden_characters

    def character(self, character_id: str) -> Person:
        return with_id(self.characters, character_id)

    def party(self) -> list[Person]:
        """The PCs who are in play."""
        return [who for who in self.characters if who.is_pc and not who.draft]

    def pending(self) -> list[PbcStep]:
        return cast("list[PbcStep]", self.steps)

    def held_by(self) -> str | None:
        """The step that a combat waits for before its next action."""
        return next((step.id for step in self.pending() if step.holds_turn()), None)

    def deck_of(self, who: Person) -> Deck:
        return self.players_deck if who.is_pc else self.master_deck

    def hand_of(self, who: Person) -> list[Card]:
        return who.hand if who.is_pc else self.master_hand

    def open_sides(self) -> list[Side]:
        return [side for step in self.pending() for side in step.open_sides()] if self.steps else []

    def sides_on(self, deck: Deck) -> list[Side]:
        sides = self.open_sides()
        return sides and [side for side in sides if self.deck_of(self.character(side.character)) is deck]

    def excess(self, who: Person) -> int:
        """PBC-1.7: how many cards must be discarded now.

        Operation 1's card does not count. Nor does anything while cards are sealed or on offer,
        since the number to discard would tell how many those are.
        """
        sides = [side for side in self.open_sides() if side.character == who.id]
        if any(side.stage is Stage.SEALED or side.offers for side in sides):
            return 0
        return max(len(who.hand) + sum(side.borrowed for side in sides) - self.options.hand_size, 0)

    def must_discard(self, who: Person) -> int:
        """`excess`, at no cost for a hand within its limit."""
        return self.excess(who) if len(who.hand) > self.options.hand_size else 0

    def hand_figures(self, who: Person, open_sides: list[Side]) -> tuple[int, int]:
        """How many cards the table sees in a hand, and how many must go. Every event reads them."""
        held = len(who.hand)
        if open_sides or held > self.options.hand_size:
            return who.hand_size(open_sides), self.must_discard(who)
        return held, 0

    def public_count(self, deck: Deck, open_sides: list[Side] | None = None) -> DeckFigures:
        """A deck as the table sees it: as if no sealed side had drawn, with a card in reserve for each."""
        size, reserved = len(deck.cards), 0
        for side in self.open_sides() if open_sides is None else open_sides:
            if side.concealed and self.deck_of(self.character(side.character)) is deck:
                size, reserved = size + side.drew, reserved + 1
        return DeckFigures(size, reserved, sum(map(len, deck.face_down.values())) if deck.face_down else 0)

    def read_figures(self) -> dict[str | None, Any]:
        combat, sides = self.combat, self.open_sides()
        figures: dict[str | None, Any] = {}
        for who in self.characters:
            hand_size, must_discard = self.hand_figures(who, sides)
            shown = who.masked() if who.secret_figures else who
            figures[who.id] = PersonFigures(
                shown.life_points,
                shown.mental_points,
                shown.stock,
                shown.dead_cards_played,
                shown.experience,
                shown.money,
                shown.birth,
                shown.level,
                shown.abilities,
                shown.armour,
                shown.monster,
                hand_size,
                must_discard,
            )
        figures[None] = TableFigures(
            self.scenario,
            self.public_count(self.players_deck, sides),
            self.public_count(self.master_deck, sides),
            CombatFigures(combat.round, combat.actions_left, self.covered_level()) if combat else None,
        )
        return figures

    def privy(self, *holders: Person) -> Audience:
        """The seats that may see these characters' cards."""
        master = [GM_SEAT] if self.options.master_sees_hands else []
        return only(*[who.card_seat for who in holders], *master)

    def covered_level(self) -> int | None:
        """PBC-O4.3: the highest level that this turn's attacks may go to, if extra ones were bought."""
        combat = self.combat
        if combat is None or combat.quarry is None:
            return None
        if combat.covered_level is None:  # Version 1 of the rules stored only the target.
            return next((who.level for who in self.characters if who.id == combat.quarry), 0)
        return combat.covered_level

    def attacks_left(self, who: Person, attack: MonsterAttack) -> int:
        """PBC-R6: how often a monster can still make this attack in its turn."""
        combat = self.combat
        if combat is None or combat.turn != who.id:
            return attack.count
        return attack.count - combat.attacks_made.count(attack.name) if combat.actions_left else 0

    def turn_order(self) -> list[Person]:
        """PBC-B6: by falling agility, and among equals in the order of joining the table."""
        bystanders = self.combat.bystanders if self.combat else []
        fighting = [who for who in self.characters if not who.draft and who.id not in bystanders]
        return sorted(fighting, key=lambda who: -who.abilities.agility)


def fresh_decks(options: Options) -> tuple[Deck, Deck]:
    """PBC-0.2, 7.1, N1: two packs for the players and one for the master."""
    return (
        Deck(DeckName.PLAYERS, pack(2, options.aces, options.fumbles)),
        Deck(DeckName.MASTER, pack(1, options.master_aces, options.master_fumbles)),
    )


def new_game(options: Options) -> Pbc:
    require_sound(options, within="options.")
    return Pbc(options, *fresh_decks(options))
