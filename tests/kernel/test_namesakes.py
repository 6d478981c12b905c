"""Characters of one name are numbered in labels and in the log, and keep the `name` that they were given."""

import pytest

from examples import cho_han
from hantei import import_table, open_table


def table_of(*names):
    table = open_table(cho_han.RULESET, seed=1)
    for name in names:
        table.play("gm", "add-gambler", {"name": name})
    return table


def shown(table):
    return [gambler.display_name for gambler in table.view("gm").gamblers]


@pytest.mark.parametrize(
    ("names", "display_names"),
    [
        (["Oryu", "Ichi"], ["Oryu", "Ichi"]),
        (["ゴブリン"] * 3, ["ゴブリン", "ゴブリン 2", "ゴブリン 3"]),
        (["Ichi", "ICHI"], ["Ichi", "ICHI 2"]),
        (["Ichi", "Ichi 2", "Ichi"], ["Ichi", "Ichi 2", "Ichi 3"]),
        (["あ" * 60] * 2, ["あ" * 60, "あ" * 58 + " 2"]),
    ],
)
def test_a_namesake_gets_the_first_free_number(names, display_names):
    table = table_of(*names)
    assert shown(table) == display_names
    assert [gambler.name for gambler in table.view("gm").gamblers] == names


def test_the_log_tells_them_apart():
    texts = [event.text for event in table_of("Ichi", "Ichi").events("gm")[-2:]]
    assert texts == ["Ichi joins the game.", "Ichi 2 joins the game."]


def test_an_actions_options_tell_them_apart():
    table = open_table("magic-circle")
    for _ in range(2):
        table.play("gm", "add-character", {"name": "ゴブリン"})
    (action,) = (each for each in table.actions("gm") if each.command == "add-adverse")
    assert [option.label for option in action.choices[0].options] == ["ゴブリン", "ゴブリン 2"]


def test_an_undo_frees_the_number():
    table = table_of("Ichi", "Ichi")
    table.play("gm", "undo")
    table.play("gm", "add-gambler", {"name": "Ichi"})
    assert shown(table) == ["Ichi", "Ichi 2"]


def test_both_names_survive_an_export():
    copy = import_table(table_of("Ichi", "Ichi").export(), ruleset=cho_han.RULESET)
    assert (shown(copy), copy.view("gm").gamblers[1].name) == (["Ichi", "Ichi 2"], "Ichi")
