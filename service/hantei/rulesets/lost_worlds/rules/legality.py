"""Which moves a fighter may choose now, and why not the others (LW-B4, LW-B9)."""

from typing import Final, NamedTuple

from hantei.kernel import Term, labelled

from ..book.instructions import Allow, Forbid, Only, Standing
from ..book.moves import Colour, Gear, Move, MoveKind, Range
from ..book.numbers import is_distant
from ..state import Fighter, LostWorlds
from .reach import within_limits

LAST_RESORT: Final = frozenset({Colour.GREEN, Colour.YELLOW, Colour.BROWN})


class Bar(Term):
    """Why a move cannot be chosen. Each is also the code of the refusal."""

    WRONG_RANGE = labelled("not of this range", "この距離では選べない")
    GEAR_LOST = labelled("needs lost gear", "必要な装備がない")
    MOVE_LOCKED = labelled("needs an instruction that allows it", "指示で許されていない")
    MOVE_RESTRICTED = labelled("ruled out by an instruction", "指示で制限されている")
    X_MOVE_BARRED = labelled("its X number is barred", "X 番号の行動が使えない")
    NOT_POINT_BLANK = labelled("needs point-blank range", "至近距離ではない")
    CANNOT_THROW = labelled("the opponent cannot be thrown", "投げられない相手")
    CANNOT_GRAB = labelled("the opponent cannot be grabbed", "つかめない相手")
    NOT_DISARMED = labelled("only while disarmed", "武器を失っていない")


def at_a_distance(game: LostWorlds, fighter_id: str) -> bool:
    """Whether the fighter chooses among the extended moves, having no opponent any nearer."""
    return all(pair.range is Range.EXTENDED for pair in game.fight.facing(fighter_id).values())


def move_against(fighter: Fighter, move: Move, apart: Range) -> Move:
    """LW-B9: a distant opponent is given a close move's X number."""
    return fighter.book.move[move.x] if apart is Range.EXTENDED and move.x else move


def bars(game: LostWorlds, fighter: Fighter) -> dict[int, Bar | None]:
    """Every move of a fighter who is in the fight, with what bars it."""
    stance, moves, distant = Stance(game, fighter), fighter.book.moves, at_a_distance(game, fighter.id)
    in_range = [move for move in moves if is_distant(move.number) == distant]
    judged = {move.number: stance.bar(move) for move in in_range}
    if all(judged.values()):
        opened = [move for move in in_range if move.colour in LAST_RESORT] or in_range
        judged |= {move.number: None for move in opened}
    return {move.number: Bar.WRONG_RANGE for move in moves} | judged


def open_moves(game: LostWorlds, fighter: Fighter) -> list[int]:
    return [number for number, bar in bars(game, fighter).items() if bar is None]


class Front(NamedTuple):
    """Some of a fighter's opponents, and the instructions that bind the fighter against them."""

    opponents: list[Fighter]
    instructions: list[Standing]


class Stance:
    """A fighter, and the range to each opponent. One move must satisfy them all."""

    def __init__(self, game: LostWorlds, fighter: Fighter) -> None:
        self.fighter = fighter
        ranges = {other: pair.range for other, pair in game.fight.facing(fighter.id).items()}
        self._at_point_blank = Range.POINT_BLANK in ranges.values()
        distant = [other for other, apart in ranges.items() if apart is Range.EXTENDED]
        self._all, self._distant, self._near = (Front([], []) for _ in range(3))
        for other in ranges:
            for front in (self._all, self._distant if other in distant else self._near):
                front.opponents.append(game.fighter(other))
        for effect in fighter.effects:
            for front in (self._all, self._distant if effect.opponent in distant else self._near):
                front.instructions.append(effect.instruction)

    def bar(self, move: Move) -> Bar | None:
        if move.point_blank_only and not self._at_point_blank:
            return Bar.NOT_POINT_BLANK
        if move.locked and not self._opened(move):
            return Bar.MOVE_LOCKED
        x_move = move_against(self.fighter, move, Range.EXTENDED) if self._distant.opponents else move
        if x_move is move:
            return self._against(move, self._all)
        if bar := self._against(move, self._near):
            return bar
        return Bar.X_MOVE_BARRED if self._against(x_move, self._distant) else None

    def _opened(self, move: Move) -> bool:
        return any(isinstance(allow, Allow) and move in allow.moves for allow in self._all.instructions)

    def _against(self, move: Move, front: Front) -> Bar | None:
        if not all(map(self.fighter.holds, move.pieces)):
            return Bar.GEAR_LOST
        if move.disarmed_only and self.fighter.holds(Gear.WEAPON):
            return Bar.NOT_DISARMED
        if move.is_hold and not all(within_limits(self.fighter, move, other) for other in front.opponents):
            return Bar.CANNOT_THROW if move.kind is MoveKind.THROW else Bar.CANNOT_GRAB
        for instruction in front.instructions:
            if forbids(instruction, move):
                return Bar.MOVE_RESTRICTED
        return None


def forbids(instruction: Standing, move: Move) -> bool:
    match instruction:
        case Forbid(moves=moves, unless=unless):
            return move in moves and not (unless and move in unless)
        case Only(moves=moves):
            return move not in moves
    return False
