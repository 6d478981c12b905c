"""A ruleset written against the first release still works, as a plug-in."""

import pytest

from tests.support.installing import HANTEI, copy_released_cho_han, python
from tests.support.servers import Hantei
from tests.support.table import Table, bearer, ok


@pytest.fixture
def env(tmp_path):
    return copy_released_cho_han(tmp_path)


def test_it_is_served_by_both_apis(env, tmp_path):
    with Hantei(tmp_path, "--memory", "--rulesets", "cho-han", env=env, program=HANTEI) as server:
        table = Table.open(server, "cho-han", demo=True, script={"dice": [3, 4]})
        table.play("gm", "shake-cup")
        table.play_example("seat-1", "place-bet", call="HAN", stake=3)
        table.play_example("seat-2", "place-bet", call="CHO", stake=2)
        query = f'{{ choHanSession(id: "{table.id}") {{ view {{ gamblers {{ coins }} }} }} }}'
        answer = ok(server.http.post("/graphql", json={"query": query}, headers=bearer(table.tokens["gm"])))
    assert answer["data"]["choHanSession"]["view"]["gamblers"] == [{"coins": 13}, {"coins": 8}]


def test_it_passes_simulation_though_it_has_no_labels(env, tmp_path):
    printed = python("-m", "hantei", "simulate", "cho-han", "--games", "100", env=env, cwd=tmp_path)
    assert printed.startswith("cho-han: 100 games")
