import pytest

from tests.support.api_drivers import GraphQLDriver, RestDriver
from tests.support.drivers import KernelDriver
from tests.support.rulesets import ALL_RULESETS
from tests.support.scenario import Run, load_scenarios

pytestmark = pytest.mark.parametrize("scenario", list(load_scenarios()), ids=str)


def test_on_the_kernel(scenario):
    ruleset = ALL_RULESETS[scenario.ruleset]
    Run(scenario, ruleset, KernelDriver(ruleset)).play()


def test_over_rest(scenario, hantei):
    ruleset = ALL_RULESETS[scenario.ruleset]
    Run(scenario, ruleset, RestDriver(ruleset, hantei)).play()


def test_over_graphql(scenario, hantei):
    ruleset = ALL_RULESETS[scenario.ruleset]
    Run(scenario, ruleset, GraphQLDriver(ruleset, hantei)).play()
