"""What a seat sees of a Sword World PBC table."""

from hantei.kernel import CharacterId, CharacterView, Model, Name, StepId, View, find

from . import refusals
from .arithmetic import Suits
from .cards import Card, Suit
from .options import Options
from .sheet import Abilities, Armour, Monster, Skill, Spell, Value, Weapon
from .state import Condition, Kind, Stage
from .steps.reading import ReadingKind
from .steps.trial import CheckKind


class HeldCard(Value, frozen=True):
    """A card in a hand, as it counts for its holder."""

    card: Card
    """The card, as commands name it."""
    suit: Suit | None
    """Its suit; null for an ace."""
    value: int
    """What it adds to a check: 0 if it is dead, and 12 for an ace, which succeeds by itself."""
    good: bool
    """Whether it combines with other good cards, makes criticals, and pays for conveniences."""
    dead: bool
    """Whether it is of the dead suit."""


class SkillView(Value, frozen=True):
    """A skill that a character has."""

    skill: Skill
    """The skill."""
    level: int
    """Its level."""
    next_cost: int | None
    """The experience that its next level costs, if that can be bought."""


class WeaponView(Model):
    """A weapon in its owner's hands."""

    weapon: Weapon
    """As it was entered."""
    accuracy: int
    """The base value of an attack with it."""
    damage_bonus: int
    """What is added to its rating read."""


class SpellView(Model):
    """A spell as its owner casts it."""

    spell: Spell
    """As it was entered."""
    magic_power: int
    """The base value of its check, and what is added to its rating read."""
    cost: int | None
    """Its cost in mental points before expansion; null without the skill."""


class PersonView(CharacterView):
    """A PC, an NPC or a monster. All of a sheet is public but the hand."""

    kind: Kind
    """Whose cards it plays."""
    draft: bool
    """Whether it is still being created."""
    race: Name | None
    """Its race; null for a human or a monster."""
    birth: int | None
    """Its row of the birth table, if it was created here."""
    abilities: Abilities
    """Its abilities. Life and mind are also its full life points and mental points."""
    bonuses: Abilities
    """Its ability bonuses."""
    skills: list[SkillView]
    """Its skills."""
    level: int
    """Its adventurer level or monster level."""
    good_suit: Suit | None
    """Its good suit."""
    dead_suit: Suit | None
    """Its dead suit."""
    hand: list[HeldCard] | None
    """The cards that it can play, if this seat may see them: for an NPC or a monster, the master's."""
    hand_size: int
    """How many action cards it has. A sealed play does not change this until it is shown."""
    must_discard: int
    """How many cards it is over the limit by."""
    discarded: list[Card] | None
    """Its face-down cards on the pile, if this seat may see them."""
    stock: int
    """Its stock."""
    base_stock: int
    """The stock with which it starts a scenario."""
    dead_cards_played: int
    """1 if the next dead card that it plays earns a stock, else 0."""
    experience: int
    """Its unspent experience."""
    money: int
    """Its money."""
    life_points: int
    """Its life points."""
    mental_points: int
    """Its mental points."""
    condition: Condition
    """Whether it can act."""
    evasion: int
    """The base value of its evasion."""
    life_resistance: int
    """The base value of its life resistance and death checks."""
    mental_resistance: int
    """The base value of its resistance to spells."""
    weapons: list[WeaponView]
    """Its weapons."""
    armour: Armour
    """Its armour."""
    spells: list[SpellView]
    """Its spells."""
    monster: Monster | None
    """A monster's figures."""

    @property
    def is_pc(self) -> bool:
        return self.kind is Kind.PC

    @property
    def suits(self) -> Suits:
        return Suits(self.good_suit, self.dead_suit)

    @property
    def cards(self) -> list[Card]:
        return [held.card for held in self.hand or ()]

    def level_in(self, skill: Skill) -> int:
        return next((known.level for known in self.skills if known.skill is skill), 0)


class DeckView(Model):
    """A deck and its discard pile."""

    size: int
    """The cards in the deck. A sealed draw does not change this until it is shown."""
    played: list[Card]
    """The face-up cards on the pile, oldest first."""
    face_down: int
    """How many cards on the pile are face down."""
    reserved: int
    """How many cards the deck keeps for sealed plays that might draw."""

    @property
    def drawable(self) -> int:
        return self.size + len(self.played) + self.face_down - self.reserved


class SwapView(Model):
    """A card held out to a helper."""

    helper: CharacterId
    card: Card | None
    """The card, for those who see the hand that it came from."""


