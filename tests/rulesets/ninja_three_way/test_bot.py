"""The computer's ninja, in positions whose best move follows from the rules."""

import pytest

from hantei import open_table
from hantei.conformance.contest import contest
from hantei.kernel import BotLevel
from hantei.rulesets.ninja_three_way import RULESET

LEVELS = ["EASY", "NORMAL", "HARD"]
THINKING = ["NORMAL", "HARD"]
FIST = {"name": "Fist"}
DART = {"name": "Dart", "style": "SHOOTING"}
BOMB = {"name": "Bomb", "style": "SHOOTING", "area": {"shape": "ZONE"}}
ONE_SUCCESS = [4, 1, 1]


def ninja(team, x, y, *techniques, emergency=0, **overrides):
    return {
        "team": team,
        "square": {"x": x, "y": y},
        "techniques": list(techniques or [DART]),
        "emergencyDice": emergency,
        "overrides": overrides,
    }


def battle(*cast, dice=(), walls=(), **options):
    """They act in the order given, as character-1 and on. Each has 3 health, 3 dice and a move of 2."""
    table = open_table("ninja-three-way", seed=1, script={"dice": list(dice)}, options=options)
    if walls:
        table.play("gm", "set-map", {"map": {"walls": [{"x": x, "y": y} for x, y in walls]}})
    for place, each in enumerate(cast):
        entry = each | {"name": f"N{place + 1}", "overrides": {"initiative": 50 - place} | each["overrides"]}
        table.play("gm", "add-character", entry if options.get("grid", True) else entry | {"square": None})
    table.play("gm", "start-battle")
    return table


def advised(table, level, command=None):
    return [each for each in table.suggestions("gm", level) if command in (None, each.command)]


def attack(table, attacker, target):
    table.play(
        "gm",
        "attack",
        {
            "step": table.waiting_for[0].step,
            "character": f"character-{attacker}",
            "target": f"character-{target}",
        },
    )


def first_attack(table, level):
    """The bot's likeliest attack, after its likeliest move."""
    while (best := advised(table, level)[0]).command == "move":
        table.play("gm", "move", best.input)
    return best


@pytest.mark.parametrize("level", LEVELS)
def test_it_closes_in_and_then_ends_its_action(level):
    table = battle(ninja("A", 0, 0, FIST), ninja("B", 9, 0))
    best = first_attack(table, level)
    assert table.view("gm").characters[0].square.x == 2
    assert best.command == "end-action"


@pytest.mark.parametrize("level", LEVELS)
def test_it_walks_round_a_wall(level):
    """The wall's only gap is at the bottom, away from the enemy."""
    table = battle(ninja("A", 0, 0), ninja("B", 2, 0), walls=[(1, y) for y in range(11)])
    assert [each.input["square"] for each in advised(table, level)] == [{"x": 0, "y": 2}]


@pytest.mark.parametrize("level", THINKING)
def test_it_attacks_whoever_has_spent_their_dice_on_a_team_mates_attack(level):
    cast = ninja("A", 0, 0), ninja("A", 0, 5), ninja("B", 9, 0), ninja("B", 9, 5), ninja("C", 9, 9)
    table = battle(*cast, dice=[*ONE_SUCCESS, 6, 6, 6])
    attack(table, 1, 4)
    table.play("gm", "evade", {"step": table.waiting_for[0].step, "character": "character-4", "dice": 3})
    best = first_attack(table, level)
    assert (best.input["target"], best.weight) == ("character-4", 1)
    assert "succeeds 88% of the time" in best.reason  # 1 - 1/2^3
    assert "If the whole team targets B, it may not next turn." in best.reason


@pytest.mark.parametrize("level", LEVELS)
def test_it_turns_from_a_barred_team_however_weak(level):
    table = battle(ninja("A", 0, 0), ninja("B", 1, 0, maxHealth=1, maxEvasionDice=0), ninja("C", 9, 9))
    table.play("gm", "correct-bar", {"team": "A", "barred": "B"})
    assert first_attack(table, level).input["target"] == "character-3"


@pytest.mark.parametrize("level", LEVELS)
def test_no_area_is_placed_over_a_team_mate(level):
    table = battle(ninja("A", 0, 0, BOMB, move=0), ninja("A", 5, 5), ninja("B", 5, 6))
    assert [each.command for each in advised(table, level)] == ["end-action"]


def test_hard_centres_an_area_between_two_enemies():
    table = battle(ninja("A", 0, 0, BOMB, move=0), ninja("B", 4, 4), ninja("B", 6, 6))
    assert advised(table, "HARD")[0].input["square"] == {"x": 5, "y": 5}


def test_hard_shoots_from_beyond_a_brawlers_reach():
    """The brawler moves 2 and strikes 1 further."""
    table = battle(ninja("A", 5, 5), ninja("B", 7, 5, FIST))
    assert first_attack(table, "HARD").command == "attack"
    assert table.view("gm").characters[0].square.x == 3


@pytest.mark.parametrize("level", THINKING)
def test_the_last_blow_of_a_turn_gets_every_evasion_die_and_no_emergency_die(level):
    table = battle(ninja("A", 0, 0), ninja("B", 9, 9, emergency=2), dice=ONE_SUCCESS)
    attack(table, 1, 2)
    (only,) = advised(table, level)
    assert (only.input["dice"], only.input["emergencyDice"]) == (3, 0)
    assert "88% of the time" in only.reason


