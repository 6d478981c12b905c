"""What a three-way battle holds."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import (
    MAX_CHARACTERS,
    Character,
    CharacterId,
    Game,
    Model,
    Name,
    Step,
    Term,
    Tracked,
    folded,
    in_japanese,
    labelled,
)

from .options import Options
from .rules.abilities import Abilities, Figures, Overrides, figures_of
from .rules.grid import Map, Square
from .rules.ranking import MemberHealth, Standing, TeamHealth, rank
from .rules.techniques import Technique

TeamName = Annotated[Name, Meta(description="A team's name."), in_japanese("チーム: チームの名前。")]
Remark = Annotated[
    str,
    Meta(min_length=1, max_length=200, description="Why, for the log."),
    in_japanese("理由: ログに残す理由。"),
]
CharacterIds = Annotated[list[CharacterId], Meta(max_length=MAX_CHARACTERS)]


class Phase(Term):
    """How far the battle has got."""

    SETUP = labelled("setting up", "準備中")
    BATTLE = labelled("in battle", "イクサ中")
    OVER = labelled("the battle is over", "イクサ終了")


class CharacterKind(Term):
    """A PC, a boss-class NPC, or any other NPC."""

    PC = labelled("PC", "PC")
    BOSS = labelled("Boss-class NPC", "ボス級の NPC")
    MINION = labelled("Other NPC", "ボス級でない NPC")


class Ending(Term):
    """Whether the battle was fought until no two teams stood, or was cut short by the NM."""

    FOUGHT_OUT = labelled("fought out", "決着")
    CUT_SHORT = labelled("cut short", "切り上げ")


class Outcome(Model):
    """How the battle ended."""

    ending: Ending
    """Whether it was fought out, or the NM cut it short."""
    """終わり方: 決着がついたのか、NM が切り上げたのか。"""
    standings: list[Standing]
    """The final ranking."""
    """最終順位: イクサが終わった時点の順位。"""
    winner: TeamName | None = None
    """The team that takes the objective; null while the NM has not chosen among equals."""
    """勝利チーム: 目的を達成したチーム。同率1位から NM が選ぶまでは空です。"""


class Fighter(Character):
    tracked_figures = Tracked(
        "health",
        "mind",
        "evasion_dice",
        "emergency_dice",
        *(f"abilities.{name}" for name in Abilities.__struct_fields__),
        *(f"figures.{name}" for name in Figures.__struct_fields__),
        ("square.x", "column"),
        ("square.y", "row"),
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
    """What it came into the battle with. None until its first correction there."""

    @property
    def figures(self) -> Figures:
        """NS-B2, NS-9: ability damage in battle leaves the maximums of health and mind alone."""
        figures = figures_of(self.abilities, self.overrides)
        if self.starting_abilities:
            start = figures_of(self.starting_abilities, self.overrides)
            figures.max_health = max(figures.max_health, start.max_health)
            figures.max_mind = max(figures.max_mind, start.max_mind)
        return figures

    @property
    def attacked(self) -> bool:
        """NS-2: whether it has attacked this turn. Counters, and attacks on NPCs, do not count."""
        return bool(self.targeted) or self.attacked_without_target

    @property
    def down(self) -> bool:
        return self.health == 0

    @property
    def column(self) -> int | None:
        return self.square.x if self.square else None

    @property
    def row(self) -> int | None:
        return self.square.y if self.square else None

    def rest(self) -> None:
        full = self.figures
        self.health, self.mind, self.evasion_dice = full.max_health, full.max_mind, full.max_evasion_dice

    def is_beside(self, other: "Fighter") -> bool:
        if self.square and other.square:
            return self.square.distance(other.square) == 1
        return other.id in self.beside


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


class Battle(Game):
    tracked_figures = Tracked(
        "turn", ("action.strikes_left", "strikes_left"), ("map.width", "width"), ("map.height", "height")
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

    def cast(self) -> list[Fighter]:
        return self.fighters

    def fighter(self, fighter_id: str) -> Fighter:
        return next(fighter for fighter in self.fighters if fighter.id == fighter_id)

    def standing(self, fighter_id: str) -> Fighter | None:
        """The character with this id, unless it is down or has been removed."""
        return next((each for each in self.fighters if each.id == fighter_id and not each.down), None)

    @property
    def open_action(self) -> Action:
        assert self.action
        return self.action

    @property
    def strikes_left(self) -> int | None:
        return self.action.strikes_left if self.action else None

    @property
    def width(self) -> int | None:
        return self.map.width if self.map else None

    @property
    def height(self) -> int | None:
        return self.map.height if self.map else None

    def team(self, name: str) -> Team:
        return next(team for team in self.teams if folded(team.name) == folded(name))

    def pcs(self, team: Team | None = None) -> list[Fighter]:
        pcs = (fighter for fighter in self.fighters if fighter.kind is CharacterKind.PC)
        return [pc for pc in pcs if team is None or pc.team == team.name]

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
