from pathlib import Path

import pytest

from hantei.testing import load_scenarios


@pytest.mark.parametrize("scenario", load_scenarios(Path(__file__).parent / "scenarios"), ids=str)
def test_scenario(scenario, hantei_play):
    hantei_play(scenario)
