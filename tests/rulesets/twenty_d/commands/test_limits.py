"""How much a table holds."""

import pytest

from tests.rulesets.twenty_d.demo import AKIRA, demo, refusal_of


@pytest.mark.parametrize(
    ("command", "body", "room", "code"),
    [
        ("add-character", {"name": "Extra"}, 32 - 5, "TABLE_FULL"),
        ("grant-book", {"character": AKIRA, "effect": "overheat"}, 64 - 1, "TOO_MANY_BOOKS"),
    ],
)
def test_a_table_fills_to_its_limit_and_no_further(command, body, room, code):
    table, _ = demo()
    for _ in range(room):
        table.play("gm", command, body)
    assert refusal_of(table, "gm", command, body).code == code


def test_effects_added_over_several_commands_share_one_limit():
    table, _ = demo()
    effects = [{"id": f"e{n}", "name": "Effect", "ability": "VICE", "unlock": 9} for n in range(201)]
    table.play("gm", "set-options", {"effects": effects[:200]})
    table.play("gm", "set-options", {"effects": effects[199:200]})
    assert refusal_of(table, "gm", "set-options", {"effects": effects[200:]}).code == "INVALID_INPUT"
