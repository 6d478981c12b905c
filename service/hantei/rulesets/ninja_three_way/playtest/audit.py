"""What must hold of any battle, whether it was played here or imported."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from hantei.kernel import MAX_CHARACTERS, folded

from ..rules.abilities import MAX_ABILITY, MAX_DICE
from ..rules.ending import ObjectiveStep
from ..rules.evasion import MAX_GIVEN_DICE, EvasionStep, SatsubatsuStep
from ..rules.restriction import open_rivals
from ..rules.techniques import MAX_STRIKES, MAX_TECHNIQUES
from ..rules.turns import ActionStep, TieStep
from ..state import Battle, BattleStep, CharacterKind, Phase

InTheAir = EvasionStep | SatsubatsuStep
"""The steps of an attack that has been rolled and has yet to land."""

MAX_COUNT: Final = 2**30
"""Far enough below the largest number that the APIs carry for play to go on adding to it."""


def audit(game: Battle) -> Iterator[str]:
    """The flow of the battle is judged only once all that it refers to is known to be there."""
    faults = [*_team_faults(game), *_position_faults(game), *_number_faults(game), *_character_faults(game)]
    yield from faults or [*_flow_faults(game), *_ending_faults(game)]


def _character_faults(game: Battle) -> Iterator[str]:
    if max(len(game.fighters), len(game.hidden)) > MAX_CHARACTERS:
        yield "there are too many characters"
    for fighter in (*game.fighters, *game.hidden):
        if fighter.secret_figures and fighter.kind is CharacterKind.PC:
            yield f"{fighter.name} is a PC with secret figures"
    names = Counter(folded(fighter.name) for fighter in game.fighters)
    yield from (f"two characters are called {name}" for name, count in names.items() if count > 1)
    named = {game.action.character} if game.action else set()
    named |= {step.character for step in game.steps if isinstance(step, ActionStep | InTheAir)}
    for stranger in sorted(named - {fighter.id for fighter in game.fighters}):
        yield f"the action or a step is for {stranger}, who is not at the table"


def _team_faults(game: Battle) -> Iterator[str]:
    teams = {team.name for team in game.teams}
    if len(set(map(folded, teams))) < len(game.teams) or teams != {pc.team for pc in game.pcs()}:
        yield "the teams are not those of the PCs"
    for fighter in game.fighters:
        if fighter.team not in {*teams, None}:
            yield f"{fighter.name} is in an unknown team"
    for team in game.teams:
        if not {team.barred, *team.out_of_reach} <= {*teams, None} - {team.name}:
            yield f"{team.name} is kept from a team that is not its rival"
        if any(
            team.name in each for each in (*team.leavers_targeted, *(pc.targeted for pc in game.pcs(team)))
        ):
            yield f"{team.name} has targeted itself"


def _number_faults(game: Battle) -> Iterator[str]:
    ranges = [("the turn", game.turn, int(game.phase is not Phase.SETUP), MAX_COUNT)]
    if game.action:
        # The NM can grant the most strikes to an action that has yet to begin a technique of as many.
        ranges.append(("the count of strikes left", game.action.strikes_left, 0, 2 * MAX_STRIKES))
        ranges.append(("the count of dice used", game.action.dice_used, 0, MAX_COUNT))
    for fighter in (*game.fighters, *game.hidden):
        ranges += [
            (f"{fighter.name}'s Karate", fighter.abilities.karate, 1, MAX_ABILITY),
            (f"{fighter.name}'s lost move", fighter.move_lost, 0, MAX_ABILITY),
            (
                f"{fighter.name}'s count of response dice",
                fighter.response_dice,
                0,
                fighter.full_response_dice,
            ),
            (f"{fighter.name}'s health", fighter.health, 0, fighter.figures.max_health),
            (f"{fighter.name}'s mind", fighter.mind, 0, fighter.figures.max_mind),
            (f"{fighter.name}'s count of evasion dice", fighter.evasion_dice, 0, MAX_DICE),
            (f"{fighter.name}'s count of emergency dice", fighter.emergency_dice, 0, MAX_DICE),
            (f"{fighter.name}'s count of techniques", len(fighter.techniques), 1, MAX_TECHNIQUES),
        ]
    for step in game.steps_of(EvasionStep):
        ranges += [
            (f"{step.id}'s damage", step.blow.damage, 0, MAX_GIVEN_DICE),
            (f"{step.id}'s count of successes", step.blow.successes, 1, MAX_GIVEN_DICE),
            (f"{step.id}'s count of given dice", step.given_dice, 0, MAX_GIVEN_DICE),
        ]
    ranges += [(f"{step.id}'s die", step.die, 1, 6) for step in game.steps_of(SatsubatsuStep)]
    for what, number, least, most in ranges:
        if not least <= number <= most:
            yield f"{what} is {number}, and must be from {least} to {most}"


def _position_faults(game: Battle) -> Iterator[str]:
    squares = [fighter.square for fighter in game.fighters if fighter.square]
    if game.options.grid != bool(game.map):
        yield "the map and the grid switch disagree"
    if len(set(squares)) != (len(game.fighters) if game.map else 0):
        yield "characters do not each have one square of a map"
    if game.map and not all(map(game.map.is_floor, squares)):
        yield "a character is in a wall or off the map"
    pairs = {(fighter.id, other) for fighter in game.fighters for other in fighter.beside}
    for one, other in sorted(pairs):
        if one == other or (other, one) not in pairs:
            yield f"{one} is beside {other}, and adjacency must be mutual between two characters"


def _flow_faults(game: Battle) -> Iterator[str]:
    fighting = game.phase is Phase.BATTLE
    in_the_air = any(isinstance(step, InTheAir) for step in game.steps)
    if fighting and not game.steps:
        yield "the battle waits for nobody"
    if not fighting and (in_the_air or game.action or game.steps_of(TieStep)):
        yield "someone is acting outside the battle"
    if fighting and len(game.teams_standing()) < 2 and not in_the_air:
        yield "the battle goes on without two teams"
    yield from (
        f"{step.id} has nothing to decide" for step in game.steps_of(BattleStep) if step.is_moot(game)
    )
    acting = [game.action.character] if game.action and not in_the_air else []
    if [step.character for step in game.steps_of(ActionStep)] != acting:
        yield "the action and its step disagree"
    if len(game.steps) > 1 and any(isinstance(step, TieStep | ObjectiveStep) for step in game.steps):
        yield "a tie or the objective is decided with no other step pending"
    for team in game.teams_standing():
        if team.barred and (game.lifted or not open_rivals(game, team)):
            yield f"{team.name} is barred, and should not be"


def _ending_faults(game: Battle) -> Iterator[str]:
    outcome = game.outcome
    if (game.phase is Phase.OVER) != bool(outcome):
        yield "the phase and the outcome disagree"
    if game.steps_of(ObjectiveStep) and not (outcome and outcome.standings and not outcome.winner):
        yield "the objective is not there to be awarded"
    if outcome and outcome.standings != game.standings():
        yield "the final ranking is not that of the teams' health"
    if outcome and outcome.winner not in {None, *(each.name for each in outcome.standings if each.rank == 1)}:
        yield f"the winner, {outcome.winner}, is not in first place"
