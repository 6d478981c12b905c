"""The arithmetic of clocks, with the time given. Every expected figure is worked out by hand."""

import pytest

from examples.cho_han.betting import ShakeCup
from hantei.kernel import Wait
from hantei.kernel.common_commands.clock import (
    AbandonTable,
    ExtendClock,
    GiveGrace,
    RemoveClock,
    RunOut,
    SetClock,
    TimeControl,
)
from hantei.kernel.common_commands.talk import Note
from hantei.kernel.common_commands.timeouts import OnTimeout
from hantei.kernel.common_commands.undo import Undo
from hantei.sessions.clock import Timing

START = 1_000_000
ANN = Wait("step-1", "move", "ann", "character-1", False)
ANN_AGAIN = Wait("step-2", "move", "ann", "character-1", False)
ANNS_OTHER = Wait("step-3", "move", "ann", "character-3", False)
BOB = Wait("step-1", "move", "bob", "character-2", False)
MOVE = Note("a move")


class Table:
    """Times are in seconds from the start."""

    def __init__(self, *waits, **control):
        self.timing = Timing.under(TimeControl(**control) if control else None, START)
        self.at(0, None, *waits)

    def at(self, seconds, command, *waits, seat="gm"):
        return self.timing.advance(waits, seat, command, START + seconds * 1000)

    @property
    def deadlines(self):
        return [(deadline - START) / 1000 for _, deadline in self.timing.running()]

    def bank(self, seat, seconds):
        return self.timing.bank_left(seat, START + seconds * 1000) / 1000


def test_a_wait_keeps_its_times_until_it_is_answered():
    table = Table(ANN, BOB, seconds=60)
    assert table.at(10, MOVE, ANN, BOB) == []
    assert table.at(20, MOVE, BOB) == []
    assert table.deadlines == [60]
    (begun,) = table.at(30, MOVE, ANN_AGAIN)
    assert (begun.since, table.deadlines) == (START + 30_000, [90])


def test_an_optional_wait_has_no_deadline_until_it_is_needed():
    table = Table(Wait("step-1", "move", "ann", "character-1", True), seconds=60)
    assert table.deadlines == []
    table.at(50, MOVE, ANN)
    assert table.deadlines == [110]


def test_a_bank_is_drawn_on_only_past_the_moves_own_time():
    table = Table(ANN, BOB, seconds=10, bank_seconds=100)
    assert table.deadlines == [110, 110]
    table.at(8, MOVE, ANN)
    table.at(40, MOVE, ANN_AGAIN, BOB)
    assert (table.bank("ann", 40), table.bank("bob", 40)) == (70, 100)
    assert table.deadlines == [40 + 10 + 70, 40 + 10 + 100]


def test_two_waits_drain_a_bank_no_faster_than_one():
    table = Table(ANN, seconds=10, bank_seconds=100)
    table.at(20, MOVE, ANN, ANNS_OTHER)
    assert table.deadlines == [110, 110]
    table.at(50, MOVE, ANNS_OTHER)
    assert (table.bank("ann", 50), table.deadlines) == (60, [110])


def test_a_timeout_empties_the_bank_and_the_same_wait_begins_anew():
    table = Table(ANN, BOB, seconds=10, bank_seconds=5)
    assert len(table.at(15, RunOut("step-1", "character-1"), ANN, BOB)) == 1
    assert table.deadlines == [25, 15]


def test_a_pause_stops_the_move_and_the_bank():
    table = Table(ANN, seconds=10, bank_seconds=20)
    table.at(15, SetClock(TimeControl(10, bank_seconds=20, paused=True)), ANN)
    assert table.deadlines == []
    table.at(500, MOVE, ANN, BOB)
    table.at(1000, SetClock(TimeControl(10, bank_seconds=20)), ANN, BOB)
    assert table.deadlines == [1015, 1030]


def test_new_seconds_start_the_waits_afresh_and_the_same_do_not():
    table = Table(ANN)
    table.at(5, SetClock(TimeControl(60)), ANN)
    table.at(20, SetClock(TimeControl(60)), ANN)
    assert table.deadlines == [65]
    table.at(30, SetClock(TimeControl(10)), ANN)
    assert (table.deadlines, table.timing.waits[0].since) == ([40], START)
    table.at(31, RemoveClock(), ANN)
    assert table.deadlines == []


def test_an_extension_is_for_one_seat_or_for_all():
    table = Table(ANN, BOB, seconds=60)
    table.at(1, ExtendClock(30, "bob"), ANN, BOB)
    table.at(2, ExtendClock(5, None), ANN, BOB)
    assert table.deadlines == [65, 95]


def test_taking_a_move_back_gains_a_player_no_time():
    table = Table(ANN, BOB, seconds=60)
    table.at(50, MOVE, BOB, seat="ann")
    assert table.at(55, Undo(), ANN, BOB, seat="ann") == []
    assert table.deadlines == [60, 60]


def test_a_move_that_the_gm_undoes_has_its_whole_time_again():
    table = Table(ANN, BOB, seconds=60)
    table.at(50, MOVE, BOB, seat="ann")
    table.at(55, Undo(), ANN, BOB)
    assert table.deadlines == [115, 60]


def test_grace_lengthens_only_the_waits_that_have_less():
    table = Table(ANN, BOB, seconds=100)
    table.at(1, ExtendClock(1000, "bob"), ANN, BOB)
    table.at(300, GiveGrace(60), ANN, BOB)
    assert table.deadlines == [360, 1100]


def test_grace_is_whole_for_each_of_a_seats_waits():
    table = Table(ANN, seconds=10, bank_seconds=20)
    table.at(5, MOVE, ANN, ANNS_OTHER)
    table.at(300, GiveGrace(10), ANN, ANNS_OTHER)
    assert table.deadlines == [310, 310]


@pytest.mark.parametrize(
    ("between", "graces"),
    [
        (Note("Wait for me."), 2),
        (ShakeCup(), 1),
        (ExtendClock(5, "ann"), 1),
        (RunOut("step-1", "character-2", OnTimeout.DEFAULT), 1),
    ],
)
def test_chat_does_not_break_a_row_of_grace_periods(between, graces):
    """Or a player could chat for as long as the worker stays late."""
    table = Table(ANN, seconds=10)
    table.at(20, GiveGrace(10), ANN)
    table.at(25, between, ANN, seat="ann")
    table.at(40, GiveGrace(10), ANN)
    assert table.timing.clock.graces == graces


def test_an_abandoned_table_resumes_with_whole_moves():
    table = Table(ANN, seconds=10)
    table.at(10, AbandonTable(), ANN)
    assert table.deadlines == []
    table.at(900, SetClock(TimeControl(10)), ANN)
    assert table.deadlines == [910]
