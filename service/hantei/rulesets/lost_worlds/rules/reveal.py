"""The moment at which sealed moves are shown and pages read out (LW-B2, LW-6.2)."""

from hantei.kernel import EVERYONE, Table

from ..book.numbers import SPECIAL
from ..events.base import Numbered, ShownCard
from ..events.exchange import MoveRevealed, PageRead, Rejudged, XNumberGiven
from ..state import Declaration, Exchange, Fighter, LostWorlds
from .exchange import Half, clashes
from .statuses import tell_of_lost_turns


def reveal(game: LostWorlds, table: Table, sealed: dict[str, Declaration]) -> None:
    table.reveal()
    # In the order of the fight, not of sealing, so that the log is the same whoever was quicker.
    exchange = game.fight.exchange = Exchange({fighter: sealed[fighter] for fighter in game.fight.fighting()})
    for fighter, declared in exchange.declared.items():
        _show(table, game.fighter(fighter), declared)
    tell_of_lost_turns(table, map(game.fighter, exchange.declared))
    for clash in clashes(game, exchange).values():
        for half in clash.halves:
            _say_move_met(table, half, exchange.declared[half.reading.fighter.id])
        for half in clash.halves:
            _read_out(table, half)


def _show(table: Table, fighter: Fighter, declared: Declaration) -> None:
    card = fighter.book.card[declared.card] if declared.card else None
    if card and card.id in fighter.hand:
        fighter.hand.remove(card.id)
        fighter.played.append(card.id)
    move = Numbered.of(fighter.book.move[declared.move])
    shown = MoveRevealed(
        fighter.id, fighter.name, move, ShownCard.of(card) if card else None, declared.escape
    )
    rule = "LW-6.2" if card and card.converts else "LW-3.2" if declared.move in SPECIAL else "LW-B2"
    table.emit(rule, shown, to=EVERYONE)


def _say_move_met(table: Table, half: Half, declared: Declaration) -> None:
    reading = half.reading
    if reading.side.move.number != declared.move:
        table.emit("LW-B9", XNumberGiven(*_pair(half), Numbered.of(reading.side.move)), to=EVERYONE)
    if reading.rejudged:
        table.emit("LW-4", Rejudged(*_pair(half), Numbered.of(reading.rejudged)), to=EVERYONE)


def _read_out(table: Table, half: Half) -> None:
    entry = half.reading.entry
    read = PageRead(
        *_pair(half), entry.row, entry.column, entry.voided, Numbered.of(entry.page), entry.page.score
    )
    table.emit("LW-3.1" if half.against.move.number in SPECIAL else "LW-B2", read, to=EVERYONE)


def _pair(half: Half) -> tuple[str, str, str, str]:
    fighter, target = half.reading.fighter, half.against.fighter
    return fighter.id, fighter.name, target.id, target.name
