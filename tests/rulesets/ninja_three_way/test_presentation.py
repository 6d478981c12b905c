"""What a client that knows no rule is told: examples, options' descriptions, and figures' changes."""

import pytest
from msgspec.structs import replace

from hantei import open_table

MOTH, OX, TIDE, HERON = (f"character-{number}" for number in range(1, 5))


def offered(table, seat, command):
    return [action for action in table.actions(seat, allowed=True) if action.command == command]


def described(table, seat, command, field):
    choice = next(each for each in offered(table, seat, command)[0].choices if each.field == field)
    return {option.label: option.description for option in choice.options}


def changes(result, event_type):
    event = next(event for event in result.events if event.type == event_type)
    return {(each.character, each.figure): (each.before, each.after) for each in event.figure_changes}


@pytest.mark.parametrize(("language", "name"), [("en", "Ninja 1"), ("ja", "ニンジャ 1")])
def test_a_new_characters_example_holds_only_a_name_and_its_choices(language, name):
    table = open_table("ninja-three-way", language=language)
    example = offered(table, "gm", "add-character")[0].example
    assert {field: value for field, value in example.items() if value} == {
        "name": name,
        "seat": "gm",
        "kind": "PC",
    }
    abilities = table.play("gm", "add-character", example).view.characters[0].abilities
    assert (abilities.karate, abilities.neuron, abilities.wazamae, abilities.jitsu) == (3, 3, 3, 0)


@pytest.mark.parametrize("grid", [True, False])
@pytest.mark.parametrize("command", ["correct", "place", "mark-boss", "correct-bar", "set-reach"])
def test_an_example_that_replaces_something_changes_nothing(demo, grid, command):
    table = demo(grid=grid)
    table.play("gm", "add-reinforcement", {"name": "Warden", "kind": "BOSS"})
    table.play("gm", "correct", {"character": MOTH, "field": "HEALTH", "value": 2})
    table.play("gm", "correct-bar", {"team": "Ash Lantern", "barred": "Brine Gate"})
    if not grid:
        table.play("gm", "place", {"character": MOTH, "adjacent": [HERON, TIDE]})
    before, actions = replace(table.view("gm"), table=None), offered(table, "gm", command)
    assert actions
    for action in actions:
        assert replace(table.play("gm", command, action.example).view, table=None) == before


def test_a_turn_played_past_the_correctable_range_is_still_the_example(demo):
    table = demo()
    table.play("gm", "correct-table", {"field": "TURN", "value": 9999})
    for _ in range(6):
        table.play("gm", "time-out", {"step": table.waiting_for[0].step})
    assert offered(table, "gm", "correct-table")[0].example["value"] == 10000


def test_techniques_and_targets_say_what_they_are(demo):
    table = demo()
    assert described(table, "seat-1", "attack", "technique") == {
        "Shuriken": "Shooting, 4D6 at Normal, damage 1, any range",
        "Bare hands": "Melee, 3D6 at Normal, damage 1, adjacent only",
    }
    targets = described(table, "seat-1", "attack", "target")
    assert targets["Slack Tide"] == "Brine Gate, health 4/4, evasion dice 6, emergency dice 1"
    table.play("gm", "correct", {"character": MOTH, "field": "WAZAMAE", "value": 2})
    assert described(table, "seat-1", "attack", "technique")["Shuriken"].startswith("Shooting, 2D6")


def test_a_jitsu_says_its_range_area_and_cost_in_japanese(demo):
    assert described(demo(language="ja", grid=False), "seat-1", "area-attack", "technique") == {
        "火の粉のジツ": "ジツ、判定ダイス9個(Normal)、ダメージ1、射程6マス、半径1の爆発、"
        "中心点のダメージ+1、精神力の消費2"
    }


def test_evasion_dice_are_spent_and_refilled_on_the_events_that_do_it(demo):
    table = demo(4, 1, 1, 1, 1, 1, 1, 1)
    table.play(
        "seat-1", "attack", {"step": "step-1", "character": MOTH, "target": TIDE, "technique": "Shuriken"}
    )
    assert described(table, "seat-4", "give-dice", "payWith") == {
        "2 evasion dice each": "5 left",
        "1 emergency die each": "1 left",
    }
    given = table.play("seat-4", "give-dice", {"step": "step-2", "character": HERON})
    assert changes(given, "DiceGiven") == {(HERON, "evasionDice"): (5, 3)}
    evaded = table.play(
        "seat-3", "evade", {"step": "step-2", "character": TIDE, "dice": 2, "emergencyDice": 1}
    )
    assert changes(evaded, "EvasionRolled") == {
        (TIDE, "evasionDice"): (6, 4),
        (TIDE, "emergencyDice"): (1, 0),
    }
    assert changes(evaded, "DamageTaken") == {(TIDE, "health"): (4, 3)}
    for _ in range(5):
        passed = table.play("gm", "time-out", {"step": table.waiting_for[0].step})
    assert changes(passed, "TurnBegan") == {
        (TIDE, "evasionDice"): (4, 6),
        (HERON, "evasionDice"): (3, 5),
        (None, "turn"): (1, 2),
    }


