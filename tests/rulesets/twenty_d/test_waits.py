"""Timeouts in an export, and before players. Each default move has a scenario."""

from hantei import import_table
from tests.rulesets.twenty_d.demo import AKIRA, CHIYO, THUG, demo

WARFARE = {"character": CHIYO, "target": THUG, "achievement": 1}


def time_out(table):
    (wait,) = (wait for wait in table.waiting_for if not wait.optional)
    table.play("gm", "time-out", {"step": wait.step})
    return wait.kind


def test_an_export_with_every_kind_of_timeout_verifies():
    table, seats = demo(script={"dice": [2, 5]})
    table.play("gm", "wage-psychological-warfare", WARFARE)
    kinds = [time_out(table)]
    table.play("gm", "start-combat")
    kinds.append(time_out(table))
    table.play(seats["Akira"], "try-adrenaline", {"character": AKIRA, "step": table.waiting_for[0].step})
    kinds += [time_out(table), time_out(table)]

    assert kinds == ["resist", "turn", "boosters", "next-round"]
    copy = import_table(table.export()).view("gm")
    assert (copy.round, copy.characters[0].wounded, copy.characters[0].boosters) == (2, 1, 3)


def test_a_timed_out_enemy_keeps_its_die_and_figures_from_players():
    table, seats = demo(script={"dice": [4]})
    table.play("gm", "wage-psychological-warfare", WARFARE)
    time_out(table)
    told = [event for event in table.events(seats["Chiyo"]) if event.revision == table.revision]
    assert [(event.type, event.figure_changes) for event in told] == [
        ("TimedOut", []),
        ("EnemyActed", []),
        ("PsychologicalWarfareResolved", []),
    ]


def test_a_table_of_real_dice_is_not_held_up_by_an_absent_enemy():
    table, _ = demo(real_dice="REQUIRED")
    table.play("gm", "wage-psychological-warfare", WARFARE)
    assert time_out(table) == "resist"
    assert table.waiting_for == []
