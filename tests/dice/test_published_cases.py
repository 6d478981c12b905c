"""BCDice's own cases, to the letter. They are not ours to ship, so these tests skip where they are absent."""

import re
import tomllib

import pytest

from hantei.dice.query import RollDice
from hantei.dice.refusals import NOT_A_DICE_COMMAND
from hantei.dice.roller import ChatDie
from hantei.dice.systems import SYSTEMS
from hantei.kernel import Refused
from tests.support.rulesets import SHARED

FOLDER = SHARED / "data" / "bcdice"
FLAGS = ("secret", "success", "failure", "critical", "fumble")
CASES = {
    f"{path.stem}-{number}": case
    for path in sorted(FOLDER.glob("*.toml"))
    for number, case in enumerate(tomllib.loads(path.read_text("utf-8"))["test"], 1)
}
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}

pytestmark = pytest.mark.skipif(not FOLDER.exists(), reason=f"BCDice's cases are absent from {FOLDER}")


def assert_as_published(case, typed):
    dice = [ChatDie(**die) for die in case["rands"]]
    query = RollDice(system=case["game_system"], command=typed, dice=dice)
    if not case["output"]:
        with pytest.raises(Refused) as refused:
            query.answer()
        assert refused.value.reason is NOT_A_DICE_COMMAND
        return
    result = query.answer()
    assert result.text == case["output"]
    assert {flag: getattr(result, flag) for flag in FLAGS} == {flag: case.get(flag, False) for flag in FLAGS}
    assert result.dice == dice
    assert re.match(SYSTEMS[case["game_system"]].command_pattern, typed, re.IGNORECASE)


def test_none_is_missing():
    assert len(CASES) == 576


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    assert_as_published(CASES[name], CASES[name]["input"])


def test_the_same_cases_typed_at_full_width():
    for name, case in CASES.items():
        if not name.startswith("choice"):  # Its items are the user's words, which stay as typed.
            assert_as_published(case, case["input"].translate(FULL_WIDTH))
