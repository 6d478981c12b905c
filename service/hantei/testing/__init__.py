"""Testing with Hantei: a real server, TOML scenarios and the conformance suite. See docs/testing.md."""

from typing import TYPE_CHECKING

from hantei.lazy import lazy_names

if TYPE_CHECKING:
    from hantei.testing.conformance import assert_conforms
    from hantei.testing.matching import assert_matches
    from hantei.testing.scenarios.loading import Scenario, ScenarioError, load_scenarios
    from hantei.testing.scenarios.playing import play_scenario
    from hantei.testing.server import Server, ServerError, start_server
else:  # Every run of pytest imports this package, so it must cost nothing until it is used.
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "hantei.testing.conformance": ["assert_conforms"],
            "hantei.testing.matching": ["assert_matches"],
            "hantei.testing.scenarios.loading": ["Scenario", "ScenarioError", "load_scenarios"],
            "hantei.testing.scenarios.playing": ["play_scenario"],
            "hantei.testing.server": ["Server", "ServerError", "start_server"],
        },
    )

__all__ = [
    "Scenario",
    "ScenarioError",
    "Server",
    "ServerError",
    "assert_conforms",
    "assert_matches",
    "load_scenarios",
    "play_scenario",
    "start_server",
]
