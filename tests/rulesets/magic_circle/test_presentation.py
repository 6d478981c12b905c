"""What a client is told: examples, options' descriptions and figures' changes. Akira has no role."""

import pytest

from hantei import import_table, open_table

AKIRA, SHIORI = "character-1", "character-2"


def demo(**arguments):
    return open_table("magic-circle", demo=True, **{"seed": 1} | arguments)


def action(table, command, seat="gm"):
    return next(each for each in table.actions(seat, allowed=True) if each.command == command)


def descriptions(table, command, field):
    (choice,) = (each for each in action(table, command).choices if each.field == field)
    return {option.value: option.description for option in choice.options}


def changes(table, seat, command, **fields):
    """By event, each figure's before and after."""
    events = table.play(seat, command, fields).events
    return {it.type: {each.figure: (each.before, each.after) for each in it.figure_changes} for it in events}


def declare(table):
    table.play("seat-1", "declare", {"character": AKIRA, "declaration": "扉を蹴破る"})
    table.play("gm", "set-difficulty", {"step": "step-1", "difficulty": 3})
    return {"step": "step-1", "character": AKIRA}


def test_each_figure_changes_on_the_event_that_causes_it():
    table = demo(script={"dice": [1, 2]})
    actor = declare(table)
    assert changes(
        table, "seat-1", "offer-elements", **actor, newElement="跳躍", temporary=["助走", "追い風"]
    ) == {"ElementsOffered": {"check.temporaryLeft": (2, 0)}}
    assert changes(
        table, "gm", "rule-on-offers", step="step-1", accept=["offer-1", "offer-2", "offer-3"]
    ) == {
        "ElementsRegistered": {"freePlaces": (15, 14)},
        "OffersRuled": {"check.pool.size": (0, 3)},
    }
    assert changes(table, "gm", "add-adverse", element="暗闇") == {
        "AdverseAdded": {"check.pool.size": (3, 2)}
    }
    assert changes(table, "seat-1", "roll-check", **actor) == {
        "CheckRolled": {"checks": (0, 1), "check.roll.fixed": (None, 0), "check.roll.total": (None, 3)}
    }
    table.play("seat-1", "offer-hero-point", actor)
    spent = changes(table, "gm", "rule-on-hero-point", step="step-1", accept=True)
    assert (spent["HeroPointSpent"], spent["CheckEnded"]["check.difficulty"]) == (
        {"heroPoints": (1, 0)},
        (3, None),
    )
    assert changes(table, "gm", "next-turn") == {"TurnStarted": {"turn": (1, 2)}}
    table.play("gm", "end-play")
    assert changes(table, "gm", "start-play") == {"PlayStarted": {"play": (1, 2), "turn": (2, 1)}}


def test_a_corrections_example_holds_the_present_value():
    table = demo()
    table.play("gm", "grant-hero-points", {"character": AKIRA, "points": 2})
    table.play("gm", "next-turn")
    assert action(table, "correct").example == {"character": AKIRA, "field": "HERO_POINTS", "value": 3}
    assert action(table, "correct-table").example == {"field": "TURN", "value": 2}


@pytest.mark.parametrize(
    ("language", "any_language", "element", "adverse"),
    [
        ("en", False, "新要素一", "Adversity 1"),
        ("en", True, "New element 1", "Adversity 1"),
        ("ja", True, "新要素一", "逆境一"),
    ],
)
def test_default_names_follow_the_language_where_the_rules_let_them(language, any_language, element, adverse):
    table = demo(language=language, options={"anyLanguage": any_language})
    assert action(table, "register-elements").example["elements"] == [element]
    assert action(table, "add-adverse").example["element"] == adverse


def test_options_say_what_choosing_them_means():
    table = demo(language="ja")
    table.play("gm", "correct-element", {"character": AKIRA, "element": "空手", "field": "USES", "value": 1})
    table.play("gm", "correct", {"character": AKIRA, "field": "CHECKS", "value": 4})
    table.play("gm", "add-adverse", {"element": "高所恐怖", "characters": [SHIORI]})
    assert descriptions(table, "correct-element", "element")["空手"] == "使用回数 1（通算 1）"
    assert descriptions(table, "rule-universal", "element")["空手"] == "使用率 25%"
    assert descriptions(table, "remove-adverse", "element") == {"高所恐怖": "Shioriのダイスを1個減らします。"}

    table.play("seat-1", "offer-elements", declare(table) | {"elements": ["空手"]})
    table.play(
        "seat-2", "offer-help", {"step": "step-1", "character": SHIORI, "elements": ["ロープ"], "how": "引く"}
    )
    own, helpers = descriptions(table, "rule-on-offers", "accept").values()
    assert ("行動済み" in own, "行動済み" in helpers) == (False, True)


def test_a_check_played_by_timeouts_is_exported_and_verifies():
    table = demo(seed=None)
    declare(table)
    for _ in range(7):
        table.play("gm", "time-out", {"step": table.waiting_for[0].step})
    # The offer, its ruling, the roll and the hero point; then Shiori's, Pochi's and the SD's turns.
    copy = import_table(table.export())
    assert [event.type for event in copy.events("gm")].count("TimedOut") == 7
    assert copy.view("gm").turn == 2


def test_restating_the_uses_of_an_element_that_was_deleted_and_registered_again_keeps_its_ban():
    table = demo()
    uses = {"character": AKIRA, "element": "空手", "field": "USES"}
    table.play("gm", "correct-element", uses | {"value": 2})
    table.play("gm", "end-play")
    table.play("seat-1", "request-deletion", {"character": AKIRA, "elements": ["空手"]})
    table.play("gm", "rule-on-deletion", {"step": "step-1", "approve": ["空手"]})
    table.play("gm", "register-elements", {"character": AKIRA, "elements": ["空手"]})
    assert table.play("gm", "correct-element", uses | {"value": 0}).view.banned == ["空手"]


def test_every_field_of_a_ruling_that_takes_offers_has_them_in_words():
    table = demo()
    table.play("seat-1", "offer-elements", declare(table) | {"elements": ["空手"], "temporary": ["助走"]})
    words = ["空手 (Akira)", "助走 (Akira, temporary)"]
    choices = action(table, "rule-on-offers").choices
    assert {it.field: [option.label for option in it.options] for it in choices} == {
        "accept": words,
        "seen": words,
    }


@pytest.mark.parametrize(("language", "said"), [("en", "The SD cancelled"), ("ja", "SD が進行中")])
def test_an_event_that_every_game_shares_says_sd_and_leaves_a_users_words_alone(language, said):
    table = demo(language=language)
    declare(table)
    assert table.play("gm", "cancel-step", {"step": "step-1"}).events[0].text.startswith(said)
    assert "the GM が" in table.play("seat-1", "note", {"text": "the GM が"}).events[0].text
