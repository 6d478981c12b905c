"""Edits that would break a rule, though play could go on for a while, are refused by name."""

import msgspec
import pytest

from hantei import open_table
from hantei.engine.export import read_export
from hantei.engine.verification import verify
from hantei.kernel import Refused


@pytest.fixture
def state():
    return open_table("lost-worlds", demo=True, seed=1).state()


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("fighters.0.bodyPoints", 1000, "body points outside"),
        ("fighters.0.mods", {"70": 2147483647}, "cannot have a MOD"),
        (
            "fighters.0.effects",
            [{"instruction": {"type": "Bonus", "amount": 1}, "opponent": "character-99"}],
            "has an effect from",
        ),
        ("latestFight.turn", -1, "turn is outside"),
        ("latestFight.pairs", [], "against 1 to 4 others"),
        ("latestFight.pairs.0.winner", "character-1", "does not suit its ending"),
        ("latestFight.runners", ["character-99"], "a runner is not"),
        (
            "steps.0",
            {"type": "CardsStep", "id": "step-9", "undecided": ["character-1", "character-1"]},
            "awaited twice",
        ),
        (
            "steps.0",
            {
                "type": "JankenStep",
                "id": "step-9",
                "opponent": "character-2",
                "sealed": {"character-99": "ROCK"},
            },
            "outside its pair",
        ),
        (
            "steps.0",
            {
                "type": "TargetsStep",
                "id": "step-9",
                "purpose": "DAMAGE",
                "among": ["character-2"],
                "count": 2,
            },
            "not a choice",
        ),
    ],
)
def test_a_fault_is_named(state, path, value, fault):
    open_table("lost-worlds", state=state)
    *parents, key = (int(part) if part.isdigit() else part for part in path.split("."))
    holder = state["game"]
    for parent in parents:
        holder = holder[parent]
    holder[key] = value
    with pytest.raises(Refused, match=fault):
        open_table("lost-worlds", state=state)


def test_a_changed_mod_survives_a_state_and_an_export_though_json_makes_its_move_a_string():
    table = open_table("lost-worlds", demo=True, seed=1)
    table.play("gm", "correct-mod", {"character": "character-2", "move": 52, "value": 7})
    assert open_table("lost-worlds", state=table.state()).view("gm").characters[1].move(52).mod == 7
    assert verify(table.ruleset, read_export(msgspec.json.encode(table.export()))).replayed
