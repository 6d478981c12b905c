"""Edits that would break a rule, though play could go on for a while, are refused by name."""

import pytest

from hantei import open_table
from hantei.kernel import Refused
from tests.rulesets.twenty_d.demo import CHIYO, THUG, demo


@pytest.fixture
def state():
    """The thug has yet to resist, and a round is ending."""
    table, _ = demo(seed=1)
    table.play("gm", "wage-psychological-warfare", {"character": CHIYO, "target": THUG, "achievement": 9})
    table.play("gm", "start-combat")
    table.play("gm", "end-round")
    return table.state()


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("outcome", {"winners": ["character-99"], "losers": []}, "the outcome names characters"),
        ("steps.0.achievement", -1, "achievements are in range"),
        ("steps.0.target", "character-1", "only enemies resist"),
        ("steps.1.trading", {"character-1": 5}, "offered adrenaline twice"),
        ("pcs.0.ideaGauge", 9, "combat-idea gauge must be from 0 to 8"),
        ("pcs.0.pool", {"life": 20, "active": 21, "fatigued": -1}, "fatigue must be from 0"),
        ("pcs.0.today.readingHours", 18, "fit in a day"),
        ("pcs.0.today.books", ["book-1", "book-1"], "today's books"),
        ("enemies.0.maxVigor", 0, "maximum vigor must be from 1 to 999"),
        ("enemies.0.vigor", 13, "within its maximum"),
    ],
)
def test_a_fault_is_named(state, path, value, fault):
    open_table("twenty-d", state=state)
    *parents, key = (int(part) if part.isdigit() else part for part in path.split("."))
    holder = state["game"]
    for parent in parents:
        holder = holder[parent]
    holder[key] = value
    with pytest.raises(Refused, match=fault):
        open_table("twenty-d", state=state)
