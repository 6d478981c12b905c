"""A correction's sentence says whose number it is, in both languages."""

import pytest

from hantei import open_table


@pytest.mark.parametrize(
    ("command", "body", "en", "ja"),
    [
        (
            "correct",
            {"character": "character-1", "field": "HERO_POINTS"},
            "The SD corrects Akira's hero points from 1 to 3.",
            "SD がAkiraのヒーローポイントを1から3に修正しました。",
        ),
        (
            "correct-table",
            {"field": "TURN"},
            "The SD corrects the turn number from 1 to 3.",
            "SD がターン数を1から3に修正しました。",
        ),
    ],
)
def test_a_correction_reads_naturally(command, body, en, ja):
    table = open_table("magic-circle", demo=True)
    told = table.play("gm", command, {**body, "value": 3}).events[0].describe()
    assert (told.en, told.ja) == (en, ja)
