"""The demo table, as the tests of every folder open it."""

import pytest

from hantei.registry import RULESETS
from tests.support.drivers import Denied, KernelDriver

AKIRA, CHIYO, THUG = "character-1", "character-3", "character-4"


def demo(**opening):
    table = KernelDriver(RULESETS["twenty-d"])
    seats = table.open({"demo": True, **opening})
    return table, seats


def refusal_of(table, seat, command, body):
    with pytest.raises(Denied) as denied:
        table.command(seat, command, body)
    return denied.value.refusal
