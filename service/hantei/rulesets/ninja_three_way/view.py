"""What a seat sees of a battle: all of it, with every sum done."""

from msgspec.structs import asdict

from hantei.kernel import CharacterId, CharacterView, Model, StepId, TableView, View, folded

from . import refusals
from .options import Options
from .rules.abilities import Abilities, Figures
from .rules.dice import Critical
from .rules.evasion import Blow, EvasionStep, SatsubatsuStep
from .rules.grid import Map, Square, within_walk
from .rules.ranking import Standing
from .rules.restriction import focus_of, open_rivals
from .rules.techniques import Technique, pool_of
from .rules.turns import TieStep, initiative_order
from .state import Action, Battle, CharacterKind, Fighter, Outcome, Phase, Team, TeamName


class TechniqueView(Technique, kw_only=True):
    """One of a character's ways of attacking."""

    pool: int
    """The dice that each strike rolls."""

    def as_entered(self) -> Technique:
        return Technique(*(getattr(self, field) for field in Technique.__struct_fields__))


class FighterView(CharacterView):
    """A PC or an NPC."""

    kind: CharacterKind
    """A PC, or an NPC of which class."""
    team: TeamName | None
    """Its team; null for an NPC of the NM's own side."""
    abilities: Abilities
    """Karate, Neuron, Wazamae and Jitsu."""
    figures: Figures
    """What follows from them, overrides included."""
    health: int
    """Health left."""
    mind: int
    """Mind left."""
    evasion_dice: int
    """Evasion dice left this turn."""
    emergency_dice: int
    """Emergency dice left. They do not return."""
    down: bool
    """Whether it is out of the battle."""
    techniques: list[TechniqueView]
    """Its ways of attacking."""
    square: Square | None
    """Where it is; null without a grid."""
    adjacent: list[CharacterId]
    """Who is next to it."""
    acted: bool
    """Whether its action has come up this turn."""
    targeted: list[TeamName]
    """The rival teams whose PCs it has targeted this turn."""


class TeamView(Model):
    """A team, and whom it may attack."""

    name: TeamName
    members: list[CharacterId]
    """Its PCs."""
    standing: bool
    """Whether any of its PCs is still up."""
    open_rivals: list[TeamName]
    """The teams that its PCs may target now."""
    barred: TeamName | None
    """The rival that it focused on last turn, and may not target in this one."""
    out_of_reach: list[TeamName]
    """The rivals that the NM says it cannot target."""
    had_choice: bool
    """Whether two or more rivals were open as this turn began. If not, no bar follows the turn."""
    focus: TeamName | None
    """The rival targeted, so far this turn, by all its PCs who have attacked or still stand."""


class ActionView(Model):
    """The action in progress."""

    character: CharacterId
    may_move: bool
    """True until it has moved or attacked."""
    reachable: list[Square]
    """Where it can move to, its own square included."""
    technique: str | None
    """The technique that it has begun to strike with."""
    strikes_left: int
    """How many more attacks it may make. Beginning a technique of several strikes adds the rest."""


class EvasionView(Model):
    """A blow that waits to be evaded."""

    step: StepId
    character: CharacterId
    blow: Blow
    """What is coming."""
    given_dice: int
    """The dice that team-mates have given for this roll."""


class SatsubatsuView(Model):
    """A Satsubatsu that waits for the NM."""

    step: StepId
    target: CharacterId
    critical: Critical
    """Which of the two it is."""
    die: int
    """The Satsubatsu die, to look up in the rulebook."""


