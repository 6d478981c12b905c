"""What must hold of any battle, whether it was played here or imported."""

from collections.abc import Iterator

from hantei.kernel import MAX_CHARACTERS, folded

from ..rules.abilities import MAX_DICE
from ..rules.evasion import EvasionStep, SatsubatsuStep
from ..rules.restriction import open_rivals
from ..rules.turns import ActionStep, TieStep
from ..state import Battle, BattleStep, Phase


def audit(game: Battle) -> Iterator[str]:
    faults = [*_roster_faults(game), *_position_faults(game)]
    yield from faults or _battle_faults(game)


def _roster_faults(game: Battle) -> Iterator[str]:
    fighters, teams = game.fighters, {team.name for team in game.teams}
    if len(fighters) > MAX_CHARACTERS:
        yield "there are too many characters"
    if (
        not len(fighters)
        == len({each.id for each in fighters})
        == len({folded(each.name) for each in fighters})
    ):
        yield "two characters share an id or a name"
    if len(set(map(folded, teams))) < len(game.teams) or teams != {pc.team for pc in game.pcs()}:
        yield "the teams are not those of the PCs"
    for fighter in fighters:
        full = fighter.figures
        if not (0 <= fighter.health <= full.max_health and 0 <= fighter.mind <= full.max_mind):
            yield f"{fighter.name}'s health or mind is out of bounds"
        if not (0 <= fighter.evasion_dice <= MAX_DICE and 0 <= fighter.emergency_dice <= MAX_DICE):
            yield f"{fighter.name}'s dice are out of bounds"
        if fighter.team not in {*teams, None}:
            yield f"{fighter.name} is in an unknown team"
    for team in game.teams:
        if not {team.barred, *team.out_of_reach} <= {*teams, None} - {team.name}:
            yield f"{team.name} is kept from a team that is not its rival"


def _position_faults(game: Battle) -> Iterator[str]:
    squares = [fighter.square for fighter in game.fighters if fighter.square]
    if game.options.grid != bool(game.map):
        yield "the map and the grid switch disagree"
    if len(set(squares)) != (len(game.fighters) if game.map else 0):
        yield "characters do not each have one square of a map"
    if game.map and not all(map(game.map.is_floor, squares)):
        yield "a character is in a wall or off the map"
    pairs = {(fighter.id, other) for fighter in game.fighters for other in fighter.beside}
    if pairs != {(other, one) for one, other in pairs}:
        yield "adjacency is not mutual"


def _battle_faults(game: Battle) -> Iterator[str]:
    fighting = game.phase is Phase.BATTLE
    in_the_air = any(isinstance(step, EvasionStep | SatsubatsuStep) for step in game.steps)
    if (game.phase is Phase.OVER) != bool(game.outcome):
        yield "the phase and the outcome disagree"
    if game.outcome and game.outcome.standings != game.standings():
        yield "the final ranking is not that of the teams' health"
    if fighting and not game.steps:
        yield "the battle waits for nobody"
    if not fighting and (in_the_air or game.action or game.steps_of(TieStep)):
        yield "someone is acting outside the battle"
    if fighting and len(game.teams_standing()) < 2 and not in_the_air:
        yield "the battle goes on without two teams"
    if any(step.is_moot(game) for step in game.steps_of(BattleStep)):
        yield "a step has nothing to decide"
    actor = game.action.character if game.action else None
    if actor not in {None, *(fighter.id for fighter in game.fighters)}:
        yield "an unknown character is acting"
    if [step.character for step in game.steps_of(ActionStep)] != (
        [actor] if actor and not in_the_air else []
    ):
        yield "the action and its step disagree"
    for team in game.teams_standing():
        if team.barred and (game.lifted or not open_rivals(game, team)):
            yield f"{team.name} is barred, and should not be"
