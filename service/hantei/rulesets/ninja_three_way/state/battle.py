"""The teams, the action in progress and the battle as a whole."""

from typing import Any

from hantei.kernel import (
    Game,
    Model,
    Step,
    Tracked,
    folded,
    with_id,
)

from ..options import Options
from ..rules.grid import Map
from ..rules.ranking import MemberHealth, Standing, TeamHealth, rank
from ..rules.satsubatsu import SatsubatsuTable
from .fighter import Fighter
from .terms import CharacterKind, Outcome, Phase


class Team(Model):
    name: str
    barred: str | None = None
    """The rival that it may not target this turn."""
    out_of_reach: list[str] = []
    """The rivals that the NM says it cannot target."""
    choice: list[str] = []
    """The rivals that were open to it when this turn began."""
    leavers_targeted: list[list[str]] = []
    """For each PC who attacked this turn and was then removed, the rivals that it targeted."""


class Action(Model):
    """One character's share of a turn: a move, then the strikes of one technique."""

    character: str
    may_move: bool = True
    technique: str | None = None
    strikes_left: int = 1
    dice_used: int = 0
    """Of a pool that is split among the strikes."""
    gained: list[str] = []
    """The statuses that came too late for this action to count against them."""

    def veiled(self) -> "Action":
        """NS-R3: as those see it who do not know the character's figures."""
        return Action(self.character, self.may_move, self.technique, strikes_left=0)


class Battle(Game):
    tracked_figures = Tracked(
        "turn",
        ("action.strikes_left", "strikes_left"),
        ("action.dice_used", "dice_used"),
        ("map.width", "width"),
        ("map.height", "height"),
    )

    options: Options
    map: Map | None
    phase: Phase = Phase.SETUP
    turn: int = 0
    fighters: list[Fighter] = []
    teams: list[Team] = []
    action: Action | None = None
    lifted: bool = False
    lift_advised: bool = False
    outcome: Outcome | None = None
    hidden: list[Fighter] = []
    satsubatsu_table: SatsubatsuTable | None = None
    """The NM's own, if there is one."""

    def cast(self) -> list[Fighter]:
        return self.fighters

    def hidden_cast(self) -> list[Fighter]:
        return self.hidden

    def read_figures(self) -> dict[str | None, Any]:
        figures = super().read_figures()
        for each in self.fighters:
            if each.secret_figures:
                figures[each.id] = each.tracked_figures.read(each.veiled())
        return figures

    def fighter_or_hidden(self, fighter_id: str) -> Fighter:
        return with_id((*self.fighters, *self.hidden), fighter_id)

    def fighter(self, fighter_id: str) -> Fighter:
        return with_id(self.fighters, fighter_id)

    def standing(self, fighter_id: str) -> Fighter | None:
        """The character with this id, unless it is down or has been removed."""
        return next((each for each in self.fighters if each.id == fighter_id and not each.down), None)

    @property
    def open_action(self) -> Action:
        assert self.action
        return self.action

    @property
    def public_action(self) -> Action | None:
        action = self.action
        return action.veiled() if action and self.fighter(action.character).secret_figures else action

    @property
    def strikes_left(self) -> int | None:
        return action.strikes_left if (action := self.public_action) else None

    @property
    def dice_used(self) -> int | None:
        return action.dice_used if (action := self.public_action) else None

    @property
    def width(self) -> int | None:
        return self.map.width if self.map else None

    @property
    def height(self) -> int | None:
        return self.map.height if self.map else None

    def team(self, name: str) -> Team:
        return next(team for team in self.teams if folded(team.name) == folded(name))

    def pcs(self, team: Team | None = None) -> list[Fighter]:
        members = [each for each in self.fighters if each.team == team.name] if team else self.fighters
        return [each for each in members if each.kind is CharacterKind.PC]

    def teams_standing(self) -> list[Team]:
        """NS-1: a team stands while one of its PCs does."""
        standing = {pc.team for pc in self.pcs() if not pc.down}
        return [team for team in self.teams if team.name in standing]

    def standings(self) -> list[Standing]:
        return rank([TeamHealth(team.name, self._health_of(team)) for team in self.teams])

    def _health_of(self, team: Team) -> list[MemberHealth]:
        return [MemberHealth(pc.health, pc.figures.max_health) for pc in self.pcs(team)]


class BattleStep(Step[Battle]):
    """A step that a knock-out, a removal or a correction can leave with nothing to decide."""

    def is_moot(self, game: Battle) -> bool:
        return False


def new_battle(options: Options) -> Battle:
    return Battle(options, Map() if options.grid else None)