@pytest.mark.parametrize("level", THINKING)
def test_dice_are_shared_between_two_blows(level):
    """Of 4 dice, 2 and 2 let 1/4 + 1/4 through, and 3 and 1 let 1/8 + 1/2."""
    cast = ninja("A", 0, 0), ninja("A", 0, 5), ninja("B", 9, 9, maxEvasionDice=4)
    table = battle(*cast, dice=ONE_SUCCESS)
    attack(table, 1, 3)
    assert advised(table, level)[0].input["dice"] == 2


@pytest.mark.parametrize("level", THINKING)
def test_an_emergency_die_is_spent_against_a_knock_out(level):
    table = battle(
        ninja("A", 0, 0), ninja("B", 9, 9, emergency=1, maxHealth=1, maxEvasionDice=1), dice=ONE_SUCCESS
    )
    attack(table, 1, 2)
    best = advised(table, level)[0]
    assert (best.input["dice"], best.input["emergencyDice"]) == (1, 1)
    table.language = "ja"
    assert advised(table, level)[0].reason.startswith(
        "ダイス2個なら、75%で1ダメージを回避できます。当たれば戦闘不能です。"
    )


@pytest.mark.parametrize("level", THINKING)
def test_a_team_mate_gives_its_spare_dice_before_the_roll(level):
    cast = ninja("A", 0, 0), ninja("B", 9, 9, maxEvasionDice=0), ninja("B", 9, 8)
    table = battle(*cast, dice=[*ONE_SUCCESS, 6])
    attack(table, 1, 2)
    table.set_bot("gm", level)
    table.play_bots(2)
    assert [event.type for event in table.events("gm")][-3:] == ["DiceGiven", "EvasionRolled", "ActionBegan"]


@pytest.mark.parametrize("level", LEVELS)
def test_without_a_grid_it_states_whom_it_moves_next_to(level):
    table = battle(ninja("A", 0, 0, FIST), ninja("B", 0, 0), grid=False)
    assert first_attack(table, level).input["target"] == "character-2"
    assert table.view("gm").characters[0].adjacent == ["character-2"]


def test_the_nms_bot_orders_a_tie_and_leaves_a_satsubatsu_to_a_person():
    cast = ninja("A", 0, 0, FIST, initiative=3), ninja("B", 0, 1, initiative=3, maxEvasionDice=0)
    table = battle(*cast, dice=[6, 6, 1])
    table.set_bot("gm", "NORMAL")
    assert table.play_bots() == 2
    assert [wait.kind for wait in table.waiting_for] == ["satsubatsu"]


@pytest.mark.parametrize("level", LEVELS)
def test_three_teams_fight_it_out(demo, level):
    table = demo()
    for seat in table.view("gm").table.seats:
        table.set_bot(seat.id, level)
    while table.play_bots() < 1000 and table.waiting_for:
        (wait,) = table.waiting_for
        table.play("gm", "apply-satsubatsu", {"step": wait.step})
    assert sum(team.standing for team in table.view("gm").teams) == 1


def test_normal_beats_easy_from_either_side():
    assert contest(RULESET, BotLevel.NORMAL, BotLevel.EASY, games=2).won == 2


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("damage", "command"), [(1, "attack"), (2, "assist")])
def test_it_heals_a_friend_at_a_third_of_its_health(level, damage, command):
    salve = {"name": "Salve", "aid": {"health": 2}}
    cast = ninja("A", 0, 0, DART, salve, move=0), ninja("A", 0, 1), ninja("B", 9, 9)
    table = battle(*cast, techniqueEffects=True)
    table.play("gm", "inflict-harm", {"character": "character-2", "damage": damage})
    assert advised(table, level)[0].command == command


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("switch", "technique"), [(True, "Blast"), (False, "Dart")])
def test_it_counts_rolled_damage_where_the_table_allows_it(level, switch, technique):
    blast = {"name": "Blast", "style": "SHOOTING", "damage": 0, "harm": {"rolledDamage": {}}}
    table = battle(ninja("A", 0, 0, DART, blast), ninja("B", 9, 9), techniqueEffects=switch)
    assert first_attack(table, level).input["technique"] == technique


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("health", "spent"), [(1, 2), (3, 0)])
def test_response_dice_go_to_an_attack_that_could_knock_out(level, health, spent):
    """One die succeeds 50% of the time, two 75% and three 88%."""
    table = battle(
        ninja("A", 0, 0, DART | {"dice": 1}), ninja("B", 9, 9, maxHealth=health), responseDice=True
    )
    assert first_attack(table, level).input["responseDice"] == spent


@pytest.mark.parametrize("level", THINKING)
def test_response_dice_are_spent_against_a_knock_out(level):
    cast = ninja("A", 0, 0), ninja("B", 9, 9, maxHealth=1, maxEvasionDice=0)
    table = battle(*cast, dice=ONE_SUCCESS, responseDice=True)
    attack(table, 1, 2)
    assert advised(table, level)[0].input["responseDice"] >= 2


@pytest.mark.parametrize("level", LEVELS)
def test_it_attacks_an_npc_whose_figures_it_cannot_see_and_claims_none(level):
    table = battle(ninja("A", 0, 0, FIST, move=0), ninja("B", 9, 9))
    seat = table.add_seat("Alice").id
    table.play("gm", "assign-character", {"character": "character-1", "seat": seat})
    warden = {"name": "Warden", "kind": "BOSS", "secretFigures": True, "square": {"x": 1, "y": 0}}
    table.play("gm", "add-reinforcement", warden)
    assert "on Warden (damage 1) succeeds" in table.suggestions(seat, level)[0].reason
