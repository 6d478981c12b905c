"""What a shown exchange comes to, pair by pair, given the choices so far. Nothing here changes the game."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ..book.instructions import Instruction, SetRange, each
from ..book.moves import Range
from ..options import HeightRule
from ..state import Exchange, LostWorlds, Pair
from .damage import Blow, critical_instructions, strike, takes_hold
from .legality import move_against
from .lookup import Reading, Side, read_pair


@dataclass(slots=True)
class Half:
    """One fighter's part in a clash."""

    reading: Reading
    against: Reading
    holds: bool
    """Whether their throw or grab has taken hold."""
    blow: Blow | None
    """What they do to the other."""

    def criticals_caused(self) -> list[Instruction]:
        return critical_instructions(self.reading, self.against, self.blow)


@dataclass(slots=True)
class Clash:
    """Two fighters' moves, met."""

    lone: Half
    opponent: Half

    @classmethod
    def of(cls, one: Side, other: Side, apart: Range, rule: HeightRule) -> "Clash":
        def half(own: Reading, against: Reading) -> Half:
            return Half(own, against, takes_hold(own, against, apart), strike(own, against, apart, rule))

        about_one, about_other = read_pair(one, other)
        return cls(half(about_one, about_other), half(about_other, about_one))

    @property
    def halves(self) -> tuple[Half, Half]:
        return self.lone, self.opponent

    @property
    def deadlocked(self) -> bool:
        """LW-2.3: both holds took, and only rock-paper-scissors can part them."""
        return self.lone.holds and self.opponent.holds

    def break_deadlock(self, winner: str | None) -> None:
        for half in self.halves:
            if half.reading.fighter.id != winner:
                half.holds, half.blow = False, None

    def other(self, half: Half) -> Half:
        return self.opponent if half is self.lone else self.lone

    def ranges_asked(self, half: Half) -> set[Range]:
        told = half.reading.instructions + self.other(half).criticals_caused()
        return {instruction.range for instruction in each(SetRange, told)}

    def next_range(self, *, lone_may_close: bool = True) -> Range:
        by_lone = self.ranges_asked(self.lone) - (set() if lone_may_close else {Range.POINT_BLANK})
        return prevailing(by_lone | self.ranges_asked(self.opponent))


def prevailing(asked: Collection[Range]) -> Range:
    """LW-B4: extended beats point-blank, which beats close. LW-5.1: unasked, point-blank lapses."""
    return next((apart for apart in (Range.EXTENDED, Range.POINT_BLANK) if apart in asked), Range.CLOSE)


def clashes(game: LostWorlds, exchange: Exchange) -> dict[str, Clash]:
    """Each pair's clash, by opponent."""
    return {pair.opponent: _clash(game, exchange, pair) for pair in game.fight.live_pairs}


def damaged(met: Iterable[tuple[str, Clash]]) -> list[str]:
    """LW-B9: the opponents whom the lone fighter's move would damage."""
    return [opponent for opponent, clash in met if clash.lone.blow and clash.lone.blow.damage]


def approached(met: Iterable[tuple[str, Clash]]) -> list[str]:
    """LW-5.1: the opponents who are at point-blank range next only if the lone fighter closes with them."""
    return [
        opponent for opponent, clash in met if clash.next_range() != clash.next_range(lone_may_close=False)
    ]


def _clash(game: LostWorlds, exchange: Exchange, pair: Pair) -> Clash:
    def side(fighter_id: str) -> Side:
        fighter, declared = game.fighter(fighter_id), exchange.declared[fighter_id]
        move = move_against(fighter, fighter.book.move[declared.move], pair.range)
        return Side(fighter, move, fighter.book.card[declared.card] if declared.card else None)

    clash = Clash.of(side(game.fight.lone), side(pair.opponent), pair.range, game.options.height_rule)
    if pair.opponent in exchange.janken:
        clash.break_deadlock(exchange.janken[pair.opponent])
    if exchange.targets is not None and pair.opponent not in exchange.targets:
        clash.lone.blow = None
    return clash
