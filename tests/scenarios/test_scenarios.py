import re
from pathlib import Path

import httpx
import pytest

from hantei.testing import load_scenarios, play_scenario
from tests.support.contract import assert_as_declared
from tests.support.rulesets import ALL_RULESETS

FOLDERS = sorted({file.parent for file in Path(__file__).parent.glob("*/*.toml")})
SCENARIOS = [each for folder in FOLDERS for each in load_scenarios(folder, ALL_RULESETS[folder.name])]
each_scenario = pytest.mark.parametrize("scenario", SCENARIOS, ids=str)


@pytest.fixture(scope="module")
def strict_client(hantei):
    """It holds every answer to the OpenAPI document."""

    def check(response):
        response.read()
        assert_as_declared(re.sub("/sessions/[^/]+", "/sessions/{id}", response.url.path), response)

    hooks = {"response": [check]}
    with httpx.Client(base_url=hantei.url, timeout=90, trust_env=False, event_hooks=hooks) as client:
        yield client


def test_each_names_its_rules_and_expects_something():
    assert [str(each) for each in SCENARIOS if not each.rules] == []
    assert [str(each) for each in SCENARIOS if not any(step.spec.expects for step in own_steps(each))] == []


def own_steps(scenario):
    return scenario.steps[len(scenario.steps) - len(scenario.spec.steps) :]


@each_scenario
def test_in_process(scenario):
    play_scenario(scenario)


@each_scenario
def test_over_rest(scenario, strict_client):
    play_scenario(scenario, "rest", strict_client)


@each_scenario
def test_over_graphql(scenario, hantei):
    play_scenario(scenario, "graphql", hantei.http)
