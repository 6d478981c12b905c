"""Which moves a fighter may choose now, and why not the others (LW-B4, LW-B9)."""

from dataclasses import dataclass
from typing import Final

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
    facing = {other: pair.range for other, pair in game.fight.facing(fighter.id).items()}
    stance = Stance(game, fighter, facing)
    distant = at_a_distance(game, fighter.id)
    in_range = [move for move in fighter.book.moves if is_distant(move.number) == distant]
    judged = {move.number: stance.bar(move) for move in in_range}
    if all(judged.values()):
        opened = [move for move in in_range if move.colour in LAST_RESORT] or in_range
        judged |= {move.number: None for move in opened}
    return {move.number: judged.get(move.number, Bar.WRONG_RANGE) for move in fighter.book.moves}


def open_moves(game: LostWorlds, fighter: Fighter) -> list[int]:
    return [number for number, bar in bars(game, fighter).items() if bar is None]


@dataclass(frozen=True)
class Stance:
    """A fighter, and the range to each opponent. One move must satisfy them all."""

    game: LostWorlds
    fighter: Fighter
    facing: dict[str, Range]

    def bar(self, move: Move) -> Bar | None:
        if move.point_blank_only and Range.POINT_BLANK not in self.facing.values():
            return Bar.NOT_POINT_BLANK
        if move.locked and not self._opened(move):
            return Bar.MOVE_LOCKED
        x_move = move_against(self.fighter, move, Range.EXTENDED)
        given_x = [
            other for other, apart in self.facing.items() if apart is Range.EXTENDED and x_move is not move
        ]
        met = [other for other in self.facing if other not in given_x]
        effects = self.fighter.effects
        if bar := self._against(move, met, [e.instruction for e in effects if e.opponent not in given_x]):
            return bar
        if given_x and self._against(
            x_move, given_x, [e.instruction for e in effects if e.opponent in given_x]
        ):
            return Bar.X_MOVE_BARRED
        return None

    def _opened(self, move: Move) -> bool:
        instructions = (effect.instruction for effect in self.fighter.effects)
        return any(isinstance(allow, Allow) and move in allow.moves for allow in instructions)

    def _against(self, move: Move, opponents: list[str], instructions: list[Standing]) -> Bar | None:
        if not all(map(self.fighter.holds, move.pieces)):
            return Bar.GEAR_LOST
        if move.disarmed_only and self.fighter.holds(Gear.WEAPON):
            return Bar.NOT_DISARMED
        if not all(within_limits(self.fighter, move, self.game.fighter(other)) for other in opponents):
            return Bar.CANNOT_THROW if move.kind is MoveKind.THROW else Bar.CANNOT_GRAB
        if any(forbids(instruction, move) for instruction in instructions):
            return Bar.MOVE_RESTRICTED
        return None


def forbids(instruction: Standing, move: Move) -> bool:
    match instruction:
        case Forbid(moves=moves, unless=unless):
            return move in moves and not (unless and move in unless)
        case Only(moves=moves):
            return move not in moves
    return False
