import pytest

from hantei.dice.original_table import OriginalTable
from hantei.dice.roller import Roller
from hantei.kernel import Refused

SIX = range(1, 7)


def rolled(written, *faces):
    return OriginalTable.read(written).roll(Roller(lambda count, sides: list(faces))).text


def test_the_sum_picks_the_row():
    assert rolled("天気\n2D2\n2:晴れ\n3:曇り: 風あり\\n寒い\n4:雨", 2, 1) == "天気(3) ＞ 曇り: 風あり\n寒い"


def test_a_table_as_saved_on_windows_and_typed_at_full_width():
    assert rolled("\ufeff天気！\r\n\r\n１ｄ２\r\n１：晴れ\r\n２：　雨！？\r\n", 2) == "天気！(2) ＞ 雨！？"


def test_notes_are_passed_over_and_a_numbers_first_row_counts():
    assert rolled("Coin\n1D2\n(flip it)\n1:heads\n1:edge\n2:tails", 1) == "Coin(1) ＞ heads"


@pytest.mark.parametrize(
    ("dice", "rows", "number"),
    [
        ("D66", [(a, b) for a in SIX for b in SIX], 52),
        ("D66N", [(a, b) for a in SIX for b in SIX], 52),
        ("D66S", [(a, b) for a in SIX for b in SIX if a <= b], 25),
        ("D66A", [(a, b) for a in SIX for b in SIX if a <= b], 25),
        ("D66D", [(a, b) for a in SIX for b in SIX if a >= b], 52),
    ],
)
def test_d66_needs_only_the_rows_that_can_come_up(dice, rows, number):
    written = "\n".join(["Grid", dice, *(f"{a}{b}:cell {a}{b}" for a, b in rows)])
    assert rolled(written, 5, 2) == f"Grid({number}) ＞ cell {number}"


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("", "a line of dice"),
        ("Coin\n1:heads\n2:tails", "a line of dice"),
        ("Coin\n1D3\n1:heads\n3:tails", "no row for 2"),
        ("Coin\n201D1\n201:heads", "from 0 to 200"),
        ("Coin\n1D1\n1:" + "x" * 49_990, "50,000"),
    ],
    ids=["empty", "no dice", "a gap", "too many dice", "too long"],
)
def test_a_faulty_table_is_refused_with_the_cause(written, cause):
    with pytest.raises(Refused) as refused:
        OriginalTable.read(written)
    assert cause in refused.value.told("en").detail
