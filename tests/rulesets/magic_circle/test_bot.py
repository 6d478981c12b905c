"""The computer's player does the sums, and leaves words and judgement to people."""

import pytest

from hantei import open_table

LEVELS = ["EASY", "NORMAL", "HARD"]
THINKING = ["NORMAL", "HARD"]
AKIRA, SHIORI, POCHI = (f"character-{number}" for number in range(1, 4))
ELEMENTS = ["空手", "腕力", "度胸", "身軽", "懐中電灯"]
STEP = {"step": "step-1"}


def declared(difficulty, *dice):
    table = open_table("magic-circle", demo=True, seed=1, script={"dice": list(dice)})
    table.play("seat-1", "declare", {"character": AKIRA, "declaration": "扉を破る"})
    table.play("gm", "set-difficulty", STEP | {"difficulty": difficulty})
    return table


def about_to_roll(difficulty, pool, *dice):
    table = declared(difficulty, *dice)
    table.play("seat-1", "offer-elements", STEP | {"character": AKIRA, "elements": ELEMENTS[:pool]})
    table.play("gm", "rule-on-offers", STEP | {"accept": [each.id for each in table.view("gm").check.offers]})
    return table


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(
    ("difficulty", "pool", "fixed", "reason"),
    [
        (4, 4, 4, "A flat 8 at difficulty 4: success 100%, intermediate 0%, failure 0%."),
        (4, 2, 0, "2D6 at difficulty 4: success 42%, intermediate 50%, failure 8%."),  # 15, 18 and 3 of 36
    ],
)
def test_it_takes_the_best_split(level, difficulty, pool, fixed, reason):
    best = about_to_roll(difficulty, pool).suggestions("seat-1", level)[0]
    assert (best.input["fixed"], best.reason) == (fixed, reason)


def test_hard_also_offers_the_safe_split_when_it_is_close():
    """One die succeeds on 4 to 6 and fails on a 1. A flat 2 does neither."""
    table = about_to_roll(2, 1)
    table.language = "ja"
    assert [each.reason for each in table.suggestions("seat-1", "HARD")] == [
        "難易度2に対して1D6なら、成功50%、中間33%、失敗17%です。",
        "難易度2に対して固定値2なら、成功0%、中間100%、失敗0%です。",
    ]


@pytest.mark.parametrize(
    ("level", "difficulty", "elements"),
    [("EASY", 4, ELEMENTS[:3]), ("NORMAL", 4, ELEMENTS), ("HARD", 4, ELEMENTS[1:]), ("HARD", 9, ELEMENTS)],
)
def test_hard_spares_its_most_used_element_when_the_rest_suffice(level, difficulty, elements):
    table = about_to_roll(1, 1)
    table.play("seat-1", "roll-check", STEP | {"character": AKIRA, "fixed": 1})
    table.play("seat-1", "keep-roll", STEP | {"character": AKIRA})
    table.play("gm", "next-turn")
    table.play("seat-1", "declare", {"character": AKIRA, "declaration": "壁を登る"})
    table.play("gm", "set-difficulty", {"step": table.view("gm").check.step, "difficulty": difficulty})
    assert table.suggestions("seat-1", level)[0].input["elements"] == elements


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("face", "command"), [(1, "offer-hero-point"), (2, "keep-roll"), (4, "keep-roll")])
def test_its_only_hero_point_is_offered_after_a_failure(level, face, command):
    table = about_to_roll(2, 1, face)
    table.play("seat-1", "roll-check", STEP | {"character": AKIRA})
    (only,) = table.suggestions("seat-1", level)
    assert (only.command, only.input.get("plea")) == (command, None)


@pytest.mark.parametrize("level", LEVELS)
def test_bots_judge_nothing_and_do_not_argue(level):
    table = declared(3)
    for seat in ("gm", "seat-1", "seat-2", "seat-3"):
        table.set_bot(seat, level)
    assert table.play_bots() == 1
    assert table.view("gm").check.stage == "RULING"
    table.play("gm", "rule-on-offers", STEP | {"accept": []})
    table.play_bots()
    assert [event.type for event in table.events("gm")].count("ElementsOffered") == 1
    assert table.view("gm").turn == 1


def test_a_bot_passes_only_after_the_people_and_starts_no_turn():
    table = open_table("magic-circle", demo=True, seed=1)
    for seat in ("gm", "seat-2", "seat-3"):
        table.set_bot(seat, "NORMAL")
    assert table.play_bots() == 0
    table.play("seat-1", "pass-turn", {"character": AKIRA})
    assert table.play_bots() == 2
    assert [(wait.kind, wait.seat) for wait in table.waiting_for] == [("turn", "gm")]
