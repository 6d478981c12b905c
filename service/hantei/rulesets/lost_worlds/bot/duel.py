"""A duel as the computer imagines it. Each exchange is played by the real rules, on a scratch table."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Final, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from hantei.kernel import GM_SEAT, Audience, Event, Table, work_id

from ..book.format import Book, CardKind
from ..book.instructions import Bonus, Duration, Standing
from ..book.moves import Gear, Piece, Range, comparable
from ..book.numbers import ESCAPE_MOVE
from ..options import HeightRule, Options
from ..rules.aftermath import conclude
from ..rules.exchange import clashes
from ..rules.fights import square_up
from ..rules.legality import open_moves
from ..state import Declaration, Effect, Exchange, Fight, Fighter, GearState, LostWorlds, Pair
from ..view import FighterView

FIRST: Final = "first"
SECOND: Final = "second"
AMPLE: Final = 100_000
"""Body points with which nobody falls or heals to the full, so that an exchange shows its whole effect."""


class StandIn(Fighter, kw_only=True):
    """A fighter who carries their book, and so can be sent to another process or read from a file."""

    carried: Book

    @property
    def book(self) -> Book:
        return self.carried

    @classmethod
    def fresh(cls, book: Book) -> Self:
        return cls.of_book(FIRST, book.name, GM_SEAT, work_id(book), book, carried=book)

    @classmethod
    def seen(cls, fighter: FighterView) -> Self:
        """All that everyone can see of a fighter."""
        gear: dict[Piece, GearState | None] = {Gear.WEAPON: fighter.weapon, Gear.SHIELD: fighter.shield}
        gear |= {comparable(piece.name): piece.state for piece in fighter.named_gear}
        return cls(
            fighter.id,
            fighter.name,
            fighter.seat,
            fighter.book_id,
            height=fighter.height,
            weight=fighter.weight,
            attacks=fighter.attacks,
            card_points=fighter.card_points,
            body_points=fighter.body_points,
            max_body_points=fighter.max_body_points,
            gear={piece: state for piece, state in gear.items() if state},
            mods=fighter.changed_mods(),
            effects=[Effect(effect.instruction, effect.opponent) for effect in fighter.effects],
            played=[card.id for card in fighter.played],
            statuses=[status.masked() for status in fighter.statuses if status.shows_in_play],
            carried=fighter.book,
        )

    @property
    def build(self) -> str:
        """A hash of all about the fighter that counts in a duel without cards, and does not change in it."""
        return work_id(
            [self.book_id, self.height, self.weight, self.max_body_points, sorted(self.mods.items())]
        )


class Bearing(NamedTuple):
    """What a fighter carries from one turn to the next, besides body points. Effects are kept as JSON."""

    gear: tuple[tuple[Piece, GearState], ...]
    items: tuple[str, ...]
    bonuses: tuple[bytes, ...] = ()
    lasting_restrictions: tuple[bytes, ...] = ()
    restrictions: tuple[bytes, ...] = ()

    @classmethod
    def of(cls, fighter: Fighter, opponent: str) -> Self:
        bonuses: list[bytes] = []
        lasting: set[bytes] = set()
        passing: set[bytes] = set()
        for effect in fighter.effects:
            if effect.opponent in (None, opponent):
                written = msgspec.json.encode((effect.instruction, effect.opponent is None))
                if isinstance(effect.instruction, Bonus):
                    bonuses.append(written)
                else:
                    (lasting if effect.instruction.lasts is Duration.FIGHT else passing).add(written)
        return cls(
            tuple(sorted(fighter.gear.items())),
            tuple(sorted({card.id for card in fighter.items_in_play()})) if fighter.played else (),
            tuple(sorted(bonuses)),
            tuple(sorted(lasting)),
            tuple(sorted(passing)),
        )

    def still_under(self, lasting: tuple[bytes, ...]) -> Self:
        return self._replace(lasting_restrictions=tuple(sorted({*self.lasting_restrictions, *lasting})))


class Stance(NamedTuple):
    """All of a duel's position but the body points."""

    range: Range
    first: Bearing
    second: Bearing

    @classmethod
    def of(cls, apart: Range, first: Fighter, second: Fighter) -> Self:
        return cls(apart, Bearing.of(first, second.id), Bearing.of(second, first.id))

    def swapped(self) -> "Stance":
        return Stance(self.range, self.second, self.first)

    def alone(self) -> "Stance":
        """Without what the second fighter carries."""
        return Stance(self.range, self.first, Bearing((), ()))

    def unrestricted(self) -> "Stance":
        return Stance(self.range, Bearing(*self.first[:3]), Bearing(*self.second[:3]))


class Choice(NamedTuple):
    """A `Declaration` that can be a key."""

    move: int
    card: str | None = None
    escape: bool = False


class Result(NamedTuple):
    """What an exchange leads to. Each pair holds the first fighter's value, then the second's."""

    stance: Stance
    changes: tuple[int, int]
    """To body points, before the maximum is applied."""
    kept_away: tuple[bool, bool]
    """Whether the fighter saw to it that a pair at extended range stayed there."""
    escaped: tuple[bool, bool]


Results = tuple[Result, ...]
"""Equally likely: one result, or the three of rock-paper-scissors."""


