"""Each test here restates something that hurt the users of a similar system, and names that report."""

import pytest

from tests.support.table import Table


@pytest.fixture
def duel(hantei):
    """Lost Worlds: Kaya (`seat-1`) and Gensai (`seat-2`) are both awaited for their first move."""
    return Table.open(hantei, "lost-worlds", demo=True)


@pytest.fixture
def party(hantei):
    """Sword World PBC: Aldo (`seat-1`) has been called on for a check."""
    table = Table.open(hantei, "sword-world-pbc", demo=True, script={"cards": ["DJ", "C4"]})
    check = {"character": "character-1", "skill": "FIGHTER", "ability": "STRENGTH", "targetValue": 18}
    table.play("gm", "call-check", check)
    return table
