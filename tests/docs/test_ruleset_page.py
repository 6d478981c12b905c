"""The plug-in that "Adding a ruleset" shows is written out, installed and used."""

import re

import pytest

from tests.support.installing import HANTEI, hantei, pip_install, python
from tests.support.rulesets import ROOT
from tests.support.servers import Hantei
from tests.support.table import Table, ok

FILE = re.compile(r"^```\w+\n(?:#|//) (\S+)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
EXTRAS = """
from dataclasses import replace
from .chat_dice import FOOTRACE
from .cli import track
from .migrations import MIGRATIONS
RULESET = replace(RULESET, dice_systems=(FOOTRACE,), cli_commands=(track,), migrations=MIGRATIONS)
"""


@pytest.fixture(scope="module")
def where(tmp_path_factory):
    project, site = tmp_path_factory.mktemp("project"), tmp_path_factory.mktemp("site")
    for name, content in FILE.findall((ROOT / "docs/adding-a-ruleset.md").read_text("utf-8")):
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(content + EXTRAS * name.endswith("__init__.py"), "utf-8")
    return {"env": pip_install(project, site), "cwd": site.parent}


@pytest.fixture(scope="module")
def server(where):
    with Hantei(where["cwd"], "--memory", "--rulesets", "footrace", program=HANTEI, **where) as server:
        yield server


def test_it_conforms(where):
    check = "from hantei.testing import assert_conforms; print(assert_conforms('footrace').games)"
    assert python("-c", check, **where) == "100\n"


def test_a_race_is_won(server):
    table = Table.open(server, "footrace", demo=True, options={"goal": 6}, script={"dice": [5, 6]})
    table.play_example("seat-1", "run")
    outcome = table.play_example("seat-2", "run")["view"]["table"]["outcome"]
    assert outcome == {"winners": ["character-2"], "losers": ["character-1"]}


def test_its_dice_system_command_and_drawing(server, where):
    table = Table.open(server, "footrace", script={"dice": [3]})
    rolled = table.play("gm", "roll", {"command": "DASH+2", "system": "Footrace"})
    assert "3+2 ＞ 5" in rolled["events"][0]["text"]
    assert hantei("track", **where).count(".") == 19
    assert ok(server.http.get("/drawings.json")) == {"footrace": ["index.js"]}


def test_its_migration(server):
    state = Table.open(server, "footrace", demo=True, seed=1).get("gm", "/state") | {"stateVersion": 0}
    for runner in state["game"]["runners"]:
        runner["place"] = runner.pop("distance") + 7
    runners = Table.open(server, "footrace", state=state).get("gm")["view"]["characters"]
    assert [runner["distance"] for runner in runners] == [7, 7]
