"""The targeting restriction: a team that gangs up on one rival must turn to another (NS-2, NS-3, NS-7)."""

from typing import Final

from hantei.kernel import EVERYONE, Table

from ..events.restriction import (
    LiftAdvised,
    RestrictionLapsed,
    RestrictionLifted,
    RestrictionWaived,
    TeamBarred,
)
from ..state import Battle, Team

LIFT_AT_PCS_DOWN: Final = 2


def open_rivals(game: Battle, team: Team) -> list[str]:
    """The rival teams that a team can target now."""
    closed = {team.name, team.barred, *team.out_of_reach}
    return [rival.name for rival in game.teams_standing() if rival.name not in closed]


def focus_of(game: Battle, team: Team) -> str | None:
    """NS-2: the one rival targeted by all a team's PCs who have attacked this turn or still stand."""
    targeted = [pc.targeted for pc in game.pcs(team) if pc.attacked or not pc.down] + team.leavers_targeted
    if targeted and len(targeted[0]) == 1 and all(each == targeted[0] for each in targeted):
        return targeted[0][0]
    return None


def close_turn(game: Battle, table: Table) -> None:
    """NS-2, NS-3: last turn's bars end, and a focus that was freely chosen earns a new one."""
    standing = {team.name for team in game.teams_standing()}
    for team in game.teams:
        team.barred = None
        focus = focus_of(game, team)
        if game.lifted or not focus or not {team.name, focus} <= standing:
            continue
        if len(team.choice) > 1:
            team.barred = focus
            table.emit("NS-2", TeamBarred(team.name, focus), to=EVERYONE)
        else:
            table.emit("NS-3", RestrictionWaived(team.name, focus), to=EVERYONE)
    _lapse(game, table)


def open_turn(game: Battle) -> None:
    """NS-3: the open teams are counted as the turn begins."""
    for team in game.teams:
        team.choice, team.leavers_targeted = open_rivals(game, team), []


def review(game: Battle, table: Table) -> None:
    """Draw the consequences of whoever has just gone down, got up or gone out of reach."""
    _lapse(game, table)
    down = sum(pc.down for pc in game.pcs())
    already_advised = game.lift_advised
    game.lift_advised = down >= LIFT_AT_PCS_DOWN and not game.lifted
    if game.lift_advised and game.options.auto_lift:
        lift(game, table, automatic=True)
    elif game.lift_advised and not already_advised:
        table.emit("NS-7", LiftAdvised(down), to=EVERYONE)


def lift(game: Battle, table: Table, *, automatic: bool) -> None:
    """NS-7."""
    game.lifted, game.lift_advised = True, False
    for team in game.teams:
        team.barred = None
    table.emit("NS-7", RestrictionLifted(automatic), to=EVERYONE)


def _lapse(game: Battle, table: Table) -> None:
    """NS-3: a bar never leaves a team with no rival to attack."""
    for team in game.teams_standing():
        if team.barred and not open_rivals(game, team):
            table.emit("NS-3", RestrictionLapsed(team.name, team.barred), to=EVERYONE)
            team.barred = None
