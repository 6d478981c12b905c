import pytest

from tests.support.drivers import KernelDriver
from tests.support.rulesets import ALL_RULESETS
from tests.support.scenario import Run, load_scenarios


@pytest.mark.parametrize("scenario", list(load_scenarios()), ids=str)
def test_on_the_kernel(scenario):
    ruleset = ALL_RULESETS[scenario.ruleset]
    Run(scenario, ruleset, KernelDriver(ruleset)).play()
