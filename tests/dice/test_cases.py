"""Every form of the grammar, from `cases/`, where each file is named for its system."""

import re
import tomllib
from pathlib import Path

import pytest

from hantei.dice.query import RollDice
from hantei.dice.roller import ChatDie
from hantei.dice.systems import SYSTEMS
from hantei.kernel import Refused

CASES = [
    pytest.param(path.stem, case, id=f"{path.stem}-{topic}-{number}")
    for path in sorted((Path(__file__).parent / "cases").glob("*.toml"))
    for topic, cases in tomllib.loads(path.read_text("utf-8")).items()
    for number, case in enumerate(cases, 1)
]
FLAGS = ("secret", "success", "failure", "critical", "fumble")


def dice_from(written):
    pools = (pool.split() for pool in written.split("d")[1:])
    return [ChatDie(int(sides), int(face)) for sides, *faces in pools for face in faces]


@pytest.mark.parametrize(("system", "case"), CASES)
def test_case(system, case):
    query = RollDice(system=system, command=case["line"], dice=dice_from(case.get("dice", "")))
    if "refusal" in case:
        with pytest.raises(Refused) as refused:
            query.answer()
        assert refused.value.reason.code == case["refusal"]
    else:
        result = query.answer()
        assert result.text == case["text"]
        assert {flag for flag in FLAGS if getattr(result, flag)} == set(case.get("flags", "").split())
        assert re.match(SYSTEMS[system].command_pattern, case["line"], re.IGNORECASE)


def test_every_system_has_cases():
    assert {case.values[0] for case in CASES} == set(SYSTEMS)