def test_a_satsubatsus_mind_damage_goes_with_its_own_event(demo):
    table = demo(6, 6, 1, 5, grid=False)
    table.play("gm", "place", {"character": MOTH, "adjacent": [TIDE]})
    table.play("seat-1", "attack", {"step": "step-1", "character": MOTH, "target": TIDE})
    table.play("seat-3", "evade", {"step": "step-2", "character": TIDE, "dice": 0})
    applied = table.play("gm", "apply-satsubatsu", {"step": "step-3", "damage": 1, "mindDamage": 2})
    assert changes(applied, "SatsubatsuApplied") == {(TIDE, "mind"): (6, 4)}
    assert changes(applied, "DamageTaken") == {(TIDE, "health"): (3, 2)}


def test_a_corrected_ability_tells_the_figures_that_follow(demo):
    corrected = demo().play("gm", "correct", {"character": OX, "field": "KARATE", "value": 4})
    assert changes(corrected, "Corrected") == {
        (OX, "abilities.karate"): (6, 4),
        (OX, "figures.move"): (3, 2),
        (OX, "figures.maxEvasionDice"): (6, 4),
        (OX, "evasionDice"): (6, 4),
    }


def test_no_legal_target_or_technique_is_barred_by_the_examples_other_field(demo):
    """The club is the strongest, and reaches only Rust Heron. Slack Tide is the weakest, and far off."""
    table = demo()
    techniques = [{"name": "Club", "damage": 3}, {"name": "Dart", "style": "SHOOTING"}]
    table.play("gm", "set-techniques", {"character": MOTH, "techniques": techniques})
    table.play("gm", "place", {"character": HERON, "square": {"x": 2, "y": 1}})
    options = [each for choice in offered(table, "seat-1", "attack")[0].choices for each in choice.options]
    assert [(each.label, each.refusal.code) for each in options if each.refusal] == [
        ("Kiln Ox", "NOT_AN_ENEMY")
    ]


def test_a_techniques_effects_and_the_blow_are_described_with_the_statuses_in_them(demo):
    table = demo(6, 6, splitPools=True, techniqueEffects=True, grid=False)
    harm = {"rolledDamage": {"sides": 3}, "knockBack": 1}
    rage = {"name": "Rage", "modifiers": [{"figure": "DAMAGE", "amount": 1}]}
    table.play(
        "gm",
        "set-techniques",
        {"character": MOTH, "techniques": [{"name": "Kick", "strikes": 2, "harm": harm}]},
    )
    table.play("gm", "add-status", {"character": MOTH, "status": rage})
    table.play("gm", "place", {"character": MOTH, "adjacent": [TIDE]})
    assert described(table, "seat-1", "attack", "technique") == {
        "Kick": "Melee, 3D6 at Normal, damage 2, damage +1D3, knocks back 1 square, adjacent only, "
        "split among 2 strikes"
    }
    table.play("seat-1", "attack", {"step": "step-1", "character": MOTH, "target": TIDE})
    assert described(table, "seat-3", "evade", "step") == {
        "Cinder Moth's Kick": "Damage 2, damage +1D3, knocks back 1 square, Satsubatsu, evaded at Normal, "
        "countered by 3 successes"
    }


@pytest.mark.parametrize(
    ("shape", "covered"),
    [
        ("BURST", [(4, 3), (4, 4), (4, 5), (5, 3), (5, 4), (5, 5), (6, 3), (6, 5)]),
        ("LINE", [(2, 4), (3, 4), (4, 4), (5, 4)]),
    ],
)
def test_an_areas_preview_has_the_floor_that_it_covers(demo, shape, covered):
    table = demo()
    fire = {"name": "Fire", "style": "JITSU", "area": {"shape": shape}}
    table.play("gm", "set-techniques", {"character": MOTH, "techniques": [fire]})
    table.play("gm", "set-map", {"map": {"walls": [{"x": 6, "y": 4}]}})
    for character, x in ((MOTH, 2), (TIDE, 5)):
        table.play("gm", "place", {"character": character, "square": {"x": x, "y": 4}})
    preview = table.ask("seat-1", "preview-area", {"character": MOTH, "technique": "Fire", "target": TIDE})
    assert [(square.x, square.y) for square in preview.squares] == covered


@pytest.mark.parametrize(("grid", "others"), [(True, 0), (False, 5)])
def test_only_without_a_grid_is_anyone_offered_as_adjacent_or_caught(demo, grid, others):
    table = demo(grid=grid)
    fields = [
        ("seat-1", "move", "adjacent"),
        ("gm", "place", "adjacent"),
        ("seat-1", "area-attack", "caught"),
    ]
    assert [len(described(table, *each)) for each in fields] == [others] * 3
