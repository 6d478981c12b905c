"""Each example in docs/dice.md gives the result beside it."""

import re

import pytest

from hantei.dice.roller import Roller
from hantei.dice.systems import SYSTEMS
from tests.support.rulesets import ROOT

PAGE = (ROOT / "docs/dice.md").read_text("utf-8")
_, *SECTIONS = re.split(r"^## (?=The language)|^### (?=`)", PAGE, flags=re.M)
EXAMPLES = [
    (section.split("`")[1] if section.startswith("`") else "DiceBot", *row)
    for section in SECTIONS
    for row in re.findall(r"^\| `(.+?)` \|([\d ]+)\| `(.+?)` \|", section, re.M)
]


def test_every_row_of_every_system_is_run():
    assert {system for system, *_ in EXAMPLES} == set(SYSTEMS)
    assert len(EXAMPLES) == sum(len(re.findall(r"^\|.*(?:＞|C値)", section, re.M)) for section in SECTIONS)


@pytest.mark.parametrize(("system", "line", "dice", "result"), EXAMPLES)
def test_example(system, line, dice, result):
    faces = [int(face) for face in dice.split()]
    roller = Roller(lambda count, sides: [faces.pop(0) for _ in range(count)])
    assert SYSTEMS[system].read(line).roll(roller).text == result.replace("⏎", "\n")
    assert faces == []
