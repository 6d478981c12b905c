"""What every registered ruleset is held to."""

import re

import pytest

from hantei.conformance import contract_faults, simulate
from hantei.registry import RULESETS
from hantei.testing import load_scenarios
from tests.support.rulesets import ALL_RULESETS, ROOT, SHARED


@pytest.mark.parametrize("ruleset", ALL_RULESETS)
def test_public_types_can_be_served(ruleset):
    assert contract_faults(ALL_RULESETS[ruleset]) == []


@pytest.mark.parametrize("ruleset", ALL_RULESETS)
def test_random_play_breaks_no_invariant(ruleset):
    """Forty games, and up to as many again until every command has been played."""
    unreached, scrambles = set(ALL_RULESETS[ruleset].commands), 0
    for seed in range(0, 80, 10):
        report = simulate(ALL_RULESETS[ruleset], games=10, seed=seed)
        faults = report.faults + sorted(report.omissions)
        assert not faults, "\n".join(faults)
        unreached, scrambles = unreached & set(report.unreached), scrambles + report.scrambles
        if seed >= 30 and not unreached:
            break
    assert unreached == set()
    assert scrambles or not ALL_RULESETS[ruleset].playtest.scramble


@pytest.mark.parametrize("ruleset", ALL_RULESETS)
def test_every_rule_has_a_scenario(ruleset):
    scenarios = load_scenarios(ROOT / "tests" / "scenarios" / ruleset, ALL_RULESETS[ruleset])
    named = {rule for scenario in scenarios for rule in scenario.rules}
    assert named == set(ALL_RULESETS[ruleset].rules)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_catalogue_agrees_with_the_rule_list(ruleset):
    page = SHARED / "rules" / f"{ruleset}.md"
    if not page.exists():
        pytest.skip(f"{page} is absent")
    rows = re.findall(r"^\| ([A-Z]+-\S+) \| (\w+) \| (.*) \|$", page.read_text("utf-8"), re.MULTILINE)
    rules = RULESETS[ruleset].rules
    listed = {rule: origin for rule, origin, _ in rows}
    assert {rule: rules[rule].origin for rule in listed} == listed
    assert {entry.origin for rule, entry in rules.items() if rule not in listed} <= {"ruling", "unconfirmed"}
    assert [rule for rule, _, text in rows if "ruling:" in text.lower() and not rules[rule].ruling] == []
    assert [rule for rule, _, text in rows if "Unconfirmed:" in text and not rules[rule].unconfirmed] == []
