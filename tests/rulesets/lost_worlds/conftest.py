import json

import pytest

from tests.support.rulesets import ROOT


@pytest.fixture
def drill():
    """The scenarios' book, as JSON values that a test may spoil."""
    return json.loads((ROOT / "tests/scenarios/lost-worlds/drill.json").read_bytes())["book"]


@pytest.fixture
def grid(drill):
    """Its matrix as a spreadsheet's lines: a close block, then an extended one with its own header."""
    lines = [[str(cell) for cell in (line["row"], *line["pages"])] for line in drill["matrix"]]
    close = ["", *map(str, range(2, 49, 2))]
    distant = ["", *map(str, [*range(50, 65, 2), *range(70, 85, 2)])]
    return [close, *lines[:24], distant, *lines[24:]]
