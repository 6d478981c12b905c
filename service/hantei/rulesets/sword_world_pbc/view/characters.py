"""What a seat sees of a character."""

from hantei.kernel import CharacterView, Name

from ..rules.arithmetic import Suits
from ..state.cards import Card, Suit
from ..state.sheet import Abilities, Armour, Monster, Skill, Spell, Value, Weapon
from ..state.table import Condition, Kind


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


class WeaponView(Value, frozen=True):
    """A weapon in its owner's hands."""

    weapon: Weapon
    """As it was entered."""
    accuracy: int
    """The base value of an attack with it."""
    damage_bonus: int
    """What is added to its rating read."""


class SpellView(Value, frozen=True, cache_hash=True):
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
