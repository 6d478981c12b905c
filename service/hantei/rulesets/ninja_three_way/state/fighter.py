"""One character, and how its numbers are spent, lost and regained."""

from msgspec.structs import astuple

from hantei.kernel import (
    Character,
    Seat,
    Tracked,
)

from ..rules.abilities import MAX_ABILITY, Abilities, Figures, Overrides, figures_of
from ..rules.effects import Injury
from ..rules.grid import Square
from ..rules.profiles import USUAL_RESPONSE_DICE, Profile
from ..rules.statuses import Status, StatusFigure, modifier
from ..rules.techniques import Technique
from .terms import CharacterKind, Phase

_NO_NUMBERS = Abilities(0, 0, 0, 0), Overrides(move=0)


class Fighter(Character):
    tracked_figures = Tracked(
        "health", "mind", "evasion_dice", "emergency_dice", "response_dice", "abilities", "figures", "square"
    )

    kind: CharacterKind
    team: str | None
    """None for the NPCs of the NM's own side."""
    abilities: Abilities
    overrides: Overrides
    techniques: list[Technique]
    emergency_dice: int
    square: Square | None
    beside: list[str] = []
    """Without a grid, who has been stated to be adjacent."""
    health: int = 0
    mind: int = 0
    evasion_dice: int = 0
    precedence: int | None = None
    """The place that the NM gave it among those of equal initiative."""
    acted: bool = False
    targeted: list[str] = []
    """The rival teams whose PCs it has targeted this turn."""
    attacked_without_target: bool = False
    """Whether it has made an area attack on PCs this turn that targeted nobody."""
    starting_abilities: Abilities | None = None
    """What it had before its first injury, or its first correction in battle."""
    move_lost: int = 0
    starting_emergency_dice: int | None = None
    """What it had before it first spent one."""
    response_pool: int | None = None
    """Its response dice when rested, unless that is the usual number for its kind."""
    response_dice_spent: int = 0
    resists_death: bool = False
    secret_figures: bool = False
    statuses: list[Status] = []

    @property
    def figures(self) -> Figures:
        move_change = modifier(self.statuses, StatusFigure.MOVE) if self.statuses else 0
        return figures_of(
            self.abilities, self.overrides, self.starting_abilities, move_change - self.move_lost
        )

    @property
    def profile(self) -> Profile:
        """NS-R4: a correction in battle that lowers an ability is an injury, and one that raises it stays."""
        start = self.starting_abilities
        return Profile(
            Abilities(*map(max, astuple(start), astuple(self.abilities))) if start else self.abilities,
            self.overrides,
            max(self.emergency_dice, self.starting_emergency_dice or 0),
            self.full_response_dice,
            self.resists_death,
        )

    @property
    def full_response_dice(self) -> int:
        if self.response_pool is not None:
            return self.response_pool
        return USUAL_RESPONSE_DICE if self.kind is CharacterKind.PC else 0

    @property
    def response_dice(self) -> int:
        return self.full_response_dice - self.response_dice_spent

    @response_dice.setter
    def response_dice(self, left: int) -> None:
        self.response_pool = max(self.full_response_dice, left)
        self.response_dice_spent = self.response_pool - left

    @property
    def attacked(self) -> bool:
        """NS-2: whether it has attacked this turn. Counters, and attacks on NPCs, do not count."""
        return bool(self.targeted) or self.attacked_without_target

    @property
    def down(self) -> bool:
        return self.health == 0

    def shows_figures_to(self, seat: Seat) -> bool:
        return not self.secret_figures or seat.is_gm or seat.id == self.seat

    def veiled(self) -> "Fighter":
        """NS-R3: as those see it who do not know its figures, with every number 0."""
        return Fighter(self.id, self.name, self.seat, self.kind, self.team, *_NO_NUMBERS, [], 0, self.square)

    def rest(self) -> None:
        profile = self.profile
        self.abilities, self.starting_abilities, self.move_lost = profile.abilities, None, 0
        self.emergency_dice, self.starting_emergency_dice = profile.emergency_dice, None
        self.response_dice_spent = 0
        full = self.figures
        self.health, self.mind, self.evasion_dice = full.max_health, full.max_mind, full.max_evasion_dice

    def begin_turn(self) -> None:
        self.acted, self.targeted, self.attacked_without_target = False, [], False
        self.evasion_dice = self.figures.max_evasion_dice

    def spend(self, evasion_dice: int, emergency_dice: int) -> None:
        if emergency_dice:
            self.starting_emergency_dice = self.profile.emergency_dice
        self.evasion_dice -= evasion_dice
        self.emergency_dice -= emergency_dice

    def lose_mind(self, damage: int) -> bool:
        """Returns whether that was more than it had."""
        had, self.mind = self.mind, max(self.mind - damage, 0)
        return damage > had

    def suffer(self, injury: Injury) -> None:
        now = self.abilities
        self.starting_abilities = self.profile.abilities
        self.abilities = Abilities(
            max(now.karate - injury.karate, 1),
            max(now.neuron - injury.neuron, 0),
            max(now.wazamae - injury.wazamae, 0),
            max(now.jitsu - injury.jitsu, 0),
        )
        self.move_lost = min(self.move_lost + injury.move, MAX_ABILITY)

    def grow(self, new: Profile) -> None:
        """NS-R4: what it has lost or spent stays lost or spent."""
        old, was = self.figures, self.profile
        lost = Injury(
            *(full - now for full, now in zip(astuple(was.abilities), astuple(self.abilities), strict=True))
        )
        self.abilities, self.starting_abilities, self.overrides = new.abilities, None, new.overrides
        if any(lost.particulars()):
            self.suffer(lost)
        self.refit(old, Phase.SETUP)
        self.emergency_dice = max(self.emergency_dice + new.emergency_dice - was.emergency_dice, 0)
        self.starting_emergency_dice = (
            new.emergency_dice if self.emergency_dice < new.emergency_dice else None
        )
        self.response_pool, self.resists_death = new.response_dice, new.resists_death
        self.response_dice_spent = min(self.response_dice_spent, self.full_response_dice)

    def refit(self, old: Figures, phase: Phase) -> None:
        """Bring what follows from its figures into line, now that they are no longer these."""
        new = self.figures
        if new.initiative != old.initiative:
            self.precedence = None
        if phase is Phase.SETUP and not self.down:
            # Between battles, a gauge follows its maximum up as well as down.
            self.health += max(new.max_health - old.max_health, 0)
            self.mind += max(new.max_mind - old.max_mind, 0)
        self.health, self.mind = min(self.health, new.max_health), min(self.mind, new.max_mind)
        if new.max_evasion_dice != old.max_evasion_dice:
            held = new.max_evasion_dice if phase is Phase.SETUP else self.evasion_dice
            self.evasion_dice = min(held, new.max_evasion_dice)

    def is_beside(self, other: "Fighter") -> bool:
        if self.square and other.square:
            return self.square.distance(other.square) == 1
        return other.id in self.beside
