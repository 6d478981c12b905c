"""A PC who is judged in the middle of a command is not judged again for the same thing at its end."""

from tests.rulesets.twenty_d.demo import AKIRA, demo


def types(result, character):
    return [event.type for event in result.events if getattr(event, "character", character) == character]


def test_hunger_and_then_sleep_are_each_judged_once():
    """With 19 of 20 dice fatigued, a missed dinner takes the last active one, and sleep gives 19 back."""
    table, _ = demo()
    table.play("gm", "harm", {"character": AKIRA, "fatigue": 19})
    table.play("gm", "log-day", {"character": AKIRA, "dinner": False})
    assert types(table.play("gm", "end-day"), AKIRA) == [
        "NeedUnmet",
        "Fainted",
        "Slept",
        "Recovered",
        "DayEnded",
    ]


def test_the_last_answer_at_a_rounds_end_is_judged_before_the_next_round_begins():
    """The wound is the tenth of 20 dice."""
    table, seats = demo(script={"dice": [1]})
    table.play("gm", "harm", {"character": AKIRA, "wounds": 9})
    table.play("gm", "start-combat")
    table.play("gm", "end-round")
    first, *others, _ = table.waiting_for
    for wait in others:
        table.play(wait.seat, "decline-adrenaline", {"step": wait.step, "character": wait.character})
    result = table.play(seats["Akira"], "try-adrenaline", {"step": first.step, "character": AKIRA})
    assert types(result, AKIRA) == ["AdrenalineRolled", "SeriouslyWounded", "RoundBegan"]
