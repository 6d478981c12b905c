"""The computer's PCs and enemies at the demo table, whose checks go by the example recipe."""

import pytest
from msgspec import to_builtins

from hantei import open_table

LEVELS = ["EASY", "NORMAL", "HARD"]
THINKING = ["NORMAL", "HARD"]
AKIRA, BOTAN, CHIYO, THUG, BOSS = (f"character-{number}" for number in range(1, 6))


def fighting(*dice, **akiras):
    """Round 1, after Akira has taken these wounds and this fatigue of his 20 dice."""
    table = open_table("twenty-d", demo=True, seed=1, script={"dice": list(dice)})
    table.play("gm", "start-combat")
    if akiras:
        table.play("gm", "harm", {"character": AKIRA} | akiras)
    return table


def without_blows(table):
    """A recipe of the table's own has none for blows, so the GM still says what an achievement does."""
    table.play("gm", "set-options", {"recipe": to_builtins(table.view("gm").recipe) | {"name": "House"}})
    return table


def commands(table, level, seat="seat-1"):
    return [each.command for each in table.suggestions(seat, level)]


def told(table, kind):
    return [getattr(event, "character", None) for event in table.events("gm") if event.type == kind]


def melee(table, seat, character):
    table.play(seat, "check", {"character": character, "ability": "MELEE"})


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(
    ("state", "advice"),
    [
        ({}, "decline-adrenaline"),
        ({"fatigue": 15}, "try-adrenaline"),
        ({"fatigue": 20}, "try-adrenaline"),
        ({"wounds": 9, "fatigue": 5}, "decline-adrenaline"),
    ],
)
def test_adrenaline_is_for_the_spent_and_stops_short_of_a_serious_wound(level, state, advice):
    table = fighting(**state)
    table.play("gm", "end-round")
    assert commands(table, level)[0] == advice


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_tries_adrenaline_that_could_kill(level):
    """A tenth wound is serious, and a 5 or a 6 leaves him fainted."""
    table = fighting(wounds=9, fatigue=11)
    table.play("gm", "end-round")
    (only,) = table.suggestions("seat-1", level)
    assert only.command == "decline-adrenaline"
    assert only.reason.endswith("It is left dead 33% of the time.")


def test_the_reason_gives_the_mean():
    """5 - 1 + (1 + 2 + 3 + 4) / 6."""
    table = fighting(fatigue=15)
    table.play("gm", "end-round")
    table.language = "ja"
    assert "5個から平均5.7個になり、負傷は1個(重傷点10)" in table.suggestions("seat-1")[0].reason


@pytest.mark.parametrize(
    ("level", "roll", "fatigue", "boosters"),
    [
        ("EASY", 5, 1, 1),
        ("NORMAL", 5, 1, 2),
        ("HARD", 5, 1, 2),
        ("NORMAL", 6, 10, 0),
        ("HARD", 6, 10, 0),
        *((level, 5, 18, 0) for level in LEVELS),
    ],
)
def test_boosters_are_taken_when_cheap_and_never_with_the_last_die(level, roll, fatigue, boosters):
    table = fighting(roll, fatigue=fatigue)
    table.play("gm", "end-round")
    table.play("seat-1", "try-adrenaline", {"step": "step-1", "character": AKIRA})
    assert table.suggestions("seat-1", level)[0].input["boosters"] == boosters


@pytest.mark.parametrize("level", THINKING)
def test_each_pc_uses_its_best_ability(level):
    """At 6 stars, half of Botan's 20 dice succeed, and the bonus is 2."""
    table = fighting()
    (akira,), (botan,) = (table.suggestions(seat, level) for seat in ("seat-1", "seat-2"))
    assert (akira.input["ability"], botan.input["ability"]) == ("MELEE", "RANGED")
    assert "20D6 averages 12.0" in botan.reason


@pytest.mark.parametrize("level", THINKING)
def test_a_die_is_held_back_where_fainting_would_be_death(level):
    """Chiyo has no relief, so with both her dice two 1s would kill her."""
    table = fighting()
    table.play("gm", "harm", {"character": CHIYO, "wounds": 18})
    assert {each.input["dice"] for each in table.suggestions("seat-3", level)} == {1}


@pytest.mark.parametrize("level", THINKING)
def test_it_produces_a_sub_weapon_and_works_on_a_wavering_enemy(level):
    table = fighting()
    table.play("gm", "mark-weapon", {"character": BOTAN, "state": "OUT_OF_AMMUNITION"})
    table.play("gm", "set-nerve", {"character": THUG, "nerve": "WAVERING"})
    assert commands(table, level, "seat-2") == ["produce-sub-weapon"]
    assert commands(table, level, "seat-3") == ["wage-psychological-warfare"]


