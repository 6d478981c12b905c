"""A table's switches, and the data that it may enter from its own rulebook."""

from collections.abc import Sequence
from typing import Annotated, Final

from msgspec import Meta

from hantei.kernel import Model, Name, Term, labelled

from .rules.figures import LEVEL_COSTS
from .state.cards import SUIT_CARDS
from .state.sheet import MAX_LEVEL, Count, Points, Skill, Skills

MAX_HAND_SIZE: Final = 20

HandSize = Annotated[
    int, Meta(ge=1, le=MAX_HAND_SIZE, description="How many action cards a hand holds (N4).")
]
UpToEight = Annotated[int, Meta(ge=0, le=8)]
UpToFour = Annotated[int, Meta(ge=0, le=4)]


class DeadSuitRule(Term):
    """Whether characters have a dead suit: one that they did not draw, or the one that they drew least."""

    OFF = labelled("no dead suit", "デッドスートなし")
    UNDRAWN = labelled("a suit not drawn", "引かなかったスート")
    LEAST_DRAWN = labelled("the suit drawn least", "最も少ないスート")


class Race(Model):
    """A race, entered from the table's rulebook (B2). One named Human or 人間 replaces ours."""

    name: Name
    formulas: Annotated[list[Annotated[str, Meta(max_length=20)]], Meta(min_length=8, max_length=8)]
    """The dice of sub-abilities A to H, such as `2D`, `1D+6` or `1/2D`."""
    skills: Skills = []
    """The skills that it starts with."""
    forbidden_skills: Annotated[list[Skill], Meta(max_length=len(Skill))] = []
    """The skills that it can never have."""


class Birth(Model):
    """A row of the birth table (B3)."""

    name: Name
    experience: Count
    """The experience that it starts with."""
    skills: Skills = []
    """The skills that it starts with."""
    name_ja: Name | None = None
    """Its name in Japanese, if that differs."""


class LevelCosts(Model):
    """What a skill's levels cost (B5)."""

    skill: Skill
    """The skill."""
    costs: Annotated[list[Count], Meta(max_length=MAX_LEVEL)]
    """The experience for level 1, then level 2, and so on. A level beyond the list cannot be bought."""


Races = Annotated[list[Race], Meta(max_length=16, description="The races on offer besides humans.")]
Births = Annotated[
    list[Birth], Meta(min_length=11, max_length=11, description="Rows 2 to 12, in place of our birth table.")
]
CostTable = Annotated[
    list[LevelCosts], Meta(max_length=len(Skill), description="Level costs in place of ours, skill by skill.")
]


class Options(Model):
    """A Sword World PBC table's settings. By default every optional rule is off."""

    hand_size: HandSize = 5
    aces: UpToEight = 8
    """The aces in the players' deck (N1)."""
    fumbles: UpToEight = 8
    """The fumbles in the players' deck (N1)."""
    master_aces: UpToFour = 4
    """The aces in the master's deck (N1)."""
    master_fumbles: UpToFour = 4
    """The fumbles in the master's deck (N1)."""
    master_sees_hands: bool = False
    """Whether the master sees the players' hands."""
    human_sevens: bool = False
    """Whether a human may take 7 for a sub-ability in place of a card (O1)."""
    dead_suit: DeadSuitRule = DeadSuitRule.OFF
    """Whether characters have a dead suit, and how creation finds it (O2)."""
    dead_stock: bool = False
    """Whether the master may declare dead stock (O3)."""
    convenience_cards: bool = False
    """Whether good cards are convenience cards (O4)."""
    extra_attacks_per_card: bool = False
    """Whether each card that buys an attack must reach the target's level, not just their total (O4.3)."""
    creation_dice: bool = False
    """Whether creation rolls dice, and draws cards only for the suits (N2)."""
    complete_edition: bool = False
    """Whether to read the rating table of the 完全版 (B1)."""
    death_check_base: Points = 7
    """What a death check's target value is at exactly 0 life (B9)."""
    starting_experience: Count | None = None
    """The experience that created characters start with, in place of their birth's (1.5)."""
    starting_skills: Skills | None = None
    """The skills that created characters start with, in place of their birth's (1.5)."""
    races: Races = []
    births: Births | None = None
    level_costs: CostTable = []

    @property
    def dealable(self) -> int:
        """How many of the players' cards can be in hands at once."""
        return 2 * len(SUIT_CARDS) + self.aces

    def cost_of_level(self, skill: Skill, level: int) -> int | None:
        """PBC-B5: the experience that a level costs, if it can be bought."""
        costs: Sequence[int] = LEVEL_COSTS.get(skill, ())
        for own in self.level_costs:
            if own.skill is skill:
                costs = own.costs
        return costs[level - 1] if level <= len(costs) else None