class BattleView(View):
    """A three-way battle."""

    options: Options
    """The switches in force."""
    phase: Phase
    """How far the battle has got."""
    turn: int
    """The turn, from 1; in a turn, everyone acts once."""
    map: Map | None
    """The battlefield; null without a grid."""
    characters: list[FighterView]
    """Everyone, in the order of joining."""
    teams: list[TeamView]
    """Every team."""
    order: list[CharacterId]
    """Those still standing, in the order in which they act."""
    tied: list[CharacterId]
    """The characters that the NM is being asked to order."""
    action: ActionView | None
    """The action in progress."""
    evasions: list[EvasionView]
    """The blows that wait to be evaded."""
    satsubatsu: list[SatsubatsuView]
    """The Satsubatsu that wait for the NM."""
    restriction_lifted: bool
    """Whether the targeting restriction has been lifted."""
    lift_advised: bool
    """Whether two or more PCs are down, and the restriction still holds."""
    standings: list[Standing]
    """The ranking, were the battle to end now."""
    outcome: Outcome | None
    """How it ended."""

    def cast(self) -> list[FighterView]:
        return self.characters

    @property
    def open_action(self) -> ActionView:
        assert self.action
        return self.action

    def team(self, name: str) -> TeamView:
        """The team with this name, refused if there is none."""
        for team in self.teams:
            if folded(team.name) == folded(name):
                return team
        raise refusals.UNKNOWN_TEAM(team=name)

    def require_battle(self) -> None:
        if self.phase is Phase.SETUP:
            raise refusals.BATTLE_NOT_BEGUN()
        self.require_not_over()

    def require_setup(self) -> None:
        self.require_not_over()
        if self.phase is Phase.BATTLE:
            raise refusals.BATTLE_BEGUN()

    def require_not_over(self) -> None:
        if self.phase is Phase.OVER:
            raise refusals.BATTLE_OVER()


def look(game: Battle, table: TableView) -> BattleView:
    return BattleView(
        table,
        options=game.options,
        phase=game.phase,
        turn=game.turn,
        map=game.map,
        characters=[_fighter(game, fighter) for fighter in game.fighters],
        teams=[_team(game, team) for team in game.teams],
        order=[fighter.id for fighter in initiative_order(game)],
        tied=[character for step in game.steps_of(TieStep) for character in step.characters],
        action=_action(game, game.action) if game.action else None,
        evasions=[
            EvasionView(step.id, step.character, step.blow, step.given_dice)
            for step in game.steps_of(EvasionStep)
        ],
        satsubatsu=[
            SatsubatsuView(step.id, step.character, step.critical, step.die)
            for step in game.steps_of(SatsubatsuStep)
        ],
        restriction_lifted=game.lifted,
        lift_advised=game.lift_advised,
        standings=game.standings(),
        outcome=game.outcome,
    )


def _fighter(game: Battle, fighter: Fighter) -> FighterView:
    return FighterView(
        fighter.id,
        fighter.name,
        fighter.seat,
        kind=fighter.kind,
        team=fighter.team,
        abilities=fighter.abilities,
        figures=fighter.figures,
        health=fighter.health,
        mind=fighter.mind,
        evasion_dice=fighter.evasion_dice,
        emergency_dice=fighter.emergency_dice,
        down=fighter.down,
        techniques=[
            TechniqueView(**asdict(each), pool=pool_of(each, fighter.abilities))
            for each in fighter.techniques
        ],
        square=fighter.square,
        adjacent=[other.id for other in game.fighters if fighter.is_beside(other)],
        acted=fighter.acted,
        targeted=fighter.targeted,
    )


def _team(game: Battle, team: Team) -> TeamView:
    pcs = game.pcs(team)
    return TeamView(
        team.name,
        members=[pc.id for pc in pcs],
        standing=not all(pc.down for pc in pcs),
        open_rivals=open_rivals(game, team),
        barred=team.barred,
        out_of_reach=team.out_of_reach,
        had_choice=len(team.choice) > 1,
        focus=focus_of(game, team),
    )


def _action(game: Battle, action: Action) -> ActionView:
    reachable = _reachable(game, game.fighter(action.character)) if action.may_move else []
    return ActionView(action.character, action.may_move, reachable, action.technique, action.strikes_left)


def _reachable(game: Battle, mover: Fighter) -> list[Square]:
    """NS-B4: a move passes team-mates and the fallen but no standing enemy, and ends on a free square."""
    if not (game.map and mover.square):
        return []
    others = {other.square: other for other in game.fighters if other.square and other is not mover}
    enemies = {square for square, other in others.items() if other.team != mover.team and not other.down}
    return sorted(within_walk(mover.square, mover.figures.move, game.map.floor() - enemies) - others.keys())
