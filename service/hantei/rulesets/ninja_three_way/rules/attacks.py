"""Whom a character may attack, and what a strike spends and counts towards (NS-2, NS-B3, NS-B4)."""

from collections.abc import Sequence
from math import inf
from typing import TypeVar

from hantei.kernel import Refused, Text, find, folded, invalid

from .. import refusals
from ..options import Options
from ..state import Battle, CharacterKind, Fighter
from ..view import BattleView, FighterView
from .areas import Blast, blast_as_stated, blast_on_grid
from .grid import Square
from .pools import Pool, TechniqueForm, even_share, pool_left, technique_pool
from .rolling import check_roll, require_free_of
from .statuses import StatusEffect
from .techniques import Shape, Style, Technique

T = TypeVar("T", bound=Technique)


def technique_named(techniques: Sequence[T], name: str) -> T:
    wanted = folded(name)
    for technique in techniques:
        if wanted in technique.spellings:
            return technique
    raise refusals.UNKNOWN_TECHNIQUE(technique=name, known=Text.listing(each.label for each in techniques))


def bar_on(view: BattleView, attacker: FighterView, target: FighterView) -> Refused | None:
    """NS-2, NS-3: what forbids this target, if anything. Only attacks between PCs are restricted."""
    if not (attacker.kind is target.kind is CharacterKind.PC):
        return None
    team = next(team for team in view.teams if team.name == attacker.team)
    if target.team == team.barred:
        return refusals.TEAM_BARRED(team=team.name, rival=target.team, target=target.name)
    if target.team in team.out_of_reach:
        return refusals.TEAM_OUT_OF_REACH(team=team.name, rival=target.team)
    return None


def others_standing(view: BattleView, character: FighterView) -> list[FighterView]:
    return [other for other in view.characters if other is not character and not other.down]


def open_enemies(view: BattleView, attacker: FighterView) -> list[FighterView]:
    """The standing enemies that it may target, wherever they are."""
    enemies = (each for each in view.characters if each.team != attacker.team and not each.down)
    return [enemy for enemy in enemies if not bar_on(view, attacker, enemy)]


def reach_of(technique: Technique) -> int | None:
    """NS-B4: how many squares away it can be aimed; None for anywhere in sight."""
    return 1 if technique.style is Style.MELEE else technique.range


def span(technique: Technique) -> float:
    """How far away the one that it is aimed at can be."""
    if technique.area and technique.area.shape is Shape.SWEEP:
        return technique.area.radius
    return reach_of(technique) or inf


def check_usable(options: Options, user: FighterView, technique: Technique) -> None:
    """Refuse a technique that the table's switches or its user's statuses rule out."""
    if (technique.harm or technique.aid) and not options.technique_effects:
        raise refusals.TECHNIQUE_EFFECTS_OFF(technique=technique.label)
    if technique.style is Style.JITSU:
        require_free_of(user, StatusEffect.CANNOT_USE_JITSU)
    check_roll(options, user, 0, technique.difficulty, technique.evasion_difficulty)


def is_usable(options: Options, user: FighterView, technique: Technique) -> bool:
    try:
        check_usable(options, user, technique)
    except Refused:
        return False
    return True


def checked_pool(
    view: BattleView, user: FighterView, technique: Technique, form: TechniqueForm, share: int | None
) -> Pool:
    """What one use of a technique would roll, refused if it asks for dice that the user cannot have."""
    options, action = view.options, view.action_of(user)
    check_usable(options, user, technique)
    check_roll(options, user, form.response_dice, form.difficulty)
    if share and not options.split_pools:
        raise refusals.SPLIT_POOLS_OFF()
    if share and share > (left := pool_left(user, technique, action)):
        raise refusals.SHARE_TOO_LARGE(name=user.name, technique=technique.label, left=left)
    return technique_pool(options, user, technique, action, form, share)


def check_friend(view: BattleView, user: FighterView, technique: Technique, target_id: str) -> None:
    """NS-U4: aid goes to oneself, or to anyone standing on the same side within reach."""
    target = _standing(view, target_id)
    if target.team != user.team:
        raise refusals.NOT_A_FRIEND(name=user.name, target=target.name)
    if target is not user:
        _check_reach(view, user, technique, target.square, target)


def check_aim(view: BattleView, attacker: FighterView, technique: Technique, target_id: str) -> FighterView:
    """Refuse an attack on one character that the rules forbid."""
    target = _standing(view, target_id)
    if target.team == attacker.team:
        raise refusals.NOT_AN_ENEMY(name=attacker.name, target=target.name)
    if bar := bar_on(view, attacker, target):
        raise bar
    _check_reach(view, attacker, technique, target.square, target)
    return target


