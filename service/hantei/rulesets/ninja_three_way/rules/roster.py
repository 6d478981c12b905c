"""Who may come to the table, and how they join a team and leave it (NS-1, NS-R2 to NS-R4)."""

from collections.abc import Iterable
from itertools import count
from typing import Final, Protocol

from hantei.kernel import EVERYONE, Table, Text, folded, invalid, tidied

from .. import refusals
from ..events.characters import CharacterAdded, CharacterRemoved
from ..state import Battle, CharacterKind, Fighter, Phase, Team
from ..view import BattleView, FighterView
from .abilities import Abilities, Overrides, check_abilities
from .grid import Square
from .movement import starting_square
from .restriction import open_rivals
from .techniques import Technique, basic_techniques, check_techniques

TEAM_SIZE: Final = 2


class Recruit(Protocol):
    """A character as it is typed in, or as a file has it."""

    name: str
    kind: CharacterKind
    team: str | None
    abilities: Abilities | None
    overrides: Overrides | None
    emergency_dice: int
    response_dice: int | None
    resists_death: bool
    techniques: list[Technique] | None


def check_recruit(view: BattleView, recruit: Recruit, at: str = "", *, team_can_wait: bool) -> None:
    """`at` is where it is in the input. A hidden NPC's team need not be there until it is revealed."""
    if recruit.kind is not CharacterKind.PC and not view.me.is_gm:
        raise refusals.GM_DECIDES()
    _check_name(f"{at}name", recruit.name)
    if recruit.team:
        _check_name(f"{at}team", recruit.team)
        if recruit.kind is not CharacterKind.PC and not team_can_wait:
            view.team(recruit.team)
    check_abilities(recruit.abilities or Abilities(), f"{at}abilities")
    check_techniques(recruit.techniques or [], f"{at}techniques")


def require_unused(among: Iterable[FighterView | Recruit], name: str) -> None:
    if any(folded(character.name) == folded(name) for character in among):
        raise refusals.NAME_TAKEN(name=name)


def require_floor_for(view: BattleView, newcomers: int) -> None:
    if view.map and len(view.map.floor()) < len(view.characters) + newcomers:
        raise refusals.MAP_FULL()


def fighter_from(
    recruit: Recruit, identity: tuple[str, str, str], *, secret_figures: bool, square: Square | None = None
) -> Fighter:
    """Until it enters, its team and its square are only those that it asks for."""
    fighter = Fighter(
        *identity,
        kind=recruit.kind,
        team=recruit.team,
        abilities=recruit.abilities or Abilities(),
        overrides=recruit.overrides or Overrides(),
        techniques=recruit.techniques or basic_techniques(),
        emergency_dice=recruit.emergency_dice,
        square=square,
        response_pool=recruit.response_dice,
        resists_death=recruit.resists_death,
        secret_figures=secret_figures,
    )
    fighter.rest()
    return fighter


def enter(game: Battle, table: Table, character: Fighter) -> None:
    team = _team_for(game, character)
    character.team = team.name if team else None
    character.square = starting_square(game, team, character.square)
    game.fighters.append(character)
    if team and game.phase is Phase.BATTLE and game.pcs(team) == [character]:
        # NS-3: a team that was not there as the turn began counts its rivals as it arrives.
        team.choice = open_rivals(game, team)
    table.emit(
        "NS-1", CharacterAdded(character.id, character.name, character.seat, character.team), to=EVERYONE
    )


def leave(game: Battle, table: Table, leaver: Fighter) -> None:
    game.fighters.remove(leaver)
    for fighter in game.fighters:
        fighter.beside = _without(fighter.beside, leaver.id)
    if game.action and game.action.character == leaver.id:
        game.action = None
    if leaver.team:
        team = game.team(leaver.team)
        if not game.pcs(team):
            _disband(game, team)
        elif leaver.attacked:
            team.leavers_targeted.append(leaver.targeted)
    table.emit("NS-1", CharacterRemoved(leaver.id, leaver.name), to=EVERYONE)


def _team_for(game: Battle, fighter: Fighter) -> Team | None:
    """NS-1: a PC who names no team makes up a pair, or begins one."""
    if not fighter.team and fighter.kind is not CharacterKind.PC:
        return None
    taken = {folded(team.name) for team in game.teams}
    short_handed = (team.name for team in game.teams if len(game.pcs(team)) < TEAM_SIZE)
    unused = (name for number in count(1) if folded(name := f"Team {number}") not in taken)
    chosen = fighter.team or next(short_handed, None) or next(unused)
    if folded(chosen) not in taken:
        game.teams.append(Team(tidied(chosen)))
    return game.team(chosen)


def _check_name(where: str, name: str) -> None:
    """Tidying can empty a name, or lengthen it by spelling out a ligature."""
    if not 0 < len(tidied(name)) <= 60:
        raise invalid(where, Text("a name has 1 to 60 characters", "名前は1〜60文字にしてください"))


def _disband(game: Battle, gone: Team) -> None:
    game.teams.remove(gone)
    for team in game.teams:
        team.barred = None if team.barred == gone.name else team.barred
        team.out_of_reach = _without(team.out_of_reach, gone.name)
    for fighter in game.fighters:
        fighter.team = None if fighter.team == gone.name else fighter.team


def _without(items: list[str], gone: str) -> list[str]:
    return [item for item in items if item != gone]
