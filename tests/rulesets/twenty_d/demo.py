"""The demo table, as the tests of every folder open it."""

import pytest

from hantei import open_table
from hantei.kernel import Refused

AKIRA, BOTAN, CHIYO, THUG = "character-1", "character-2", "character-3", "character-4"


def demo(**opening):
    table = open_table("twenty-d", demo=True, **opening)
    return table, {seat.name: seat.id for seat in table.seats}


def refusal_of(table, seat, command, body):
    with pytest.raises(Refused) as refused:
        table.play(seat, command, body)
    return refused.value.told("en")