class SideView(Model):
    """One character's part in a check."""

    character: CharacterId
    base_value: int
    """What its cards are added to."""
    skilled: bool
    """Whether it may use its hand. If not, it plays the top card."""
    fixed: bool
    """Whether it is a monster's fixed value."""
    stage: Stage
    """How far it has got."""
    concealed: bool
    """Whether its play is hidden until its opponent has played too."""
    drew: bool | None
    """Whether it has drawn; null if that is hidden."""
    cards: list[Card] | None
    """What it has played, or the fumble that it must; null if that is hidden."""
    total: int | None
    """What it comes to, once shown."""
    dead_stock: bool | None
    """Whether the master declared dead stock; null if that is hidden."""
    cooperated: bool
    """Whether it has asked for help."""
    swaps: list[SwapView]
    """The helpers who have yet to answer."""


class CheckView(Model):
    """A check under way."""

    step: StepId
    kind: CheckKind
    """What it decides."""
    purpose: str | None
    """What it is for, in the words of whoever began it."""
    sides: list[SideView]
    """The actor, and then any opponent."""
    target_value: int | None
    """The total to reach; null if there is none, or it is secret from this seat."""
    secret: bool
    """Whether the target value is secret."""
    price: int | None
    """What buying success would cost, while that is on offer and this seat may know."""


class ReadingView(Model):
    """A rating read under way."""

    step: StepId
    kind: ReadingKind
    """What it decides."""
    character: CharacterId
    target: CharacterId | None
    """Whom its total will harm or heal."""
    damage: int | None
    """For an armour read, the damage that it is taken off."""
    key: int
    """The row of the table."""
    bonus: int
    """What is added to the result."""
    critical_value: int
    """The least good card that makes a critical; 13 for none."""
    results: list[int]
    """What its criticals have given so far."""


class HitView(Model):
    """A hit that someone may yet cover."""

    step: StepId
    character: CharacterId
    """The attacker."""
    target: CharacterId


class ConvenienceView(Model):
    """A convenience that a player has asked for."""

    step: StepId
    character: CharacterId
    narration: str
    """What the player wants to be so."""
    price: int | None
    """Its value, once the master has named it."""


class CreationView(Model):
    """A character's creation so far."""

    step: StepId
    character: CharacterId
    sub_abilities: list[int]
    """A to H."""
    cards: list[Card]
    """The cards that count towards its suits."""
    suits: list[Suit]
    """The suits to choose from, while a suit is awaited."""


class CombatView(Model):
    """A combat under way."""

    round: int
    """The round, from 1."""
    order: list[CharacterId]
    """Those in it, by falling agility."""
    turn: CharacterId | None
    """Whose turn it is; null if nobody can act."""
    actions_left: int
    """How many actions the turn has left: more than one only with extra attacks."""
    quarry: CharacterId | None
    """The target against which this turn's extra attacks were bought."""
    held_by: StepId | None
    """A step that must end before the next action."""


class PbcView(View):
    """A Sword World PBC table."""

    options: Options
    """The table's settings."""
    scenario: int
    """How many scenarios have been started."""
    running: bool
    """Whether a scenario is running. Cards are played only then."""
    characters: list[PersonView]
    """PCs, NPCs and monsters, in the order of joining."""
    players_deck: DeckView
    """The deck that the players share."""
    master_deck: DeckView
    """The master's deck."""
    master_hand: list[HeldCard] | None
    """The judgement cards, for the master."""
    combat: CombatView | None
    """The combat, if there is one."""
    checks: list[CheckView] = []
    """The checks under way."""
    readings: list[ReadingView] = []
    """The rating reads under way."""
    hits: list[HitView] = []
    """The hits that someone may yet cover."""
    conveniences: list[ConvenienceView] = []
    """The conveniences asked for and not yet paid."""
    creations: list[CreationView] = []
    """The characters being created."""

    def cast(self) -> list[PersonView]:
        return self.characters

    def in_play(self) -> list[PersonView]:
        return [who for who in self.characters if not who.draft]

    def party(self) -> list[PersonView]:
        return [who for who in self.in_play() if who.is_pc]

    def character(self, character_id: str | None) -> PersonView:
        """The finished character with this id."""
        who = find(self.characters, character_id)
        if who.draft:
            raise refusals.STILL_A_DRAFT(name=who.name)
        return who

    def pc(self, character_id: str) -> PersonView:
        who = self.character(character_id)
        if not who.is_pc:
            raise refusals.NOT_A_PC(name=who.name)
        return who

    def deck_of(self, who: PersonView) -> DeckView:
        return self.players_deck if who.is_pc else self.master_deck

    def check_at(self, step: str) -> CheckView | None:
        return next((check for check in self.checks if check.step == step), None)

    def side(self, step: str, character: str) -> SideView | None:
        """A character's side of a check; None if the step is no check."""
        check = self.check_at(step)
        return next((side for side in check.sides if side.character == character), None) if check else None
