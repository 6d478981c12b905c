"""Building one seat's view from the state."""

from msgspec.structs import astuple

from hantei.kernel import Seat, TableView, statuses_seen

from ..rules.evasion import EvasionStep, SatsubatsuStep
from ..rules.grid import Square
from ..rules.restriction import focus_of, open_rivals
from ..rules.satsubatsu import USUAL_TABLE
from ..rules.statuses import ROOTING, is_under
from ..rules.techniques import pool_of
from ..rules.turns import TieStep, initiative_order
from ..state import Action, Battle, Fighter, Team
from .types import ActionView, BattleView, EvasionView, FighterView, SatsubatsuView, TeamView, TechniqueView


def look(game: Battle, table: TableView) -> BattleView:
    me, adjacent = table.me, _adjacency(game)
    return BattleView(
        table,
        options=game.options,
        phase=game.phase,
        turn=game.turn,
        map=game.map,
        characters=table.views_of(game.fighters, lambda each: _fighter(game, each, me, adjacent[each.id])),
        teams=[_team(game, team) for team in game.teams],
        order=[fighter.id for fighter in initiative_order(game)],
        tied=[character for step in game.steps_of(TieStep) for character in step.characters],
        action=_action(game, game.action, me) if game.action else None,
        evasions=[_evasion(game, step) for step in game.steps_of(EvasionStep)],
        satsubatsu=[
            SatsubatsuView(step.id, step.character, step.critical, step.die)
            for step in game.steps_of(SatsubatsuStep)
        ],
        restriction_lifted=game.lifted,
        lift_advised=game.lift_advised,
        standings=game.standings(),
        outcome=game.outcome,
        hidden_characters=[_fighter(game, each, me, []) for each in game.hidden] if me.is_gm else [],
        satsubatsu_table=game.satsubatsu_table or (USUAL_TABLE if game.options.auto_satsubatsu else None),
    )


def _fighter(game: Battle, fighter: Fighter, me: Seat, adjacent: list[str]) -> FighterView:
    known = fighter.shows_figures_to(me)
    shown = fighter if known else fighter.veiled()
    return FighterView(
        fighter.id,
        fighter.name,
        fighter.seat,
        kind=fighter.kind,
        team=fighter.team,
        abilities=shown.abilities,
        figures=shown.figures,
        health=shown.health,
        mind=shown.mind,
        evasion_dice=shown.evasion_dice,
        emergency_dice=shown.emergency_dice,
        down=fighter.down,
        techniques=[
            TechniqueView(
                *astuple(each),
                pool=pool_of(each, shown.abilities, shown.statuses),
                split=each.is_split(game.options),
            )
            for each in shown.techniques
        ],
        square=fighter.square,
        adjacent=adjacent,
        acted=fighter.acted,
        targeted=fighter.targeted,
        response_dice=shown.response_dice,
        statuses=statuses_seen(fighter, me) if fighter.statuses else [],
        secret_figures=fighter.secret_figures,
        profile=fighter.profile if known else None,
    )


def _adjacency(game: Battle) -> dict[str, list[str]]:
    """`is_beside` for every pair at once, which as so many calls would be most of a full table's view."""
    if not game.map:
        ids = [fighter.id for fighter in game.fighters]
        return {fighter.id: [each for each in ids if each in fighter.beside] for fighter in game.fighters}
    placed = [(each.id, each.square.x, each.square.y) for each in game.fighters if each.square]
    return {
        one: [other for other, a, b in placed if -1 <= x - a <= 1 and -1 <= y - b <= 1 and other != one]
        for one, x, y in placed
    }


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


def _action(game: Battle, action: Action, me: Seat) -> ActionView:
    actor = game.fighter(action.character)
    known = actor.shows_figures_to(me)
    shown = action if known else action.veiled()
    reachable = _reachable(game, actor) if known and action.may_move else []
    return ActionView(
        actor.id, shown.may_move, reachable, shown.technique, shown.strikes_left, shown.dice_used
    )


def _evasion(game: Battle, step: EvasionStep) -> EvasionView:
    """A blow other than a counter was struck with the technique of the action in progress."""
    action = None if step.blow.counter else game.action
    techniques = game.fighter(action.character).techniques if action else []
    name = action.technique if action else None
    name_ja = next((each.name_ja for each in techniques if each.name == name), None)
    return EvasionView(step.id, step.character, step.blow, step.given_dice, name, name_ja)


def _reachable(game: Battle, mover: Fighter) -> list[Square]:
    """NS-B4: a move passes team-mates and the fallen but no standing enemy, and ends on a free square."""
    if not (game.map and mover.square) or is_under(mover.statuses, *ROOTING):
        return []
    others = {other.square: other for other in game.fighters if other.square and other is not mover}
    enemies = frozenset(at for at, other in others.items() if other.team != mover.team and not other.down)
    return [at for at in game.map.reachable(mover.square, mover.figures.move, enemies) if at not in others]