@pytest.mark.parametrize("level", LEVELS)
def test_the_gms_bot_runs_each_enemy_once_and_waits_for_the_players(level):
    table = without_blows(fighting())
    table.set_bot("gm", level)
    assert table.play_bots() == 2
    assert told(table, "EnemyActed") == [THUG, BOSS]
    melee(table, "seat-1", AKIRA)
    melee(table, "seat-2", BOTAN)
    assert table.play_bots() == 0
    melee(table, "seat-3", CHIYO)
    assert table.play_bots() == 1
    assert {wait.kind for wait in table.waiting_for} == {"adrenaline", "next-round"}


def test_resisting_does_not_use_an_enemys_action():
    table = without_blows(fighting(2))
    table.play("gm", "set-nerve", {"character": THUG, "nerve": "WAVERING"})
    table.play("gm", "wage-psychological-warfare", {"character": CHIYO, "target": THUG, "achievement": 0})
    table.set_bot("gm", "NORMAL")
    table.play_bots()
    assert told(table, "EnemyActed") == [THUG, THUG, BOSS]


@pytest.mark.parametrize("recipe", [True, False])
def test_bots_alone_wait_for_the_gm_to_judge_each_round(recipe):
    table = without_blows(fighting()) if recipe else fighting()
    table.play("gm", "set-options", {"exampleRecipe": False})
    for seat in table.seats:
        table.set_bot(seat.id, "HARD")
    table.set_bot("gm", "HARD")
    assert table.play_bots() == (5 if recipe else 2)
    table.play("gm", "harm", {"character": BOSS, "wounds": 3})
    table.play_bots()
    assert table.view("gm").round == 2
    assert len(told(table, "Harmed")) == 1


def test_a_clocks_bot_repeats_no_action_and_ends_the_round():
    table = without_blows(fighting())
    table.play("gm", "enemy-act", {"character": THUG})
    table.play("gm", "time-out", {"step": "turn-1-gm", "onTimeout": "BOT"})
    assert told(table, "EnemyActed") == [THUG, BOSS]
    assert table.view("gm").round_ending


@pytest.mark.parametrize(
    ("level", "order"), [("EASY", "FREE"), ("NORMAL", "PCS_FIRST"), ("HARD", "ENEMIES_FIRST")]
)
def test_bots_alone_fight_to_a_finish_where_blows_are_resolved(level, order):
    table = fighting()
    table.play("gm", "set-options", {"turnOrder": order})
    for seat in {"gm", *(seat.id for seat in table.seats)}:
        table.set_bot(seat, level)
    table.play_bots()
    assert table.view("gm").table.outcome
    assert set(told(table, "BlowResolved")) >= {AKIRA, BOTAN, BOSS}


@pytest.mark.parametrize(("shown", "target"), [(False, THUG), (True, BOSS)])
def test_it_strikes_the_weakest_enemy_only_if_it_can_know(shown, target):
    table = fighting()
    table.play("gm", "harm", {"character": BOSS, "wounds": 19})
    table.play("gm", "show-enemy", {"character": BOSS, "shown": shown})
    assert table.suggestions("seat-1", "NORMAL")[0].input["target"] == target


@pytest.mark.parametrize(("roll", "boosters"), [(2, 0), (4, 3)])
def test_it_spends_boosters_on_a_defence_that_would_fall_short(roll, boosters):
    """Akira averages 20 / 3 + 1. The boss has 6 + 2 when calm, and 10 + 2 all-out. A booster adds 2."""
    table = fighting(roll)
    table.play("gm", "enemy-act", {"character": BOSS, "target": AKIRA})
    best = table.suggestions("seat-1", "NORMAL")[0]
    assert (best.command, best.input["ability"], best.input["boosters"]) == ("defend", "MELEE", boosters)


@pytest.mark.parametrize(("achievement", "using"), [(1, []), (5, ["lunge"])])
def test_it_uses_an_effect_that_is_worth_its_booster(achievement, using):
    table = fighting()
    use = {"achievement": achievement, "boosterCost": 1}
    lunge = {"id": "lunge", "name": "Lunge", "ability": "MELEE", "unlock": 1, "use": use}
    table.play("gm", "set-options", {"effects": [lunge]})
    assert table.suggestions("seat-1", "NORMAL")[0].input["using"] == using


def test_with_nothing_to_roll_by_it_passes_its_turn_rather_than_hold_up_the_order():
    table = fighting()
    table.play("gm", "set-options", {"exampleRecipe": False, "turnOrder": "PCS_FIRST"})
    assert commands(table, "NORMAL") == ["end-turn"]
