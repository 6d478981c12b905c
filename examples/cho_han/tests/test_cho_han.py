from pathlib import Path

import pytest

from hantei.testing import assert_conforms, load_scenarios


def test_only_its_own_seat_sees_a_sealed_bet(hantei_open_table):
    table = hantei_open_table("cho-han", demo=True)
    table.play("gm", "shake-cup")
    wait = table.waiting_for[0]
    table.play(
        wait.seat, "place-bet", {"step": wait.step, "character": wait.character, "call": "HAN", "stake": 3}
    )

    assert table.view("seat-1").gamblers[0].bet.stake == 3
    assert [table.view(seat).gamblers[0].bet for seat in ("seat-2", "gm")] == [None, None]


@pytest.mark.parametrize("scenario", load_scenarios(Path(__file__).parent / "betting.toml"), ids=str)
def test_scenario(hantei_play, scenario):
    hantei_play(scenario)


def test_it_conforms():
    assert_conforms("cho-han")
