"""The files that docs/testing.md shows are a project whose tests pass."""

import re

import pytest

from tests.docs.test_manual import BLOCK
from tests.support.rulesets import ROOT

BLOCKS = BLOCK.findall((ROOT / "docs" / "testing.md").read_text("utf-8"))


@pytest.fixture
def project(pytester):
    for language, code in BLOCKS:
        if language in ("python", "toml"):
            file = pytester.path / re.match(r"# (\S+)\n", code)[1]
            file.parent.mkdir(exist_ok=True)
            file.write_text(code, "utf-8")
    return pytester.path


def test_they_pass(project, run_pytest):
    run_pytest().assert_outcomes(passed=9)


def test_a_wrong_scenario_fails_as_shown(project, run_pytest):
    scenario = project / "scenarios" / "checks.toml"
    scenario.write_text(scenario.read_text("utf-8").replace("1010", "1020"), "utf-8")
    (shown,) = [code for language, code in BLOCKS if language == "text"]
    result = run_pytest("test_scenarios.py", "--hantei-via=rest")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines([f"E *{line}" for line in shown.splitlines()], consecutive=True)