def check_area(
    view: BattleView,
    attacker: FighterView,
    technique: Technique,
    target_id: str | None,
    square: Square | None,
    caught: Sequence[str],
) -> Blast[FighterView]:
    """Work out an area attack, and refuse it if the rules forbid it."""
    area = technique.area
    assert area
    named = _standing(view, target_id) if target_id else None
    if square and not view.map:
        raise refusals.NO_GRID()
    aim = _aim_on_grid(view, attacker, area.shape, named, square, caught) if view.map else None
    if area.shape is not Shape.SWEEP:
        _check_reach(view, attacker, technique, aim, None if square else named)

    if view.map and aim:
        blast = blast_on_grid(area, attacker, view.characters, view.map, aim, named)
    else:
        blast = blast_as_stated(
            area, attacker, [_standing(view, each) for each in dict.fromkeys(caught)], named
        )
    if (target := blast.target()) and (bar := bar_on(view, attacker, target)):
        raise bar
    if named and named not in blast.victims and (area.singles_out or not square):
        raise refusals.NOT_IN_AREA(target=named.name)
    if not blast.victims:
        raise refusals.AREA_EMPTY()
    return blast


def can_aim(view: BattleView, user: FighterView, technique: Technique, target_id: str) -> bool:
    """Whether the restriction, adjacency, range and sight all allow it."""
    try:
        if technique.area:
            check_area(view, user, technique, target_id, None, ())
        else:
            (check_friend if technique.aid else check_aim)(view, user, technique, target_id)
    except Refused:
        return False
    return True


def spend_strike(game: Battle, attacker: Fighter, technique: Technique, share: int | None) -> int:
    """Use up one strike of the action. Returns the mind spent, which only the first strike costs."""
    action = game.open_action
    taken = share or even_share(game.options, attacker, technique, action)
    cost = 0 if action.technique else technique.mind_cost
    if not action.technique:
        action.technique = technique.name
        action.strikes_left += technique.strikes - 1
    action.may_move = False
    action.strikes_left -= 1
    attacker.mind -= cost
    if technique.is_split(game.options):
        action.dice_used += taken
        if not pool_left(attacker, technique, action):
            action.strikes_left = 0
    return cost


def note_target(attacker: Fighter, target: Fighter | None, victims: Sequence[Fighter]) -> None:
    """NS-2: a PC's attack on a PC counts towards a focus, hit or miss."""
    if attacker.kind is not CharacterKind.PC:
        return
    if not target:
        attacker.attacked_without_target |= any(victim.kind is CharacterKind.PC for victim in victims)
    elif target.kind is CharacterKind.PC and target.team and target.team not in attacker.targeted:
        attacker.targeted.append(target.team)


def _aim_on_grid(
    view: BattleView,
    attacker: FighterView,
    shape: Shape,
    named: FighterView | None,
    square: Square | None,
    caught: Sequence[str],
) -> Square:
    if caught:
        problem = Text(
            "on a grid, the squares decide who is caught", "グリッド使用時は位置から自動で決まります"
        )
        raise invalid("caught", problem)
    if shape is Shape.SWEEP and square:
        raise invalid(
            "square", Text("a SWEEP spreads from the attacker", "なぎ払いは攻撃者の周囲に広がります")
        )
    aim = attacker.square if shape is Shape.SWEEP else square or (named.square if named else None)
    if not aim:
        raise invalid("square", Text("aim at a square or a target", "狙うマスか、狙う相手を指定してください"))
    if view.map and not view.map.is_floor(aim):
        raise refusals.NOT_FLOOR(square=aim)
    return aim


def _standing(view: BattleView, character_id: str) -> FighterView:
    character = find(view.characters, character_id)
    if character.down:
        raise refusals.CHARACTER_DOWN(name=character.name)
    return character


def _check_reach(
    view: BattleView,
    attacker: FighterView,
    technique: Technique,
    aim: Square | None,
    target: FighterView | None,
) -> None:
    """Without a grid, range and sight are the table's to judge."""
    melee = technique.style is Style.MELEE
    if melee and target and target.id not in attacker.adjacent:
        raise refusals.NOT_ADJACENT(name=attacker.name, target=target.name)
    if view.map and attacker.square and aim:
        distance, reach = attacker.square.distance(aim), reach_of(technique)
        if reach and distance > reach:
            raise refusals.OUT_OF_RANGE(technique=technique.label, range=reach, distance=distance)
        if not view.map.in_sight(attacker.square, aim):
            raise refusals.OUT_OF_SIGHT(name=attacker.name, square=aim)