@dataclass(frozen=True)
class Duel:
    """Two fighters, whatever state they are in. Duels with the same builds, rule and statuses are equal."""

    builds: tuple[str, str]
    height_rule: HeightRule
    first: StandIn = field(compare=False)
    second: StandIn = field(compare=False)
    statuses: tuple[bytes, ...] = ()
    """Each fighter's as JSON, if either has any. They count in every exchange, and never run out."""

    @classmethod
    def between(cls, first: StandIn, second: StandIn, height_rule: HeightRule) -> Self:
        both = replace(first, id=FIRST), replace(second, id=SECOND)
        statuses = [each.statuses for each in both] if first.statuses or second.statuses else []
        return cls((first.build, second.build), height_rule, *both, tuple(map(msgspec.json.encode, statuses)))

    def without_statuses(self) -> "Duel":
        """The duel that is solved."""
        first, second = replace(self.first, statuses=[]), replace(self.second, statuses=[])
        return Duel(self.builds, self.height_rule, first, second)

    @cached_property
    def swapped(self) -> "Duel":
        first, second = replace(self.second, id=FIRST), replace(self.first, id=SECOND)
        return Duel((self.builds[1], self.builds[0]), self.height_rule, first, second, self.statuses[::-1])

    @property
    def full_health(self) -> tuple[int, int]:
        return self.first.max_body_points, self.second.max_body_points

    def opening(self) -> Stance:
        first, second = copy(self.first), copy(self.second)
        square_up(first, [SECOND])
        square_up(second, [FIRST])
        return Stance.of(Pair(SECOND).range, first, second)

    def laid_out(self, stance: Stance) -> LostWorlds:
        fighters = [_bearing(self.first, stance.first, SECOND), _bearing(self.second, stance.second, FIRST)]
        fight = Fight(FIRST, [Pair(SECOND, stance.range)])
        return LostWorlds(self._options, fighters=fighters, latest_fight=fight)

    def open_moves(self, stance: Stance) -> tuple[int, ...]:
        """The first fighter's."""
        return _open_moves(self, stance.alone())

    def results(self, stance: Stance, firsts: Iterable[Choice], seconds: list[Choice]) -> list[list[Results]]:
        """A row for each of the first fighter's choices. Restrictions have no say in what a move does."""
        free = stance.unrestricted()
        rows = [[_exchange(self, free, first, second) for second in seconds] for first in firsts]
        lasting = stance.first.lasting_restrictions, stance.second.lasting_restrictions
        return [[_carry_over(cell, lasting) for cell in row] for row in rows] if any(lasting) else rows

    @cached_property
    def _options(self) -> Options:
        return Options(self.height_rule)


def choices(moves: Iterable[int]) -> list[Choice]:
    """Each move with no card, and an escape if that is open."""
    plain = [Choice(move) for move in moves]
    return [*plain, Choice(ESCAPE_MOVE, escape=True)] if Choice(ESCAPE_MOVE) in plain else plain


def mean_losses(row: list[Results]) -> list[float]:
    """The body points that each fighter loses, if every exchange in the row is as likely as any other."""
    return [
        sum(max(-result.changes[side], 0) / len(cell) for cell in row for result in cell) / len(row)
        for side in (0, 1)
    ]


class _Unrecorded(Table):
    def __init__(self) -> None:
        pass

    def emit(self, rule: str | None, event: Event, *, to: Audience) -> None:
        pass


@lru_cache(maxsize=4096)
def _open_moves(duel: Duel, stance: Stance) -> tuple[int, ...]:
    game = duel.laid_out(stance)
    return tuple(open_moves(game, game.fighters[0]))


@lru_cache(maxsize=32_768)
def _exchange(duel: Duel, stance: Stance, first: Choice, second: Choice) -> Results:
    if result := _play(duel, stance, first, second, {}):
        return (result,)
    parted = (_play(duel, stance, first, second, {SECOND: winner}) for winner in (FIRST, SECOND, None))
    return tuple(filter(None, parted))


def _play(
    duel: Duel, stance: Stance, first: Choice, second: Choice, janken: dict[str, str | None]
) -> Result | None:
    """None if it comes to rock-paper-scissors."""
    game = duel.laid_out(stance)
    one, other = game.fighters
    for fighter, choice in ((one, first), (other, second)):
        card = choice.card
        if card and fighter.book.card[card].kind is CardKind.ITEM and card not in fighter.played:
            fighter.played.append(card)
    exchange = Exchange({FIRST: Declaration(*first), SECOND: Declaration(*second)}, janken)
    met = clashes(game, exchange)
    clash = met[SECOND]
    if clash.deadlocked:
        return None
    conclude(game, _Unrecorded(), exchange, met)
    distant, fight = stance.range is Range.EXTENDED, game.fight
    return Result(
        _shared(Stance.of(fight.pairs[0].range, one, other)),
        (one.body_points - AMPLE, other.body_points - AMPLE),
        (
            distant and Range.EXTENDED in clash.ranges_asked(clash.lone),
            distant and Range.EXTENDED in clash.ranges_asked(clash.opponent),
        ),
        (FIRST in fight.runners, SECOND in fight.runners),
    )


@lru_cache(maxsize=4096)
def _shared(stance: Stance) -> Stance:
    """One copy of a stance, for the many results that lead to it."""
    return stance


@lru_cache(maxsize=8192)
def _carry_over(results: Results, lasting: tuple[tuple[bytes, ...], tuple[bytes, ...]]) -> Results:
    return tuple(
        result._replace(stance=Stance(apart, first.still_under(lasting[0]), second.still_under(lasting[1])))
        for result in results
        for apart, first, second in [result.stance]
    )


def _bearing(fighter: StandIn, bearing: Bearing, opponent: str) -> Fighter:
    written = bearing.bonuses + bearing.lasting_restrictions + bearing.restrictions
    return replace(
        fighter,
        body_points=AMPLE,
        max_body_points=2 * AMPLE,
        gear=dict(bearing.gear),
        effects=[_effect(each, opponent) for each in written],
        played=list(bearing.items),
    )


@lru_cache(maxsize=1024)
def _effect(written: bytes, opponent: str) -> Effect:
    instruction, from_a_card = msgspec.json.decode(written, type=tuple[Standing, bool])
    return Effect(instruction, None if from_a_card else opponent)
